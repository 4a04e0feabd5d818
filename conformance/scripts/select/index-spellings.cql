-- An index may tell apart values that their type holds equal.
CREATE KEYSPACE spellings WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE spellings;
--> ok

-- Decimals: a legacy index goes by their bytes, and a storage-attached one does so only inside a frozen value.
CREATE TABLE prices (k int PRIMARY KEY, d decimal, e decimal, l list<decimal>, m map<text, decimal>, n map<text, decimal>, s set<decimal>, f frozen<list<decimal>>, g frozen<list<decimal>>, u tuple<decimal>);
--> ok
CREATE INDEX ON prices (d);
--> ok
CREATE INDEX ON prices (e) USING 'sai';
--> ok
CREATE INDEX ON prices (l);
--> ok
CREATE INDEX ON prices (entries(m));
--> ok
CREATE INDEX ON prices (entries(n)) USING 'sai';
--> ok
CREATE INDEX ON prices (s) USING 'sai';
--> ok
CREATE INDEX ON prices (full(f));
--> ok
CREATE INDEX ON prices (full(g)) USING 'sai';
--> ok
CREATE INDEX ON prices (u) USING 'sai';
--> ok
INSERT INTO prices (k, d, e, l, m, n, s, f, g, u) VALUES (1, 25.00, 25.00, [25.00], {'a': 25.00}, {'a': 25.00}, {25.00}, [25.00], [25.00], (25.00));
--> ok
SELECT k FROM prices WHERE d = 25;
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM prices WHERE d = 25.00;
--> k int
--> 1
--> (live rows 1, tombstones 0)
SELECT k FROM prices WHERE e = 25;
--> k int
--> 1
--> (live rows 1, tombstones 0)
SELECT k FROM prices WHERE l CONTAINS 25;
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM prices WHERE m['a'] = 25;
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM prices WHERE m['a'] = 25.00;
--> k int
--> 1
--> (live rows 1, tombstones 0)
SELECT k FROM prices WHERE n['a'] = 25;
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM prices WHERE s CONTAINS 25;
--> k int
--> 1
--> (live rows 1, tombstones 0)
SELECT k FROM prices WHERE f = [25];
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM prices WHERE g = [25];
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM prices WHERE u = (25);
--> k int
--> (live rows 0, tombstones 0)
CREATE TABLE mixed (k int PRIMARY KEY, legacy int, attached int, d decimal, t tuple<decimal>);
--> ok
CREATE INDEX ON mixed (legacy);
--> ok
CREATE INDEX ON mixed (attached) USING 'sai';
--> ok
INSERT INTO mixed (k, legacy, attached, d, t) VALUES (1, 1, 1, 25.00, (25.00));
--> ok
SELECT k FROM mixed WHERE legacy = 1 AND d = 25 AND t = (25) ALLOW FILTERING;
--> k int
--> 1
--> (live rows 1, tombstones 0)
SELECT k FROM mixed WHERE attached = 1 AND d = 25 ALLOW FILTERING;
--> k int
--> 1
--> (live rows 1, tombstones 0)
SELECT k FROM mixed WHERE attached = 1 AND t = (25) ALLOW FILTERING;
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM mixed WHERE attached = 1 AND t >= (25) ALLOW FILTERING;
--> k int
--> 1
--> (live rows 1, tombstones 0)

