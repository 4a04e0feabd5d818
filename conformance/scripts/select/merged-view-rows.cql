-- Two spellings of a number are two partitions of a table, and one row of a view that clusters by it.
CREATE KEYSPACE merged WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE merged;
--> ok
CREATE TYPE pair (a int, b int);
--> ok
CREATE TABLE t (p decimal, c int, s set<int>, u pair, PRIMARY KEY (p, c));
--> ok
CREATE MATERIALIZED VIEW w AS SELECT * FROM t WHERE p IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, p);
--> ok
UPDATE t SET s = s + {1}, u.a = 1 WHERE p = 1.0 AND c = 1;
--> ok
UPDATE t SET s = s + {2}, u.b = 2 WHERE p = 1.00 AND c = 1;
--> ok
-- @uncounted
SELECT s, u FROM w;
--> s set<int> | u pair
--> {1, 2} | {a: 1, b: 2}

-- What replaces a collection in one partition clears the other's older elements from the view.
UPDATE t SET s = {3}, u = {b: 3} WHERE p = 1.00 AND c = 1;
--> ok
-- @uncounted
SELECT s, u FROM w;
--> s set<int> | u pair
--> {3} | {a: null, b: 3}
