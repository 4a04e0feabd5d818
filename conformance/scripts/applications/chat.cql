-- A chat service, with the statements that its code would prepare.
CREATE KEYSPACE chat WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = false;
--> ok
USE "chat";
--> ok
CREATE TABLE "Messages" ("channelId" bigint, bucket int, "messageId" bigint, author bigint, content text, reactions map<text, frozen<set<bigint>>>, edited tuple<timestamp, bigint>, PRIMARY KEY (("channelId", bucket), "messageId")) WITH CLUSTERING ORDER BY ("messageId" DESC);
--> ok
CREATE TABLE unread (user bigint, channel bigint, total counter static, n counter, mentions counter, PRIMARY KEY (user, channel));
--> ok
CREATE TABLE locks (name text PRIMARY KEY, owner text, fence bigint) WITH default_time_to_live = 180;
--> ok
CREATE TABLE users (id bigint PRIMARY KEY, handle text, email text, age int, devices list<inet>, quiet duration, wake time);
--> ok
CREATE MATERIALIZED VIEW IF NOT EXISTS users_by_handle AS SELECT handle, id, email FROM users WHERE handle IS NOT NULL AND id IS NOT NULL PRIMARY KEY (handle, id) WITH comment = 'Sign in';
--> ok
CREATE MATERIALIZED VIEW adults AS SELECT * FROM users WHERE age IS NOT NULL AND id > 0 PRIMARY KEY (age, id) WITH CLUSTERING ORDER BY (id DESC);
--> ok
CREATE MATERIALIZED VIEW by_both AS SELECT * FROM users WHERE age IS NOT NULL AND email IS NOT NULL AND id IS NOT NULL PRIMARY KEY ((age, email), id);
--> refused: invalid
CREATE MATERIALIZED VIEW counted AS SELECT handle, count(*) FROM users WHERE handle IS NOT NULL AND id IS NOT NULL PRIMARY KEY (handle, id);
--> refused: invalid
CREATE MATERIALIZED VIEW by_author AS SELECT content FROM "Messages" WHERE author IS NOT NULL AND "channelId" IS NOT NULL AND bucket IS NOT NULL AND "messageId" IS NOT NULL PRIMARY KEY (author, "messageId", "channelId", bucket);
--> refused: invalid
CREATE MATERIALIZED VIEW by_author AS SELECT author, "messageId", "channelId", bucket, content FROM "Messages" WHERE author IS NOT NULL AND "channelId" IS NOT NULL AND bucket IS NOT NULL AND "messageId" IS NOT NULL PRIMARY KEY (author, "messageId", "channelId", bucket) WITH CLUSTERING ORDER BY ("messageId" DESC, "channelId" ASC, bucket ASC);
--> ok
CREATE VIEW everyone AS SELECT * FROM users;
--> refused: syntax
SELECT * FROM Messages;
--> refused: invalid
SELECT channelId FROM "Messages";
--> refused: invalid
-- @bind 7
-- @bind 0
-- @bind 100
-- @bind 1
-- @bind "hello"
INSERT INTO "Messages" ("channelId", bucket, "messageId", author, content) VALUES (:c, :b, :m, :a, :text);
--> ok
-- @bind 7
-- @bind 0
-- @bind 101
-- @bind 2
-- @bind unset
-- @bind 3600
-- @bind 1700000000000000
INSERT INTO "Messages" ("channelId", bucket, "messageId", author, content) VALUES (?, ?, ?, ?, ?) USING TTL ? AND TIMESTAMP ?;
--> ok
-- @bind "{\"\\\"channelId\\\"\": 7, \"bucket\": 0, \"\\\"messageId\\\"\": 102, \"author\": 1, \"content\": \"again\"}"
INSERT INTO "Messages" JSON ?;
--> ok
INSERT INTO "Messages" JSON '{"channelId": 7, "bucket": 0, "messageId": 103}';
--> refused: invalid
-- @bind "+1"
-- @bind [1, 2]
-- @bind [100, 102]
UPDATE "Messages" SET reactions[?] = ? WHERE "channelId" = 7 AND bucket = 0 AND "messageId" IN ?;
--> ok
UPDATE "Messages" SET reactions['+1'] = reactions['+1'] + {3} WHERE "channelId" = 7 AND bucket = 0 AND "messageId" = 100;
--> refused: syntax
-- @bind "2024-01-01T00:00:00Z"
-- @bind 1
-- @bind "hello"
UPDATE "Messages" SET edited = (?, ?), content = 'hello!' WHERE "channelId" = 7 AND bucket = 0 AND "messageId" = 100 IF content = ?;
--> [applied] boolean
--> true
-- @bind 102
-- @bind 50
SELECT * FROM "Messages" WHERE "channelId" = 7 AND bucket = 0 AND "messageId" < ? LIMIT ?;
--> channelId bigint | bucket int | messageId bigint | author bigint | content text | edited tuple<timestamp, bigint> | reactions map<text, set<bigint>>
--> 7 | 0 | 101 | 2 | null | null | null
--> 7 | 0 | 100 | 1 | 'hello!' | (2024-01-01T00:00:00Z, 1) | {'+1': {1, 2}}
--> (live rows 2, tombstones 0)
-- @page 1
SELECT JSON * FROM "Messages" WHERE "channelId" = 7 AND bucket IN (0, 1);
--> [json] text
--> '{"\\"channelId\\"": 7, "bucket": 0, "\\"messageId\\"": 102, "author": 1, "content": "again", "edited": null, "reactions": {"+1": [1, 2]}}'
--> '{"\\"channelId\\"": 7, "bucket": 0, "\\"messageId\\"": 101, "author": 2, "content": null, "edited": null, "reactions": null}'
--> '{"\\"channelId\\"": 7, "bucket": 0, "\\"messageId\\"": 100, "author": 1, "content": "hello!", "edited": ["2024-01-01 00:00:00.000Z", 1], "reactions": {"+1": [1, 2]}}'
SELECT * FROM "Messages" WHERE "channelId" = 7 AND bucket IN (0, 1) ORDER BY "messageId" DESC;
--> refused: invalid
-- @page 0
SELECT "messageId" FROM "Messages" WHERE "channelId" = 7 AND bucket IN (0, 1) ORDER BY "messageId" ASC LIMIT 2;
--> messageId bigint
--> 100
--> 101
--> (live rows 3, tombstones 1)
SELECT edited[0] FROM "Messages";
--> refused: invalid
-- @uncounted
SELECT * FROM by_author WHERE author = 1;
--> author bigint | messageId bigint | channelId bigint | bucket int | content text
--> 1 | 102 | 7 | 0 | 'again'
--> 1 | 100 | 7 | 0 | 'hello!'
-- @uncounted
SELECT content FROM by_author WHERE author = 1 AND "messageId" > 100;
--> content text
--> 'again'
-- @uncounted
SELECT content FROM by_author WHERE author = 1 AND "messageId" IN (100, 102);
--> content text
--> 'again'
--> 'hello!'
-- @uncounted
SELECT content FROM by_author WHERE author = 1 ORDER BY "messageId" ASC;
--> content text
--> 'hello!'
--> 'again'
-- @uncounted
SELECT max("messageId"), min("messageId") + 1 FROM by_author WHERE author = 1;
--> system.max(messageId) bigint | system.min(messageId) + 1 bigint
--> 102 | 101
DELETE FROM by_author WHERE author = 1;
--> refused: invalid
UPDATE unread SET n = n + 1, total = total + 1 WHERE user = 1 AND channel = 7;
--> ok
UPDATE unread SET n += 5, mentions -= -2 WHERE user = 1 AND channel IN (7, 8);
--> ok
UPDATE unread SET n = n -1 WHERE user = 1 AND channel = 7;
--> ok
UPDATE unread SET n = 1 + n WHERE user = 1 AND channel = 7;
--> refused: invalid
UPDATE unread SET n = 0 WHERE user = 1 AND channel = 7;
--> refused: invalid
UPDATE unread SET n = mentions + 1 WHERE user = 1 AND channel = 7;
--> refused: syntax
UPDATE unread SET n = n + 1.5 WHERE user = 1 AND channel = 7;
--> refused: invalid
UPDATE unread SET n++ WHERE user = 1 AND channel = 7;
--> refused: syntax
-- @bind -3
UPDATE unread SET n = n + ? WHERE user = 1 AND channel = 8;
--> refused: invalid
BEGIN COUNTER BATCH UPDATE unread SET n = n + 1 WHERE user = 2 AND channel = 7; UPDATE unread SET n = n + 1 WHERE user = 2 AND channel = 7; APPLY BATCH;
--> ok
BEGIN UNLOGGED BATCH UPDATE unread SET n = n + 1 WHERE user = 2 AND channel = 7; APPLY BATCH;
--> ok
BEGIN BATCH UPDATE unread SET n = n + 1 WHERE user = 2 AND channel = 7; APPLY BATCH;
--> refused: invalid
SELECT user, sum(n), max(mentions), avg(n), total FROM unread GROUP BY user;
--> user bigint | system.sum(n) counter | system.max(mentions) counter | system.avg(n) counter | total counter
--> 2 | 3 | null | 3 | null
--> 1 | 10 | 2 | 5 | 1
--> (live rows 4, tombstones 0)
SELECT channel, n + mentions, cast(n as double) / 2, ttl(n) FROM unread WHERE user = 1;
--> channel bigint | n + mentions bigint | cast(n as double) / 2 double | ttl(n) int
--> 7 | 7 | 2.5 | null
--> 8 | 7 | 2.5 | null
--> (live rows 3, tombstones 0)
SELECT * FROM unread WHERE n > 2 ALLOW FILTERING;
--> user bigint | channel bigint | total counter | mentions counter | n counter
--> 2 | 7 | null | null | 3
--> 1 | 7 | 1 | 2 | 5
--> 1 | 8 | 1 | 2 | 5
--> (live rows 4, tombstones 0)
SELECT JSON * FROM unread WHERE user = 2;
--> [json] text
--> '{"user": 2, "channel": 7, "total": null, "mentions": null, "n": 3}'
--> (live rows 1, tombstones 0)
ALTER TABLE unread ADD name text;
--> refused: invalid
CREATE INDEX ON unread (n);
--> refused: invalid
INSERT INTO locks (name, owner, fence) VALUES ('mail', 'a', 1) IF NOT EXISTS;
--> [applied] boolean
--> true
INSERT INTO locks (name, owner, fence) VALUES ('mail', 'b', 1) IF NOT EXISTS USING TTL 30;
--> [applied] boolean | name text | fence bigint | owner text
--> false | 'mail' | 1 | 'a'
INSERT INTO locks (name, owner, fence) VALUES ('mail', 'b', 1) USING TTL 30 IF NOT EXISTS;
--> refused: syntax
INSERT INTO locks (name, owner) VALUES ('mail', 'b') IF owner = 'a';
--> refused: syntax
UPDATE locks USING TTL 600 SET owner = 'a' WHERE name = 'mail' IF owner = 'a' AND fence IN (1, 2);
--> [applied] boolean
--> true
UPDATE locks SET fence = fence + 1 WHERE name = 'mail' IF owner = 'a';
--> [applied] boolean
--> true
UPDATE locks SET owner = 'c' WHERE name = 'mail' IF NOT EXISTS;
--> refused: syntax
UPDATE locks SET owner = 'c' WHERE name = 'mail' IF EXISTS AND owner = 'a';
--> refused: syntax
UPDATE locks SET owner = 'c' WHERE name = 'mail' IF name = 'mail';
--> refused: invalid
UPDATE locks SET owner = 'c' WHERE name = 'new' IF owner = NULL;
--> [applied] boolean
--> true
SELECT name, owner, fence, ttl(owner), ttl(fence) FROM locks;
--> name text | owner text | fence bigint | ttl(owner) int | ttl(fence) int
--> 'new' | 'c' | null | 180 | null
--> 'mail' | 'a' | 2 | 600 | 180
--> (live rows 2, tombstones 0)
-- @wait 200
SELECT * FROM locks;
--> name text | fence bigint | owner text
--> 'mail' | null | 'a'
--> (live rows 1, tombstones 2)
INSERT INTO locks (name, owner) VALUES ('mail', 'b') IF NOT EXISTS;
--> [applied] boolean | name text | fence bigint | owner text
--> false | 'mail' | null | 'a'
DELETE FROM locks WHERE name = 'mail' IF owner = 'b';
--> [applied] boolean | owner text
--> false | 'a'
DELETE FROM locks WHERE name = 'mail' IF owner != 'b';
--> [applied] boolean
--> true
DELETE FROM locks WHERE name = 'mail' IF EXISTS;
--> [applied] boolean
--> false
INSERT INTO users (id, handle, email, age, devices, quiet, wake) VALUES (1, 'kit', 'kit@example.org', 17, ['10.0.0.1', '::ffff:10.0.0.2'], 8h30m, '07:00:00');
--> ok
INSERT INTO users (id, handle, age, quiet, wake) VALUES (2, 'lou', 30, P0000-00-00T08:00:00, '7:00');
--> refused: invalid
INSERT INTO users (id, handle, age, quiet, wake) VALUES (2, 'lou', 30, '1h', '07:00:00.25');
--> refused: invalid
INSERT INTO users (id, handle, age, devices) VALUES (3, '', 30, ['10.0.0.1/8']);
--> refused: invalid
INSERT INTO users (id, handle, age) VALUES (3, '', 30);
--> ok
UPDATE users SET age = 18, handle = 'kitt' WHERE id = 1;
--> ok
-- @uncounted
SELECT * FROM users_by_handle;
--> handle text | id bigint | email text
--> '' | 3 | null
--> 'kitt' | 1 | 'kit@example.org'
-- @uncounted
SELECT id, quiet, wake FROM adults;
--> id bigint | quiet duration | wake time
--> 3 | null | null
--> 1 | 8h30m | 07:00
SELECT wake + 1h FROM users;
--> refused: invalid
SELECT max(quiet) FROM users;
--> system.max(quiet) duration
--> 8h30m
--> (live rows 2, tombstones 0)
SELECT cast(wake as text), cast(quiet as text) FROM users;
--> refused: invalid
DELETE handle FROM users WHERE id = 2;
--> ok
-- @uncounted
SELECT count(*) FROM users_by_handle WHERE handle IN ('lou', 'kitt', 'kit');
--> count bigint
--> 1
ALTER TABLE users DROP email;
--> refused: invalid
ALTER TABLE users ADD bio text;
--> ok
-- @uncounted
SELECT * FROM adults WHERE age = 18;
--> age int | id bigint | bio text | devices list<inet> | email text | handle text | quiet duration | wake time
--> 18 | 1 | null | [10.0.0.1, 10.0.0.2] | 'kit@example.org' | 'kitt' | 8h30m | 07:00
ALTER MATERIALIZED VIEW adults WITH gc_grace_seconds = 3600;
--> ok
ALTER MATERIALIZED VIEW adults WITH default_time_to_live = 3600;
--> refused: invalid
DESCRIBE MATERIALIZED VIEW adults;
--> keyspace_name text | type text | name text | create_statement text
--> 'chat' | 'materialized_view' | 'adults' | 'CREATE MATERIALIZED VIEW chat.adults AS\n    SELECT *\n    FROM chat.users\n    WHERE age IS NOT NULL AND id > 0\n    PRIMARY KEY (age, id)\n WITH CLUSTERING ORDER BY (id DESC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND extensions = {}\n    AND gc_grace_seconds = 3600\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
DESCRIBE by_author;
--> keyspace_name text | type text | name text | create_statement text
--> 'chat' | 'materialized_view' | 'by_author' | 'CREATE MATERIALIZED VIEW chat.by_author AS\n    SELECT author, "messageId", "channelId", bucket, content\n    FROM chat."Messages"\n    WHERE author IS NOT NULL AND "channelId" IS NOT NULL AND bucket IS NOT NULL AND "messageId" IS NOT NULL\n    PRIMARY KEY (author, "messageId", "channelId", bucket)\n WITH CLUSTERING ORDER BY ("messageId" DESC, "channelId" ASC, bucket ASC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
SELECT view_name, base_table_name, include_all_columns, where_clause FROM system_schema.views WHERE keyspace_name = 'chat';
--> view_name text | base_table_name text | include_all_columns boolean | where_clause text
--> 'adults' | 'users' | true | 'age IS NOT NULL AND id > 0'
--> 'by_author' | 'Messages' | false | 'author IS NOT NULL AND "channelId" IS NOT NULL AND bucket IS NOT NULL AND "messageId" IS NOT NULL'
--> 'users_by_handle' | 'users' | false | 'handle IS NOT NULL AND id IS NOT NULL'
DROP TABLE users;
--> refused: invalid
DROP TABLE adults;
--> refused: invalid
TRUNCATE users;
--> ok
-- @uncounted
SELECT * FROM adults;
--> age int | id bigint | bio text | devices list<inet> | email text | handle text | quiet duration | wake time
DROP MATERIALIZED VIEW IF EXISTS adults;
--> ok
