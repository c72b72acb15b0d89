#!lua flags=no-writes
-- Finds some of what is worth packing in an aggregate.
--
-- KEYS    the aggregate's four, snapshot
-- Input   where to go on from; the fewest items that join a block; the fewest that begin one behind another
-- Result  false during a backup. Else the stamp, where to go on or false, how many stretches were passed over, and
--         { head or false, values or false, loose members } for each stretch that is to be packed

if call('EXISTS', KEYS[5]) == 1 then return 'false' end

local from, fewestToJoin, fewestAlone = take(), take(), take()
local result = { get(items, '\7') or false, false, 0 }
local looksLeft, itemsLeft, bytesLeft = 100, 1000, 256 * 1024

-- Up to `count` members from `from` on. It returns whether it got them all.
local function give(block, count)
  local members = {}
  local values = block and get(items, '\5' .. block.last) or false
  result[#result + 1] = { block and block.head or false, values, members }
  if block then
    block.isGiven = true
    itemsLeft, bytesLeft = itemsLeft - countLines(block), bytesLeft - 4 * #(values or '')
  end
  while #members < count and (#members == 0 or itemsLeft > 0 and bytesLeft > 0) do
    for _, member in ipairs(call('ZRANGE', items, from, '+', 'BYLEX', 'LIMIT', '0', math.min(count - #members, 64))) do
      members[#members + 1], from = member, '(' .. member
      itemsLeft, bytesLeft = itemsLeft - 1, bytesLeft - #member
    end
  end
  return #members == count
end

-- The loose items from `first` to the end of their block, or of their group.
local function lookAtStretch(first)
  local group = groupOf(first)
  local block = isPacked and blockFrom(string.match(first, group == '\3' and '^[^%z]*' or '^[^%z]*%z[^%z]*'))
  local to = block and block.last .. '\1' or group .. '\127'
  local count = call('ZLEXCOUNT', items, from, '(' .. to)
  local isWorthIt
  if block then
    -- Packing a block again costs as much as it holds, so each item pays for that only a few times.
    isWorthIt = 4 * count >= math.max(countLines(block), fewestToJoin) or call('ZSCORE', items, '\127' .. block.last)
  else
    -- A log's newest entry stays loose, since its watchers keep reading it.
    count = count - 1
    block = isPacked and count < fewestAlone and blockBetween('[\4' .. group, '(\4' .. to, true)
    isWorthIt = count >= fewestToJoin and not (block and block.isGiven)
  end
  if not isWorthIt then result[3] = result[3] + 1 elseif not give(block, count) then return end
  from = '[' .. to
end

while from and looksLeft > 0 and itemsLeft > 0 and bytesLeft > 0 do
  looksLeft = looksLeft - 1
  local first = call('ZRANGE', items, from, '+', 'BYLEX', 'LIMIT', '0', '1')[1]
  if not first then
    from = false
  elseif string.byte(first) == 127 then
    local block = blockFrom(sub(first, 2))
    if not block.isGiven then give(block, 0) end
    from = '(' .. first
  elseif string.byte(first) > 3 and string.byte(first) < 32 then
    from = '[ '
  else
    lookAtStretch(first)
  end
end

result[2] = from
return cjson.encode(result)
