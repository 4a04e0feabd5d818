-- Keywright answers these as they are written, with a warning. The spellings that the warning advises agree on both.
CREATE KEYSPACE misread WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE misread;
--> ok
CREATE TABLE maps (p int PRIMARY KEY, m map<int, int>, f frozen<map<int, int>>, s set<int>);
--> ok
UPDATE maps SET m = m + {1: 1, 2: 2, 3: 3}, f = {1: 1, 2: 2}, s = s + {1, 2} WHERE p = 1;
--> ok
-- @differs Cassandra reads only the first of two selections that start at one key.
SELECT m[1], m[1..] FROM maps;
--> m[1] int | m[1..] map<int, int>
--> 1 | {1: 1, 2: 0x, 3: 0x}
--> (live rows 1, tombstones 0)
-- @differs Cassandra reads only the first of two selections that start at one key.
SELECT m[..2], m[..3] FROM maps;
--> m[..2] map<int, int> | m[..3] map<int, int>
--> {1: 1, 2: 2} | {1: 1, 2: 2, 3: 0x}
--> (live rows 1, tombstones 0)
SELECT m[1..] FROM maps;
--> m[1..] map<int, int>
--> {1: 1, 2: 2, 3: 3}
--> (live rows 1, tombstones 0)
SELECT m[1..2], m[2..3] FROM maps;
--> m[1..2] map<int, int> | m[2..3] map<int, int>
--> {1: 1, 2: 2} | {2: 2, 3: 3}
--> (live rows 1, tombstones 0)
SELECT f[1], f[1..], s[1], s[1..] FROM maps;
--> f[1] int | f[1..] map<int, int> | s[1] int | s[1..] set<int>
--> 1 | {1: 1, 2: 2} | 1 | {1, 2}
--> (live rows 1, tombstones 0)
CREATE TABLE pairs (p int, c tuple<int, int>, PRIMARY KEY (p, c));
--> ok
INSERT INTO pairs (p, c) VALUES (1, (1, null));
--> ok
INSERT INTO pairs (p, c) VALUES (1, (2, 2));
--> ok
-- @differs Cassandra takes the parts of the tuple for the values of columns.
SELECT c FROM pairs WHERE p = 1 AND c >= (1, null) AND (c) < ((3, 4));
--> crashed
SELECT c FROM pairs WHERE p = 1 AND (c) >= ((1, null)) AND (c) < ((3, 4));
--> c tuple<int, int>
--> (1, null)
--> (2, 2)
--> (live rows 2, tombstones 0)
SELECT c FROM pairs WHERE p = 1 AND c >= (1, null) AND c < (3, 4);
--> c tuple<int, int>
--> (1, null)
--> (2, 2)
--> (live rows 2, tombstones 0)
