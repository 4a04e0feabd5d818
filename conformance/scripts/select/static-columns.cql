-- Static columns belong to the partition, which may have no rows at all.
CREATE KEYSPACE select_static_columns WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE select_static_columns;
--> ok
CREATE TABLE teams (team int, member int, name text STATIC, tags set<text> STATIC, role text, PRIMARY KEY (team, member));
--> ok
INSERT INTO teams (team, name) VALUES (1, 'no members yet');
--> ok
INSERT INTO teams (team, member, name, role) VALUES (2, 1, 'first name', 'lead');
--> ok
INSERT INTO teams (team, member, name, role) VALUES (2, 2, 'second name', 'scribe');
--> ok
INSERT INTO teams (team, member, role) VALUES (3, 1, 'alone');
--> ok
INSERT INTO teams (team, member, name) VALUES (4, 1, 'only static values, but a row');
--> ok
UPDATE teams SET tags = tags + {'new'} WHERE team = 2;
--> ok
SELECT * FROM teams;
--> team int | member int | name text | tags set<text> | role text
--> 1 | null | 'no members yet' | null | null
--> 2 | 1 | 'second name' | {'new'} | 'lead'
--> 2 | 2 | 'second name' | {'new'} | 'scribe'
--> 4 | 1 | 'only static values, but a row' | null | null
--> 3 | 1 | null | null | 'alone'
--> (live rows 7, tombstones 0)
SELECT * FROM teams WHERE team = 1;
--> team int | member int | name text | tags set<text> | role text
--> 1 | null | 'no members yet' | null | null
--> (live rows 1, tombstones 0)
SELECT role FROM teams WHERE team = 1;
--> role text
--> null
--> (live rows 1, tombstones 0)
SELECT name FROM teams WHERE team = 2;
--> name text
--> 'second name'
--> 'second name'
--> (live rows 3, tombstones 0)
SELECT * FROM teams LIMIT 2;
--> team int | member int | name text | tags set<text> | role text
--> 1 | null | 'no members yet' | null | null
--> 2 | 1 | 'second name' | {'new'} | 'lead'
--> (live rows 3, tombstones 0)
SELECT team, member FROM teams PER PARTITION LIMIT 1;
--> team int | member int
--> 1 | null
--> 2 | 1
--> 4 | 1
--> 3 | 1
--> (live rows 6, tombstones 0)
SELECT count(*), count(member), count(name) FROM teams;
--> count bigint | system.count(member) bigint | system.count(name) bigint
--> 5 | 4 | 4
--> (live rows 7, tombstones 0)
SELECT team, count(*) FROM teams GROUP BY team;
--> team int | count bigint
--> 1 | 1
--> 2 | 2
--> 4 | 1
--> 3 | 1
--> (live rows 7, tombstones 0)
SELECT team, member, count(*) FROM teams GROUP BY team, member LIMIT 2;
--> team int | member int | count bigint
--> 1 | null | 1
--> 2 | 1 | 1
--> (live rows 4, tombstones 0)
SELECT DISTINCT team, name FROM teams;
--> team int | name text
--> 1 | 'no members yet'
--> 2 | 'second name'
--> 4 | 'only static values, but a row'
--> 3 | null
--> (live rows 6, tombstones 0)
SELECT DISTINCT name FROM teams WHERE team = 2;
--> name text
--> 'second name'
--> (live rows 2, tombstones 0)
SELECT DISTINCT name FROM teams;
--> refused: invalid

-- A restriction on rows hides a partition that has none, and fetches only the static columns that are named.
SELECT * FROM teams WHERE team = 1 AND member > 0;
--> team int | member int | name text | tags set<text> | role text
--> (live rows 1, tombstones 0)
SELECT * FROM teams WHERE team = 2 AND member = 9;
--> team int | member int | name text | tags set<text> | role text
--> (live rows 1, tombstones 0)
SELECT * FROM teams WHERE team = 2 AND member IN ();
--> team int | member int | name text | tags set<text> | role text
--> (live rows 1, tombstones 0)
SELECT * FROM teams WHERE team = 2 AND member > 2 AND member < 1;
--> team int | member int | name text | tags set<text> | role text
--> (live rows 0, tombstones 0)
SELECT role FROM teams WHERE team = 2 AND member IN ();
--> role text
--> (live rows 0, tombstones 0)
SELECT member FROM teams WHERE team = 2 AND member IN ();
--> member int
--> (live rows 1, tombstones 0)
SELECT role FROM teams WHERE team = 2 AND member = 1;
--> role text
--> 'lead'
--> (live rows 1, tombstones 0)
SELECT member FROM teams WHERE team = 2 AND member = 1;
--> member int
--> 1
--> (live rows 2, tombstones 0)
SELECT member, name FROM teams WHERE team = 2 AND member = 1;
--> member int | name text
--> 1 | 'second name'
--> (live rows 2, tombstones 0)
SELECT name FROM teams WHERE team = 2 AND member = 1;
--> refused: invalid
SELECT team, writetime(name) FROM teams WHERE team = 2 AND member > 0;
--> refused: invalid
SELECT team, member FROM teams WHERE role = 'lead' ALLOW FILTERING;
--> team int | member int
--> 2 | 1
--> (live rows 4, tombstones 0)

