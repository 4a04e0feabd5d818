-- The values of all conditions are worked out before any is tried. What the writes hold is looked at only if they apply.
CREATE KEYSPACE faults_beside_false WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE faults_beside_false;
--> ok
CREATE TABLE t (p int, a int, b text, s int STATIC, v int, w int, l list<int>, m map<int, int>, PRIMARY KEY (p, a, b));
--> ok
INSERT INTO t (p, a, b, s, v, w) VALUES (1, 1, 'x', 1, 1, 1);
--> ok
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND v = from_json('"no"');
--> refused: failed
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF v = 9 AND w = from_json('"no"');
--> refused: failed
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF w = 9 AND v = from_json('"no"');
--> refused: failed
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND v IN (1, from_json('"no"'));
--> refused: failed
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND l CONTAINS from_json('"no"');
--> refused: failed
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND m[from_json('"no"')] = 1;
--> refused: failed
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND l[from_json('"no"')] = 1;
--> refused: failed
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND m[1] = from_json('"no"');
--> refused: failed
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND v = blob_as_int(0x01);
--> refused: invalid
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND m[null] = 1;
--> [applied] boolean | m map<int, int> | s int
--> false | null | 1
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND l[-1] = 1;
--> [applied] boolean | l list<int> | s int
--> false | null | 1
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND v > null;
--> [applied] boolean | v int | s int
--> false | 1 | 1
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND l CONTAINS null;
--> [applied] boolean | l list<int> | s int
--> false | null | 1
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND l = [1, from_json('null')];
--> refused: invalid
UPDATE t SET v = 2 WHERE p = 2 AND a = 1 AND b = 'x' IF s = 9 AND v = from_json('"no"');
--> refused: failed
-- @bind null
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND v IN ?;
--> refused: invalid
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND v = ?;
--> [applied] boolean | v int | s int
--> false | 1 | 1
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND v IN (1, ?);
--> [applied] boolean | v int | s int
--> false | 1 | 1
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND l = ?;
--> [applied] boolean | l list<int> | s int
--> false | null | 1
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND m[?] = 1;
--> [applied] boolean | m map<int, int> | s int
--> false | null | 1
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND v IN ?;
--> refused: invalid
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND l = [1, ?];
--> refused: invalid
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND l CONTAINS ?;
--> [applied] boolean | l list<int> | s int
--> false | null | 1
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND v = 1 + ?;
--> refused: invalid
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 9 AND v = (int) ?;
--> [applied] boolean | v int | s int
--> false | 1 | 1
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF v = 9 AND m[?] = 1;
--> [applied] boolean | v int | m map<int, int>
--> false | 1 | null
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF w = 9 AND m[?] = 1;
--> [applied] boolean | w int | m map<int, int>
--> false | 1 | null
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 1 AND v = ?;
--> refused: invalid
-- @bind unset
UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF s = 1 AND m[?] = 1;
--> [applied] boolean | m map<int, int> | s int
--> false | null | 1
BEGIN BATCH
  UPDATE t SET v = 2 WHERE p = 1 AND a = 0 AND b = 'x' IF EXISTS;
  UPDATE t SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF v = from_json('"no"');
APPLY BATCH;
--> refused: failed
UPDATE t SET v = from_json('"no"') WHERE p = 1 AND a = 1 AND b = 'x' IF v = 9;
--> [applied] boolean | v int
--> false | 1
UPDATE t USING TTL -1 SET v = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF v = 9;
--> [applied] boolean | v int
--> false | 1
BEGIN BATCH
  DELETE v FROM t WHERE p = 1 AND a = 1;
  UPDATE t SET w = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF v = 9;
APPLY BATCH;
--> [applied] boolean | p int | a int | b text | v int
--> false | 1 | 1 | 'x' | 1
BEGIN BATCH
  DELETE v FROM t WHERE p = 1 AND a = 1;
  UPDATE t SET w = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF v = 1;
APPLY BATCH;
--> refused: invalid
BEGIN BATCH
  UPDATE t SET w = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF v = 9;
  DELETE v FROM t WHERE p = 1 AND a > 0;
APPLY BATCH;
--> [applied] boolean | p int | a int | b text | v int
--> false | 1 | 1 | 'x' | 1
BEGIN BATCH
  UPDATE t SET w = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF v = 1;
  DELETE v FROM t WHERE p = 1 AND a > 0;
APPLY BATCH;
--> refused: invalid
BEGIN BATCH
  UPDATE t SET w = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF v = 9;
  DELETE v FROM t WHERE p = 1;
APPLY BATCH;
--> [applied] boolean | p int | a int | b text | v int
--> false | 1 | 1 | 'x' | 1
BEGIN BATCH
  UPDATE t SET w = 2 WHERE p = 1 AND a = 1 AND b = 'x' IF v = 1;
  DELETE v FROM t WHERE p = 1;
APPLY BATCH;
--> refused: invalid
BEGIN BATCH
  UPDATE t SET w = 3 WHERE p = 1 AND a = 1 AND b = 'x' IF v = 1;
  DELETE v FROM t WHERE p = 1 AND a > 5 AND a < 2;
APPLY BATCH;
--> [applied] boolean
--> true
DELETE v FROM t WHERE p = 1 AND a = 1 IF s = 9;
--> refused: invalid
DELETE v FROM t WHERE p = 1 AND a = 1 IF v = 9;
--> refused: invalid
DELETE v FROM t WHERE p = 1 IF EXISTS;
--> refused: invalid
DELETE v FROM t WHERE p = 2 IF EXISTS;
--> refused: invalid
DELETE v, s FROM t WHERE p = 1 IF s = 9;
--> refused: invalid
SELECT * FROM t;
--> p int | a int | b text | s int | l list<int> | m map<int, int> | v int | w int
--> 1 | 1 | 'x' | 1 | null | null | 1 | 3
--> (live rows 2, tombstones 0)
CREATE TABLE u (p int PRIMARY KEY, v int, m map<text, text>, n map<int, int>, f frozen<map<text, text>>, l list<int>);
--> ok
INSERT INTO u (p, m, n, f, l) VALUES (1, {'': 'e', 'a': 'b'}, {0: 1}, {'': 'e'}, [1]);
--> ok
-- @bind unset
UPDATE u SET v = 1 WHERE p = 1 IF m[?] = 'e';
--> [applied] boolean
--> true
-- @bind unset
UPDATE u SET v = 1 WHERE p = 1 IF m[?] = 'b';
--> [applied] boolean | m map<text, text>
--> false | {'': 'e', 'a': 'b'}
-- @bind unset
UPDATE u SET v = 1 WHERE p = 1 IF n[?] = 1;
--> [applied] boolean | n map<int, int>
--> false | {0: 1}
-- @bind unset
UPDATE u SET v = 1 WHERE p = 1 IF n[?] = null;
--> [applied] boolean
--> true
-- @bind unset
UPDATE u SET v = 1 WHERE p = 1 IF f[?] = 'e';
--> [applied] boolean
--> true
-- @bind unset
UPDATE u SET v = 1 WHERE p = 1 IF l[?] = 1;
--> crashed
