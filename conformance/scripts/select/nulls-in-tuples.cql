-- A null inside a tuple relation that filters.
CREATE KEYSPACE nulls_in_tuples WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE nulls_in_tuples;
--> ok
CREATE TABLE t (p int, a int, b decimal, c int, v int, PRIMARY KEY (p, a, b, c));
--> ok
INSERT INTO t (p, a, b, c, v) VALUES (1, 1, 1, 1, 1);
--> ok
INSERT INTO t (p, a, b, c, v) VALUES (1, 1, 2, 2, 2);
--> ok
SELECT * FROM t WHERE p = 2 AND (b) IN ((null), (1)) ALLOW FILTERING;
--> p int | a int | b decimal | c int | v int
--> (live rows 0, tombstones 0)
SELECT * FROM t WHERE p = 1 AND (b) IN ((null), (1)) ALLOW FILTERING;
--> p int | a int | b decimal | c int | v int
--> (live rows 2, tombstones 0)
SELECT * FROM t WHERE p = 1 AND (b) IN ((1), (null)) ALLOW FILTERING;
--> p int | a int | b decimal | c int | v int
--> 1 | 1 | 1 | 1 | 1
--> (live rows 2, tombstones 0)
SELECT * FROM t WHERE p = 1 AND (b) IN ((null)) ALLOW FILTERING;
--> refused: invalid
SELECT * FROM t WHERE p = 1 AND (c) IN ((null), (1)) ALLOW FILTERING;
--> p int | a int | b decimal | c int | v int
--> (live rows 2, tombstones 0)
SELECT * FROM t WHERE p = 1 AND (c) IN ((null), (null)) ALLOW FILTERING;
--> p int | a int | b decimal | c int | v int
--> (live rows 2, tombstones 0)
SELECT * FROM t WHERE (c) IN ((null), (2)) ALLOW FILTERING;
--> p int | a int | b decimal | c int | v int
--> (live rows 2, tombstones 0)
SELECT * FROM t WHERE p = 1 AND (b, c) IN ((null, 1), (1, 1)) ALLOW FILTERING;
--> refused: invalid
SELECT * FROM t WHERE p = 1 AND (b) = (null) ALLOW FILTERING;
--> refused: invalid
SELECT * FROM t WHERE p = 1 AND b IN (null, 1) ALLOW FILTERING;
--> p int | a int | b decimal | c int | v int
--> (live rows 2, tombstones 0)
SELECT * FROM t WHERE p = 1 AND (a) IN ((null), (1));
--> refused: invalid