-- Arithmetic on ints gives a varint four bytes.
CREATE TABLE numbers (k int, c varint, v varint, w varint, PRIMARY KEY (k, c));
--> ok
CREATE INDEX ON numbers (c);
--> ok
CREATE INDEX ON numbers (v);
--> ok
CREATE INDEX ON numbers (w) USING 'sai';
--> ok
INSERT INTO numbers (k, c, v, w) VALUES (1, 1 + 0, 1 + 0, 1 + 0);
--> ok
INSERT INTO numbers (k, c, v, w) VALUES (2, 1, 1, 1);
--> ok
INSERT INTO numbers (k, c, v, w) VALUES (3, -1 + 0, -1 + 0, -1 + 0);
--> ok
INSERT INTO numbers (k, c, v, w) VALUES (4, -1, -1, -1);
--> ok
SELECT k FROM numbers WHERE c = 1;
--> k int
--> 2
--> (live rows 1, tombstones 0)
SELECT k FROM numbers WHERE c = 1 + 0;
--> k int
--> 1
--> (live rows 1, tombstones 0)
SELECT k FROM numbers WHERE v = 1;
--> k int
--> 2
--> (live rows 1, tombstones 0)
SELECT k FROM numbers WHERE w = 1;
--> k int
--> 2
--> (live rows 1, tombstones 0)
SELECT k FROM numbers WHERE w = -1 + 0;
--> k int
--> 3
--> (live rows 1, tombstones 0)
SELECT k FROM numbers WHERE w >= 1;
--> k int
--> 1
--> 2
--> (live rows 2, tombstones 0)
SELECT k FROM numbers WHERE w >= 1 + 0;
--> k int
--> 1
--> (live rows 1, tombstones 0)
SELECT k FROM numbers WHERE w <= 1;
--> k int
--> 2
--> 4
--> 3
--> (live rows 3, tombstones 0)
SELECT k FROM numbers WHERE w >= -1;
--> k int
--> 1
--> 2
--> 4
--> (live rows 3, tombstones 0)
SELECT k FROM numbers WHERE w <= -1 + 0;
--> k int
--> 3
--> (live rows 1, tombstones 0)

-- A tuple that stops early, and a user type that has gained a field.
CREATE TYPE name (first text);
--> ok
CREATE TABLE people (k int PRIMARY KEY, n frozen<name>, o frozen<name>, t tuple<int, int>, u tuple<int, int>);
--> ok
CREATE INDEX ON people (n);
--> ok
CREATE INDEX ON people (t);
--> ok
CREATE INDEX ON people (o) USING 'sai';
--> ok
CREATE INDEX ON people (u) USING 'sai';
--> ok
INSERT INTO people (k, n, o, t, u) VALUES (1, {first: 'a'}, {first: 'a'}, (1, null), (1, null));
--> ok
SELECT k FROM people WHERE t = (1);
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM people WHERE u = (1);
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM people WHERE n = {first: 'a'};
--> k int
--> 1
--> (live rows 1, tombstones 0)
ALTER TYPE name ADD last text;
--> ok
SELECT k FROM people WHERE n = {first: 'a'};
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM people WHERE o = {first: 'a'};
--> k int
--> (live rows 0, tombstones 0)

-- With no index at all, CONTAINS tells them apart in a frozen collection.
CREATE TABLE plain (k int PRIMARY KEY, v int, l list<decimal>, f frozen<list<decimal>>, m frozen<map<decimal, int>>, t frozen<set<tuple<int, int>>>, n frozen<list<varint>>);
--> ok
INSERT INTO plain (k, l, f, m, t, n) VALUES (1, [25.00], [25.00], {25.00: 1}, {(1, null)}, [1 + 0]);
--> ok
SELECT k FROM plain WHERE l CONTAINS 25 ALLOW FILTERING;
--> k int
--> 1
--> (live rows 1, tombstones 0)
SELECT k FROM plain WHERE f CONTAINS 25 ALLOW FILTERING;
--> k int
--> (live rows 1, tombstones 0)
SELECT k FROM plain WHERE f CONTAINS 25.00 ALLOW FILTERING;
--> k int
--> 1
--> (live rows 1, tombstones 0)
SELECT k FROM plain WHERE m CONTAINS KEY 25 ALLOW FILTERING;
--> k int
--> 1
--> (live rows 1, tombstones 0)
SELECT k FROM plain WHERE t CONTAINS (1) ALLOW FILTERING;
--> k int
--> (live rows 1, tombstones 0)
SELECT k FROM plain WHERE n CONTAINS 1 ALLOW FILTERING;
--> k int
--> 1
--> (live rows 1, tombstones 0)
UPDATE plain SET v = 1 WHERE k = 1 IF l CONTAINS 25;
--> [applied] boolean
--> true
UPDATE plain SET v = 1 WHERE k = 1 IF f CONTAINS 25;
--> [applied] boolean | f list<decimal>
--> false | [25.00]
UPDATE plain SET v = 1 WHERE k = 1 IF m CONTAINS KEY 25;
--> [applied] boolean | m map<decimal, int>
--> false | {25.00: 1}
