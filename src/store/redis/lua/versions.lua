#!lua flags=no-writes
-- KEYS    the parts of each aggregate
-- Input   their number
-- Result  the version of each, or nil; not JSON

local versions = {}
for i = 1, take() do versions[i] = call('HGET', KEYS[i], '') end
return versions
