#!lua
-- Applies one commit. Redis never rolls a script back, so whatever can fail comes before the first
-- write; the shebang makes a full or read-only Redis refuse the script before it starts.
--
-- KEYS    the aggregate's four, snapshot, the window's counter if there is one, then the partition's keys that the
--         steps name by position
-- Input   the expected version or false; the receipt's key; whether that version is known not to have it; the window
--         in ms or false; the most hits that it takes; the parts' names and the selects to read unless it commits;
--         a flat list of (path amount) to increment; then steps, each a name and the arguments that its branch below takes
-- Result  1 for committed, PAUSED, or a reading: see reading.lua

local expected, receiptKey, hasLooked, window, mostHits, names, selects, increments = unpack(input, 1, 8)
position = 8

local backup = call('GET', KEYS[5])
if isPaused(backup) then return PAUSED end

local hits = window and countHit(KEYS[6], window)
local isExpected = call('HGET', parts, '') == expected
-- An aggregate that does not exist has no version to show that a receipt has come.
local earlier = not (hasLooked and isExpected and expected) and findReceipt(receiptKey)
if earlier or not isExpected or (hits and hits > mostHits) then
  return read(names, selects, earlier, KEYS[6], hits)
end

local MAX_SAFE_INTEGER = 9007199254740991
for i = 1, #increments, 2 do
  local text = get(items, increments[i]) or select(2, findPacked(increments[i])) or '0'
  local stored = tonumber(string.match(text, '^%-?%d+$') or '')
  local sum = stored and stored + increments[i + 1]
  if not sum or math.abs(stored) > MAX_SAFE_INTEGER or math.abs(sum) > MAX_SAFE_INTEGER then
    return redis.error_reply('RANGE An increment needs a safe integer, before and after.')
  end
  increments[i + 1] = sum
end

if backup then keepWhatChanges(KEYS[5], parts, items, receipts) end

-- Members are added many at a time, but `unpack` fails beyond a few thousand values.
local waiting, waitingSize = {}, 0
local function flush()
  if waitingSize > 0 then call('ZADD', items, unpack(waiting, 1, waitingSize)) end
  waitingSize = 0
end
local function add(member)
  waiting[waitingSize + 1], waiting[waitingSize + 2] = '0', member
  waitingSize = waitingSize + 2
  if waitingSize == 2000 then flush() end
end

-- How many items each collection has lost from its blocks. Their heads are written last, once each.
local unpacked = {}
local function setLines(block, collection, lines, emptied)
  if emptied == 0 then return 0 end
  block.lines, block.isWorn = lines, true
  unpacked[collection] = (unpacked[collection] or 0) + emptied
  return emptied
end

local function removeItem(collection, path, mayBeLoose)
  if mayBeLoose and remove(items, path) > 0 then return end
  local block, _, from, to = findPacked(path)
  if block then setLines(block, collection, sub(block.lines, 1, from) .. sub(block.lines, to + 1), 1) end
end

-- Up to `limit` of a collection's, or all. Returns how many.
local function removeLines(block, collection, limit)
  local start = startOfLines(block, collection)
  if not start then return 0 end
  local line = '\n' .. string.gsub(string.gsub(start, '%p', '%%%0'), '%z', '%%z') .. '[^\n]+'
  return setLines(block, collection, string.gsub(block.lines, line, '\n', limit))
end

for i = 1, #increments, 2 do
  removeItem(string.match(increments[i], '^[^%z]*'), increments[i], true)
  if increments[i + 1] ~= 0 then add(increments[i] .. '\0' .. digits(increments[i + 1])) end
end

local function keepReceipt(value, ttl)
  -- Trimming more than one a commit keeps a busy aggregate's receipts from piling up.
  local expired = call('ZRANGE', receipts, '[t', '(t' .. string.format('%016.0f', now() + 1), 'BYLEX', 'LIMIT', '0', '4')
  for _, entry in ipairs(expired) do
    -- With its expiry, since the key may have been used again.
    remove(receipts, 'k' .. sub(entry, 19) .. '\0' .. sub(entry, 2, 17))
    call('ZREM', receipts, entry)
  end
  -- Among those that are left may be one with this key, which would hide the new one.
  if #expired == 4 then remove(receipts, 'k' .. receiptKey) end
  local expiry = string.format('%016.0f', now() + ttl)
  local byKey, byTime = 'k' .. receiptKey .. '\0' .. expiry .. '\0' .. value, 't' .. expiry .. '\0' .. receiptKey
  call('ZADD', receipts, '0', byKey, '0', byTime)
  local at = string.match(expiry, '[1-9].*')
  if call('PEXPIREAT', receipts, at, 'GT') == 0 then call('PEXPIREAT', receipts, at, 'NX') end
