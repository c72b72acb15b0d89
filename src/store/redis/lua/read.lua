-- Reads one aggregate. It has no shebang, so that it runs on a Redis that refuses writes.
--
-- KEYS    the aggregate's four, and the window's counter if there is one
-- Input   the parts' names or false for all; the selects; a receipt's key or false; the window in ms or false;
--         whether a hit prolongs it
-- Result  a reading: see reading.lua

local names, selects, receipt, window, prolongs = unpack(input)

local hits = window and countHit(KEYS[5], window, prolongs)
return read(names, selects, receipt and findReceipt(receipt), KEYS[5], hits)
