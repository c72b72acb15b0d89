#!lua flags=allow-oom
-- A write that leaves nothing behind. WAIT covers only what came before its connection's last write.
--
-- KEYS    a key that nothing else uses
-- Input   none
-- Result  none

call('HSET', KEYS[1], '', '')
call('UNLINK', KEYS[1])
