-- Names, comments, constants and punctuation.
CREATE KEYSPACE spelled WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE spelled;
--> ok

CREATE TABLE t (k int PRIMARY KEY, n int, f double, x text, d duration, b blob, l list<int>, m map<int, int>);
--> ok

-- Reserved words are names only in quotes; other keywords are names as they stand.
CREATE TABLE free (key int PRIMARY KEY, values int, type int, ttl int, count int, json int, distinct int, timestamp int, text int, user int, password int, role int, list int, map int, tuple int, vector int, frozen int, static int, default int, unset int, like int, contains int, exists int, filtering int, group int, partition int, per int, cast int, as int, ann int, copy int, source int, between int, masked int, language int, writetime int);
--> ok
INSERT INTO free (key, values, type, ttl, count, json, distinct, copy, source, as, contains) VALUES (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
--> ok
SELECT json FROM free;
--> json int
--> 6
--> (live rows 1, tombstones 0)
SELECT JSON json FROM free;
--> [json] text
--> '{"json": 6}'
--> (live rows 1, tombstones 0)
SELECT distinct, json, count, ttl, as AS as FROM free;
--> distinct int | json int | count int | ttl int | as int
--> 7 | 6 | 5 | 4 | 10
--> (live rows 1, tombstones 0)
SELECT json AS a FROM free;
--> a int
--> 6
--> (live rows 1, tombstones 0)
SELECT count(count), values FROM free WHERE key = 1;
--> system.count(count) bigint | values int
--> 1 | 2
--> (live rows 1, tombstones 0)
UPDATE free USING TTL 0 SET ttl = 1, timestamp = 2 WHERE key = 1 IF exists = null AND contains = 11;
--> [applied] boolean
--> true
DELETE json, list FROM free WHERE key = 1;
--> ok
CREATE TABLE u (order int PRIMARY KEY);
--> refused: syntax
CREATE TABLE u (k int PRIMARY KEY, from int);
--> refused: syntax
CREATE TABLE u (k int PRIMARY KEY, desc text);
--> refused: syntax
CREATE TABLE u (k int PRIMARY KEY, token text);
--> refused: syntax
CREATE TABLE u (k int PRIMARY KEY, view int);
--> refused: syntax
CREATE TABLE u (k int PRIMARY KEY, index int);
--> refused: syntax
CREATE TABLE u (k int PRIMARY KEY, schema int);
--> refused: syntax
CREATE TABLE u (k int PRIMARY KEY, nan int);
--> refused: syntax
CREATE TABLE u (k int PRIMARY KEY, true int);
--> refused: syntax
CREATE TABLE table (k int PRIMARY KEY);
--> refused: syntax
CREATE TABLE u (_k int PRIMARY KEY);
--> refused: syntax
CREATE TABLE u (1k int PRIMARY KEY);
--> refused: syntax
CREATE TABLE u (é int PRIMARY KEY);
--> refused: syntax
CREATE TABLE u (`k` int PRIMARY KEY);
--> refused: syntax
CREATE TABLE u ("" int PRIMARY KEY);
--> refused: syntax
CREATE TABLE u (P1D int PRIMARY KEY);
--> refused: syntax
CREATE TABLE 'u' (k int PRIMARY KEY);
--> refused: syntax
SELECT * FROM spelled.t.k;
--> refused: syntax

-- Comments and white space.
SELECT /* a; b */ k // to the end
  FROM -- of the line
  spelled . t;
--> k int
--> (live rows 0, tombstones 0)
SELECT k/**/FROM/***/t;
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM t # no comment;
--> refused: syntax
sElEcT K fRoM T wHeRe K=1;
--> k int
--> (live rows 0, tombstones 0)

-- Constants.
INSERT INTO t (k, x) VALUES (1, 'it''s; -- not /* a comment');
--> ok
INSERT INTO t (k, x) VALUES (2, $$it's $5$$);
--> ok
INSERT INTO t (k, f) VALUES (3, 1.);
--> ok
INSERT INTO t (k, f) VALUES (4, -1.5E-3);
--> ok
INSERT INTO t (k, f, n) VALUES (5, - infinity, - 1);
--> ok
INSERT INTO t (k, f, b) VALUES (6, -NaN, 0X);
--> ok
INSERT INTO t (k, d, n) VALUES (7, -1Y2mo3W4d5h6M7s8ms9us10ns, 007);
--> ok
INSERT INTO t (k, d) VALUES (8, P1Y2M3DT4H);
--> ok
INSERT INTO t (k, d) VALUES (9, P0001-02-03T04:05:06);
--> ok
SELECT k, n, f, x, d, b FROM t;
--> k int | n int | f double | x text | d duration | b blob
--> 5 | -1 | -Infinity | null | null | null
--> 1 | null | null | 'it''s; -- not /* a comment' | null | null
--> 8 | null | null | null | 1y2mo3d4h | null
--> 2 | null | null | 'it''s $5' | null | null
--> 4 | null | -0.0015 | null | null | null
--> 7 | 7 | null | null | -1y2mo25d5h6m7s8ms9us10ns | null
--> 6 | null | NaN | null | null | 0x
--> 9 | null | null | null | 1y2mo3d4h5m6s | null
--> 3 | null | 1.0 | null | null | null
--> (live rows 9, tombstones 0)
INSERT INTO t (k, f) VALUES (1, .5);
--> refused: syntax
INSERT INTO t (k, n) VALUES (1, +1);
--> refused: syntax
INSERT INTO t (k, n) VALUES (1, 1_000);
--> refused: syntax
INSERT INTO t (k, n) VALUES (1, 2-1);
--> refused: syntax
INSERT INTO t (k, d) VALUES (1, p1d);
--> refused: syntax
INSERT INTO t (k, d) VALUES (1, 1 h);
--> refused: syntax
INSERT INTO t (k, x) VALUES (1, "text");
--> refused: syntax
INSERT INTO t (k, x) VALUES (1, text);
--> refused: syntax
INSERT INTO t (k, x) VALUES (1, 'a' 'b');
--> refused: syntax
INSERT INTO t (k, b) VALUES (1, 0xZZ);
--> refused: syntax
INSERT INTO t (k, l) VALUES (1, [1,]);
--> refused: syntax
INSERT INTO t (k, m) VALUES (1, {1: 2, 3});
--> refused: syntax
INSERT INTO t (k, n) VALUES (1, [1][0]);
--> refused: syntax
INSERT INTO t (k,) VALUES (1);
--> refused: syntax
INSERT INTO t () VALUES ();
--> refused: syntax

-- A minus sign right before a number belongs to the number.
SELECT n - 1, n - -1, - n FROM t WHERE k = 7;
--> n - 1 int | n - -1 int | -n int
--> 6 | 8 | -7
--> (live rows 1, tombstones 0)
SELECT n -1 FROM t;
--> refused: syntax
SELECT m[1..2], m[..2], m[-1..] FROM t WHERE k = 7;
--> m[1..2] map<int, int> | m[..2] map<int, int> | m[-1..] map<int, int>
--> null | null | null
--> (live rows 1, tombstones 0)
SELECT m[..] FROM t;
--> refused: syntax
SELECT m[k] FROM t;
--> refused: syntax

-- Before an I or an N it needs a space, and a value takes only one.
SELECT -f, -k FROM t WHERE k = 4;
--> -f double | -k int
--> 0.0015 | -4
--> (live rows 1, tombstones 0)
SELECT -n FROM t WHERE k = 4;
--> refused: syntax
SELECT k-n FROM t WHERE k = 4;
--> refused: syntax
SELECT - - n FROM t WHERE k = 7;
--> --n int
--> 7
--> (live rows 1, tombstones 0)
INSERT INTO t (k, f) VALUES (1, - - 1.0);
--> refused: syntax
INSERT INTO t (k, x) VALUES (1, CAST(1 + 1 AS text));
--> refused: syntax
SELECT (double) -Infinity, (float) -NaN FROM t WHERE k = 4;
--> (double)-Infinity double | (float)NaN float
--> -Infinity | NaN
--> (live rows 1, tombstones 0)

-- A short number and a letter from A to F are taken for the start of a uuid.
SELECT k FROM t WHERE k = 4LIMIT 1;
--> k int
--> 4
--> (live rows 1, tombstones 0)
SELECT k FROM t WHERE k = 4ALLOW FILTERING;
--> refused: syntax
SELECT k FROM t WHERE f = 1e3AND k = 4 ALLOW FILTERING;
--> refused: syntax
SELECT k FROM t WHERE k = 1234567ALLOW FILTERING;
--> refused: syntax
SELECT k FROM t WHERE k = 12345678ALLOW FILTERING;
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM t WHERE k = -4ALLOW FILTERING;
--> k int
--> (live rows 0, tombstones 0)
SELECT k FROM t WHERE f = 1.5AND k = 4 ALLOW FILTERING;
--> k int
--> (live rows 1, tombstones 0)
