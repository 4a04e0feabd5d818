-- Values that Cassandra takes or spells in ways of its own.

-- To Cassandra a user type is a tuple with names, and a single value may stand for a tuple.
CREATE KEYSPACE unnamed WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = false;
--> ok
USE unnamed;
--> ok
CREATE TYPE name (first text, last text);
--> ok
CREATE TABLE t (k int, c frozen<name>, n frozen<name>, o name, ns list<frozen<name>>, w tuple<frozen<name>>, y tinyint, m tuple<frozen<map<int, int>>>, PRIMARY KEY (k, c));
--> ok
INSERT INTO t (k, c, n, ns) VALUES (1, ('a'), {first: 'a'}, [('a', 'b'), ('c')]);
--> ok
INSERT INTO t (k, c, n) VALUES (1, ('a'), ('a', 'b'));
--> crashed
UPDATE t SET o = ('a', 'b') WHERE k = 1 AND c = ('a');
--> crashed
UPDATE t SET n = (frozen<name>) ('a', 'b') WHERE k = 1 AND c = ('a');
--> crashed
UPDATE t SET n = ({first: 'a'}) WHERE k = 1 AND c = ('a');
--> refused: invalid
UPDATE t SET w = 'Z' WHERE k = 1 AND c = {first: 'a'} IF n = ('a', null);
--> [applied] boolean
--> true
SELECT c, ns, w FROM t WHERE n = ('a') ALLOW FILTERING;
--> c name | ns list<name> | w tuple<name>
--> {first: 'a', last: null} | [{first: 'a', last: 'b'}, {first: 'c', last: null}] | ({first: 'Z', last: null})
--> (live rows 1, tombstones 0)
SELECT c FROM t WHERE n = ({first: 'a'}) ALLOW FILTERING;
--> refused: invalid
SELECT c FROM t WHERE k = 1 AND c = ('a', 'b', 'c');
--> refused: invalid
SELECT (name) ('a', 'b'), (name) (n) FROM t;
--> (unnamed.name)('a', 'b') name | (unnamed.name)(n) name
--> {first: 'a', last: 'b'} | {first: 'a', last: null}
--> (live rows 1, tombstones 0)

-- Bytes that are hardly a value.
SELECT blob_as_decimal(0x00000001) FROM t;
--> system.blob_as_decimal(0x00000001) decimal
--> 0x00000001
--> (live rows 1, tombstones 0)
SELECT blob_as_decimal(0x000001) FROM t;
--> refused: invalid
-- @differs Cassandra stores bytes that it cannot read again.
INSERT INTO t (k, c, y) VALUES (2, ('a'), 0x0102);
--> ok
-- @differs Cassandra stores bytes that it cannot read again.
INSERT INTO t (k, c, m) VALUES (2, ('a'), 10);
--> ok

-- JSON that Cassandra cannot spell.
CREATE TABLE j (k int PRIMARY KEY, t tuple<int, int>, l list<int>, d decimal);
--> ok
INSERT INTO j (k, t, l) VALUES (1, (1), [1]);
--> ok
SELECT JSON t FROM j;
--> crashed
SELECT to_json(ttl(l)) AS ttls FROM j;
--> crashed
SELECT JSON [d] FROM j;
--> [json] text
--> '{"[d]": [""]}'
--> (live rows 1, tombstones 0)

-- Words that can name a column, but no function.
SELECT key(k) FROM j;
--> refused: syntax
CREATE FUNCTION json (a int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return a;';
--> refused: syntax
DROP FUNCTION IF EXISTS ttl;
--> refused: syntax
DROP FUNCTION IF EXISTS "ttl";
--> ok

-- An unset element of a set is the empty one.
CREATE TABLE sets (k int PRIMARY KEY, s set<text>, m map<text, int>);
--> ok
INSERT INTO sets (k, s, m) VALUES (1, {'', 'a'}, {'': 1});
--> ok
-- @bind unset
DELETE s[?] FROM sets WHERE k = 1;
--> ok
-- @bind unset
DELETE m[?] FROM sets WHERE k = 1;
--> refused: invalid
SELECT s, m FROM sets;
--> s set<text> | m map<text, int>
--> {'a'} | {'': 1}
--> (live rows 1, tombstones 1)
