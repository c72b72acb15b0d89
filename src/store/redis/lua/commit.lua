#!lua
-- Applies one commit. Redis never rolls a script back, so whatever can fail comes before the first
-- write; the shebang makes a full or read-only Redis refuse the script before it starts.
--
-- KEYS    parts, items, receipts, snapshot, then the partition's keys that the steps name by position
-- Input   the expected version or false; the receipt's key; a flat list of (path amount) to increment;
--         then steps, each a name and the arguments that its branch below takes
-- Result  1 for committed, 0 for a conflict, PAUSED, or the earlier receipt; not JSON

local parts, items, receipts = KEYS[1], KEYS[2], KEYS[3]
local expected, receiptKey, increments = take(), take(), take()

local earlier = findReceipt(items, receipts, receiptKey)
if earlier then return earlier end
if call('HGET', parts, '') ~= expected then return 0 end

local MAX_SAFE_INTEGER = 9007199254740991
for i = 1, #increments, 2 do
  local stored = tonumber(string.match(get(items, increments[i]) or '0', '^%-?%d+$') or '')
  local sum = stored and stored + increments[i + 1]
  if not sum or math.abs(stored) > MAX_SAFE_INTEGER or math.abs(sum) > MAX_SAFE_INTEGER then
    return redis.error_reply('RANGE An increment needs a safe integer, before and after.')
  end
  increments[i + 1] = sum
end

if not beginWrites(KEYS[4], parts, items, receipts) then return PAUSED end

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

for i = 1, #increments, 2 do
  remove(items, increments[i])
  if increments[i + 1] ~= 0 then add(increments[i] .. '\0' .. digits(increments[i + 1])) end
end

local function keepReceipt(value, ttl)
  -- Trimming more than one a commit keeps a busy aggregate's receipts from piling up.
  local present = string.format('%016.0f', now())
  for _, entry in ipairs(call('ZRANGE', receipts, '[t', '(t' .. present, 'BYLEX', 'LIMIT', '0', '4')) do
    -- With its expiry, since the key may have been used again.
    remove(receipts, 'k' .. string.sub(entry, 19) .. '\0' .. string.sub(entry, 2, 17))
    call('ZREM', receipts, entry)
  end
  remove(receipts, 'k' .. receiptKey)
  local expiry = string.format('%016.0f', now() + ttl)
  local byKey, byTime = 'k' .. receiptKey .. '\0' .. expiry .. '\0' .. value, 't' .. expiry .. '\0' .. receiptKey
  call('ZADD', receipts, '0', byKey, '0', byTime)
  if call('PEXPIRETIME', receipts) < now() + ttl then call('PEXPIREAT', receipts, digits(now() + ttl)) end
end

for step in take do
  if step == 'part' then
    local name, value = take(), take()
    if value then call('HSET', parts, name, value) else call('HDEL', parts, name) end
  elseif step == 'items' then
    local collection, lowest, highest, count = take() .. '\0', take(), take(), take()
    -- An import appends: one look shows that none of its keys has a value to remove.
    local occupied = count == 1
      or call('ZLEXCOUNT', items, '[' .. collection .. lowest, '(' .. collection .. highest .. '\1') > 0
    for _ = 1, count do
      local key, value = take(), take()
      if occupied then remove(items, collection .. key) end
      if value then add(collection .. key .. '\0' .. value) end
    end
  elseif step == 'receipt' then
    local value, ttl = take(), take()
    if ttl then keepReceipt(value, ttl) else add('\3' .. receiptKey .. '\0' .. value) end
  elseif step == 'publish' then
    -- Feeds catch up from their logs, so a refused message must not fail a commit that is half written.
    redis.pcall('SPUBLISH', take(), take())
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
    remove(items, take())
  elseif step == 'trim' then
    local collection, limit = take(), take()
    local last = call('ZRANGE', items, '[' .. collection .. '\0', '(' .. collection .. '\1', 'BYLEX', 'LIMIT', limit - 1, '1')[1]
    if last then call('ZREMRANGEBYLEX', items, '[' .. collection .. '\0', '[' .. last) else remove(items, collection) end
  elseif step == 'erase' then
    -- UNLINK frees in another thread, so it is quicker to put back the few members that stay.
    local kept = call('ZRANGE', items, '-', '(\3', 'BYLEX')
    call('UNLINK', parts, items, receipts)
    for _, member in ipairs(kept) do add(member) end
    flush()
  end
end
flush()

return 1
