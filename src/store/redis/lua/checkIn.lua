-- Notes what a server says of itself. It has no shebang, so that a Redis that refuses writes still tells the time.
--
-- KEYS    the facts
-- Input   fact...
-- Result  the time, then [fact, when it was last stated]...

local KEPT_MS = 60000
local facts = KEYS[1]

for fact in take do redis.pcall('HSET', facts, fact, digits(now())) end
redis.pcall('PEXPIRE', facts, KEPT_MS)

local result, stated = { now() }, call('HGETALL', facts)
for i = 1, #stated, 2 do
  local fact, time = stated[i], tonumber(stated[i + 1])
  if time < now() - KEPT_MS then redis.pcall('HDEL', facts, fact) else result[#result + 1] = { fact, time } end
end
return cjson.encode(result)
