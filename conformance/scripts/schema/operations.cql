-- What operators run: table options of older versions, tuning, and questions to the system's tables.
CREATE KEYSPACE ops WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1};
--> ok
USE ops;
--> ok
CREATE TABLE metrics (sensor text, day date, at timestamp, value double, PRIMARY KEY ((sensor, day), at)) WITH CLUSTERING ORDER BY (at DESC) AND compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'DAYS', 'compaction_window_size': 1, 'unchecked_tombstone_compaction': 'true', 'tombstone_threshold': '0.05'} AND default_time_to_live = 2592000 AND gc_grace_seconds = 10800;
--> ok
CREATE TABLE old3 (id int PRIMARY KEY, v text) WITH bloom_filter_fp_chance = 0.01 AND caching = {'keys': 'ALL', 'rows_per_partition': 'NONE'} AND comment = '' AND compaction = {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4'} AND compression = {'chunk_length_in_kb': '64', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor'} AND crc_check_chance = 1.0 AND dclocal_read_repair_chance = 0.1 AND default_time_to_live = 0 AND gc_grace_seconds = 864000 AND max_index_interval = 2048 AND memtable_flush_period_in_ms = 0 AND min_index_interval = 128 AND read_repair_chance = 0.0 AND speculative_retry = '99PERCENTILE';
--> refused: syntax
CREATE TABLE old4 (id int PRIMARY KEY, v text) WITH additional_write_policy = '99p' AND bloom_filter_fp_chance = 0.01 AND cdc = false AND extensions = {} AND read_repair = 'BLOCKING' AND speculative_retry = '99p' AND memtable = 'default';
--> ok
CREATE TABLE old2 (id int PRIMARY KEY, v text) WITH caching = '{"keys":"ALL", "rows_per_partition":"NONE"}';
--> refused: syntax
CREATE TABLE old2b (id int PRIMARY KEY, v text) WITH compression = {'sstable_compression': 'SnappyCompressor', 'chunk_length_kb': 64};
--> refused: invalid
CREATE TABLE old2c (id int PRIMARY KEY, v text) WITH compaction = {'class': 'DateTieredCompactionStrategy'};
--> refused: invalid
CREATE TABLE dse (id int PRIMARY KEY, v text) WITH nodesync = {'enabled': 'true'};
--> refused: syntax
CREATE TABLE ucs (id int PRIMARY KEY, v text) WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': 'T8, T4, N, L4', 'target_sstable_size': '1GiB', 'base_shard_count': 4, 'min_sstable_size': '100MiB', 'sstable_growth': 0.333};
--> ok
CREATE TABLE zstd (id int PRIMARY KEY, v text) WITH compression = {'class': 'ZstdCompressor', 'compression_level': 10, 'chunk_length_in_kb': 4};
--> ok
CREATE TABLE plain (id int PRIMARY KEY, v text) WITH compression = {'enabled': false} AND speculative_retry = 'MIN(99p,50ms)' AND read_repair = 'NONE';
--> ok
CREATE TABLE trie (id int PRIMARY KEY, v text) WITH memtable = 'trie';
--> refused: invalid
CREATE TABLE feed (id int PRIMARY KEY, v text) WITH cdc = true;
--> ok
CREATE TABLE fixed (id int PRIMARY KEY, v text) WITH ID = '5a1c395e-b41f-11e5-9f22-ba0be0483c18';
--> ok
CREATE TABLE fixed2 (id int PRIMARY KEY, v text) WITH ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c19;
--> ok
CREATE TABLE copy LIKE plain;
--> refused: syntax
CREATE TABLE timeline (user text, at int, body text, PRIMARY KEY (user, at)) WITH COMPACT STORAGE AND CLUSTERING ORDER BY (at DESC);
--> ok
CREATE TABLE cells (k int, a int, b int, v int, PRIMARY KEY (k, a, b)) WITH COMPACT STORAGE;
--> ok
INSERT INTO cells (k, a, b, v) VALUES (1, 1, 1, 1);
--> ok
-- @differs A row of a compact table needs all its clustering columns.
INSERT INTO cells (k, a, v) VALUES (1, 2, 2);
--> ok
-- @differs The row above was refused.
SELECT * FROM cells;
--> k int | a int | b int | v int
--> 1 | 1 | 1 | 1
--> 1 | 2 | null | 2
--> (live rows 2, tombstones 0)
ALTER TABLE timeline DROP COMPACT STORAGE;
--> refused: invalid
ALTER TABLE ucs WITH compaction = {'class': 'LeveledCompactionStrategy', 'enabled': 'false', 'fanout_size': 10};
--> ok
ALTER TABLE ucs WITH compaction = {'min_threshold': 6};
--> refused: invalid
ALTER TABLE zstd WITH compression = {'class': 'DeflateCompressor', 'min_compress_ratio': 1.1};
--> ok
ALTER TABLE zstd WITH incremental_backups = false AND allow_auto_snapshot = false;
--> ok
ALTER TABLE IF EXISTS nowhere WITH comment = 'x';
--> ok
ALTER KEYSPACE ops WITH durable_writes = false;
--> ok
ALTER KEYSPACE IF EXISTS nowhere WITH durable_writes = false;
--> ok
ALTER KEYSPACE ops WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
DESCRIBE TABLE metrics;
--> keyspace_name text | type text | name text | create_statement text
--> 'ops' | 'table' | 'metrics' | 'CREATE TABLE ops.metrics (\n    sensor text,\n    day date,\n    at timestamp,\n    value double,\n    PRIMARY KEY ((sensor, day), at)\n) WITH CLUSTERING ORDER BY (at DESC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.TimeWindowCompactionStrategy'', ''compaction_window_size'': ''1'', ''compaction_window_unit'': ''DAYS'', ''max_threshold'': ''32'', ''min_threshold'': ''4'', ''tombstone_threshold'': ''0.05'', ''unchecked_tombstone_compaction'': ''true''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 2592000\n    AND extensions = {}\n    AND gc_grace_seconds = 10800\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
DESCRIBE TABLE old4;
--> keyspace_name text | type text | name text | create_statement text
--> 'ops' | 'table' | 'old4' | 'CREATE TABLE ops.old4 (\n    id int PRIMARY KEY,\n    v text\n) WITH additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
DESCRIBE TABLE ucs;
--> keyspace_name text | type text | name text | create_statement text
--> 'ops' | 'table' | 'ucs' | 'CREATE TABLE ops.ucs (\n    id int PRIMARY KEY,\n    v text\n) WITH additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.LeveledCompactionStrategy'', ''enabled'': ''false'', ''fanout_size'': ''10'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
DESCRIBE TABLE zstd;
--> keyspace_name text | type text | name text | create_statement text
--> 'ops' | 'table' | 'zstd' | 'CREATE TABLE ops.zstd (\n    id int PRIMARY KEY,\n    v text\n) WITH additional_write_policy = ''99p''\n    AND allow_auto_snapshot = false\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.DeflateCompressor'', ''min_compress_ratio'': ''1.1''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = false\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
DESCRIBE TABLE plain;
--> keyspace_name text | type text | name text | create_statement text
--> 'ops' | 'table' | 'plain' | 'CREATE TABLE ops.plain (\n    id int PRIMARY KEY,\n    v text\n) WITH additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''enabled'': ''false''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''NONE''\n    AND speculative_retry = ''MIN(99p,50ms)'';'
DESCRIBE ONLY KEYSPACE ops;
--> keyspace_name text | type text | name text | create_statement text
--> 'ops' | 'keyspace' | 'ops' | 'CREATE KEYSPACE ops WITH replication = {''class'': ''SimpleStrategy'', ''replication_factor'': ''1''}  AND durable_writes = false;'
-- @differs A design keeps no cluster's id of a table.
DESCRIBE TABLE fixed WITH INTERNALS;
--> keyspace_name text | type text | name text | create_statement text
--> 'ops' | 'table' | 'fixed' | 'CREATE TABLE ops.fixed (\n    id int PRIMARY KEY,\n    v text\n) WITH ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c18\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
SELECT * FROM system_schema.keyspaces WHERE keyspace_name = 'ops';
--> keyspace_name text | durable_writes boolean | replication map<text, text>
--> 'ops' | false | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '1'}
SELECT table_name, gc_grace_seconds, default_time_to_live, compaction['class'] FROM system_schema.tables WHERE keyspace_name = 'ops';
--> table_name text | gc_grace_seconds int | default_time_to_live int | compaction['class'] text
--> 'cells' | 864000 | 0 | 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'
--> 'feed' | 864000 | 0 | 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'
--> 'fixed' | 864000 | 0 | 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'
--> 'fixed2' | 864000 | 0 | 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'
--> 'metrics' | 10800 | 2592000 | 'org.apache.cassandra.db.compaction.TimeWindowCompactionStrategy'
--> 'old4' | 864000 | 0 | 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'
--> 'plain' | 864000 | 0 | 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'
--> 'timeline' | 864000 | 0 | 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'
--> 'ucs' | 864000 | 0 | 'org.apache.cassandra.db.compaction.LeveledCompactionStrategy'
--> 'zstd' | 864000 | 0 | 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'
SELECT table_name, flags, compression, caching, speculative_retry, cdc, memtable, extensions FROM system_schema.tables WHERE keyspace_name = 'ops' AND table_name IN ('plain', 'metrics', 'feed');
--> table_name text | flags set<text> | compression map<text, text> | caching map<text, text> | speculative_retry text | cdc boolean | memtable text | extensions map<text, blob>
--> 'feed' | {'compound'} | {'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor'} | {'keys': 'ALL', 'rows_per_partition': 'NONE'} | '99p' | null | null | {}
--> 'metrics' | {'compound'} | {'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor'} | {'keys': 'ALL', 'rows_per_partition': 'NONE'} | '99p' | null | null | {}
--> 'plain' | {'compound'} | {'enabled': 'false'} | {'keys': 'ALL', 'rows_per_partition': 'NONE'} | 'MIN(99p,50ms)' | null | null | {}
-- @differs A design keeps no cluster's id of a table.
SELECT id FROM system_schema.tables WHERE keyspace_name = 'ops' AND table_name = 'fixed';
--> id uuid
--> 5a1c395e-b41f-11e5-9f22-ba0be0483c18
SELECT * FROM system_schema.columns WHERE keyspace_name = 'ops' AND table_name = 'metrics';
--> keyspace_name text | table_name text | column_name text | clustering_order text | column_name_bytes blob | kind text | position int | type text
--> 'ops' | 'metrics' | 'at' | 'desc' | 0x6174 | 'clustering' | 0 | 'timestamp'
--> 'ops' | 'metrics' | 'day' | 'none' | 0x646179 | 'partition_key' | 1 | 'date'
--> 'ops' | 'metrics' | 'sensor' | 'none' | 0x73656e736f72 | 'partition_key' | 0 | 'text'
--> 'ops' | 'metrics' | 'value' | 'none' | 0x76616c7565 | 'regular' | -1 | 'double'
SELECT table_name, column_name FROM system_schema.columns WHERE keyspace_name = 'ops' AND kind = 'clustering' ALLOW FILTERING;
--> table_name text | column_name text
--> 'cells' | 'a'
--> 'cells' | 'b'
--> 'metrics' | 'at'
--> 'timeline' | 'at'
SELECT table_name, count(*) FROM system_schema.columns WHERE keyspace_name = 'ops' AND table_name = 'metrics' GROUP BY table_name;
--> table_name text | count bigint
--> 'metrics' | 4
SELECT count(*) FROM system_schema.tables WHERE keyspace_name = 'ops';
--> count bigint
--> 10
-- @differs system_schema holds the design alone.
SELECT keyspace_name FROM system_schema.keyspaces WHERE keyspace_name = 'system';
--> keyspace_name text
--> 'system'
SELECT * FROM system_schema.views WHERE keyspace_name = 'ops';
--> keyspace_name text | view_name text | additional_write_policy text | allow_auto_snapshot boolean | base_table_id uuid | base_table_name text | bloom_filter_fp_chance double | caching map<text, text> | cdc boolean | comment text | compaction map<text, text> | compression map<text, text> | crc_check_chance double | dclocal_read_repair_chance double | default_time_to_live int | extensions map<text, blob> | gc_grace_seconds int | id uuid | include_all_columns boolean | incremental_backups boolean | max_index_interval int | memtable text | memtable_flush_period_in_ms int | min_index_interval int | read_repair text | read_repair_chance double | speculative_retry text | where_clause text
SELECT * FROM system_schema.triggers WHERE keyspace_name = 'ops';
--> keyspace_name text | table_name text | trigger_name text | options map<text, text>
SELECT * FROM system_schema.functions WHERE keyspace_name = 'ops';
--> keyspace_name text | function_name text | argument_types list<text> | argument_names list<text> | body text | called_on_null_input boolean | language text | return_type text
SELECT * FROM system_schema.aggregates WHERE keyspace_name = 'ops';
--> keyspace_name text | aggregate_name text | argument_types list<text> | final_func text | initcond text | return_type text | state_func text | state_type text
SELECT * FROM system_schema.column_masks WHERE keyspace_name = 'ops';
--> keyspace_name text | table_name text | column_name text | function_argument_nulls list<boolean> | function_argument_types list<text> | function_argument_values list<text> | function_keyspace text | function_name text
ALTER TABLE old4 DROP v USING TIMESTAMP 1700000000000000;
--> ok
SELECT * FROM system_schema.dropped_columns WHERE keyspace_name = 'ops';
--> keyspace_name text | table_name text | column_name text | dropped_time timestamp | kind text | type text
--> 'ops' | 'old4' | 'v' | 2023-11-14T22:13:20Z | 'regular' | 'text'
ALTER TABLE old4 ADD v int;
--> refused: invalid
ALTER TABLE old4 ADD v text;
--> ok
SELECT * FROM system.schema_keyspaces;
--> refused: invalid
SELECT * FROM system.schema_columnfamilies;
--> refused: invalid
SELECT release_version, cql_version, partitioner, native_protocol_version FROM system.local;
--> release_version text | cql_version text | partitioner text | native_protocol_version text
--> '5.0.9' | '3.4.7' | 'org.apache.cassandra.dht.Murmur3Partitioner' | '5'
SELECT data_center, rack FROM system.local WHERE key = 'local';
--> data_center text | rack text
--> 'datacenter1' | 'rack1'
SELECT count(*) FROM system.peers;
--> count bigint
--> 0
SELECT peer, rpc_address FROM system.peers_v2;
--> refused: invalid
-- @varies
SELECT now(), uuid(), toTimestamp(now()) FROM system.local;
--> system.now() timeuuid | system.uuid() uuid | system.totimestamp(system.now()) timestamp
--> (rows 1)
SELECT (int) 1 + 1, blobAsInt(0x00000003), token('a') FROM system.local;
--> (int)1 + 1 int | system.blobasint(0x00000003) int | system.token('a') bigint
--> 2 | 3 | -8839064797231613815
SELECT * FROM system.size_estimates WHERE keyspace_name = 'nowhere';
--> keyspace_name text | table_name text | range_start text | range_end text | mean_partition_size bigint | partitions_count bigint
SELECT * FROM system_traces.sessions WHERE session_id = 5a1c395e-b41f-11e5-9f22-ba0be0483c18;
--> session_id uuid | client inet | command text | coordinator inet | coordinator_port int | duration int | parameters map<text, text> | request text | started_at timestamp
SELECT * FROM system."IndexInfo" WHERE table_name = 'ops';
--> table_name text | index_name text | value blob
SELECT * FROM system.built_views WHERE keyspace_name = 'ops';
--> keyspace_name text | view_name text | status_replicated boolean
DROP TABLE system.local;
--> refused: invalid
CREATE TABLE system.mine (id int PRIMARY KEY);
--> refused: invalid
ALTER KEYSPACE system WITH durable_writes = false;
--> refused: invalid
CREATE KEYSPACE ops2 WITH replication = {'class': 'SimpleStrategy'};
--> ok
CREATE KEYSPACE ops3 WITH strategy_class = 'SimpleStrategy' AND strategy_options:replication_factor = 1;
--> refused: syntax
CREATE KEYSPACE ops4 WITH replication = {"class": "SimpleStrategy", "replication_factor": 1};
--> refused: syntax
CREATE KEYSPACE ops5;
--> refused: syntax
CREATE KEYSPACE "my-ops" WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> refused: invalid
CREATE KEYSPACE ops6 WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 1};
--> ok
DESCRIBE KEYSPACE ops6;
--> keyspace_name text | type text | name text | create_statement text
--> 'ops6' | 'keyspace' | 'ops6' | 'CREATE KEYSPACE ops6 WITH replication = {''class'': ''NetworkTopologyStrategy'', ''datacenter1'': ''1''}  AND durable_writes = true;'
SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ops6';
--> replication map<text, text>
--> {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '1'}
CREATE KEYSPACE ops7 WITH replication = {'class': 'EverywhereStrategy'};
--> refused: invalid
CREATE KEYSPACE ops8 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '3/1'};
--> refused: invalid
CREATE DATABASE ops9;
--> refused: syntax
INSERT INTO metrics (sensor, day, at, value) VALUES ('a', '2024-05-01', '2024-05-01 10:00:00', 1.5);
--> ok
INSERT INTO metrics (sensor, day, at, value) VALUES ('a', '2024-05-01', '2024-05-01 10:04:00', 2.5e0) USING TTL 0;
--> ok
INSERT INTO metrics (sensor, day, at, value) VALUES ('a', '2024-05-01', 1714558200000, -1E-3) USING TTL 60;
--> ok
INSERT INTO metrics (sensor, day, at, value) VALUES ('a', '2024-05-02', 1714644600, 4);
--> ok
SELECT at, ttl(value) FROM metrics WHERE sensor = 'a' AND day IN ('2024-05-01', '2024-05-02');
--> at timestamp | ttl(value) int
--> 2024-05-01T10:10:00Z | 60
--> 2024-05-01T10:04:00Z | null
--> 2024-05-01T10:00:00Z | 2592000
--> 1970-01-20T20:17:24.600Z | 2592000
--> (live rows 4, tombstones 0)
SELECT floor(at, 5m), avg(value), count(*) FROM metrics WHERE sensor = 'a' AND day = '2024-05-01' GROUP BY floor(at, 5m);
--> system.floor(at, 5m) timestamp | system.avg(value) double | count bigint
--> 2024-05-01T10:10:00Z | -0.001 | 1
--> 2024-05-01T10:00:00Z | 2.0 | 2
--> (live rows 3, tombstones 0)
SELECT floor(at, 5m, '2024-05-01 00:01') AS bucket, max(value) - min(value) FROM metrics WHERE sensor = 'a' AND day = '2024-05-01' GROUP BY sensor, day, floor(at, 5m, '2024-05-01 00:01');
--> bucket timestamp | system.max(value) - system.min(value) double
--> 2024-05-01T10:06:00Z | 0.0
--> 2024-05-01T10:01:00Z | 0.0
--> 2024-05-01T09:56:00Z | 0.0
--> (live rows 3, tombstones 0)
SELECT floor(at, 5m) AS bucket, max(value) FROM metrics WHERE sensor = 'a' AND day = '2024-05-01' GROUP BY bucket;
--> refused: invalid
SELECT sum(value) / count(value), round(avg(value)), abs(min(value)), exp(max(value)), log10(max(value)) FROM metrics WHERE sensor = 'a' AND day = '2024-05-01';
--> system.sum(value) / system.count(value) double | system.round(system.avg(value)) double | system.abs(system.min(value)) double | system.exp(system.max(value)) double | system.log10(system.max(value)) double
--> 1.333 | 1.0 | 0.001 | 12.182493960703473 | 0.3979400086720376
--> (live rows 3, tombstones 0)
SELECT * FROM metrics WHERE sensor = 'a' AND day >= '2024-05-01';
--> refused: invalid
SELECT * FROM metrics WHERE sensor = 'a' AND day >= '2024-05-02' ALLOW FILTERING;
--> sensor text | day date | at timestamp | value double
--> 'a' | 2024-05-02 | 1970-01-20T20:17:24.600Z | 4.0
--> (live rows 2, tombstones 0)
SELECT * FROM metrics WHERE (sensor, day) = ('a', '2024-05-01');
--> refused: invalid
SELECT * FROM metrics WHERE (sensor, day) IN (('a', '2024-05-01'));
--> refused: invalid
SELECT at FROM metrics WHERE sensor = 'a' AND day = '2024-05-01' AND at >= '2024-05-01 10:10' - 7m;
--> at timestamp
--> 2024-05-01T10:10:00Z
--> 2024-05-01T10:04:00Z
--> (live rows 2, tombstones 0)
SELECT at FROM metrics WHERE sensor = 'a' AND day = toDate((timestamp) '2024-05-01 10:10') AND at >= (timestamp) '2024-05-01 10:10' - PT7M;
--> at timestamp
--> 2024-05-01T10:10:00Z
--> 2024-05-01T10:04:00Z
--> (live rows 2, tombstones 0)
SELECT sensor, day FROM metrics WHERE token(sensor, day) > -9223372036854775808 AND token(sensor, day) <= 9223372036854775807;
--> sensor text | day date
--> 'a' | 2024-05-02
--> 'a' | 2024-05-01
--> 'a' | 2024-05-01
--> 'a' | 2024-05-01
--> (live rows 4, tombstones 0)
SELECT DISTINCT sensor FROM metrics;
--> refused: invalid
SELECT * FROM metrics USING CONSISTENCY QUORUM;
--> refused: syntax
SELECT * FROM metrics BYPASS CACHE;
--> refused: syntax
SELECT * FROM metrics USING TIMEOUT 5s;
--> refused: syntax
-- @wait 61
SELECT at, value FROM metrics WHERE sensor = 'a' AND day = '2024-05-01';
--> at timestamp | value double
--> 2024-05-01T10:04:00Z | 2.5
--> 2024-05-01T10:00:00Z | 1.5
--> (live rows 2, tombstones 1)
DELETE FROM metrics WHERE sensor = 'a' AND day = '2024-05-01' AND at < '2024-05-01 10:02';
--> ok
DELETE value FROM metrics WHERE sensor = 'a' AND day = '2024-05-01' AND at < '2024-05-01 10:02';
--> refused: invalid
DELETE FROM metrics WHERE sensor = 'a';
--> refused: invalid
DELETE FROM metrics WHERE token(sensor, day) > 0;
--> refused: invalid
DELETE FROM metrics WHERE sensor = 'a' AND day = '2024-05-01' LIMIT 1;
--> refused: syntax
SELECT at, value FROM metrics WHERE sensor = 'a' AND day = '2024-05-01' ORDER BY at ASC;
--> at timestamp | value double
--> 2024-05-01T10:04:00Z | 2.5
--> (live rows 1, tombstones 3)
