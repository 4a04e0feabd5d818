-- Migrations and housekeeping, as an operator runs them.
CREATE KEYSPACE upkeep WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = false;
--> ok
USE upkeep;
--> ok
CREATE TABLE IF NOT EXISTS schema_lock (name text PRIMARY KEY, owner text) WITH default_time_to_live = 60 AND gc_grace_seconds = 0;
--> ok
INSERT INTO schema_lock (name, owner) VALUES ('migrate', 'a') IF NOT EXISTS USING TTL 30;
--> [applied] boolean
--> true
INSERT INTO schema_lock (name, owner) VALUES ('migrate', 'b') USING TTL 30 IF NOT EXISTS;
--> refused: syntax
INSERT INTO schema_lock (name, owner) VALUES ('migrate', 'b') IF NOT EXISTS;
--> [applied] boolean | name text | owner text
--> false | 'migrate' | 'a'
UPDATE schema_lock USING TTL 120 SET owner = 'a' WHERE name = 'migrate' IF owner = 'a';
--> [applied] boolean
--> true
UPDATE schema_lock SET owner = 'a' WHERE name = 'migrate' USING TTL 120;
--> refused: syntax
-- @wait 100
SELECT owner, TTL(owner) FROM schema_lock;
--> owner text | ttl(owner) int
--> 'a' | 20
--> (live rows 1, tombstones 0)
DELETE FROM schema_lock WHERE name = 'migrate' IF owner = 'b';
--> [applied] boolean | owner text
--> false | 'a'
-- @wait 30
DELETE FROM schema_lock WHERE name = 'migrate' IF EXISTS;
--> [applied] boolean
--> false
CREATE TABLE metrics (host inet, day date, at time, cpu double, took duration, labels frozen<map<text, text>>, rack text STATIC, PRIMARY KEY ((host, day), at)) WITH CLUSTERING ORDER BY (at DESC) AND compaction = {'class': 'org.apache.cassandra.db.compaction.TimeWindowCompactionStrategy', 'compaction_window_unit': 'HOURS', 'compaction_window_size': 6, 'unchecked_tombstone_compaction': true, 'tombstone_threshold': 0.1} AND default_time_to_live = 86400;
--> ok
CREATE TABLE totals (host inet, name text, hits counter, bytes counter, PRIMARY KEY (host, name));
--> ok
INSERT INTO metrics (host, day, at, cpu, took, rack) VALUES ('10.0.0.1', '2024-05-01', '00:00:00', 0.5, 1m30s, 'r1');
--> ok
INSERT INTO metrics (host, day, at, cpu, took) VALUES ('10.0.0.1', '2024-05-01', '00:10:00.5', 1e-3, PT2M) USING TTL 0;
--> ok
INSERT INTO metrics (host, day, at, cpu, took) VALUES ('10.0.0.1', '2024-05-01', '13:00:00', Infinity, '250ms') USING TTL 600 AND TIMESTAMP 1714521600000000;
--> refused: invalid
INSERT INTO metrics (host, day, at, cpu, labels) VALUES ('::ffff:10.0.0.2', '2024-05-01', '01:00:00', 7, {'env': 'prod', 'app': 'db'});
--> ok
INSERT INTO metrics (host, day, at, cpu) VALUES ('10.0.0.1', '2024-05-01', '13:00', 1);
--> refused: invalid
INSERT INTO metrics (host, day, at, cpu) VALUES ('10.0.0.0/8', '2024-05-01', '13:00:00', 1);
--> refused: invalid
INSERT INTO metrics (host, day, at, cpu) VALUES ('10.0.0.1', '2024-05-01', '14:00:00', 1) USING TTL 1d;
--> refused: syntax
INSERT INTO metrics (host, day, at, cpu) VALUES ('10.0.0.1', '2024-05-01', '14:00:00', 1) USING TTL 60 * 60;
--> refused: syntax
INSERT INTO metrics (host, day, at, cpu) VALUES ('10.0.0.1', '2024-05-01', '14:00:00', 1) USING CONSISTENCY QUORUM;
--> refused: syntax
SELECT host, at, cpu, took, ttl(cpu), ttl(rack) FROM metrics;
--> host inet | at time | cpu double | took duration | ttl(cpu) int | ttl(rack) int
--> 10.0.0.1 | 00:10:00.500 | 0.001 | 2m | null | 86400
--> 10.0.0.1 | 00:00 | 0.5 | 1m30s | 86400 | 86400
--> 10.0.0.2 | 01:00 | 7.0 | null | 86400 | null
--> (live rows 4, tombstones 0)
SELECT floor(at, 1h), avg(cpu), count(took) FROM metrics WHERE host = '10.0.0.1' AND day = '2024-05-01' GROUP BY floor(at, 1h);
--> system.floor(at, 1h) time | system.avg(cpu) double | system.count(took) bigint
--> 00:00 | 0.2505 | 2
--> (live rows 3, tombstones 0)
SELECT host, day, max(cpu) FROM metrics GROUP BY host, day;
--> host inet | day date | system.max(cpu) double
--> 10.0.0.1 | 2024-05-01 | 0.5
--> 10.0.0.2 | 2024-05-01 | 7.0
--> (live rows 4, tombstones 0)
SELECT host, max(cpu) FROM metrics GROUP BY host;
--> refused: invalid
SELECT max(took) FROM metrics;
--> system.max(took) duration
--> 2m
--> (live rows 4, tombstones 0)
SELECT sum(took) FROM metrics;
--> refused: invalid
SELECT writetime(cpu), toTimestamp(writetime(cpu) / 1000) FROM metrics WHERE host = '10.0.0.1' AND day = '2024-05-01' LIMIT 1;
--> refused: invalid
SELECT min(ttl(cpu)), max(ttl(cpu)) FROM metrics;
--> system.min(ttl(cpu)) int | system.max(ttl(cpu)) int
--> 86400 | 86400
--> (live rows 4, tombstones 0)
SELECT * FROM metrics WHERE ttl(cpu) < 1000 ALLOW FILTERING;
--> refused: syntax
SELECT ttl(at) FROM metrics;
--> refused: invalid
SELECT DISTINCT host, day, token(host, day) FROM metrics WHERE token(host, day) >= token('10.0.0.1', '2024-05-01');
--> host inet | day date | system.token(host, day) bigint
--> 10.0.0.1 | 2024-05-01 | -8320709590906595841
--> 10.0.0.2 | 2024-05-01 | -7036520121896299950
--> (live rows 3, tombstones 0)
SELECT DISTINCT host FROM metrics;
--> refused: invalid
SELECT at FROM metrics WHERE host = '10.0.0.1' ALLOW FILTERING;
--> at time
--> 00:10:00.500
--> 00:00
--> (live rows 4, tombstones 0)
SELECT at FROM metrics WHERE (host, day) IN (('10.0.0.1', '2024-05-01'));
--> refused: invalid
SELECT at FROM metrics WHERE host IN ('10.0.0.2', '10.0.0.1') AND day IN ('2024-05-01', (date) '2024-05-02' - 1d) PER PARTITION LIMIT 1;
--> at time
--> 00:10:00.500
--> 01:00
--> (live rows 3, tombstones 0)
SELECT at FROM metrics WHERE labels['env'] = 'prod' ALLOW FILTERING;
--> refused: invalid
SELECT labels['env'] FROM metrics WHERE labels CONTAINS 'db' ALLOW FILTERING;
--> labels['env'] text
--> 'prod'
--> (live rows 3, tombstones 0)
SELECT at FROM metrics BYPASS CACHE;
--> refused: syntax
SELECT at FROM metrics USING TIMEOUT 5s;
--> refused: syntax
-- @wait 700
SELECT at, cpu FROM metrics WHERE host = '10.0.0.1' AND day = '2024-05-01';
--> at time | cpu double
--> 00:10:00.500 | 0.001
--> 00:00 | 0.5
--> (live rows 3, tombstones 0)
DELETE FROM metrics USING TIMESTAMP 1 WHERE host = '10.0.0.1' AND day = '2024-05-01';
--> ok
-- @wait 90000
SELECT * FROM metrics;
--> host inet | day date | at time | rack text | cpu double | labels map<text, text> | took duration
--> 10.0.0.1 | 2024-05-01 | 00:10:00.500 | null | 0.001 | null | 2m
--> (live rows 1, tombstones 5)
UPDATE totals SET hits = hits + 1, bytes = bytes + 4096 WHERE host = '10.0.0.1' AND name = 'get';
--> ok
UPDATE totals SET hits += 2, bytes -= 96 WHERE host = '10.0.0.1' AND name IN ('get', 'put');
--> ok
UPDATE totals SET hits = hits+1 WHERE host = '10.0.0.1' AND name = 'get';
--> ok
UPDATE totals SET hits = hits-1 WHERE host = '10.0.0.1' AND name = 'get';
--> ok
UPDATE totals SET hits = 1 + hits WHERE host = '10.0.0.1' AND name = 'get';
--> refused: invalid
UPDATE totals SET hits = hits + 1.5 WHERE host = '10.0.0.1' AND name = 'get';
--> refused: invalid
UPDATE totals SET hits = 0 WHERE host = '10.0.0.1' AND name = 'get';
--> refused: invalid
UPDATE totals SET hits++ WHERE host = '10.0.0.1' AND name = 'get';
--> refused: syntax
SELECT name, bytes / hits, cast(bytes AS double) / hits, counterAsBlob(hits) FROM totals;
--> name text | bytes / hits bigint | cast(bytes as double) / hits double | system.counterasblob(hits) blob
--> 'get' | 1333 | 1333.3333333333333 | 0x0000000000000003
--> 'put' | -48 | -48.0 | 0x0000000000000002
--> (live rows 2, tombstones 0)
SELECT sum(hits), avg(bytes), max(hits) FROM totals;
--> system.sum(hits) counter | system.avg(bytes) counter | system.max(hits) counter
--> 5 | 1952 | 3
--> (live rows 2, tombstones 0)
SELECT name FROM totals WHERE hits > 2 ALLOW FILTERING;
--> name text
--> 'get'
--> (live rows 2, tombstones 0)
ALTER TABLE totals ADD note text;
--> refused: invalid
ALTER TABLE totals WITH default_time_to_live = 10;
--> refused: invalid
ALTER TABLE IF EXISTS totals ADD IF NOT EXISTS (hits counter, errors counter);
--> ok
ALTER TABLE IF EXISTS nothing ADD x int;
--> ok
ALTER TABLE metrics WITH compaction = {'class': 'LeveledCompactionStrategy', 'sstable_size_in_mb': 160, 'fanout_size': 10} AND bloom_filter_fp_chance = 0.1;
--> ok
ALTER TABLE metrics WITH compaction = {'class': 'DateTieredCompactionStrategy'};
--> refused: invalid
ALTER TABLE metrics WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'enabled': 'false', 'min_threshold': 8, 'max_threshold': 64, 'only_purge_repaired_tombstones': 'true'};
--> ok
ALTER TABLE metrics WITH compaction = {'min_threshold': 8};
--> refused: invalid
ALTER TABLE metrics WITH compression = {'sstable_compression': 'LZ4Compressor'};
--> refused: invalid
ALTER TABLE metrics WITH compression = {'class': 'LZ4Compressor', 'chunk_length_kb': 4};
--> refused: invalid
ALTER TABLE metrics WITH compression = {'class': 'LZ4Compressor', 'chunk_length_in_kb': 4, 'lz4_compressor_type': 'high'};
--> ok
ALTER TABLE metrics WITH caching = 'ALL';
--> refused: syntax
ALTER TABLE metrics WITH caching = {'keys': 'all', 'rows_per_partition': 'none'};
--> ok
ALTER TABLE metrics WITH read_repair_chance = 0.0;
--> refused: syntax
ALTER TABLE metrics WITH dclocal_read_repair_chance = 0.1;
--> refused: syntax
ALTER TABLE metrics WITH speculative_retry = 'MIN(99p,50ms)' AND additional_write_policy = '95PERCENTILE' AND read_repair = 'none';
--> ok
ALTER TABLE metrics WITH gc_grace_seconds = '3600' AND crc_check_chance = 0.5 AND memtable_flush_period_in_ms = 3600000;
--> ok
ALTER TABLE metrics WITH CLUSTERING ORDER BY (at ASC);
--> refused: syntax
ALTER TABLE metrics WITH incremental_backups = false AND allow_auto_snapshot = false;
--> ok
ALTER TABLE metrics RENAME at TO time_of_day AND host TO node;
--> ok
ALTER TABLE metrics DROP IF EXISTS (took, absent);
--> ok
ALTER TABLE metrics ALTER rack MASKED WITH mask_inner(1, null);
--> ok
DESC metrics;
--> keyspace_name text | type text | name text | create_statement text
--> 'upkeep' | 'table' | 'metrics' | 'CREATE TABLE upkeep.metrics (\n    node inet,\n    day date,\n    time_of_day time,\n    rack text static MASKED WITH system.mask_inner(1, null),\n    cpu double,\n    labels frozen<map<text, text>>,\n    PRIMARY KEY ((node, day), time_of_day)\n) WITH CLUSTERING ORDER BY (time_of_day DESC)\n    AND additional_write_policy = ''95p''\n    AND allow_auto_snapshot = false\n    AND bloom_filter_fp_chance = 0.1\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''enabled'': ''false'', ''max_threshold'': ''64'', ''min_threshold'': ''8'', ''only_purge_repaired_tombstones'': ''true''}\n    AND compression = {''chunk_length_in_kb'': ''4'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor'', ''lz4_compressor_type'': ''high''}\n    AND memtable = ''default''\n    AND crc_check_chance = 0.5\n    AND default_time_to_live = 86400\n    AND extensions = {}\n    AND gc_grace_seconds = 3600\n    AND incremental_backups = false\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 3600000\n    AND min_index_interval = 128\n    AND read_repair = ''NONE''\n    AND speculative_retry = ''MIN(99p,50ms)'';'
DESC upkeep.totals;
--> keyspace_name text | type text | name text | create_statement text
--> 'upkeep' | 'table' | 'totals' | 'CREATE TABLE upkeep.totals (\n    host inet,\n    name text,\n    bytes counter,\n    errors counter,\n    hits counter,\n    PRIMARY KEY (host, name)\n) WITH CLUSTERING ORDER BY (name ASC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
DESC TABLES;
--> keyspace_name text | type text | name text
--> 'upkeep' | 'table' | 'metrics'
--> 'upkeep' | 'table' | 'schema_lock'
--> 'upkeep' | 'table' | 'totals'
DESCRIBE ONLY KEYSPACE upkeep;
--> keyspace_name text | type text | name text | create_statement text
--> 'upkeep' | 'keyspace' | 'upkeep' | 'CREATE KEYSPACE upkeep WITH replication = {''class'': ''SimpleStrategy'', ''replication_factor'': ''1''}  AND durable_writes = false;'
SELECT table_name, gc_grace_seconds, default_time_to_live, compaction, compression, caching, speculative_retry, flags FROM system_schema.tables WHERE keyspace_name = 'upkeep';
--> table_name text | gc_grace_seconds int | default_time_to_live int | compaction map<text, text> | compression map<text, text> | caching map<text, text> | speculative_retry text | flags set<text>
--> 'metrics' | 3600 | 86400 | {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'enabled': 'false', 'max_threshold': '64', 'min_threshold': '8', 'only_purge_repaired_tombstones': 'true'} | {'chunk_length_in_kb': '4', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor', 'lz4_compressor_type': 'high'} | {'keys': 'ALL', 'rows_per_partition': 'NONE'} | 'MIN(99p,50ms)' | {'compound'}
--> 'schema_lock' | 0 | 60 | {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4'} | {'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor'} | {'keys': 'ALL', 'rows_per_partition': 'NONE'} | '99p' | {'compound'}
--> 'totals' | 864000 | 0 | {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4'} | {'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor'} | {'keys': 'ALL', 'rows_per_partition': 'NONE'} | '99p' | {'compound', 'counter'}
SELECT count(*) FROM system_schema.columns WHERE keyspace_name = 'upkeep' GROUP BY table_name;
--> count bigint
--> 6
--> 2
--> 5
SELECT table_name, column_name, type, kind FROM system_schema.dropped_columns WHERE keyspace_name = 'upkeep';
--> table_name text | column_name text | type text | kind text
--> 'metrics' | 'took' | 'duration' | 'regular'
SELECT table_name, column_name, function_name, function_argument_values FROM system_schema.column_masks WHERE keyspace_name = 'upkeep';
--> table_name text | column_name text | function_name text | function_argument_values list<text>
--> 'metrics' | 'rack' | 'mask_inner' | ['1', '']
SELECT view_name FROM system_schema.views WHERE keyspace_name = 'upkeep';
--> view_name text
SELECT function_name FROM system_schema.functions WHERE keyspace_name = 'upkeep';
--> function_name text
SELECT aggregate_name FROM system_schema.aggregates WHERE keyspace_name = 'upkeep';
--> aggregate_name text
SELECT trigger_name FROM system_schema.triggers WHERE keyspace_name = 'upkeep';
--> trigger_name text
SELECT JSON * FROM system_schema.keyspaces WHERE keyspace_name = 'upkeep';
--> [json] text
--> '{"keyspace_name": "upkeep", "durable_writes": false, "replication": {"class": "org.apache.cassandra.locator.SimpleStrategy", "replication_factor": "1"}}'
SELECT columnfamily_name FROM system.schema_columnfamilies;
--> refused: invalid
SELECT release_version, cql_version, partitioner, data_center, rack FROM system.local;
--> release_version text | cql_version text | partitioner text | data_center text | rack text
--> '5.0.9' | '3.4.7' | 'org.apache.cassandra.dht.Murmur3Partitioner' | 'datacenter1' | 'rack1'
SELECT key FROM system.local WHERE key = 'local';
--> key text
--> 'local'
SELECT peer FROM system.peers;
--> peer inet
SELECT peer, peer_port FROM system.peers_v2;
--> peer inet | peer_port int
-- @varies
SELECT now(), toTimestamp(now()), uuid(), currentDate() FROM system.local;
--> system.now() timeuuid | system.totimestamp(system.now()) timestamp | system.uuid() uuid | system.currentdate() date
--> (rows 1)
-- @varies
SELECT schema_version, host_id, tokens, cluster_name, listen_address, rpc_address, native_protocol_version, bootstrapped FROM system.local;
--> schema_version uuid | host_id uuid | tokens set<text> | cluster_name text | listen_address inet | rpc_address inet | native_protocol_version text | bootstrapped text
--> (rows 1)
SELECT dateOf(now()) FROM system.local;
--> refused: invalid
ALTER KEYSPACE upkeep WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': '1'};
--> ok
ALTER KEYSPACE upkeep WITH replication = {'class': 'SimpleStrategy'};
--> ok
DESCRIBE ONLY KEYSPACE upkeep;
--> keyspace_name text | type text | name text | create_statement text
--> 'upkeep' | 'keyspace' | 'upkeep' | 'CREATE KEYSPACE upkeep WITH replication = {''class'': ''SimpleStrategy'', ''replication_factor'': ''1''}  AND durable_writes = false;'
TRUNCATE IF EXISTS totals;
--> refused: syntax
TRUNCATE upkeep.totals;
--> ok
DROP COLUMNFAMILY IF EXISTS totals;
--> ok
DROP INDEX IF EXISTS upkeep.none;
--> ok
DROP MATERIALIZED VIEW IF EXISTS none;
--> ok
DROP TYPE IF EXISTS nowhere.none;
--> ok
DROP MATERIALIZED VIEW metrics;
--> refused: invalid
