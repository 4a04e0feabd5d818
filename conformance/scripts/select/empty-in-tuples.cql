-- Cassandra takes an empty value in a tuple's IN for an unset one, and then refuses what follows on a single column.
CREATE KEYSPACE empty_in_tuples WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE empty_in_tuples;
--> ok
CREATE TABLE t (p int, a text, b text, c int, v int, PRIMARY KEY (p, a, b, c));
--> ok
INSERT INTO t (p, a, b, c) VALUES (1, '', '', 1);
--> ok
INSERT INTO t (p, a, b, c) VALUES (1, 'x', 'x', 1);
--> ok
SELECT * FROM t WHERE p = 1 AND (a) IN (('x'), (''));
--> p int | a text | b text | c int | v int
--> 1 | '' | '' | 1 | null
--> 1 | 'x' | 'x' | 1 | null
--> (live rows 2, tombstones 0)
SELECT * FROM t WHERE p = 1 AND (a) IN (('x'), ('')) AND b = 'x';
--> refused: invalid
SELECT * FROM t WHERE p = 1 AND (a) IN (('x'), ('')) AND b IN ('x', 'y');
--> refused: invalid
SELECT * FROM t WHERE p = 1 AND (a) IN (('x'), ('')) AND b IN ();
--> refused: invalid
SELECT * FROM t WHERE p = 1 AND (a) IN (('x'), ('')) AND b > 'a';
--> p int | a text | b text | c int | v int
--> 1 | 'x' | 'x' | 1 | null
--> (live rows 1, tombstones 0)
SELECT * FROM t WHERE p = 1 AND (a) IN (('x'), ('')) AND (b) = ('x');
--> p int | a text | b text | c int | v int
--> 1 | 'x' | 'x' | 1 | null
--> (live rows 1, tombstones 0)
SELECT * FROM t WHERE p = 1 AND (a) IN (('x'), ('')) AND (b) IN (('x'), ('y'));
--> p int | a text | b text | c int | v int
--> 1 | 'x' | 'x' | 1 | null
--> (live rows 1, tombstones 0)
SELECT * FROM t WHERE p = 1 AND (a) IN (('x'), ('')) AND (b) = ('x') AND c = 1;
--> refused: invalid
SELECT * FROM t WHERE p = 1 AND (a) IN (('x'), ('')) AND c = 1 ALLOW FILTERING;
--> p int | a text | b text | c int | v int
--> 1 | '' | '' | 1 | null
--> 1 | 'x' | 'x' | 1 | null
--> (live rows 2, tombstones 0)
SELECT * FROM t WHERE p = 1 AND (a, b) IN (('x', 'x'), ('y', '')) AND c = 1;
--> refused: invalid
SELECT * FROM t WHERE p = 1 AND (a) IN (('')) AND b = '';
--> p int | a text | b text | c int | v int
--> 1 | '' | '' | 1 | null
--> (live rows 1, tombstones 0)
SELECT * FROM t WHERE p = 1 AND (a) = ('') AND b = '';
--> p int | a text | b text | c int | v int
--> 1 | '' | '' | 1 | null
--> (live rows 1, tombstones 0)
SELECT * FROM t WHERE p = 1 AND a IN ('x', '') AND b = '';
--> p int | a text | b text | c int | v int
--> 1 | '' | '' | 1 | null
--> (live rows 1, tombstones 0)
SELECT * FROM t WHERE p IN () AND (a) IN (('x'), ('')) AND b = 'x';
--> p int | a text | b text | c int | v int
--> (live rows 0, tombstones 0)
SELECT * FROM t WHERE (a) IN (('x'), ('')) AND b = 'x' ALLOW FILTERING;
--> refused: invalid
DELETE FROM t WHERE p = 2 AND (a) IN (('x'), ('')) AND b = 'x';
--> refused: invalid
UPDATE t SET v = 1 WHERE p = 2 AND (a, b) IN (('x', 'x'), ('', '')) AND c = 1;
--> refused: invalid
