#!lua flags=no-writes
-- One page of all that an aggregate owns: as a snapshot has it, or without one as it is now.
--
-- KEYS    the aggregate's four, due, tasks, snapshot
-- Input   aggregate, the backup's id or false, where its items go on or false, and the same for its receipts
-- Result  lists of (field value)..., of items, of receipts, and of { name, task, due time }; then where the
--         items and the receipts go on; then the stamp of its last packing; not JSON

local due, tasks, snapshot = unpack(KEYS, 5)
local aggregate, backup, itemsFrom, receiptsFrom = take(), take(), take(), take()
local before = snapshot .. ':before'

local isKept = false
if backup then
  if call('GET', snapshot) ~= backup then return redis.error_reply('LAPSED') end
  local hasChanged, isWhole = changesTo(snapshot, aggregate, parts)
  isKept = hasChanged and isWhole
  if isKept and call('SISMEMBER', snapshot .. ':erased', KEYS[4]) == 1 then items = KEYS[4] end
end

local STEP = 50
local rowsLeft, bytesLeft = 500, 256 * 1024

-- The members that a sorted set had between two bounds, as far as the page has room, and where they go on.
local function read(key, from, to)
  local source = key
  if isKept and call('SISMEMBER', snapshot .. ':erased', key) == 1 then source = snapshot .. ':erased ' .. key end
  local function amongRemoved(bound)
    return string.sub(bound, 1, 1) .. key .. '\0' .. string.sub(bound, 2)
  end

  local members = {}
  local function give(member, isWanted)
    if isWanted then members[#members + 1] = member end
    rowsLeft, bytesLeft = rowsLeft - 1, bytesLeft - #member
  end

  while from and rowsLeft > 0 and bytesLeft > 0 do
    local present = call('ZRANGE', source, from, to, 'BYLEX', 'LIMIT', '0', STEP)
    local last = present[STEP]
    if isKept then
      local lowest, highest = amongRemoved(from), amongRemoved(last and '[' .. last or to)
      local removed = call('ZRANGE', snapshot .. ':removed', lowest, highest, 'BYLEX', 'LIMIT', '0', STEP)
      for _, member in ipairs(removed) do give(string.sub(member, #key + 2), true) end
      -- Both lists must end at the same place, or a member could pass from one to the other unseen.
      if removed[STEP] then
        last = string.sub(removed[STEP], #key + 2)
        present = call('ZRANGE', source, from, '[' .. last, 'BYLEX')
      end
    end
    for _, member in ipairs(present) do give(member, not (isKept and call('HGET', before, markOf(key, member)))) end
    from = last and '(' .. last or false
  end
  return members, from
end

local someItems, itemsNext = read(items, itemsFrom, '(\255')
local someReceipts, receiptsNext = read(receipts, receiptsFrom, '(l')

local owned = {}
for _, member in ipairs(someItems) do
  if string.byte(member) == 2 then
    local name = string.sub(member, 2, -2)
    local id = aggregate .. '\0' .. name
    local kept = isKept and call('HGET', before, 't' .. id)
    local task, time = unpack(kept and cjson.decode(kept) or { call('HGET', tasks, id), call('ZSCORE', due, id) })
    if task and time then owned[#owned + 1] = { name, task, time } end
  end
end

local fields = isKept and cjson.decode(call('HGET', before, 'p' .. aggregate)) or call('HGETALL', parts)
-- Nothing is packed while a snapshot is kept.
return { fields, someItems, someReceipts, owned, itemsNext, receiptsNext, not backup and get(items, '\7') or '' }
