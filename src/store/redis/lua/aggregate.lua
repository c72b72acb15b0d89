-- Put after common.lua in the scripts whose first four keys are an aggregate's: parts, items, receipts, packed items.
--
-- Its items are one sorted set, ordered bytewise. It moves to the fourth key when it is first packed. The members:
--   collection \0 key \0 value      a loose item. What comes before a value is its path.
--   \1 index \0 member \0 score     an index entry that the aggregate owns
--   \2 name \0                      marks a task of the aggregate
--   \3 key \0 value                 a loose receipt that never expires
--   \4 last \0 NNN lines            the head of a block, named by the last path that was packed into it
--   \5 last \0 text                 that block's values: a JSON list, in Brotli and base64url
--   \6 collection \0 count          how many of a long collection's items are in blocks
--   \7 \0 stamp                     changes with each packing
--   \127 last                       marks a block that has lost items
-- A head has a line for each path, `\n rest \t integer`, without the first NNN bytes, which all share. Only an integer
-- stands there, so that it can be incremented. A path is loose or in a block, never both: a write empties its line.
--
-- Its expiring receipts are another sorted set, with `k key \0 expiry \0 value` and `t expiry \0 key` for each.

local parts, receipts = KEYS[1], KEYS[3]
local isPacked = call('EXISTS', KEYS[4]) == 1
local items = isPacked and KEYS[4] or KEYS[2]

local find, sub = string.find, string.sub

local function get(key, path)
  local member = call('ZRANGE', key, '[' .. path .. '\0', '(' .. path .. '\1', 'BYLEX')[1]
  return member and sub(member, #path + 2)
end

local function remove(key, path)
  return call('ZREMRANGEBYLEX', key, '[' .. path .. '\0', '(' .. path .. '\1')
end

-- A block holds one collection, one family of them, or receipts. This is what all its paths begin with.
local function groupOf(path)
  return string.match(path, '^\3') or string.match(path, '^[^/%z]*.')
end

local blocks = {}

-- The first block whose head lies between two bounds, or with `reverse` the last, as this script has changed it.
local function blockBetween(low, high, reverse)
  local head = (reverse and call('ZRANGE', items, high, low, 'BYLEX', 'REV', 'LIMIT', '0', '1')
    or call('ZRANGE', items, low, high, 'BYLEX', 'LIMIT', '0', '1'))[1]
  if head and not blocks[head] then
    local start = find(head, '\n', 1, true)
    local last = sub(head, 2, start - 5)
    local shared = sub(last, 1, tonumber(sub(head, start - 3, start - 1)))
    blocks[head] = { head = head, last = last, shared = shared, lines = sub(head, start) }
  end
  return head and blocks[head]
end

local function blockFrom(path)
  return blockBetween('[\4' .. path, '(\4' .. groupOf(path) .. '\255')
end

-- The block that holds a path, its integer or '', and where its line begins and ends.
local function findPacked(path)
  local block = isPacked and blockFrom(path)
  if not block or sub(path, 1, #block.shared) ~= block.shared then return end
  local from, tab = find(block.lines, '\n' .. sub(path, #block.shared + 1) .. '\t', 1, true)
  if not from then return end
  local to = (find(block.lines, '\n', tab, true) or #block.lines + 1) - 1
  return block, sub(block.lines, tab + 1, to), from, to
end

-- Iterates over the blocks that may hold paths from `low` up to `high`. Lua's own `<` would follow the locale.
local function blocksOver(low, high, reverse)
  local from, to = '[\4' .. low, '(\4' .. high
  local beyond = isPacked and blockFrom(high)
  return function()
    local block = isPacked and not (reverse and beyond) and blockBetween(from, to, reverse)
    if not block then
      block, beyond = beyond, nil
    elseif reverse then
      to = '(\4' .. block.last .. '\0'
    else
      from = '[\4' .. block.last .. '\1'
    end
    return block or nil
  end
end

-- What the lines of a collection's items begin with, unless the block can have none.
local function startOfLines(block, collection)
  local start = collection .. '\0'
  if sub(block.shared, 1, #start) == start then return '' end
  if sub(start, 1, #block.shared) == block.shared then return sub(start, #block.shared + 1) end
end

-- Of one collection, or of all.
local function countLines(block, collection)
  local start = not collection and '' or startOfLines(block, collection)
  if not start then return 0 end
  local sign, count, at = start == '' and '\t' or '\n' .. start, -1, 0
  while at do count, at = count + 1, find(block.lines, sign, at + 1, true) end
  return count
end

local function countPacked(collection)
  local count = 0
  for block in blocksOver(collection .. '\0', collection .. '\0\127') do count = count + countLines(block, collection) end
  return count
end

-- False if the collection keeps no count.
local function addToCount(collection, by)
  local count = get(items, '\6' .. collection)
  if not count then return false end
  remove(items, '\6' .. collection)
  if count + by > 0 then call('ZADD', items, '0', '\6' .. collection .. '\0' .. digits(count + by)) end
  return true
end

local function removeBlock(block)
  call('ZREM', items, block.head, '\127' .. block.last)
  remove(items, '\5' .. block.last)
end
