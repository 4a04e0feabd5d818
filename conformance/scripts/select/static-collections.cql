-- A filter on a static set or map meets keys that were removed or have expired. A scan then drops the rows it has read.
CREATE KEYSPACE select_statics WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = false;
--> ok
USE select_statics;
--> ok
CREATE TABLE teams (p int, c int, members set<text> STATIC, roles map<text, int> STATIC, history list<int> STATIC, PRIMARY KEY (p, c)) WITH gc_grace_seconds = 600;
--> ok
INSERT INTO teams (p, c, members, roles, history) VALUES (1, 1, {'stays', 'left'}, {'stays': 1, 'left': 2}, [1, 2]);
--> ok
UPDATE teams SET members -= {'left'}, roles -= {'left'}, history -= [2] WHERE p = 1;
--> ok
UPDATE teams USING TTL 10 SET members += {'guest'}, roles['guest'] = 3, history += [3] WHERE p = 1;
--> ok
-- @wait 60
SELECT p, c FROM teams WHERE members CONTAINS 'left' ALLOW FILTERING;
--> p int | c int
--> (live rows 2, tombstones 6)
SELECT p, c FROM teams WHERE members CONTAINS 'guest' ALLOW FILTERING;
--> p int | c int
--> (live rows 2, tombstones 6)
SELECT p, c FROM teams WHERE members CONTAINS 'never' ALLOW FILTERING;
--> p int | c int
--> (live rows 1, tombstones 6)
SELECT p, c FROM teams WHERE p = 1 AND members CONTAINS 'left' AND c = 1 ALLOW FILTERING;
--> p int | c int
--> 1 | 1
--> (live rows 2, tombstones 2)
SELECT p, c FROM teams WHERE roles CONTAINS KEY 'left' ALLOW FILTERING;
--> p int | c int
--> (live rows 2, tombstones 6)
SELECT p, c FROM teams WHERE roles CONTAINS KEY 'guest' ALLOW FILTERING;
--> p int | c int
--> (live rows 2, tombstones 6)
SELECT p, c FROM teams WHERE roles CONTAINS 2 ALLOW FILTERING;
--> p int | c int
--> (live rows 1, tombstones 6)
SELECT p, c FROM teams WHERE roles CONTAINS 3 ALLOW FILTERING;
--> p int | c int
--> (live rows 1, tombstones 6)
SELECT p, c FROM teams WHERE roles['guest'] = 3 ALLOW FILTERING;
--> p int | c int
--> (live rows 1, tombstones 6)
SELECT p, c FROM teams WHERE history CONTAINS 2 ALLOW FILTERING;
--> p int | c int
--> (live rows 1, tombstones 6)
SELECT p, c FROM teams WHERE history CONTAINS 3 ALLOW FILTERING;
--> p int | c int
--> (live rows 1, tombstones 6)
SELECT p, c FROM teams WHERE p = 1 AND members CONTAINS 'left' ALLOW FILTERING;
--> p int | c int
--> 1 | 1
--> (live rows 2, tombstones 6)
SELECT p, c FROM teams WHERE p IN (1, 2) AND roles CONTAINS KEY 'guest' ALLOW FILTERING;
--> p int | c int
--> 1 | 1
--> (live rows 2, tombstones 6)
SELECT p, c FROM teams WHERE p = 1 AND roles CONTAINS 3 ALLOW FILTERING;
--> p int | c int
--> (live rows 1, tombstones 6)
SELECT p, c FROM teams WHERE p = 1 AND roles['guest'] = 3 ALLOW FILTERING;
--> p int | c int
--> (live rows 1, tombstones 6)
SELECT p, c FROM teams WHERE p = 1 AND history CONTAINS 3 ALLOW FILTERING;
--> p int | c int
--> (live rows 1, tombstones 6)
SELECT p, c FROM teams WHERE c = 1 AND members CONTAINS 'left' ALLOW FILTERING;
--> p int | c int
--> (live rows 2, tombstones 2)
-- @wait 1000
SELECT p, c FROM teams WHERE members CONTAINS 'left' ALLOW FILTERING;
--> p int | c int
--> (live rows 1, tombstones 0)
SELECT p, c FROM teams WHERE roles CONTAINS KEY 'guest' ALLOW FILTERING;
--> p int | c int
--> (live rows 1, tombstones 0)
SELECT p, c FROM teams WHERE members CONTAINS 'stays' ALLOW FILTERING;
--> p int | c int
--> 1 | 1
--> (live rows 2, tombstones 0)

-- Rows that the coordinator drops still count towards the replica's LIMIT and page.
CREATE TABLE shortened (p int, c int, s set<int> STATIC, v int, PRIMARY KEY (p, c));
--> ok
UPDATE shortened SET s = s + {1}, v = 0 WHERE p IN (5, 1, 2) AND c IN (1, 2);
--> ok
UPDATE shortened SET s = s - {1} WHERE p = 1;
--> ok
SELECT p, c FROM shortened WHERE s CONTAINS 1 ALLOW FILTERING;
--> p int | c int
--> 5 | 1
--> 5 | 2
--> 2 | 1
--> 2 | 2
--> (live rows 8, tombstones 1)
SELECT p, c FROM shortened WHERE s CONTAINS 1 LIMIT 3 ALLOW FILTERING;
--> p int | c int
--> 5 | 1
--> 5 | 2
--> (live rows 4, tombstones 1)
SELECT p, c FROM shortened WHERE s CONTAINS 1 LIMIT 5 ALLOW FILTERING;
--> p int | c int
--> 5 | 1
--> 5 | 2
--> 2 | 1
--> (live rows 7, tombstones 1)
-- @page 2
-- @uncounted
SELECT p, c FROM shortened WHERE s CONTAINS 1 ALLOW FILTERING;
--> p int | c int
--> 5 | 1
--> 5 | 2
-- @page 5
-- @uncounted
SELECT p, c FROM shortened WHERE s CONTAINS 1 ALLOW FILTERING;
--> p int | c int
--> 5 | 1
--> 5 | 2
--> 2 | 1
-- @page 3
-- @uncounted
SELECT count(*) FROM shortened WHERE s CONTAINS 1 ALLOW FILTERING;
--> count bigint
--> 2
