#!lua flags=allow-oom
-- Tells whether a server of format 1 is running. Each second it clears the queue of entries that have no task,
-- whereas later servers pass over those with a negative time.
--
-- KEYS    due
-- Input   whether the bait is still wanted
-- Result  for how many ms it has lain untouched; not JSON

local due = KEYS[1]

if not take() then return call('ZREM', due, 'bait') end
call('ZADD', due, 'NX', digits(-now()), 'bait')
return now() + call('ZSCORE', due, 'bait')
