-- A storage-attached index compares addresses as IPv6. The coordinator of a scan tests them again by their own bytes.
CREATE KEYSPACE select_addresses WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = false;
--> ok
USE select_addresses;
--> ok
CREATE TABLE t (p int, c int, a inet, plain inet, n int, folded text, exact text, PRIMARY KEY (p, c));
--> ok
CREATE INDEX ON t (a) USING 'sai';
--> ok
CREATE INDEX ON t (n) USING 'sai';
--> ok
CREATE INDEX ON t (folded) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
--> ok
CREATE INDEX ON t (exact) USING 'sai' WITH OPTIONS = {'case_sensitive': true};
--> ok
UPDATE t SET n = 0, folded = 'X', exact = 'x' WHERE p = 1 AND c IN (1, 2, 3, 4);
--> ok
UPDATE t SET a = '0.0.0.0', plain = '0.0.0.0' WHERE p = 1 AND c = 1;
--> ok
UPDATE t SET a = '::1', plain = '::1' WHERE p = 1 AND c = 2;
--> ok
UPDATE t SET a = '192.168.0.1', plain = '192.168.0.1' WHERE p = 1 AND c = 3;
--> ok
UPDATE t SET a = '2001:db8::1', plain = '2001:db8::1' WHERE p = 1 AND c = 4;
--> ok
-- @uncounted
SELECT c FROM t WHERE p = 1 AND a >= '::1';
--> c int
--> 1
--> 2
--> 3
--> 4
-- @uncounted
SELECT c FROM t WHERE p = 1 AND a < '2001:db8::1';
--> c int
--> 1
--> 2
--> 3
-- @uncounted
SELECT c FROM t WHERE p = 1 AND n = 0 AND plain < '2001:db8::1' ALLOW FILTERING;
--> c int
--> 1
--> 2
--> 3
-- @uncounted
SELECT c FROM t WHERE p IN (1, 2) AND a >= '::1';
--> refused: invalid
-- @uncounted
SELECT c FROM t WHERE p IN (1, 2) AND a < '2001:db8::1';
--> refused: invalid
-- @uncounted
SELECT c FROM t WHERE p IN (1, 2) AND n = 0 AND plain < '2001:db8::1' ALLOW FILTERING;
--> refused: invalid
-- @uncounted
SELECT c FROM t WHERE a >= '::1';
--> c int
--> 2
--> 3
--> 4
-- @uncounted
SELECT c FROM t WHERE a < '2001:db8::1';
--> c int
--> 1
--> 2
-- @uncounted
SELECT c FROM t WHERE n = 0 AND plain < '2001:db8::1' ALLOW FILTERING;
--> c int
--> 1
--> 2
-- @uncounted
SELECT c FROM t WHERE token(p) = token(1) AND a >= '::1';
--> c int
--> 2
--> 3
--> 4
-- @uncounted
SELECT c FROM t WHERE token(p) = token(1) AND a < '2001:db8::1';
--> c int
--> 1
--> 2
-- @uncounted
SELECT c FROM t WHERE token(p) = token(1) AND n = 0 AND plain < '2001:db8::1' ALLOW FILTERING;
--> c int
--> 1
--> 2
-- @uncounted
SELECT c FROM t WHERE folded = 'x' AND a >= '::1';
--> c int
--> 1
--> 2
--> 3
--> 4
-- @uncounted
SELECT c FROM t WHERE folded = 'x' AND a < '2001:db8::1';
--> c int
--> 1
--> 2
--> 3
-- @uncounted
SELECT c FROM t WHERE folded = 'x' AND n = 0 AND plain < '2001:db8::1' ALLOW FILTERING;
--> c int
--> 1
--> 2
--> 3
-- @uncounted
SELECT c FROM t WHERE exact = 'x' AND a >= '::1';
--> c int
--> 1
--> 2
--> 3
--> 4
-- @uncounted
SELECT c FROM t WHERE exact = 'x' AND a < '2001:db8::1';
--> c int
--> 1
--> 2
--> 3
-- @uncounted
SELECT c FROM t WHERE exact = 'x' AND n = 0 AND plain < '2001:db8::1' ALLOW FILTERING;
--> c int
--> 1
--> 2
--> 3
