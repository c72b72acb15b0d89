#!lua flags=no-writes
-- KEYS    index
-- Input   the highest score, as ZCOUNT takes it
-- Result  the number of entries up to that; not JSON

return call('ZCOUNT', KEYS[1], '-inf', take())
