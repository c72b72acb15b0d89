#!lua flags=no-writes
-- All that one aggregate owns, as of one moment.
--
-- KEYS    parts, items, receipts, due, tasks
-- Input   aggregate
-- Result  lists of (field value)..., of items, of receipts, and of { name, task, due time }; not JSON

local parts, items, receipts, due, tasks = unpack(KEYS)
local aggregate = take()

local owned = {}
for _, mark in ipairs(call('ZRANGE', items, '[\2', '(\3', 'BYLEX')) do
  local name = string.sub(mark, 2, -2)
  local id = aggregate .. '\0' .. name
  local task, time = call('HGET', tasks, id), call('ZSCORE', due, id)
  if task and time then owned[#owned + 1] = { name, task, time } end
end

return {
  call('HGETALL', parts),
  call('ZRANGE', items, '0', '-1'),
  call('ZRANGE', receipts, '[k', '(l', 'BYLEX'),
  owned,
}
