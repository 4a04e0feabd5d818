-- A conditional batch that both replaces a collection and deletes one of its elements leaves the element's tombstone.
CREATE KEYSPACE replaced WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE replaced;
--> ok
CREATE TYPE pair (a int, b int);
--> ok
CREATE TABLE t (p int, c int, v int, m map<int, int>, u pair, s set<int> STATIC, PRIMARY KEY (p, c));
--> ok
BEGIN BATCH
  INSERT INTO t (p, c) VALUES (1, 0) IF NOT EXISTS;
  UPDATE t SET m[1] = null WHERE p = 1 AND c = 1;
  INSERT INTO t (p, c, m) VALUES (1, 1, {2: 2});
APPLY BATCH;
--> [applied] boolean
--> true
SELECT * FROM t WHERE p = 1;
--> p int | c int | s set<int> | m map<int, int> | u pair | v int
--> 1 | 0 | null | null | null | null
--> 1 | 1 | null | {2: 2} | null | null
--> (live rows 2, tombstones 1)
SELECT v FROM t WHERE p = 1;
--> v int
--> null
--> null
--> (live rows 2, tombstones 0)
SELECT m FROM t WHERE p = 1;
--> m map<int, int>
--> null
--> {2: 2}
--> (live rows 2, tombstones 1)

-- It outlasts later writes to the row, until the collection is replaced again.
UPDATE t SET v = 1, m[3] = 3 WHERE p = 1 AND c = 1;
--> ok
SELECT * FROM t WHERE p = 1;
--> p int | c int | s set<int> | m map<int, int> | u pair | v int
--> 1 | 0 | null | null | null | null
--> 1 | 1 | null | {2: 2, 3: 3} | null | 1
--> (live rows 2, tombstones 1)
UPDATE t SET m = {4: 4} WHERE p = 1 AND c = 1;
--> ok
SELECT * FROM t WHERE p = 1;
--> p int | c int | s set<int> | m map<int, int> | u pair | v int
--> 1 | 0 | null | null | null | null
--> 1 | 1 | null | {4: 4} | null | 1
--> (live rows 2, tombstones 0)

-- Over a row that exists, in a user type, and in a static set.
INSERT INTO t (p, c, m, u, s) VALUES (2, 1, {1: 1}, {a: 1, b: 1}, {1});
--> ok
BEGIN BATCH
  UPDATE t SET m = m - {1}, u.a = null, s = s - {1} WHERE p = 2 AND c = 1 IF EXISTS;
  UPDATE t SET m = {}, u = {b: 2}, s = {2} WHERE p = 2 AND c = 1;
APPLY BATCH;
--> [applied] boolean
--> true
SELECT * FROM t WHERE p = 2;
--> p int | c int | s set<int> | m map<int, int> | u pair | v int
--> 2 | 1 | {2} | null | {a: null, b: 2} | null
--> (live rows 2, tombstones 3)

-- Deleting the collection takes the element's tombstone with it.
BEGIN BATCH
  INSERT INTO t (p, c) VALUES (3, 1) IF NOT EXISTS;
  UPDATE t SET m[1] = null WHERE p = 3 AND c = 1;
  DELETE m FROM t WHERE p = 3 AND c = 1;
APPLY BATCH;
--> [applied] boolean
--> true
SELECT * FROM t WHERE p = 3;
--> p int | c int | s set<int> | m map<int, int> | u pair | v int
--> 3 | 1 | null | null | null | null
--> (live rows 1, tombstones 0)

-- Beside the deletion of its partition.
BEGIN BATCH
  INSERT INTO t (p, c) VALUES (4, 1) IF NOT EXISTS;
  UPDATE t SET m[1] = null, v = null WHERE p = 4 AND c = 1;
  UPDATE t SET m = {2: 2} WHERE p = 4 AND c = 1;
  DELETE FROM t WHERE p = 4;
APPLY BATCH;
--> [applied] boolean
--> true
SELECT * FROM t WHERE p = 4;
--> p int | c int | s set<int> | m map<int, int> | u pair | v int
--> 4 | 1 | null | {2: 2} | null | null
--> (live rows 1, tombstones 0)

-- Beside the deletion of a range.
BEGIN BATCH
  INSERT INTO t (p, c) VALUES (5, 1) IF NOT EXISTS;
  UPDATE t SET m[1] = null, v = null WHERE p = 5 AND c = 1;
  UPDATE t SET m = {2: 2} WHERE p = 5 AND c = 1;
  DELETE FROM t WHERE p = 5 AND c > 0;
APPLY BATCH;
--> [applied] boolean
--> true
SELECT * FROM t WHERE p = 5;
--> p int | c int | s set<int> | m map<int, int> | u pair | v int
--> 5 | 1 | null | {2: 2} | null | null
--> (live rows 1, tombstones 2)
