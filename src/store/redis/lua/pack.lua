#!lua flags=allow-oom
-- Replaces stretches that loose.lua found, but not one that has changed since. No reader can tell, so it is no commit.
--
-- KEYS    the aggregate's four, snapshot
-- Input   the stamp that was found; a new one; then for each stretch: its block's head or false; the path of its first
--         loose member, their number and their digest; the members to add; and (collection items-packed)...
-- Result  1, or 0 if a backup or another packing came between; not JSON

if call('EXISTS', KEYS[5]) == 1 or (get(items, '\7') or false) ~= take() then return 0 end
local stamp = take()

-- Counting by the heads of fewer blocks than this is quick.
local MANY_BLOCKS = 4

local function begin()
  if not isPacked then
    for _, command in ipairs({ 'RENAME', 'SET' }) do
      if not redis.acl_check_cmd(command, items, KEYS[4]) then error('NOPERM ' .. command .. ' is not allowed') end
    end
    call('RENAME', items, KEYS[4])
    -- A server of format 1 now fails on this aggregate, where it would otherwise miss what is packed.
    call('SET', items, '')
    items, isPacked = KEYS[4], true
  end
  remove(items, '\7')
  call('ZADD', items, '0', '\7\0' .. stamp)
  stamp = nil
end

while input[position + 1] ~= nil do
  local head, first, count, digest, added, growth = take(), take(), take(), take(), take(), take()
  local block = head and blockBetween('[' .. head, '[' .. head)
  local members = call('ZRANGE', items, '[' .. first .. '\0', '+', 'BYLEX', 'LIMIT', '0', count)
  if (block or not head) and redis.sha1hex(table.concat(members, '\1\0')) == digest then
    if stamp then begin() end
    if block then removeBlock(block) end
    if count > 0 then call('ZREMRANGEBYLEX', items, '[' .. members[1], '[' .. members[count]) end
    for _, member in ipairs(added) do call('ZADD', items, '0', member) end
    for i = 1, #growth, 2 do
      local collection = growth[i]
      if not addToCount(collection, growth[i + 1])
        and call('ZLEXCOUNT', items, '[\4' .. collection .. '\0', '(\4' .. collection .. '\1') >= MANY_BLOCKS then
        call('ZADD', items, '0', '\6' .. collection .. '\0' .. countPacked(collection))
      end
    end
  end
end
return 1
