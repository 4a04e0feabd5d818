/* A game's back end: leaderboards, sessions and an inventory. */
CREATE KEYSPACE IF NOT EXISTS "Game" WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': '1'} AND durable_writes = 'true';
--> ok
USE "Game";
--> ok
CREATE TABLE scores (
  board text, // which leaderboard
  score bigint, -- points
  player uuid, /* who */
  at timestamp,
  replay blob,
  PRIMARY KEY (board, score, player)
) WITH CLUSTERING ORDER BY (score DESC, player ASC)
  AND bloom_filter_fp_chance = 0.1 AND caching = {'keys': 'ALL', 'rows_per_partition': 100};
--> ok
CREATE TABLE sessions (token_ text PRIMARY KEY, player uuid, ip inet, state map<text, blob>) WITH default_time_to_live = 1800 AND gc_grace_seconds = 0;
--> ok
CREATE TABLE tokens (token text PRIMARY KEY);
--> refused: syntax
CREATE TABLE inventory (player int, slot tuple<int, int>, item frozen<map<text, int>>, weight float, big varint, PRIMARY KEY (player, slot));
--> ok
CREATE TABLE matches (players frozen<set<int>> PRIMARY KEY, rounds list<frozen<tuple<int, text>>>, length duration);
--> ok
CREATE TABLE friends (a int, b int, PRIMARY KEY (a, b));
--> ok
CREATE TABLE "2fast" ("1st" int PRIMARY KEY, "with space" text, "quo""te" text);
--> ok
CREATE TABLE 2fast (id int PRIMARY KEY);
--> refused: syntax
CREATE TABLE _hidden (id int PRIMARY KEY);
--> refused: syntax
CREATE TABLE a_table_with_a_name_that_goes_on_and_on_for_more_than_48_characters (id int PRIMARY KEY);
--> ok
INSERT INTO "2fast" ("1st", "with space", "quo""te") VALUES (1, 'a
b', 'tab\there');
--> ok
SELECT * FROM "2fast";
--> 1st int | quo"te text | with space text
--> 1 | 'tab\\there' | 'a\nb'
--> (live rows 1, tombstones 0)
SELECT JSON * FROM "2fast";
--> [json] text
--> '{"1st": 1, "quo\\"te": "tab\\\\there", "with space": "a\\nb"}'
--> (live rows 1, tombstones 0)
DESCRIBE TABLE "2fast";
--> keyspace_name text | type text | name text | create_statement text
--> '"Game"' | 'table' | '"2fast"' | 'CREATE TABLE "Game"."2fast" (\n    "1st" int PRIMARY KEY,\n    "quo""te" text,\n    "with space" text\n) WITH additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
INSERT INTO scores (board, score, player, at, replay) VALUES ('weekly', 900, 00000000-0000-4000-8000-000000000001, '2025-01-06T10:00:00+01:00', 0xCAFEbabe);
--> ok
INSERT INTO scores (board, score, player, at, replay) VALUES ('weekly', 1200, 00000000-0000-4000-8000-000000000002, '2025-01-06 10:00:00-0800', textAsBlob('gg'));
--> ok
INSERT INTO scores (board, score, player, at, replay) VALUES ('weekly', 900, 00000000-0000-4000-8000-000000000003, '2025-01-06 10:00:00.5', intAsBlob(-1));
--> ok
INSERT INTO scores (board, score, player, at) VALUES ('daily', 1e3, 00000000-0000-4000-8000-000000000003, 0);
--> refused: invalid
INSERT INTO scores (board, score, player, at) VALUES ('daily', 1_000, 00000000-0000-4000-8000-000000000003, 0);
--> refused: syntax
INSERT INTO scores (board, score, player, at) VALUES ('daily', 0x10, 00000000-0000-4000-8000-000000000003, 0);
--> refused: invalid
INSERT INTO scores (board, score, player, at) VALUES ('daily', 007, 00000000-0000-4000-8000-000000000003, '1736157600000');
--> ok
INSERT INTO scores (board, score, player, replay) VALUES ('daily', 8, 00000000-0000-4000-8000-000000000003, 'cafe');
--> refused: invalid
INSERT INTO scores (board, score, player, replay) VALUES ('daily', 8, 00000000-0000-4000-8000-000000000003, 0xabc);
--> refused: invalid
INSERT INTO scores (board, score, player, at) VALUES ('daily', 9, 00000000000040008000000000000003, 0);
--> refused: invalid
INSERT INTO scores (board, score, player, at) VALUES ('daily', 9, 00000000-0000-4000-8000-000000000003, toUnixTimestamp((date) '2025-01-06'));
--> ok
SELECT score, player, at, replay FROM scores WHERE board = 'weekly' LIMIT 10;
--> score bigint | player uuid | at timestamp | replay blob
--> 1200 | 00000000-0000-4000-8000-000000000002 | 2025-01-06T18:00:00Z | 0x6767
--> 900 | 00000000-0000-4000-8000-000000000001 | 2025-01-06T09:00:00Z | 0xcafebabe
--> 900 | 00000000-0000-4000-8000-000000000003 | 2025-01-06T10:00:00.500Z | 0xffffffff
--> (live rows 3, tombstones 0)
SELECT board, score FROM scores PER PARTITION LIMIT 1;
--> board text | score bigint
--> 'weekly' | 1200
--> 'daily' | 9
--> (live rows 2, tombstones 0)
SELECT count(*) FROM scores WHERE board = 'weekly' AND score > 900;
--> count bigint
--> 1
--> (live rows 1, tombstones 0)
SELECT count(*) + 1 AS rank FROM scores WHERE board = 'weekly' AND score > 900;
--> rank bigint
--> 2
--> (live rows 1, tombstones 0)
SELECT score, player FROM scores WHERE board = 'weekly' AND (score, player) < (1200, 00000000-0000-4000-8000-000000000002) LIMIT 2;
--> score bigint | player uuid
--> 900 | 00000000-0000-4000-8000-000000000001
--> 900 | 00000000-0000-4000-8000-000000000003
--> (live rows 2, tombstones 0)
SELECT score, player FROM scores WHERE board = 'weekly' AND (score, player) > (900, 00000000-0000-4000-8000-000000000001);
--> score bigint | player uuid
--> 1200 | 00000000-0000-4000-8000-000000000002
--> 900 | 00000000-0000-4000-8000-000000000003
--> (live rows 2, tombstones 0)
SELECT score FROM scores WHERE board = 'weekly' AND score > 100 AND score > 200;
--> refused: invalid
SELECT score FROM scores WHERE board = 'weekly' AND score > 1000 AND score < 100;
--> score bigint
--> (live rows 0, tombstones 0)
SELECT score FROM scores WHERE board = 'weekly' AND board = 'daily';
--> refused: invalid
SELECT player, max(score) FROM scores WHERE board = 'weekly';
--> player uuid | system.max(score) bigint
--> 00000000-0000-4000-8000-000000000002 | 1200
--> (live rows 3, tombstones 0)
SELECT blobAsText(replay) FROM scores WHERE board = 'weekly' AND score = 1200;
--> system.blobastext(replay) text
--> 'gg'
--> (live rows 1, tombstones 0)
SELECT blobAsText(replay) FROM scores WHERE board = 'weekly';
--> refused: invalid
SELECT blobAsInt(replay), blobAsBigint(timestampAsBlob(at)) FROM scores WHERE board = 'weekly' AND score = 900;
--> system.blobasint(replay) int | system.blobasbigint(system.timestampasblob(at)) bigint
--> -889275714 | 1736154000000
--> -1 | 1736157600500
--> (live rows 2, tombstones 0)
SELECT cast(at AS text), cast(at AS date), cast(player AS text), cast(score AS float) / 7, score % 7, -score FROM scores WHERE board = 'weekly';
--> cast(at as text) text | cast(at as date) date | cast(player as text) text | cast(score as float) / 7 float | score % 7 bigint | -score bigint
--> '2025-01-06T18:00:00.000Z' | 2025-01-06 | '00000000-0000-4000-8000-000000000002' | 171.42857 | 3 | -1200
--> '2025-01-06T09:00:00.000Z' | 2025-01-06 | '00000000-0000-4000-8000-000000000001' | 128.57143 | 4 | -900
--> '2025-01-06T10:00:00.500Z' | 2025-01-06 | '00000000-0000-4000-8000-000000000003' | 128.57143 | 4 | -900
--> (live rows 3, tombstones 0)
SELECT cast(at AS bigint) FROM scores;
--> cast(at as bigint) bigint
--> 1736186400000
--> 1736154000000
--> 1736157600500
--> 1736121600000
--> 1736157600000
--> (live rows 5, tombstones 0)
SELECT cast(board AS int) FROM scores;
--> refused: invalid
SELECT at + 1h30m, at - 1y, toDate(at) + 1d FROM scores WHERE board = 'weekly' LIMIT 1;
--> at + 1h30m timestamp | at - 1y timestamp | system.todate(at) + 1d date
--> 2025-01-06T19:30:00Z | 2024-01-06T18:00:00Z | 2025-01-07
--> (live rows 1, tombstones 0)
SELECT score / 0 FROM scores;
--> refused: failed
SELECT {'board': board, 'who': cast(player AS text)} FROM scores LIMIT 1;
--> refused: invalid
SELECT (map<text, bigint>) {'score': score} AS m, [score, score * 2], (board, score) FROM scores LIMIT 1;
--> m map<text, bigint> | [score, score * 2] list<bigint> | (board, score) tuple<text, bigint>
--> {'score': 1200} | [1200, 2400] | ('weekly', 1200)
--> (live rows 1, tombstones 0)
UPDATE scores SET score = 950 WHERE board = 'weekly' AND player = 00000000-0000-4000-8000-000000000001;
--> refused: invalid
BEGIN BATCH
  DELETE FROM scores WHERE board = 'weekly' AND score = 900 AND player = 00000000-0000-4000-8000-000000000001;
  INSERT INTO scores (board, score, player) VALUES ('weekly', 900, 00000000-0000-4000-8000-000000000001);
APPLY BATCH;
--> ok
SELECT score, player FROM scores WHERE board = 'weekly';
--> score bigint | player uuid
--> 1200 | 00000000-0000-4000-8000-000000000002
--> 900 | 00000000-0000-4000-8000-000000000003
--> (live rows 2, tombstones 1)
DELETE FROM scores WHERE board = 'weekly' AND score < 1000;
--> ok
SELECT score FROM scores WHERE board = 'weekly' ORDER BY score ASC;
--> score bigint
--> 1200
--> (live rows 1, tombstones 2)
INSERT INTO sessions (token_, ip, state) VALUES ('t1', '2001:DB8::1', {'cart': 0x01});
--> ok
INSERT INTO sessions (token_, ip) VALUES ('t2', '192.168.1.300');
--> refused: invalid
INSERT INTO sessions (token_, ip) VALUES ('t2', 192.168.1.3);
--> refused: syntax
INSERT INTO sessions (token_, ip) VALUES ('t2', '192.168.1.3') USING TTL -1;
--> refused: invalid
INSERT INTO sessions (token_, ip) VALUES ('t2', '192.168.1.3') USING TTL 630720001;
--> refused: invalid
INSERT INTO sessions (token_, ip) VALUES ('t2', '192.168.1.3') USING TTL 1h;
--> refused: syntax
INSERT INTO sessions (token_, ip) VALUES ('t2', '192.168.1.3') USING TTL 60 * 60;
--> refused: syntax
INSERT INTO sessions (token_, ip) VALUES ('t2', '192.168.1.3') USING TTL null;
--> refused: syntax
INSERT INTO sessions (token_, ip) VALUES ('t2', '192.168.1.3') USING TTL 0;
--> ok
-- @wait 1000
UPDATE sessions SET state['seen'] = 0x WHERE token_ = 't1';
--> ok
SELECT token_, ttl(ip), ttl(state) FROM sessions;
--> token_ text | ttl(ip) int | ttl(state) list<int>
--> 't1' | 800 | [800, 1800]
--> 't2' | null | null
--> (live rows 2, tombstones 0)
-- @wait 1000
SELECT * FROM sessions;
--> token_ text | ip inet | player uuid | state map<text, blob>
--> 't1' | null | null | {'seen': 0x}
--> 't2' | 192.168.1.3 | null | null
--> (live rows 2, tombstones 0)
SELECT token_, ip FROM sessions;
--> token_ text | ip inet
--> 't1' | null
--> 't2' | 192.168.1.3
--> (live rows 2, tombstones 0)
-- @wait 1000
SELECT * FROM sessions;
--> token_ text | ip inet | player uuid | state map<text, blob>
--> 't2' | 192.168.1.3 | null | null
--> (live rows 1, tombstones 0)
ALTER TABLE sessions WITH default_time_to_live = '60';
--> ok
ALTER TABLE sessions WITH ttl = 60;
--> refused: syntax
INSERT INTO inventory (player, slot, item, weight, big) VALUES (1, (0, 1), {'sword': 1}, 3.4028236e38, 123456789012345678901234567890);
--> ok
INSERT INTO inventory (player, slot, item, weight) VALUES (1, (0, 0), {}, -Infinity);
--> ok
INSERT INTO inventory (player, slot, item, weight) VALUES (1, (1), {'a': null}, nan);
--> refused: invalid
INSERT INTO inventory (player, slot, item, weight) VALUES (1, (1), {'b': 2, 'a': 1}, nan);
--> ok
INSERT INTO inventory (player, slot) VALUES (1, (1, 2, 3));
--> refused: invalid
SELECT * FROM inventory WHERE player = 1 AND slot >= (0, 1);
--> player int | slot tuple<int, int> | big varint | item map<text, int> | weight float
--> 1 | (0, 1) | 123456789012345678901234567890 | {'sword': 1} | Infinity
--> 1 | (1, null) | null | {'a': 1, 'b': 2} | NaN
--> (live rows 2, tombstones 0)
SELECT slot, item['a'], big * big, weight * 0 FROM inventory;
--> slot tuple<int, int> | item['a'] int | big * big varint | weight * 0 float
--> (0, 0) | null | null | NaN
--> (0, 1) | null | 15241578753238836750495351562536198787501905199875019052100 | NaN
--> (1, null) | 1 | null | NaN
--> (live rows 3, tombstones 0)
SELECT JSON slot, item, weight, big FROM inventory;
--> crashed
SELECT slot FROM inventory WHERE item CONTAINS KEY 'a' ALLOW FILTERING;
--> slot tuple<int, int>
--> (1, null)
--> (live rows 3, tombstones 0)
SELECT slot FROM inventory WHERE item = {} ALLOW FILTERING;
--> slot tuple<int, int>
--> (0, 0)
--> (live rows 3, tombstones 0)
UPDATE inventory SET item['sword'] = 2 WHERE player = 1 AND slot = (0, 1);
--> refused: invalid
INSERT INTO matches (players, rounds, length) VALUES ({2, 1}, [(1, 'win'), (2, null)], 89h4m48s);
--> ok
INSERT INTO matches JSON '{"players": [3, 1], "rounds": [[1, "loss"]], "length": "PT5M"}';
--> ok
INSERT INTO matches JSON '{"players": [3, 2], "length": 300}';
--> refused: invalid
INSERT INTO matches JSON '{players: [3, 2]}';
--> refused: invalid
INSERT INTO matches JSON '{"players": [3, 2],}';
--> refused: invalid
INSERT INTO matches JSON '[{"players": [3, 2]}]';
--> refused: invalid
INSERT INTO matches JSON $${"PLAYERS": [3, 2], "rounds": null}$$ IF NOT EXISTS USING TTL 50;
--> [applied] boolean
--> true
INSERT INTO matches (players) JSON '{"players": [4]}';
--> refused: syntax
SELECT * FROM matches WHERE players = {1, 2};
--> players set<int> | length duration | rounds list<tuple<int, text>>
--> {1, 2} | 89h4m48s | [(1, 'win'), (2, null)]
--> (live rows 1, tombstones 0)
SELECT JSON * FROM matches WHERE players IN ({1, 3}, {1, 2});
--> [json] text
--> '{"players": [1, 2], "length": "89h4m48s", "rounds": [[1, "win"], [2, null]]}'
--> '{"players": [1, 3], "length": "5m", "rounds": [[1, "loss"]]}'
--> (live rows 2, tombstones 0)
SELECT players FROM matches WHERE players CONTAINS 1;
--> refused: invalid
SELECT players FROM matches WHERE players CONTAINS 1 ALLOW FILTERING;
--> players set<int>
--> {1, 2}
--> {1, 3}
--> (live rows 3, tombstones 1)
SELECT players FROM matches WHERE length > 1m ALLOW FILTERING;
--> refused: invalid
SELECT players FROM matches WHERE length = 5m ALLOW FILTERING;
--> players set<int>
--> {1, 3}
--> (live rows 3, tombstones 1)
INSERT INTO friends (a, b) VALUES (1, 2);
--> ok
INSERT INTO friends (a, b) VALUES (1, 2) IF NOT EXISTS;
--> [applied] boolean | a int | b int
--> false | 1 | 2
UPDATE friends SET WHERE a = 1 AND b = 2;
--> refused: syntax
SELECT writetime(b) FROM friends;
--> refused: invalid
CREATE MATERIALIZED VIEW friends_of AS SELECT * FROM friends WHERE a IS NOT NULL AND b IS NOT NULL PRIMARY KEY (b, a);
--> ok
-- @uncounted
SELECT a FROM friends_of WHERE b = 2;
--> a int
--> 1
CREATE INDEX ON friends_of (a);
--> refused: invalid
DELETE FROM friends WHERE a = 1 IF EXISTS;
--> refused: invalid
DELETE FROM friends WHERE a = 1 AND b = 2 IF EXISTS;
--> [applied] boolean
--> true
DESC TYPES;
--> keyspace_name text | type text | name text
DESC FUNCTIONS;
--> keyspace_name text | type text | name text
DESC friends;
--> keyspace_name text | type text | name text | create_statement text
--> '"Game"' | 'table' | 'friends' | 'CREATE TABLE "Game".friends (\n    a int,\n    b int,\n    PRIMARY KEY (a, b)\n) WITH CLUSTERING ORDER BY (b ASC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
--> '"Game"' | 'materialized_view' | 'friends_of' | 'CREATE MATERIALIZED VIEW "Game".friends_of AS\n    SELECT *\n    FROM "Game".friends\n    WHERE a IS NOT NULL AND b IS NOT NULL\n    PRIMARY KEY (b, a)\n WITH CLUSTERING ORDER BY (a ASC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
DESC "Game".scores;
--> keyspace_name text | type text | name text | create_statement text
--> '"Game"' | 'table' | 'scores' | 'CREATE TABLE "Game".scores (\n    board text,\n    score bigint,\n    player uuid,\n    at timestamp,\n    replay blob,\n    PRIMARY KEY (board, score, player)\n) WITH CLUSTERING ORDER BY (score DESC, player ASC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.1\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''100''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
DESC Game;
--> refused: invalid
