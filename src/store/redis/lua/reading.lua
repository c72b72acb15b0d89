-- Put after aggregate.lua in the scripts that read one.
--
-- Selects    a flat list of 'g' path, 'c' collection, or 'r' collection from to limit reverse
-- A reading  blocks as (head values)..., version, receipt, hits, ms left of the window, the number of parts,
--            (name value)..., then for each select a value; a count; or a count and that many `key \0 value`, and
--            a count and that many blocks. False is none. A number in place of a value is the block that has it.

local given = {}
local function numberOf(block)
  if not block.number then
    block.number = #given / 2
    given[#given + 1] = block.head
    given[#given + 1] = get(items, '\5' .. block.last) or false
  end
  return block.number
end

local function valueOf(path)
  local value = get(items, path)
  if value then return value end
  local block, integer = findPacked(path)
  if not block then return false end
  return integer ~= '' and integer or numberOf(block)
end

local function findReceipt(key)
  local expiring = get(receipts, 'k' .. key)
  if expiring and tonumber(sub(expiring, 1, 16)) > now() then return sub(expiring, 18) end
  return valueOf('\3' .. key)
end

-- The count so far, or nothing if Redis is too full to keep it.
local function countHit(counter, window, prolongs)
  local hits = redis.pcall('INCR', counter)
  if type(hits) ~= 'number' then return false end
  if hits == 1 or prolongs then call('PEXPIRE', counter, digits(window + (hits == 1 and 0 or call('PTTL', counter)))) end
  return hits
end

local function read(names, selects, receipt, counter, hits)
  local result = { given, false, receipt, hits, hits and math.max(0, call('PTTL', counter)), 0 }
  local size = #result
  local function give(value)
    size = size + 1
    result[size] = value or false
  end

  -- The version is the field with the empty name.
  if names then
    local values = call('HMGET', parts, '', unpack(names))
    result[2] = values[1]
    for i, name in ipairs(names) do
      if values[i + 1] then
        give(name)
        give(values[i + 1])
      end
    end
  else
    local fields = call('HGETALL', parts)
    for i = 1, #fields, 2 do
      if fields[i] == '' then
        result[2] = fields[i + 1]
      else
        give(fields[i])
        give(fields[i + 1])
      end
    end
  end
  result[6] = (size - 6) / 2

  local function giveRange(collection, from, to, limit, reverse)
    local members = reverse and call('ZRANGE', items, '(' .. to, '[' .. from, 'BYLEX', 'REV', 'LIMIT', '0', limit)
      or call('ZRANGE', items, '[' .. from, '(' .. to, 'BYLEX', 'LIMIT', '0', limit)
    give(#members)
    for i = 1, #members do give(sub(members[i], #collection + 2)) end
    give(0)
    if not isPacked then return end

    -- A range that begins inside the collection may take little of its first block.
    local counts = (reverse and to or from) == collection .. (reverse and '\0\127' or '\0')
    local counted, wanted = size, tonumber(limit)
    if members[wanted] and reverse then from = members[wanted] end
    if members[wanted] and not reverse then to = members[wanted] end
    for block in blocksOver(from, to, reverse) do
      local count = countLines(block, collection)
      if count > 0 then give(numberOf(block)) end
      if counts then wanted = wanted - count end
      if wanted <= 0 then break end
      counts = true
    end
    result[counted] = size - counted
  end

  local at = 1
  while selects[at] do
    local op, path = selects[at], selects[at + 1]
    if op == 'g' then
      give(valueOf(path))
    elseif op == 'c' then
      local packed = isPacked and (get(items, '\6' .. path) or countPacked(path)) or 0
      give(call('ZLEXCOUNT', items, '[' .. path .. '\0', '(' .. path .. '\1') + packed)
    else
      giveRange(unpack(selects, at + 1, at + 5))
      at = at + 4
    end
    at = at + 2
  end
  return cjson.encode(result)
end
