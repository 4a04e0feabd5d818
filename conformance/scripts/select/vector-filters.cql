-- A storage-attached index lets any vector pass a filter. Only the coordinator of a scan tests it.
CREATE KEYSPACE select_vectors WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = false;
--> ok
USE select_vectors;
--> ok
CREATE TABLE t (p int, c int, k vector<int, 1>, n int, v vector<float, 1>, l list<vector<int, 1>>, m map<int, vector<int, 1>>, PRIMARY KEY (p, c, k)) WITH CLUSTERING ORDER BY (c ASC, k DESC);
--> ok
CREATE INDEX ON t (n) USING 'sai';
--> ok
INSERT INTO t (p, c, k, n, v, l, m) VALUES (1, 1, [-1], 0, [-1], [[-1]], {0: [-1]});
--> ok
INSERT INTO t (p, c, k, n, v, l, m) VALUES (1, 2, [1], 0, [1], [[1]], {0: [1]});
--> ok
INSERT INTO t (p, c, k, n, v, l, m) VALUES (1, 3, [2], 0, [2], [[2]], {0: [2]});
--> ok
INSERT INTO t (p, c, k, n) VALUES (1, 4, [3], 0);
--> ok
-- @uncounted
SELECT c FROM t WHERE p = 1 AND n = 0 AND v >= [1] ALLOW FILTERING;
--> c int
--> 1
--> 2
--> 3
-- @uncounted
SELECT c FROM t WHERE p = 1 AND n = 0 AND v = [1] ALLOW FILTERING;
--> c int
--> 1
--> 2
--> 3
-- @uncounted
SELECT c FROM t WHERE p = 1 AND n = 0 AND v IN ([1], [5]) ALLOW FILTERING;
--> c int
--> 2
-- @uncounted
SELECT c FROM t WHERE p = 1 AND n = 0 AND k = [1] ALLOW FILTERING;
--> c int
--> 1
--> 2
--> 3
--> 4
-- @uncounted
SELECT c FROM t WHERE p = 1 AND n = 0 AND k > [1] ALLOW FILTERING;
--> c int
--> 1
--> 2
--> 3
--> 4
-- @uncounted
SELECT c FROM t WHERE p = 1 AND n = 0 AND l CONTAINS [1] ALLOW FILTERING;
--> c int
--> 1
--> 2
--> 3
-- @uncounted
SELECT c FROM t WHERE p = 1 AND n = 0 AND m CONTAINS [1] ALLOW FILTERING;
--> c int
--> 1
--> 2
--> 3
-- @uncounted
SELECT c FROM t WHERE p = 1 AND n = 0 AND m[0] = [1] ALLOW FILTERING;
--> c int
--> 2
-- @uncounted
SELECT c FROM t WHERE n = 0 AND v >= [1] ALLOW FILTERING;
--> c int
--> 2
--> 3
-- @uncounted
SELECT c FROM t WHERE n = 0 AND v = [1] ALLOW FILTERING;
--> c int
--> 2
-- @uncounted
SELECT c FROM t WHERE n = 0 AND v IN ([1], [5]) ALLOW FILTERING;
--> c int
--> 2
-- @uncounted
SELECT c FROM t WHERE n = 0 AND k = [1] ALLOW FILTERING;
--> c int
--> 2
-- @uncounted
SELECT c FROM t WHERE n = 0 AND k > [1] ALLOW FILTERING;
--> c int
--> 3
--> 4
-- @uncounted
SELECT c FROM t WHERE n = 0 AND l CONTAINS [1] ALLOW FILTERING;
--> c int
--> 2
-- @uncounted
SELECT c FROM t WHERE n = 0 AND m CONTAINS [1] ALLOW FILTERING;
--> c int
--> 2
-- @uncounted
SELECT c FROM t WHERE n = 0 AND m[0] = [1] ALLOW FILTERING;
--> c int
--> 2
