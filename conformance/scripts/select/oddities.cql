-- Reads in which Cassandra does not do what the statement seems to say.
CREATE KEYSPACE oddities WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = false;
--> ok
USE oddities;
--> ok

-- JSON * is sorted across partitions by its text, as the type of the clustering column would read it.
CREATE TABLE by_int (p text, c int, PRIMARY KEY (p, c));
--> ok
CREATE TABLE by_float (p text, c float, PRIMARY KEY (p, c)) WITH CLUSTERING ORDER BY (c DESC);
--> ok
CREATE TABLE by_varint (p text, c varint, PRIMARY KEY (p, c));
--> ok
BEGIN BATCH
  INSERT INTO by_int (p, c) VALUES ('a', 2); INSERT INTO by_int (p, c) VALUES ('a', 10); INSERT INTO by_int (p, c) VALUES ('b', 3);
  INSERT INTO by_float (p, c) VALUES ('a', 2); INSERT INTO by_float (p, c) VALUES ('a', 10); INSERT INTO by_float (p, c) VALUES ('b', 3);
  INSERT INTO by_varint (p, c) VALUES ('a', 2); INSERT INTO by_varint (p, c) VALUES ('a', 10); INSERT INTO by_varint (p, c) VALUES ('bcd', 3);
APPLY BATCH;
--> ok
-- @page 0
SELECT JSON * FROM by_int WHERE p IN ('a', 'b') ORDER BY c;
--> [json] text
--> '{"p": "a", "c": 10}'
--> '{"p": "a", "c": 2}'
--> '{"p": "b", "c": 3}'
--> (live rows 3, tombstones 0)
-- @page 0
SELECT JSON * FROM by_int WHERE p IN ('a', 'b') ORDER BY c DESC LIMIT 2;
--> [json] text
--> '{"p": "b", "c": 3}'
--> '{"p": "a", "c": 2}'
--> (live rows 3, tombstones 0)
-- @page 0
SELECT JSON p, c FROM by_int WHERE p IN ('a', 'b') ORDER BY c;
--> [json] text
--> '{"p": "a", "c": 2}'
--> '{"p": "b", "c": 3}'
--> '{"p": "a", "c": 10}'
--> (live rows 3, tombstones 0)
-- @page 0
SELECT JSON * FROM by_int WHERE p IN ('a', 'b') GROUP BY p, c ORDER BY c;
--> [json] text
--> '{"p": "a", "c": 2}'
--> '{"p": "b", "c": 3}'
--> '{"p": "a", "c": 10}'
--> (live rows 3, tombstones 0)
-- @page 0
SELECT JSON * FROM by_float WHERE p IN ('a', 'b') ORDER BY c;
--> [json] text
--> '{"p": "a", "c": 2.0}'
--> '{"p": "a", "c": 10.0}'
--> '{"p": "b", "c": 3.0}'
--> (live rows 3, tombstones 0)
-- @page 0
SELECT JSON * FROM by_varint WHERE p IN ('a', 'bcd') ORDER BY c;
--> [json] text
--> '{"p": "a", "c": 2}'
--> '{"p": "a", "c": 10}'
--> '{"p": "bcd", "c": 3}'
--> (live rows 3, tombstones 0)

-- In a filter, an unset value of IN is the empty value.
CREATE TABLE notes (p int, c int, s int STATIC, v text, PRIMARY KEY (p, c));
--> ok
INSERT INTO notes (p, c, s, v) VALUES (1, 1, 7, '');
--> ok
INSERT INTO notes (p, c, v) VALUES (1, 2, 'b');
--> ok
INSERT INTO notes (p, c, v) VALUES (1, 3, 'c');
--> ok
-- @bind unset
-- @bind "b"
SELECT c FROM notes WHERE v IN (?, ?) ALLOW FILTERING;
--> c int
--> 1
--> 2
--> (live rows 3, tombstones 0)
-- @bind unset
SELECT c FROM notes WHERE v IN ? ALLOW FILTERING;
--> refused: invalid
-- @bind unset
-- @bind 1
SELECT c FROM notes WHERE p IN (?, ?);
--> refused: invalid

-- A bound of null lies before the first row, but within a deleted range that is open at its start.
INSERT INTO notes (p, c, v) VALUES (2, 5, 'e');
--> ok
DELETE FROM notes WHERE p = 2 AND c < 3;
--> ok
SELECT v FROM notes WHERE p = 2 AND c <= null;
--> v text
--> (live rows 0, tombstones 2)
SELECT v FROM notes WHERE p = 2 AND c < null;
--> v text
--> (live rows 0, tombstones 2)
SELECT v FROM notes WHERE p = 2 AND c > null;
--> v text
--> 'e'
--> (live rows 1, tombstones 2)
SELECT v FROM notes WHERE p = 2 AND c >= null AND c <= null;
--> v text
--> (live rows 0, tombstones 2)
SELECT v FROM notes WHERE p = 2 AND c > null AND c <= null;
--> v text
--> (live rows 0, tombstones 0)

-- A legacy index on a static column finds no second page of a named partition.
CREATE INDEX ON notes (s);
--> ok
-- @page 2
-- @uncounted
SELECT c FROM notes WHERE p = 1 AND s = 7;
--> c int
--> 1
--> 2
-- @page 2
-- @uncounted
SELECT count(*) FROM notes WHERE p = 1 AND s = 7;
--> count bigint
--> 2
-- @page 2
-- @uncounted
SELECT c FROM notes WHERE s = 7;
--> c int
--> 1
--> 2
--> 3
