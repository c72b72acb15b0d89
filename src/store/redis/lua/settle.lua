#!lua flags=allow-oom
-- Removes a task, puts it back or renews its lease, unless the lease that is named is void.
--
-- KEYS    the aggregate's four, due, tasks, snapshot
-- Input   aggregate, name, lease or false, ms until it is due again or false, whether the lease is kept
-- Result  PAUSED or none

local due, tasks, snapshot = unpack(KEYS, 5)
local aggregate, name, lease, dueAfter, keepsLease = take(), take(), take(), take(), take()

local id = aggregate .. '\0' .. name
local attempts, holder, payload = string.match(call('HGET', tasks, id) or '', '^(%d+)%z([^%z]*)%z(.*)$')
if not attempts or (lease and holder ~= lease) then return end

if dueAfter then
  if not keepsLease then call('HSET', tasks, id, attempts .. '\0\0' .. payload) end
  call('ZADD', due, digits(now() + dueAfter), id)
else
  local backup = call('GET', snapshot)
  if isPaused(backup) then return PAUSED end
  if backup then keepWhatChanges(snapshot, parts, items, receipts) end
  call('HDEL', tasks, id)
  call('ZREM', due, id)
  remove(items, '\2' .. name)
end
