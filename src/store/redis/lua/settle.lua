#!lua flags=allow-oom
-- Removes a leased task or puts it back, unless its lease is void.
--
-- KEYS    due, tasks, the aggregate's items
-- Input   aggregate, name, lease, ms until the retry or false
-- Result  none

local due, tasks, items = KEYS[1], KEYS[2], KEYS[3]
local aggregate, name, lease, retryAfter = take(), take(), take(), take()

local id = aggregate .. '\0' .. name
local attempts, holder, payload = string.match(call('HGET', tasks, id) or '', '^(%d+)%z([^%z]+)%z(.*)$')
if holder ~= lease then return end

if retryAfter then
  call('HSET', tasks, id, attempts .. '\0\0' .. payload)
  call('ZADD', due, digits(now() + retryAfter), id)
else
  call('HDEL', tasks, id)
  call('ZREM', due, id)
  remove(items, '\2' .. name)
end
