#!lua flags=no-writes
-- KEYS    counters
-- Input   none
-- Result  (name value)...; not JSON

return call('HGETALL', KEYS[1])
