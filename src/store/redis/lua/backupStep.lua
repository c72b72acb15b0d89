#!lua flags=allow-oom
-- A backup's steps in one partition: see snapshot.lua. Each does nothing to another backup's snapshot.
--
-- KEYS    snapshot, counters
-- Input   'pause' | 'begin' | 'renew' | 'end', the backup's id, for how many ms
-- Result  false if the step cannot be taken; else for 'begin' the counters' (name value)..., for 'end' the
--         number 0 while more is left to remove, and otherwise 1; not JSON

local snapshot, counters = KEYS[1], KEYS[2]
local step, id, length = take(), take(), take()
local state, paused = call('GET', snapshot), 'paused ' .. id

if step == 'pause' then
  if state or not sweepSnapshot(snapshot) then return false end
  call('SET', snapshot, paused, 'PX', length)
elseif step == 'begin' then
  if state ~= paused then return false end
  call('SET', snapshot, id, 'PX', length)
  return call('HGETALL', counters)
elseif step == 'renew' then
  if state ~= id then return false end
  call('PEXPIRE', snapshot, length)
else
  if state and state ~= id and state ~= paused then return false end
  call('UNLINK', snapshot)
  if not sweepSnapshot(snapshot) then return 0 end
end
return 1
