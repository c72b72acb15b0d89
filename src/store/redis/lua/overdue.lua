#!lua flags=no-writes
-- KEYS    due, tasks
-- Input   ms
-- Result  the number of tasks that have been due for that long, and of others that have been tried; not JSON

local due, tasks = KEYS[1], KEYS[2]
local limit = digits(now() - take())

-- A task that fails is put off for a minute at most, and so never looks late.
local tried = 0
for _, id in ipairs(call('ZRANGE', due, '(' .. limit, digits(now() + 60000), 'BYSCORE', 'LIMIT', '0', '200')) do
  if string.find(call('HGET', tasks, id) or '', '^[1-9]') then tried = tried + 1 end
end
return { call('ZCOUNT', due, '0', limit), tried }
