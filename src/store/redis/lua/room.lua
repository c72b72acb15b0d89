#!lua
-- Does nothing, and is refused as a commit would be.
--
-- KEYS    any key of the partition
-- Result  none
