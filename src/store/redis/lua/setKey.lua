#!lua flags=allow-oom
-- SET, on a full Redis too.
--
-- KEYS    the key
-- Input   SET's other arguments
-- Result  SET's

return call('SET', KEYS[1], unpack(input))
