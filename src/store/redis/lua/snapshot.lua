-- Put after common.lua in the scripts that use it. While a backup runs, a partition keeps what changes replace,
-- so that it can still be read as it was when the backup began.
--
-- The snapshot's key holds the backup's id, or `paused ID` just before, and expires unless the backup renews it.
-- The other keys are named here and not declared, so that they cost nothing while no backup runs:
--   :versions     hash: for each aggregate that has changed, the version that the last change left
--   :before       hash: `p aggregate` its parts; `t aggregate \0 name` a task and its time; `m digest` marks a
--                 member of a sorted set that has come or gone
--   :removed      sorted set: `key \0 member` for those that were there at first
--   :erased       set: the sorted sets that were erased whole, each of which lives on as `:erased KEY`

local PAUSED = -1

local function markOf(key, member)
  return 'm' .. redis.sha1hex(key .. '\0' .. member)
end

-- Returns whether the aggregate has changed, and whether all of its changes were kept: an older server keeps none.
local function changesTo(snapshot, aggregate, parts)
  local expected = call('HGET', snapshot .. ':versions', aggregate)
  return expected and true, not expected or expected == (call('HGET', parts, '') or '')
end

-- Returns what keeps all that a command replaces. It must know every command that writes to an aggregate.
local function keepBefore(snapshot, aggregate, parts, items, receipts)
  local call = redis.call
  local versions, before, erased = snapshot .. ':versions', snapshot .. ':before', snapshot .. ':erased'
  local base = string.sub(snapshot, 1, -#'snapshot' - 1)
  local due, tasks = base .. 'due', base .. 'tasks'

  local hasChanged, isWhole = changesTo(snapshot, aggregate, parts)
  if not isWhole then return function() end end
  if not hasChanged then
    call('HSET', before, 'p' .. aggregate, cjson.encode(call('HGETALL', parts)))
    call('HSET', versions, aggregate, call('HGET', parts, '') or '')
  end
  local watched = {}
  for _, key in ipairs({ items, receipts }) do watched[key] = call('SISMEMBER', erased, key) == 0 end

  local function keepMember(key, member, isThere)
    if call('HSETNX', before, markOf(key, member), '') == 1 and (isThere or call('ZSCORE', key, member)) then
      call('ZADD', snapshot .. ':removed', '0', key .. '\0' .. member)
    end
  end

  local function keepTask(id)
    call('HSETNX', before, 't' .. id, cjson.encode({ call('HGET', tasks, id), call('ZSCORE', due, id) }))
  end

  local function keepErased(key)
    if key == parts then call('HSET', versions, aggregate, '') end
    if not watched[key] then return end
    watched[key] = false
    call('SADD', erased, key)
    if call('EXISTS', key) == 1 then call('RENAME', key, erased .. ' ' .. key) end
  end

  return function(command, key, ...)
    local values = { ... }
    if command == 'UNLINK' then
      for _, each in ipairs({ key, ... }) do keepErased(each) end
    elseif key == parts then
      if command == 'HSET' and values[1] == '' then call('HSET', versions, aggregate, values[2]) end
    elseif key == due or key == tasks then
      if command == 'ZADD' then keepTask(values[2]) end
      if command == 'ZREM' or command == 'HSET' or command == 'HDEL' then keepTask(values[1]) end
    elseif watched[key] then
      if command == 'ZADD' then
        for i = 2, #values, 2 do keepMember(key, values[i]) end
      elseif command == 'ZREM' then
        for _, member in ipairs(values) do keepMember(key, member) end
      elseif command == 'ZREMRANGEBYLEX' then
        for _, member in ipairs(call('ZRANGE', key, values[1], values[2], 'BYLEX')) do keepMember(key, member, true) end
      end
    end
  end
end

-- For what the snapshot's key holds: whether a script must return PAUSED instead of changing an aggregate.
local function isPaused(state)
  return state and string.find(state, '^paused ')
end

-- While a backup runs, this comes before a script's first write to an aggregate.
local function keepWhatChanges(snapshot, parts, items, receipts)
  -- Whatever goes wrong, such as a moving slot or a missing right, ends the backup and never half a commit.
  local aggregate = string.match(parts, '}p:(.*)$')
  local isKeeping, keep = pcall(keepBefore, snapshot, aggregate, parts, items, receipts)
  if not isKeeping then call('UNLINK', snapshot) end
  call = function(...)
    if isKeeping and not pcall(keep, ...) then
      isKeeping = false
      redis.call('UNLINK', snapshot)
    end
    return redis.call(...)
  end
end

-- Removes some of what a snapshot that has ended left behind. True once nothing is left.
local function sweepSnapshot(snapshot)
  local versions, before, erased = snapshot .. ':versions', snapshot .. ':before', snapshot .. ':erased'
  if call('EXISTS', versions, before, erased) == 0 then return true end
  call('UNLINK', versions, before, snapshot .. ':removed')
  for _, key in ipairs(call('SPOP', erased, '200')) do call('UNLINK', erased .. ' ' .. key) end
  return call('EXISTS', erased) == 0
end
