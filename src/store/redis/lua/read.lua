-- Reads one aggregate. It has no shebang, so that it runs on a Redis that refuses writes.
--
-- KEYS    parts, items, receipts, and the window's counter if there is one
-- Input   the parts' names or false for all; a receipt's key or false; the window in ms or false;
--         whether a hit prolongs it; then 'g' path | 'c' collection | 'r' collection from to limit reverse, for each select
-- Result  version, receipt, hits, ms left of the window, the number of parts, (name value)..., then a
--         value, a count, or a count and that many `key \0 value`, for each select. False is none.

local parts, items, receipts, counter = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local names, receipt, window, prolongs = take(), take(), take(), take()

local result = { false, receipt and findReceipt(items, receipts, receipt) or false, false, false, 0 }
local size = #result
local function give(value)
  size = size + 1
  result[size] = value or false
end

if window then
  local hits = redis.pcall('INCR', counter)
  if type(hits) == 'number' then
    local left = hits == 1 and 0 or call('PTTL', counter)
    if hits == 1 or prolongs then
      left = left + window
      call('PEXPIRE', counter, digits(left))
    end
    result[3], result[4] = hits, left
  end
end

-- The version is the field with the empty name.
if names then
  local values = call('HMGET', parts, '', unpack(names))
  result[1] = values[1]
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
      result[1] = fields[i + 1]
    else
      give(fields[i])
      give(fields[i + 1])
    end
  end
end
result[5] = (size - 5) / 2

for op in take do
  local path = take()
  if op == 'g' then
    give(get(items, path))
  elseif op == 'c' then
    give(call('ZLEXCOUNT', items, '[' .. path .. '\0', '(' .. path .. '\1'))
  else
    local from, to, limit, reverse = take(), take(), take(), take()
    local members = reverse and call('ZRANGE', items, to, from, 'BYLEX', 'REV', 'LIMIT', '0', limit)
      or call('ZRANGE', items, from, to, 'BYLEX', 'LIMIT', '0', limit)
    give(#members)
    for i = 1, #members do give(string.sub(members[i], #path + 2)) end
  end
end

return cjson.encode(result)
