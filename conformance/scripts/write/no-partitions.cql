-- A write that names no partition still has its TTL and its timestamp checked, unless it names no row either.
CREATE KEYSPACE no_partitions WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE no_partitions;
--> ok
CREATE TABLE t (p int, c int, v int, l list<int>, PRIMARY KEY (p, c));
--> ok
UPDATE t USING TTL -1 SET v = 1 WHERE p IN () AND c = 1;
--> refused: invalid
UPDATE t USING TTL -1 SET v = 1 WHERE p = 1 AND c IN ();
--> ok
UPDATE t USING TTL -1 SET v = 1 WHERE p IN () AND c IN ();
--> ok
UPDATE t USING TTL 630720001 SET v = 1 WHERE p IN () AND c = 1;
--> refused: invalid
UPDATE t USING TTL 630720000 SET v = 1 WHERE p IN () AND c = 1;
--> refused: invalid
UPDATE t USING TTL 1 SET v = 1 WHERE p IN () AND c = 1;
--> ok
UPDATE t USING TIMESTAMP -9223372036854775808 SET v = 1 WHERE p IN () AND c = 1;
--> refused: invalid
UPDATE t USING TIMESTAMP -9223372036854775808 SET v = 1 WHERE p = 1 AND c IN ();
--> ok
DELETE FROM t USING TIMESTAMP -9223372036854775808 WHERE p IN ();
--> refused: invalid
DELETE FROM t USING TIMESTAMP -9223372036854775808 WHERE p IN () AND c > 1;
--> refused: invalid
DELETE FROM t USING TIMESTAMP -9223372036854775808 WHERE p IN () AND c > 1 AND c < 0;
--> ok
UPDATE t SET v = 1 WHERE p IN () AND c = null;
--> refused: invalid
BEGIN BATCH
  UPDATE t USING TTL -1 SET v = 1 WHERE p IN () AND c = 1;
APPLY BATCH;
--> refused: invalid
