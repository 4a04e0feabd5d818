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

-- A storage-attached index answers a range on a uuid only if that descends.
CREATE TABLE falling (p int, c uuid, PRIMARY KEY (p, c)) WITH CLUSTERING ORDER BY (c DESC);
--> ok
CREATE TABLE rising (p int, c uuid, PRIMARY KEY (p, c));
--> ok
CREATE INDEX ON falling (c) USING 'sai';
--> ok
CREATE INDEX ON rising (c) USING 'sai';
--> ok
INSERT INTO falling (p, c) VALUES (1, 00000000-0000-4000-8000-000000000001);
--> ok
INSERT INTO falling (p, c) VALUES (1, ffffffff-0000-4000-8000-000000000001);
--> ok
SELECT c FROM falling WHERE c > 00000000-0000-4000-8000-000000000001;
--> c uuid
--> ffffffff-0000-4000-8000-000000000001
--> (live rows 1, tombstones 0)
SELECT c FROM rising WHERE c > 00000000-0000-4000-8000-000000000001;
--> refused: invalid

-- A duration goes unseen inside a set or a map's keys.
CREATE TABLE timed (p frozen<set<frozen<list<duration>>>> PRIMARY KEY, m map<frozen<list<duration>>, int>, n map<int, duration>);
--> ok
CREATE INDEX ON timed (keys(m));
--> ok
CREATE INDEX ON timed (keys(n));
--> refused: invalid

-- The replica finds a removed element of a static set, and sends one row that the coordinator then drops.
CREATE TABLE tagged (p int, c int, s set<int> STATIC, v int, PRIMARY KEY (p, c));
--> ok
UPDATE tagged SET s = s - {1}, v = 1 WHERE p = 1 AND c IN (1, 2, 3);
--> ok
SELECT DISTINCT p, s FROM tagged WHERE s CONTAINS 1 ALLOW FILTERING;
--> p int | s set<int>
--> (live rows 1, tombstones 1)
SELECT p, s FROM tagged WHERE s CONTAINS 1 PER PARTITION LIMIT 2 ALLOW FILTERING;
--> p int | s set<int>
--> (live rows 2, tombstones 1)

-- Once its last INSERT has expired, a row of a view is found only by the columns that live on, as in its base.
CREATE TABLE base (p int, c int, old int, brief int, PRIMARY KEY (p, c)) WITH gc_grace_seconds = 600;
--> ok
CREATE MATERIALIZED VIEW swapped AS SELECT * FROM base WHERE p IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, p);
--> ok
INSERT INTO base (p, c, old) VALUES (1, 1, 1);
--> ok
INSERT INTO base (p, c, brief) VALUES (1, 1, 2) USING TTL 100;
--> ok
-- @wait 1000
-- @uncounted
SELECT brief FROM swapped;
--> brief int
-- @uncounted
SELECT old FROM swapped;
--> old int
--> 1

-- To a filter, a removed value of a static list or map is the empty one.
CREATE TABLE emptied (p int, c int, l list<text> STATIC, m map<text, text> STATIC, PRIMARY KEY (p, c));
--> ok
INSERT INTO emptied (p, c, l, m) VALUES (1, 1, ['a', 'b'], {'a': 'x', 'b': 'y'});
--> ok
DELETE l[0], m['a'] FROM emptied WHERE p = 1;
--> ok
SELECT c FROM emptied WHERE p = 1 AND l CONTAINS '' ALLOW FILTERING;
--> c int
--> 1
--> (live rows 2, tombstones 2)
SELECT c FROM emptied WHERE p = 1 AND l CONTAINS 'a' ALLOW FILTERING;
--> c int
--> (live rows 1, tombstones 2)
SELECT c FROM emptied WHERE p = 1 AND m['a'] = '' ALLOW FILTERING;
--> c int
--> 1
--> (live rows 2, tombstones 2)
SELECT c FROM emptied WHERE p = 1 AND m['b'] = '' ALLOW FILTERING;
--> c int
--> (live rows 1, tombstones 2)
SELECT c FROM emptied WHERE p = 1 AND m['b'] = 'y' ALLOW FILTERING;
--> c int
--> 1
--> (live rows 2, tombstones 2)
SELECT c FROM emptied WHERE m CONTAINS '' ALLOW FILTERING;
--> c int
--> (live rows 2, tombstones 2)
