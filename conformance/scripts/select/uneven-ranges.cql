-- A value that IN repeats, before a range whose bounds differ in length, makes Cassandra pair the wrong bounds.
CREATE KEYSPACE select_uneven WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = false;
--> ok
USE select_uneven;
--> ok

CREATE TABLE up (p int, a int, b int, c int, v int, PRIMARY KEY (p, a, b, c)) WITH CLUSTERING ORDER BY (a ASC, b ASC, c ASC);
--> ok
UPDATE up SET v = 0 WHERE p = 0 AND a IN (1, 2, 3) AND b IN (4, 5, 7, 8) AND c IN (0, 1);
--> ok
SELECT count(*), sum(a), sum(b), sum(c) FROM up WHERE p = 0 AND a IN (1, 1) AND (b) > (5) AND (b, c) < (7, 1);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 3 | 3 | 17 | 1
--> (live rows 3, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM up WHERE p = 0 AND a IN (1, 1) AND (b, c) >= (5, 1) AND (b) <= (7);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 1 | 1 | 5 | 1
--> (live rows 1, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM up WHERE p = 0 AND a IN (1, 1, 3) AND (b) > (5) AND (b, c) < (7, 1);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 19 | 37 | 113 | 9
--> (live rows 19, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM up WHERE p = 0 AND a IN (1, 1, 3) AND (b, c) >= (5, 1) AND (b) <= (7);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 1 | 1 | 5 | 1
--> (live rows 1, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM up WHERE p = 0 AND a IN (1, 3, 1) AND (b) > (5) AND (b, c) < (7, 1);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 2 | 4 | 14 | 0
--> (live rows 2, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM up WHERE p = 0 AND a IN (1, 3, 1) AND (b, c) >= (5, 1) AND (b) <= (7);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 6 | 12 | 38 | 4
--> (live rows 6, tombstones 0)

CREATE TABLE down (p int, a int, b int, c int, v int, PRIMARY KEY (p, a, b, c)) WITH CLUSTERING ORDER BY (a ASC, b DESC, c DESC);
--> ok
UPDATE down SET v = 0 WHERE p = 0 AND a IN (1, 2, 3) AND b IN (4, 5, 7, 8) AND c IN (0, 1);
--> ok
SELECT count(*), sum(a), sum(b), sum(c) FROM down WHERE p = 0 AND a IN (1, 1) AND (b) > (5) AND (b, c) < (7, 1);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 1 | 1 | 7 | 0
--> (live rows 1, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM down WHERE p = 0 AND a IN (1, 1) AND (b, c) >= (5, 1) AND (b) <= (7);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 3 | 3 | 19 | 2
--> (live rows 3, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM down WHERE p = 0 AND a IN (1, 1, 3) AND (b) > (5) AND (b, c) < (7, 1);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 1 | 1 | 7 | 0
--> (live rows 1, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM down WHERE p = 0 AND a IN (1, 1, 3) AND (b, c) >= (5, 1) AND (b) <= (7);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 19 | 37 | 115 | 10
--> (live rows 19, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM down WHERE p = 0 AND a IN (1, 3, 1) AND (b) > (5) AND (b, c) < (7, 1);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 2 | 4 | 14 | 0
--> (live rows 2, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM down WHERE p = 0 AND a IN (1, 3, 1) AND (b, c) >= (5, 1) AND (b) <= (7);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 6 | 12 | 38 | 4
--> (live rows 6, tombstones 0)

CREATE TABLE mixed (p int, a int, b int, c int, v int, PRIMARY KEY (p, a, b, c)) WITH CLUSTERING ORDER BY (a ASC, b ASC, c DESC);
--> ok
UPDATE mixed SET v = 0 WHERE p = 0 AND a IN (1, 2, 3) AND b IN (4, 5, 7, 8) AND c IN (0, 1);
--> ok
SELECT count(*), sum(a), sum(b), sum(c) FROM mixed WHERE p = 0 AND a IN (1, 1) AND (b) > (5) AND (b, c) < (7, 1);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 1 | 1 | 7 | 0
--> (live rows 1, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM mixed WHERE p = 0 AND a IN (1, 1) AND (b, c) >= (5, 1) AND (b) <= (7);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 3 | 3 | 19 | 2
--> (live rows 3, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM mixed WHERE p = 0 AND a IN (1, 1, 3) AND (b) > (5) AND (b, c) < (7, 1);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 2 | 4 | 14 | 0
--> (live rows 2, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM mixed WHERE p = 0 AND a IN (1, 1, 3) AND (b, c) >= (5, 1) AND (b) <= (7);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 6 | 12 | 38 | 4
--> (live rows 6, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM mixed WHERE p = 0 AND a IN (1, 3, 1) AND (b) > (5) AND (b, c) < (7, 1);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 2 | 4 | 14 | 0
--> (live rows 2, tombstones 0)
SELECT count(*), sum(a), sum(b), sum(c) FROM mixed WHERE p = 0 AND a IN (1, 3, 1) AND (b, c) >= (5, 1) AND (b) <= (7);
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 6 | 12 | 38 | 4
--> (live rows 6, tombstones 0)

DELETE FROM up WHERE p = 0 AND a IN (1, 1, 3) AND (b, c) >= (5, 1) AND (b) <= (7);
--> ok
SELECT count(*), sum(a), sum(b), sum(c) FROM up WHERE p = 0;
--> count bigint | system.sum(a) int | system.sum(b) int | system.sum(c) int
--> 23 | 47 | 139 | 11
--> (live rows 23, tombstones 2)
