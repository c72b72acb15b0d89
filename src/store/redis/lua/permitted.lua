#!lua flags=no-writes
-- Fails unless this user may run all that commits, reads and tasks run. An ACL is checked call by call, so a
-- missing permission would otherwise stop a commit halfway.
--
-- KEYS    any key of the store
-- Input   any channel of the store, whether replicas are waited for
-- Result  none

local key, channel = KEYS[1], take()

local calls = { { 'TIME' }, { 'SPUBLISH', channel, '' }, { 'SSUBSCRIBE', channel }, { 'SUNSUBSCRIBE', channel } }
if take() then calls[#calls + 1] = { 'WAIT', '0', '0' } end
local byArgumentsAfterKey = {
  [0] = 'EXISTS GET HGETALL INCR PTTL UNLINK',
  [1] = 'HDEL HGET HMGET PEXPIRE PEXPIREAT ZREM ZSCORE',
  [2] = 'HINCRBY HSET ZADD ZCOUNT ZLEXCOUNT ZRANGE ZREMRANGEBYLEX',
}
for count, names in pairs(byArgumentsAfterKey) do
  for name in string.gmatch(names, '%u+') do
    calls[#calls + 1] = { name, key, unpack({ '0', '0' }, 1, count) }
  end
end

for _, arguments in ipairs(calls) do
  if not redis.acl_check_cmd(unpack(arguments)) then
    return redis.error_reply('NOPERM ' .. arguments[1] .. ' is not allowed')
  end
end
