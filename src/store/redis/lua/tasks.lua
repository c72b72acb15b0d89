#!lua flags=no-writes
-- Lists some of an aggregate's tasks.
--
-- KEYS    the aggregate's four, tasks
-- Input   aggregate, the start of the names, limit
-- Result  (name lease payload)..., with an empty lease for a task that has none; not JSON

local tasks = KEYS[5]
local aggregate, prefix, limit = take(), '\2' .. take(), take()

local result = {}
for _, mark in ipairs(call('ZRANGE', items, '[' .. prefix, '(' .. prefix .. '\127', 'BYLEX', 'LIMIT', '0', limit)) do
  local name = string.sub(mark, 2, -2)
  local lease, payload = string.match(call('HGET', tasks, aggregate .. '\0' .. name) or '', '^%d+%z([^%z]*)%z(.*)$')
  if lease then result[#result + 1] = { name, lease, payload } end
end
return result
