-- Put before every script. A script takes one JSON array and, unless it says otherwise, returns one:
-- a single string each way costs the server far less than a list of them.

local call = redis.call
local input = cjson.decode(ARGV[1])

local position = 0
local function take()
  position = position + 1
  return input[position]
end

-- Lua would print only 14 digits.
local function digits(number)
  return string.format('%.0f', number)
end

-- A server's scripts have its world's id as a third argument, and the partition's mark as their last key. Where
-- the mark is gone, so are the players. The note of that is for servers that start later: see marks.ts.
if ARGV[3] then
  local id = call('HGET', KEYS[#KEYS], 'id')
  if not id then redis.pcall('HSET', KEYS[#KEYS], 'id', 'lost:' .. ARGV[3]) end
  if id ~= ARGV[3] then return redis.error_reply('LOST Redis no longer holds this part of the world.') end
end

-- The second argument is how far a test server has moved the clock.
local clock
local function now()
  if not clock then
    local time = call('TIME')
    clock = time[1] * 1000 + math.floor(time[2] / 1000) + (ARGV[2] or 0)
  end
  return clock
end
