-- Of several faults in a batch, one in any partition key comes first, and then those of each statement in turn.
CREATE KEYSPACE first_fault WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE first_fault;
--> ok
CREATE TABLE t (p int, c int, v int, l list<int>, PRIMARY KEY (p, c));
--> ok
BEGIN BATCH
  UPDATE t SET l[0] = 1 WHERE p = 1 AND c = 1;
  INSERT INTO t (p, c) VALUES (1, from_json('"no"'));
APPLY BATCH;
--> refused: invalid
BEGIN BATCH
  UPDATE t SET l[0] = 1 WHERE p = 1 AND c = 1;
  INSERT INTO t (p, c) VALUES (from_json('"no"'), 1);
APPLY BATCH;
--> refused: failed
BEGIN BATCH
  INSERT INTO t (p, c, v) VALUES (1, 1, from_json('"no"'));
  INSERT INTO t (p, c) VALUES (1, null);
APPLY BATCH;
--> refused: failed
BEGIN BATCH
  INSERT INTO t (p, c, v) VALUES (1, 1, from_json('"no"'));
  INSERT INTO t (p, c) VALUES (null, 1);
APPLY BATCH;
--> refused: invalid
BEGIN BATCH
  INSERT INTO t (p, c) VALUES (1, null);
  INSERT INTO t (p, c) VALUES (from_json('"no"'), 1);
APPLY BATCH;
--> refused: failed
BEGIN BATCH
  INSERT INTO t (p, c, v) VALUES (1, 1, from_json('"no"'));
  INSERT INTO t (p, c) VALUES (1, 1) USING TTL -1;
APPLY BATCH;
--> refused: failed
BEGIN BATCH
  DELETE v FROM t WHERE p = 1 AND c > 1;
  INSERT INTO t (p, c) VALUES (1, from_json('"no"'));
APPLY BATCH;
--> refused: invalid
BEGIN BATCH
  INSERT INTO t (p, c, v) VALUES (1, 1, from_json('"no"'));
  DELETE v FROM t WHERE p = 1 AND c > 1;
APPLY BATCH;
--> refused: failed
CREATE TABLE u (p text PRIMARY KEY, v int);
--> ok
BEGIN BATCH
  INSERT INTO u (p, v) VALUES ('a', from_json('"no"'));
  INSERT INTO u (p, v) VALUES ('', 1);
APPLY BATCH;
--> refused: invalid
SELECT * FROM t;
--> p int | c int | l list<int> | v int
--> (live rows 0, tombstones 0)
