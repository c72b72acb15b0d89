#!lua flags=no-writes
-- KEYS    counters
-- Input   the names, or nothing for all
-- Result  (name value)...; not JSON

local names = take()
if not names then return call('HGETALL', KEYS[1]) end

local result = {}
for i, value in ipairs(#names > 0 and call('HMGET', KEYS[1], unpack(names)) or {}) do
  if value then result[#result + 1], result[#result + 2] = names[i], value end
end
return result
