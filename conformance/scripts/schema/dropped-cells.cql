-- DROP hides the cells of a name up to its own timestamp, and no later one.
CREATE KEYSPACE dropped_cells WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE dropped_cells;
--> ok
CREATE TABLE t (k int PRIMARY KEY, note int, n int, m map<int, text>);
--> ok
INSERT INTO t (k, note) VALUES (1, 7) USING TIMESTAMP 900;
--> ok
INSERT INTO t (k, note) VALUES (2, 7) USING TIMESTAMP 500;
--> ok
UPDATE t USING TIMESTAMP 501 SET note = 7 WHERE k = 3;
--> ok
UPDATE t USING TIMESTAMP 499 SET note = 7 WHERE k = 4;
--> ok
ALTER TABLE t DROP note USING TIMESTAMP 500;
--> ok
ALTER TABLE t ADD note int;
--> ok
SELECT note, writetime(note) FROM t WHERE k = 1;
--> note int | writetime(note) bigint
--> 7 | 900
--> (live rows 1, tombstones 0)
SELECT note FROM t WHERE k = 2;
--> note int
--> null
--> (live rows 1, tombstones 0)
SELECT k, note FROM t WHERE k IN (3, 4);
--> k int | note int
--> 3 | 7
--> (live rows 1, tombstones 0)

-- A new write is hidden too if it is dated before the drop, and competes with an old cell that is not.
UPDATE t USING TIMESTAMP 400 SET note = 8 WHERE k = 2;
--> ok
SELECT note FROM t WHERE k = 2;
--> note int
--> null
--> (live rows 1, tombstones 0)
UPDATE t USING TIMESTAMP 800 SET note = 8 WHERE k = 1;
--> ok
UPDATE t USING TIMESTAMP 800 SET note = 8 WHERE k = 3;
--> ok
SELECT k, note FROM t WHERE k IN (1, 3);
--> k int | note int
--> 1 | 7
--> 3 | 8
--> (live rows 2, tombstones 0)
DELETE note FROM t WHERE k = 1;
--> ok
SELECT note FROM t WHERE k = 1;
--> note int
--> null
--> (live rows 1, tombstones 1)

-- A cell from the future outlives two drops.
INSERT INTO t (k, n) VALUES (9, 7) USING TIMESTAMP 4000000000000000;
--> ok
INSERT INTO t (k, n) VALUES (10, 7);
--> ok
ALTER TABLE t DROP n;
--> ok
ALTER TABLE t ADD n int;
--> ok
SELECT k, n FROM t WHERE k IN (9, 10);
--> k int | n int
--> 9 | 7
--> 10 | null
--> (live rows 2, tombstones 0)
ALTER TABLE t DROP n;
--> ok
ALTER TABLE t ADD n int;
--> ok
SELECT k, n FROM t WHERE n = 7 ALLOW FILTERING;
--> k int | n int
--> 9 | 7
--> (live rows 5, tombstones 1)
UPDATE t SET n = 1 WHERE k = 9 IF n = null;
--> [applied] boolean | n int
--> false | 7

-- Each element of a collection is a cell.
UPDATE t USING TIMESTAMP 100 SET m[1] = 'old' WHERE k = 20;
--> ok
UPDATE t USING TIMESTAMP 300 SET m[2] = 'new' WHERE k = 20;
--> ok
ALTER TABLE t DROP m USING TIMESTAMP 200;
--> ok
ALTER TABLE t ADD m map<int, text>;
--> ok
UPDATE t SET m[3] = 'added' WHERE k = 20;
--> ok
SELECT m FROM t WHERE k = 20;
--> m map<int, text>
--> {2: 'new', 3: 'added'}
--> (live rows 1, tombstones 0)

CREATE TABLE s (k int, c int, shared ascii static, PRIMARY KEY (k, c));
--> ok
INSERT INTO s (k, shared) VALUES (1, 'late') USING TIMESTAMP 900;
--> ok
INSERT INTO s (k, shared) VALUES (2, 'early') USING TIMESTAMP 100;
--> ok
ALTER TABLE s DROP shared USING TIMESTAMP 500;
--> ok
ALTER TABLE s ADD shared text static;
--> ok
SELECT * FROM s WHERE k = 1;
--> k int | c int | shared text
--> 1 | null | 'late'
--> (live rows 1, tombstones 0)
SELECT * FROM s WHERE k = 2;
--> k int | c int | shared text
--> (live rows 0, tombstones 0)

-- A user type is remembered as a tuple, so it cannot come back.
CREATE TYPE contact (label text, phone text);
--> ok
CREATE TABLE clubs (id int PRIMARY KEY, chair frozen<contact>, board list<frozen<contact>>);
--> ok
ALTER TABLE clubs DROP (chair, board);
--> ok
ALTER TABLE clubs ADD chair frozen<contact>;
--> refused: invalid
ALTER TABLE clubs ADD board list<frozen<contact>>;
--> refused: invalid

-- replication_factor in other letters is neither the option nor a datacenter.
CREATE KEYSPACE dropped_cells_2 WITH replication = {'class': 'NetworkTopologyStrategy', 'Replication_Factor': 1};
--> refused: invalid
DESCRIBE KEYSPACE dropped_cells_2;
--> refused: invalid
ALTER KEYSPACE dropped_cells WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1, 'REPLICATION_FACTOR': 1};
--> refused: invalid
ALTER KEYSPACE dropped_cells WITH replication = {'class': 'SimpleStrategy', 'Replication_Factor': 1};
--> refused: invalid
