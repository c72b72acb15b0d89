#!lua flags=allow-oom
-- Marks a partition as a world's, unless it has a mark.
--
-- KEYS    the mark
-- Input   the world's id, whether it replaces another, whether every partition has been marked
-- Result  the id that stands; not JSON

local mark = KEYS[1]
local id, replaces, isComplete = take(), take(), take()

if replaces or call('EXISTS', mark) == 0 then call('HSET', mark, 'id', id) end
if isComplete then call('HSET', mark, 'complete', '1') end
return call('HGET', mark, 'id')
