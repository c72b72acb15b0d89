#!lua flags=no-writes
-- Reads an index from just after an entry, or up to just before one, which need not be in this partition.
--
-- KEYS    index
-- Input   score, member, limit, whether to read backwards
-- Result  (member score)...; not JSON

local index = KEYS[1]
local score, member, limit, isBackwards = take(), take(), take(), take()

-- Lua's own `>` follows the locale, and a sorted set does not.
local function follows(text)
  for i = 1, math.min(#text, #member) do
    local difference = string.byte(text, i) - string.byte(member, i)
    if difference ~= 0 then return difference > 0 end
  end
  return #text > #member or (isBackwards and #text == #member)
end

-- Any number of members may share the score, so bisect them.
local low, high = call('ZCOUNT', index, '-inf', '(' .. score), call('ZCOUNT', index, '-inf', score)
while low < high do
  local middle = math.floor((low + high) / 2)
  if follows(call('ZRANGE', index, middle, middle)[1]) then high = middle else low = middle + 1 end
end

if isBackwards then
  return low > 0 and call('ZRANGE', index, math.max(0, low - limit), low - 1, 'WITHSCORES') or {}
end
return call('ZRANGE', index, low, digits(low + limit - 1), 'WITHSCORES')
