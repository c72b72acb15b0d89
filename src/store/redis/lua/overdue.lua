#!lua flags=no-writes
-- KEYS    due
-- Input   ms
-- Result  the number of tasks that have been due for that long; not JSON

return call('ZCOUNT', KEYS[1], '-inf', digits(now() - take()))
