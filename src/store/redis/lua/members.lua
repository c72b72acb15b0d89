#!lua flags=no-writes
-- Reads an index whose scores are all 0.
--
-- KEYS    index
-- Input   the two bounds as ZRANGE takes them, limit
-- Result  member...; not JSON

return call('ZRANGE', KEYS[1], take(), take(), 'BYLEX', 'LIMIT', '0', take())