end

for step in take do
  if step == 'parts' then
    call('HSET', parts, unpack(take()))
  elseif step == 'unset' then
    call('HDEL', parts, take())
  elseif step == 'items' then
    local collection, lowest, highest, count = take(), take(), take(), take()
    local start = collection .. '\0'
    -- An import appends: one look shows that none of its keys has a value to remove.
    local isOccupied = count == 1 or call('ZLEXCOUNT', items, '[' .. start .. lowest, '(' .. start .. highest .. '\1') > 0
    for _ = 1, count do
      local path, value = start .. take(), take()
      removeItem(collection, path, isOccupied)
      if value then add(path .. '\0' .. value) end
    end
  elseif step == 'receipt' then
    local value, ttl = take(), take()
    if ttl then keepReceipt(value, ttl) else add('\3' .. receiptKey .. '\0' .. value) end
  elseif step == 'publish' then
    -- Feeds catch up from their logs, so a refused message must not fail a commit that is half written.
    redis.pcall('SPUBLISH', take(), take())
  elseif step == 'drop' then
    local collection = take()
    local through = collection .. '\0' .. take() .. '\1'
    call('ZREMRANGEBYLEX', items, '[' .. collection .. '\0', '(' .. through)
    -- A block waits until all of it can go.
    local block = isPacked and blockBetween('[\4' .. collection .. '\0', '(\4' .. through)
    while block do
      removeLines(block, collection)
      block = blockBetween('[\4' .. block.last .. '\1', '(\4' .. through)
    end
  elseif step == 'counter' then
    call('HINCRBY', KEYS[take()], take(), take())
  elseif step == 'index' then
    local index, name, member, score = KEYS[take()], take(), take(), take()
    local path = '\1' .. name .. '\0' .. member
    remove(items, path)
    if score then
      call('ZADD', items, '0', path .. '\0' .. score)
      call('ZADD', index, score, member)
    else
      call('ZREM', index, member)
    end
  elseif step == 'task' then
    local due, tasks, aggregate, name, payload, after = KEYS[take()], KEYS[take()], take(), take(), take(), take()
    local id, mark = aggregate .. '\0' .. name, '\2' .. name .. '\0'
    if payload then
      call('ZADD', items, '0', mark)
      call('ZADD', due, digits(now() + after), id)
      call('HSET', tasks, id, '0\0\0' .. payload)
    else
      call('ZREM', items, mark)
      call('ZREM', due, id)
      call('HDEL', tasks, id)
    end
  elseif step == 'clear' then
    local collection = take()
    remove(items, collection)
    for block in blocksOver(collection .. '\0', collection .. '\0\127') do removeLines(block, collection) end
  elseif step == 'trim' then
    local collection, left = take(), take()
    local first = '[' .. collection .. '\0'
    local last = call('ZRANGE', items, first, '(' .. collection .. '\1', 'BYLEX', 'LIMIT', left - 1, '1')[1]
    left = left - (last and call('ZREMRANGEBYLEX', items, first, '[' .. last) or remove(items, collection))
    for block in blocksOver(collection .. '\0', collection .. '\0\127') do
      if left == 0 then break end
      left = left - removeLines(block, collection, left)
    end
  elseif step == 'erase' then
    -- UNLINK frees in another thread, so it is quicker to put back the few members that stay.
    local kept = call('ZRANGE', items, '-', '(\3', 'BYLEX')
    call('UNLINK', parts, KEYS[2], receipts, KEYS[4])
    items, isPacked = KEYS[2], false
    for _, member in ipairs(kept) do add(member) end
    flush()
  end
end
flush()

for _, block in pairs(blocks) do
  if block.isWorn and find(block.lines, '\t', 1, true) then
    call('ZREM', items, block.head)
    call('ZADD', items, '0', sub(block.head, 1, #block.last + 5) .. block.lines, '0', '\127' .. block.last)
  elseif block.isWorn then
    removeBlock(block)
  end
end
for collection, count in pairs(unpacked) do addToCount(collection, -count) end

return 1
