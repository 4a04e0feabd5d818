-- Values that are bound: present, null, or unset.
CREATE KEYSPACE select_bind_markers WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE select_bind_markers;
--> ok
CREATE TABLE t (p int, c int, d int, v text, l list<int>, m map<text, int>, PRIMARY KEY (p, c, d));
--> ok
-- @bind 1
-- @bind 1
-- @bind "first"
-- @bind [1, 2]
INSERT INTO t (p, c, d, v, l) VALUES (?, ?, 1, ?, ?);
--> ok
-- @bind 2
-- @bind {"a": 1}
-- @bind 1000
INSERT INTO t (p, c, d, m) VALUES (1, :c, 1, :m) USING TIMESTAMP :at;
--> ok

-- Unset leaves a column alone; null deletes it.
-- @bind unset
-- @bind unset
-- @bind unset
INSERT INTO t (p, c, d, v, l) VALUES (1, 1, 1, ?, ?) USING TTL ?;
--> ok
SELECT * FROM t;
--> p int | c int | d int | l list<int> | m map<text, int> | v text
--> 1 | 1 | 1 | [1, 2] | null | 'first'
--> 1 | 2 | 1 | null | {'a': 1} | null
--> (live rows 2, tombstones 0)
-- @bind null
-- @bind unset
UPDATE t SET v = ?, l[0] = ? WHERE p = 1 AND c = 1 AND d = 1;
--> ok
-- @bind "b"
-- @bind 2
UPDATE t SET m[?] = ? WHERE p = 1 AND c = 2 AND d = 1;
--> ok
-- @bind unset
DELETE l[?] FROM t WHERE p = 1 AND c = 1 AND d = 1;
--> ok
SELECT * FROM t;
--> p int | c int | d int | l list<int> | m map<text, int> | v text
--> 1 | 1 | 1 | [1, 2] | null | null
--> 1 | 2 | 1 | null | {'a': 1, 'b': 2} | null
--> (live rows 2, tombstones 1)
-- @bind "{\"p\": 2, \"c\": 1, \"d\": 1, \"v\": \"from JSON\"}"
INSERT INTO t JSON ? DEFAULT UNSET;
--> ok

-- @bind [2, 1]
-- @bind 1
SELECT p, c FROM t WHERE p IN ? AND c = ?;
--> p int | c int
--> 1 | 1
--> 2 | 1
--> (live rows 2, tombstones 1)
-- @bind [1, 1]
SELECT p, c FROM t WHERE p = 1 AND (c, d) > ?;
--> p int | c int
--> 1 | 2
--> (live rows 1, tombstones 0)
-- @bind 2
-- @bind 1
SELECT p, c FROM t WHERE p = 1 AND (c, d) = (?, ?);
--> p int | c int
--> 1 | 2
--> (live rows 1, tombstones 0)
-- @bind [[2, 1], [9, 9]]
SELECT p, c FROM t WHERE p = 1 AND (c, d) IN ?;
--> p int | c int
--> 1 | 2
--> (live rows 1, tombstones 0)
-- @bind 0
SELECT p, c FROM t WHERE token(p) < ?;
--> p int | c int
--> 1 | 1
--> 1 | 2
--> 2 | 1
--> (live rows 3, tombstones 1)
-- @bind "b"
SELECT p, c FROM t WHERE m CONTAINS KEY ? ALLOW FILTERING;
--> p int | c int
--> 1 | 2
--> (live rows 3, tombstones 1)
-- @bind 1
-- @bind unset
SELECT p, c FROM t PER PARTITION LIMIT ? LIMIT ?;
--> p int | c int
--> 1 | 1
--> 2 | 1
--> (live rows 2, tombstones 1)
-- @bind ["x", "from JSON"]
UPDATE t SET v = 'changed' WHERE p = 2 AND c = 1 AND d = 1 IF v IN ?;
--> [applied] boolean
--> true

-- @bind unset
SELECT * FROM t WHERE p = ?;
--> refused: invalid
-- @bind null
SELECT * FROM t WHERE p = ?;
--> refused: invalid
-- @bind null
SELECT * FROM t WHERE p IN ?;
--> refused: invalid
-- @bind unset
SELECT * FROM t WHERE p = 1 AND c > ?;
--> refused: invalid
-- @bind unset
SELECT * FROM t WHERE v = ? ALLOW FILTERING;
--> refused: invalid
-- @bind null
SELECT * FROM t LIMIT ?;
--> refused: invalid
-- @bind 0
SELECT * FROM t LIMIT ?;
--> refused: invalid
-- @bind [1]
SELECT * FROM t WHERE p IN ? ORDER BY c;
--> refused: invalid
-- @bind unset
INSERT INTO t (p, c, d) VALUES (1, ?, 1);
--> refused: invalid
-- @bind null
INSERT INTO t (p, c, d) VALUES (1, 1, 1) USING TIMESTAMP ?;
--> refused: invalid
-- @bind unset
UPDATE t SET m[?] = 1 WHERE p = 1 AND c = 1 AND d = 1;
--> refused: invalid
-- @bind unset
UPDATE t SET v = 'x' WHERE p = 1 AND c = 1 AND d = 1 IF v = ?;
--> refused: invalid
SELECT * FROM t WHERE p = ?;
--> refused: invalid

-- An unset value changes no element, but its position or key is still checked.
CREATE TABLE elements (p int PRIMARY KEY, l list<int>, m map<int, int>);
--> ok
INSERT INTO elements (p, l, m) VALUES (1, [5], {1: 5});
--> ok
-- @bind unset
UPDATE elements SET l[0] = ? WHERE p = 1;
--> ok
-- @bind unset
UPDATE elements SET l[1] = ? WHERE p = 1;
--> refused: invalid
-- @bind unset
UPDATE elements SET l[0] = ? WHERE p = 2;
--> refused: invalid
-- @bind unset
-- @bind unset
UPDATE elements SET l[?] = ? WHERE p = 1;
--> refused: invalid
-- @bind unset
UPDATE elements SET m[2] = ? WHERE p = 1;
--> ok
-- @bind unset
UPDATE elements SET m[null] = ? WHERE p = 1;
--> refused: invalid
-- @bind unset
-- @bind unset
UPDATE elements SET m[?] = ? WHERE p = 1;
--> refused: invalid
-- @uncounted
SELECT * FROM elements;
--> p int | l list<int> | m map<int, int>
--> 1 | [5] | {1: 5}

-- Beside a tuple, an unset bound is the empty value.
CREATE TABLE bounded (p int, c int, d int, PRIMARY KEY (p, c, d));
--> ok
INSERT INTO bounded (p, c, d) VALUES (1, 1, 1);
--> ok
-- @bind unset
-- @uncounted
SELECT c FROM bounded WHERE p = 1 AND (c, d) >= (0, 0) AND c < ?;
--> c int
-- @bind unset
-- @uncounted
SELECT c FROM bounded WHERE p = 1 AND c > ? AND (c, d) < (5, 0);
--> c int
--> 1
-- @bind unset
-- @uncounted
SELECT c FROM bounded WHERE p = 1 AND (c) < (5) AND c > ?;
--> c int
--> 1
-- @bind unset
SELECT c FROM bounded WHERE p = 1 AND (c, d) < (5, 0) AND (c) > (?);
--> refused: invalid
-- @bind unset
SELECT c FROM bounded WHERE p = 1 AND c < 5 AND c > ?;
--> refused: invalid
-- @bind unset
DELETE FROM bounded WHERE p = 1 AND (c, d) < (5, 0) AND c > ?;
--> ok
-- @uncounted
SELECT c FROM bounded;
--> c int