-- Filters on static columns.
SELECT * FROM teams WHERE name = 'second name';
--> refused: invalid
SELECT * FROM teams WHERE name = 'second name' ALLOW FILTERING;
--> team int | member int | name text | tags set<text> | role text
--> 2 | 1 | 'second name' | {'new'} | 'lead'
--> 2 | 2 | 'second name' | {'new'} | 'scribe'
--> (live rows 6, tombstones 0)
SELECT * FROM teams WHERE name < 'p' ALLOW FILTERING;
--> team int | member int | name text | tags set<text> | role text
--> 1 | null | 'no members yet' | null | null
--> 4 | 1 | 'only static values, but a row' | null | null
--> (live rows 5, tombstones 0)
SELECT * FROM teams WHERE name < 'p' AND member = 1 ALLOW FILTERING;
--> team int | member int | name text | tags set<text> | role text
--> 4 | 1 | 'only static values, but a row' | null | null
--> (live rows 5, tombstones 0)
SELECT * FROM teams WHERE tags CONTAINS 'new' AND role = 'scribe' ALLOW FILTERING;
--> team int | member int | name text | tags set<text> | role text
--> 2 | 2 | 'second name' | {'new'} | 'scribe'
--> (live rows 6, tombstones 0)
SELECT * FROM teams WHERE team < 2 ALLOW FILTERING;
--> team int | member int | name text | tags set<text> | role text
--> 1 | null | 'no members yet' | null | null
--> (live rows 4, tombstones 0)
SELECT DISTINCT team FROM teams WHERE name > 'o' ALLOW FILTERING;
--> team int
--> 2
--> 4
--> (live rows 6, tombstones 0)

-- Writes.
INSERT INTO teams (team) VALUES (5);
--> refused: invalid
INSERT INTO teams (team, name, role) VALUES (5, 'a', 'b');
--> refused: invalid
UPDATE teams SET name = 'x' WHERE team = 2 AND member = 1;
--> refused: invalid
UPDATE teams SET name = 'x', role = 'y' WHERE team = 2;
--> refused: invalid
UPDATE teams SET name = 'both', role = 'both' WHERE team = 2 AND member = 1;
--> ok
UPDATE teams SET name = 'never', role = 'never' WHERE team = 2 AND member IN ();
--> ok
DELETE name FROM teams WHERE team = 2 AND member = 1;
--> refused: invalid
DELETE name, role FROM teams WHERE team = 2;
--> refused: invalid
SELECT * FROM teams WHERE team = 2;
--> team int | member int | name text | tags set<text> | role text
--> 2 | 1 | 'both' | {'new'} | 'both'
--> 2 | 2 | 'both' | {'new'} | 'scribe'
--> (live rows 3, tombstones 0)
DELETE name, role FROM teams WHERE team = 2 AND member = 2;
--> ok
SELECT * FROM teams WHERE team = 2;
--> team int | member int | name text | tags set<text> | role text
--> 2 | 1 | null | {'new'} | 'both'
--> 2 | 2 | null | {'new'} | null
--> (live rows 3, tombstones 2)
DELETE FROM teams WHERE team = 2 AND member > 0;
--> ok
SELECT * FROM teams WHERE team = 2;
--> team int | member int | name text | tags set<text> | role text
--> 2 | null | null | {'new'} | null
--> (live rows 1, tombstones 3)
DELETE tags FROM teams WHERE team = 2;
--> ok
SELECT * FROM teams WHERE team = 2;
--> team int | member int | name text | tags set<text> | role text
--> (live rows 0, tombstones 3)
DELETE name FROM teams WHERE team = 1;
--> ok
DELETE FROM teams WHERE team = 4;
--> ok
SELECT * FROM teams;
--> team int | member int | name text | tags set<text> | role text
--> 3 | 1 | null | null | 'alone'
--> (live rows 1, tombstones 4)
SELECT DISTINCT team FROM teams;
--> team int
--> 3
--> (live rows 1, tombstones 4)

-- Of a static collection, a read of some rows fetches only the elements that it selects.
UPDATE teams SET tags = {'a', 'b'} WHERE team = 6;
--> ok
SELECT member, tags['z'] FROM teams WHERE team = 6 AND member > 0;
--> member int | tags['z'] text
--> (live rows 0, tombstones 1)
SELECT member, tags['a'] FROM teams WHERE team = 6 AND member > 0;
--> member int | tags['a'] text
--> (live rows 1, tombstones 0)
SELECT member, tags FROM teams WHERE team = 6 AND member < null;
--> member int | tags set<text>
--> (live rows 1, tombstones 0)

-- A scan that names no row still reads static rows, up to its LIMIT.
CREATE TABLE unnamed (p int, c int, s int STATIC, v int, PRIMARY KEY (p, c));
--> ok
UPDATE unnamed SET s = 1 WHERE p IN (1, 2, 3, 4, 5);
--> ok
DELETE s FROM unnamed WHERE p = 5;
--> ok
SELECT * FROM unnamed WHERE c IN () LIMIT 2 ALLOW FILTERING;
--> p int | c int | s int | v int
--> (live rows 2, tombstones 1)
SELECT * FROM unnamed WHERE c IN () ALLOW FILTERING;
--> p int | c int | s int | v int
--> (live rows 4, tombstones 1)
SELECT * FROM unnamed WHERE c IN () AND p > 1 LIMIT 2 ALLOW FILTERING;
--> p int | c int | s int | v int
--> (live rows 3, tombstones 1)
SELECT * FROM unnamed WHERE c IN () AND v = 1 LIMIT 2 ALLOW FILTERING;
--> p int | c int | s int | v int
--> (live rows 4, tombstones 1)
SELECT count(v), max(s) FROM unnamed WHERE c IN () LIMIT 2 ALLOW FILTERING;
--> system.count(v) bigint | system.max(s) int
--> 0 | null
--> (live rows 4, tombstones 1)
