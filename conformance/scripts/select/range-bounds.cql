-- Where a range of rows begins or ends decides whether a static index finds it, and whether a null bound fails.
CREATE KEYSPACE select_bounds WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = false;
--> ok
USE select_bounds;
--> ok
CREATE TABLE up (p int, c int, d int, s int STATIC, v int, PRIMARY KEY (p, c, d));
--> ok
CREATE TABLE down (p int, c int, d int, s int STATIC, v int, PRIMARY KEY (p, c, d)) WITH CLUSTERING ORDER BY (c DESC, d ASC);
--> ok
CREATE INDEX ON up (s);
--> ok
CREATE INDEX ON down (s);
--> ok
INSERT INTO up (p, c, d, s, v) VALUES (1, 1, 4, 7, 0);
--> ok
-- @uncounted
SELECT v FROM up WHERE c = 1 AND d = 4 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
-- @uncounted
SELECT v FROM up WHERE c > 0 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
-- @uncounted
SELECT v FROM up WHERE c < 5 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
-- @uncounted
SELECT v FROM up WHERE p = 1 AND c = 1 AND d = 4 AND s = 7 ALLOW FILTERING;
--> v int
-- @uncounted
SELECT v FROM up WHERE p = 1 AND c > 0 AND s = 7 ALLOW FILTERING;
--> v int
-- @uncounted
SELECT v FROM up WHERE p = 1 AND c < 5 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
-- @uncounted
SELECT v FROM up WHERE token(p) >= token(1) AND c = 1 AND d = 4 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
-- @uncounted
SELECT v FROM up WHERE token(p) >= token(1) AND c > 0 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
-- @uncounted
SELECT v FROM up WHERE token(p) >= token(1) AND c < 5 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
DELETE FROM up WHERE p = 2 AND c < null;
--> refused: failed
DELETE FROM up WHERE p = 2 AND c > null;
--> refused: failed
DELETE FROM up WHERE p = 2 AND c < null AND c > 2;
--> ok
DELETE FROM up WHERE p = 2 AND c > null AND c < 2;
--> refused: failed
DELETE FROM up WHERE p = 2 AND c = 1 AND d < null;
--> refused: failed
DELETE FROM up WHERE p = 2 AND c = 1 AND d < null AND d > 0;
--> ok
INSERT INTO down (p, c, d, s, v) VALUES (1, 1, 4, 7, 0);
--> ok
-- @uncounted
SELECT v FROM down WHERE c = 1 AND d = 4 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
-- @uncounted
SELECT v FROM down WHERE c > 0 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
-- @uncounted
SELECT v FROM down WHERE c < 5 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
-- @uncounted
SELECT v FROM down WHERE p = 1 AND c = 1 AND d = 4 AND s = 7 ALLOW FILTERING;
--> v int
-- @uncounted
SELECT v FROM down WHERE p = 1 AND c > 0 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
-- @uncounted
SELECT v FROM down WHERE p = 1 AND c < 5 AND s = 7 ALLOW FILTERING;
--> v int
-- @uncounted
SELECT v FROM down WHERE token(p) >= token(1) AND c = 1 AND d = 4 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
-- @uncounted
SELECT v FROM down WHERE token(p) >= token(1) AND c > 0 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
-- @uncounted
SELECT v FROM down WHERE token(p) >= token(1) AND c < 5 AND s = 7 ALLOW FILTERING;
--> v int
--> 0
DELETE FROM down WHERE p = 2 AND c < null;
--> refused: failed
DELETE FROM down WHERE p = 2 AND c > null;
--> refused: failed
DELETE FROM down WHERE p = 2 AND c < null AND c > 2;
--> refused: failed
DELETE FROM down WHERE p = 2 AND c > null AND c < 2;
--> ok
DELETE FROM down WHERE p = 2 AND c = 1 AND d < null;
--> refused: failed
DELETE FROM down WHERE p = 2 AND c = 1 AND d < null AND d > 0;
--> ok

-- A null bound fails only as it is stored, after every other fault of its batch.
CREATE TABLE late (p int, c int, v int, l list<int>, PRIMARY KEY (p, c));
--> ok
BEGIN BATCH DELETE FROM late WHERE p = 1 AND c < null; UPDATE late SET v = 1 WHERE p = null AND c = 1; APPLY BATCH;
--> refused: invalid
BEGIN BATCH DELETE FROM late WHERE p = 1 AND c < null; UPDATE late SET l[0] = 1 WHERE p = 1 AND c = 1; APPLY BATCH;
--> refused: invalid
BEGIN BATCH DELETE FROM late WHERE p = 1 AND c < null; UPDATE late USING TTL -1 SET v = 1 WHERE p = 1 AND c = 1; APPLY BATCH;
--> refused: invalid
BEGIN BATCH DELETE FROM late WHERE p = 1 AND c < null; UPDATE late SET v = 1 WHERE p = 2 AND c = 1 IF v = 1; APPLY BATCH;
--> refused: invalid
BEGIN BATCH DELETE FROM late WHERE p = 1 AND c < null; UPDATE late SET v = 1 WHERE p = 1 AND c = 1 IF v = 1; APPLY BATCH;
--> [applied] boolean
--> false
BEGIN BATCH DELETE FROM late WHERE p = 1 AND c < null; UPDATE late SET v = 1 WHERE p = 1 AND c = 1; APPLY BATCH;
--> refused: failed
