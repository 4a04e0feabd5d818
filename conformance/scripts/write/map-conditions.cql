-- In IF, Cassandra compares a map's value as if it had the type of the keys.
CREATE KEYSPACE misread WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE misread;
--> ok
CREATE TABLE t (k int PRIMARY KEY, v int, by_text map<text, bigint>, by_time map<time, bigint>, by_int map<int, bigint>, by_tinyint map<tinyint, bigint>, by_boolean map<boolean, bigint>, by_float map<float, bigint>, by_varint map<varint, bigint>, by_uuid map<uuid, bigint>, lists map<text, frozen<list<int>>>);
--> ok
INSERT INTO t (k, by_text, by_time, by_int, by_tinyint, by_boolean, by_float, by_varint, by_uuid, lists) VALUES (1, {'a': 5}, {'08:30:00': 5}, {1: 5}, {1: 5}, {true: 5}, {1: 5}, {1: 5}, {00000000-0000-4000-8000-000000000001: 5}, {'a': [2]});
--> ok
UPDATE t SET v = 1 WHERE k = 1 IF by_text['a'] = 7;
--> [applied] boolean | by_text map<text, bigint>
--> false | {'a': 5}
UPDATE t SET v = 1 WHERE k = 1 IF by_text['a'] > -1;
--> [applied] boolean | by_text map<text, bigint>
--> false | {'a': 5}
UPDATE t SET v = 1 WHERE k = 1 IF by_text['a'] < 7;
--> [applied] boolean
--> true
UPDATE t SET v = 1 WHERE k = 1 IF by_time['08:30:00'] = 7;
--> [applied] boolean | by_time map<time, bigint>
--> false | {08:30: 5}
UPDATE t SET v = 1 WHERE k = 1 IF by_time['08:30:00'] > -1;
--> [applied] boolean | by_time map<time, bigint>
--> false | {08:30: 5}
UPDATE t SET v = 1 WHERE k = 1 IF by_time['08:30:00'] < 7;
--> [applied] boolean
--> true
UPDATE t SET v = 1 WHERE k = 1 IF by_int[1] = 7;
--> [applied] boolean | by_int map<int, bigint>
--> false | {1: 5}
UPDATE t SET v = 1 WHERE k = 1 IF by_int[1] > -1;
--> [applied] boolean
--> true
UPDATE t SET v = 1 WHERE k = 1 IF by_int[1] < 7;
--> [applied] boolean
--> true
UPDATE t SET v = 1 WHERE k = 1 IF by_tinyint[1] = 7;
--> [applied] boolean
--> true
UPDATE t SET v = 1 WHERE k = 1 IF by_tinyint[1] > -1;
--> [applied] boolean
--> true
UPDATE t SET v = 1 WHERE k = 1 IF by_tinyint[1] < 7;
--> [applied] boolean | by_tinyint map<tinyint, bigint>
--> false | {1: 5}
UPDATE t SET v = 1 WHERE k = 1 IF by_boolean[true] = 7;
--> [applied] boolean
--> true
UPDATE t SET v = 1 WHERE k = 1 IF by_boolean[true] > -1;
--> [applied] boolean | by_boolean map<boolean, bigint>
--> false | {true: 5}
UPDATE t SET v = 1 WHERE k = 1 IF by_boolean[true] < 7;
--> [applied] boolean | by_boolean map<boolean, bigint>
--> false | {true: 5}
UPDATE t SET v = 1 WHERE k = 1 IF by_float[1] = 7;
--> [applied] boolean
--> true
UPDATE t SET v = 1 WHERE k = 1 IF by_float[1] > -1;
--> [applied] boolean | by_float map<float, bigint>
--> false | {1.0: 5}
UPDATE t SET v = 1 WHERE k = 1 IF by_float[1] < 7;
--> [applied] boolean | by_float map<float, bigint>
--> false | {1.0: 5}
UPDATE t SET v = 1 WHERE k = 1 IF by_varint[1] = 7;
--> [applied] boolean | by_varint map<varint, bigint>
--> false | {1: 5}
UPDATE t SET v = 1 WHERE k = 1 IF by_varint[1] > -1;
--> [applied] boolean
--> true
UPDATE t SET v = 1 WHERE k = 1 IF by_varint[1] < 7;
--> [applied] boolean
--> true
UPDATE t SET v = 1 WHERE k = 1 IF by_uuid[00000000-0000-4000-8000-000000000001] = 7;
--> [applied] boolean
--> true
UPDATE t SET v = 1 WHERE k = 1 IF by_uuid[00000000-0000-4000-8000-000000000001] > -1;
--> [applied] boolean | by_uuid map<uuid, bigint>
--> false | {00000000-0000-4000-8000-000000000001: 5}
UPDATE t SET v = 1 WHERE k = 1 IF by_uuid[00000000-0000-4000-8000-000000000001] < 7;
--> [applied] boolean | by_uuid map<uuid, bigint>
--> false | {00000000-0000-4000-8000-000000000001: 5}
UPDATE t SET v = 1 WHERE k = 1 IF lists['a'] > [1, 1];
--> [applied] boolean | lists map<text, list<int>>
--> false | {'a': [2]}
