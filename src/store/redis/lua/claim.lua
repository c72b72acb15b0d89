#!lua flags=allow-oom
-- Leases a partition's due tasks. A task is `attempts \0 lease \0 payload`, under `aggregate \0 name`.
--
-- KEYS    due, tasks, snapshot
-- Input   limit, the lease's length in ms, the lease
-- Result  ms until the next task or false, then (id attempt payload)...

local due, tasks = KEYS[1], KEYS[2]
local limit, length, lease = take(), take(), take()

-- Every server comes by here each second, so this is where a backup that died is cleared up after.
if call('EXISTS', KEYS[3]) == 0 then pcall(sweepSnapshot, KEYS[3]) end

local result = { false }
for _, id in ipairs(call('ZRANGE', due, '0', digits(now()), 'BYSCORE', 'LIMIT', '0', limit)) do
  local attempts, payload = string.match(call('HGET', tasks, id) or '', '^(%d+)%z[^%z]*%z(.*)$')
  if attempts then
    call('HSET', tasks, id, (attempts + 1) .. '\0' .. lease .. '\0' .. payload)
    call('ZADD', due, digits(now() + length), id)
    for _, value in ipairs({ id, attempts + 1, payload }) do result[#result + 1] = value end
  else
    -- Its record was evicted. Left in the queue, it would stand in the way of the others for good.
    call('ZREM', due, id)
  end
end

local earliest = call('ZRANGE', due, '0', '+inf', 'BYSCORE', 'LIMIT', '0', '1', 'WITHSCORES')[2]
if earliest then result[1] = math.max(0, earliest - now()) end
return cjson.encode(result)
