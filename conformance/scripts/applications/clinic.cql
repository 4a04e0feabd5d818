-- A clinic's records, as its schema grows over the years.
CREATE KEYSPACE clinic WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE clinic;
--> ok
CREATE TYPE dose (amount decimal, unit text);
--> ok
CREATE TYPE prescription (drug text, dose frozen<dose>, times list<time>);
--> ok
CREATE TYPE chart (current prescription);
--> refused: invalid
CREATE TYPE tally (n counter);
--> refused: invalid
CREATE TYPE empty ();
--> refused: syntax
CREATE TYPE twice (a int, a text);
--> refused: invalid
CREATE TYPE loop (next frozen<loop>);
--> refused: invalid
CREATE TYPE text (a int);
--> refused: syntax
CREATE TABLE visits (patient int, day date, seq int, doctor text, notes text, meds list<frozen<prescription>>, main frozen<dose>, blood text STATIC, vitals map<text, float>, PRIMARY KEY (patient, day, seq)) WITH CLUSTERING ORDER BY (day DESC, seq DESC);
--> ok
CREATE TABLE open_rx (id int PRIMARY KEY, rx prescription);
--> refused: invalid
CREATE TABLE bad (a int, b int, c int, PRIMARY KEY (a, b, c)) WITH CLUSTERING ORDER BY (c DESC);
--> refused: invalid
CREATE TABLE bad (a int, b int, PRIMARY KEY (a, b)) WITH CLUSTERING ORDER BY (b);
--> refused: syntax
CREATE TABLE bad (a int PRIMARY KEY, b int) WITH CLUSTERING ORDER BY (b DESC);
--> refused: invalid
CREATE TABLE bad (a int, b list<int>, PRIMARY KEY (a, b));
--> refused: invalid
CREATE TABLE bad (a int, b int, PRIMARY KEY ((a, b)), PRIMARY KEY (a));
--> refused: invalid
CREATE TABLE bad (a int, b int, PRIMARY KEY (a, (b)));
--> refused: syntax
CREATE TABLE bad (a int, b int, PRIMARY KEY (a, b DESC));
--> refused: syntax
CREATE TABLE bad (a int, b int, PARTITION KEY (a));
--> refused: syntax
CREATE TABLE bad (a int PRIMARY KEY, b int REFERENCES visits);
--> refused: syntax
CREATE TABLE bad (a int PRIMARY KEY, b decimal(10, 2));
--> refused: syntax
CREATE TABLE bad (a int PRIMARY KEY, b text[]);
--> refused: syntax
CREATE TABLE bad (a int PRIMARY KEY, b map<text>);
--> refused: syntax
CREATE TABLE bad (a int PRIMARY KEY, b frozen<int>);
--> refused: syntax
CREATE TABLE bad (a int PRIMARY KEY, b vector<float, 0>);
--> refused: invalid
CREATE TABLE bad (a int PRIMARY KEY) WITH comment = 'a', gc_grace_seconds = 1;
--> refused: syntax
CREATE TABLE bad (a int PRIMARY KEY) WITH comment = 'a' WITH gc_grace_seconds = 1;
--> refused: syntax
CREATE TABLE bad (a int PRIMARY KEY) WITH comment = 'a' AND comment = 'b';
--> refused: syntax
CREATE TABLE bad (a int PRIMARY KEY) WITH compaction = 'LeveledCompactionStrategy';
--> refused: syntax
CREATE TABLE bad (a int PRIMARY KEY) WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'WEEKS'};
--> refused: invalid
CREATE TABLE first_key (PRIMARY KEY (a), a int);
--> ok
CREATE TABLE classes (a 'org.apache.cassandra.db.marshal.UTF8Type' PRIMARY KEY, b 'LongType');
--> ok
INSERT INTO visits (patient, day, seq, doctor, blood, main, vitals, meds) VALUES (1, '2023-05-02', 1, 'Osei', 'A+', {amount: 2.50, unit: 'mg'}, {'pulse': 61, 'temp': 36.6}, [{drug: 'x', dose: {amount: 5, unit: 'ml'}, times: ['08:00:00', '20:00:00']}]);
--> ok
INSERT INTO visits (patient, day, seq, doctor, notes) VALUES (1, '2023-05-02', 2, 'Osei', null);
--> ok
INSERT INTO visits (patient, day, seq, doctor, main) VALUES (1, '2024-01-09', 1, 'Varga', {unit: 'mg', amount: 2.5});
--> ok
INSERT INTO visits (patient, day, seq, doctor, blood) VALUES (2, '2024-01-09', 1, 'Varga', '0-');
--> ok
INSERT INTO visits (patient, day, blood) VALUES (3, '2024-01-09', 'B+');
--> refused: invalid
UPDATE visits SET blood = 'B+' WHERE patient = 3;
--> ok
UPDATE visits SET blood = 'B+' WHERE patient = 3 AND day = '2024-01-09' AND seq = 1;
--> refused: invalid
UPDATE visits SET blood = 'AB' WHERE patient = 3 IF blood = 'B-';
--> [applied] boolean | blood text
--> false | 'B+'
INSERT INTO visits (patient, blood) VALUES (1, 'B+') IF NOT EXISTS;
--> [applied] boolean | patient int | day date | seq int | blood text | doctor text | main dose | meds list<prescription> | notes text | vitals map<text, float>
--> false | 1 | 2024-01-09 | 1 | 'A+' | null | null | null | null | null
INSERT INTO visits (patient, day, seq) VALUES (3, '2024-02-01', 1) IF NOT EXISTS;
--> [applied] boolean
--> true
SELECT patient, day, seq, blood FROM visits;
--> patient int | day date | seq int | blood text
--> 1 | 2024-01-09 | 1 | 'A+'
--> 1 | 2023-05-02 | 2 | 'A+'
--> 1 | 2023-05-02 | 1 | 'A+'
--> 2 | 2024-01-09 | 1 | '0-'
--> 3 | 2024-02-01 | 1 | 'B+'
--> (live rows 8, tombstones 1)
SELECT blood FROM visits WHERE patient = 1;
--> blood text
--> 'A+'
--> 'A+'
--> 'A+'
--> (live rows 4, tombstones 1)
SELECT DISTINCT blood FROM visits WHERE patient = 1;
--> blood text
--> 'A+'
--> (live rows 2, tombstones 0)
SELECT JSON meds, main, vitals FROM visits WHERE patient = 1 AND day = '2023-05-02' AND seq = 1;
--> [json] text
--> '{"meds": [{"drug": "x", "dose": {"amount": 5, "unit": "ml"}, "times": ["08:00:00.000000000", "20:00:00.000000000"]}], "main": {"amount": 2.50, "unit": "mg"}, "vitals": {"pulse": 61.0, "temp": 36.6}}'
--> (live rows 1, tombstones 0)
SELECT avg(vitals['pulse']), max(main.amount), sum(main.amount), collection_avg(map_values(vitals)) FROM visits WHERE patient = 1;
--> system.avg(vitals['pulse']) float | system.max(main.amount) decimal | system.sum(main.amount) decimal | system.collection_avg(system.map_values(vitals)) float
--> 61.0 | 2.5 | 5.00 | null
--> (live rows 4, tombstones 1)
SELECT day, seq FROM visits WHERE vitals['temp'] > 36 ALLOW FILTERING;
--> refused: invalid
SELECT day, seq FROM visits WHERE vitals['temp'] = 36.6 ALLOW FILTERING;
--> day date | seq int
--> 2023-05-02 | 1
--> (live rows 5, tombstones 1)
SELECT day, seq FROM visits WHERE main = {amount: 2.5, unit: 'mg'} ALLOW FILTERING;
--> day date | seq int
--> 2024-01-09 | 1
--> 2023-05-02 | 1
--> (live rows 5, tombstones 1)
CREATE INDEX by_doctor ON visits (doctor) USING 'sai';
--> ok
CREATE INDEX by_blood ON visits (blood) USING 'sai';
--> ok
CREATE INDEX by_day ON visits (day) USING 'sai';
--> ok
CREATE INDEX by_main ON visits (main) USING 'sai';
--> ok
CREATE INDEX by_vital ON visits (values(vitals)) USING 'sai';
--> ok
CREATE INDEX clinic.by_notes ON visits (notes);
--> refused: syntax
CREATE INDEX "by notes" ON visits (notes);
--> refused: invalid
-- @uncounted
SELECT patient, day, seq FROM visits WHERE doctor = 'Varga' AND day >= '2024-01-01';
--> patient int | day date | seq int
--> 1 | 2024-01-09 | 1
--> 2 | 2024-01-09 | 1
-- @uncounted
SELECT patient, day, seq FROM visits WHERE blood = 'A+' LIMIT 2;
--> patient int | day date | seq int
--> 1 | 2024-01-09 | 1
--> 1 | 2023-05-02 | 2
-- @uncounted
SELECT DISTINCT patient FROM visits WHERE blood = 'A+';
--> patient int
--> 1
-- @uncounted
SELECT patient, day FROM visits WHERE main = {amount: 2.5, unit: 'mg'};
--> patient int | day date
--> 1 | 2024-01-09
-- @uncounted
SELECT patient, day FROM visits WHERE vitals CONTAINS 61;
--> patient int | day date
--> 1 | 2023-05-02
SELECT patient FROM visits WHERE patient IN (1, 2) AND doctor = 'Osei';
--> refused: invalid
SELECT patient FROM visits WHERE patient = 1 AND doctor = 'Osei' ORDER BY day ASC;
--> refused: invalid
DELETE FROM visits WHERE doctor = 'Osei';
--> refused: invalid
ALTER TYPE dose ADD route text;
--> ok
-- @uncounted
SELECT main, main.route, meds FROM visits WHERE patient = 1;
--> main dose | main.route text | meds list<prescription>
--> {amount: 2.5, unit: 'mg', route: null} | null | null
--> null | null | null
--> {amount: 2.50, unit: 'mg', route: null} | null | [{drug: 'x', dose: {amount: 5, unit: 'ml', route: null}, times: [08:00, 20:00]}]
ALTER TYPE dose RENAME unit TO units;
--> ok
-- @uncounted
SELECT JSON main FROM visits WHERE patient = 1 LIMIT 1;
--> [json] text
--> '{"main": {"amount": 2.5, "units": "mg", "route": null}}'
ALTER TABLE visits RENAME seq TO number;
--> ok
ALTER TABLE visits RENAME day TO date;
--> refused: invalid
ALTER TABLE visits RENAME notes TO remarks;
--> refused: invalid
ALTER TABLE visits DROP notes;
--> ok
ALTER TABLE visits ADD notes list<text>;
--> refused: invalid
ALTER TABLE visits ADD notes blob;
--> ok
ALTER TABLE visits ADD IF NOT EXISTS (doctor text, room int);
--> ok
ALTER TABLE visits DROP IF EXISTS (ward, room);
--> ok
-- @uncounted
SELECT patient, number, notes FROM visits WHERE patient = 1 AND day = '2023-05-02' AND number >= 1;
--> patient int | number int | notes blob
--> 1 | 2 | null
--> 1 | 1 | null
DROP INDEX by_blood;
--> ok
DROP INDEX by_blood;
--> refused: invalid
DROP INDEX by_day ON visits;
--> refused: syntax
ALTER INDEX by_day RENAME TO by_date;
--> refused: syntax
DELETE blood FROM visits WHERE patient = 1;
--> ok
DELETE FROM visits WHERE patient = 1 AND (day, number) <= ('2023-05-02', 1);
--> ok
-- @uncounted
SELECT patient, day, number, blood FROM visits;
--> patient int | day date | number int | blood text
--> 1 | 2024-01-09 | 1 | null
--> 1 | 2023-05-02 | 2 | null
--> 2 | 2024-01-09 | 1 | '0-'
--> 3 | 2024-02-01 | 1 | 'B+'
DESCRIBE TYPE prescription;
--> keyspace_name text | type text | name text | create_statement text
--> 'clinic' | 'type' | 'prescription' | 'CREATE TYPE clinic.prescription (\n    drug text,\n    dose frozen<dose>,\n    times list<time>\n);'
DESCRIBE TABLE visits;
--> keyspace_name text | type text | name text | create_statement text
--> 'clinic' | 'table' | 'visits' | 'CREATE TABLE clinic.visits (\n    patient int,\n    day date,\n    number int,\n    blood text static,\n    doctor text,\n    main frozen<dose>,\n    notes blob,\n    meds list<frozen<prescription>>,\n    vitals map<text, float>,\n    PRIMARY KEY (patient, day, number)\n) WITH CLUSTERING ORDER BY (day DESC, number DESC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
--> 'clinic' | 'index' | 'by_day' | 'CREATE CUSTOM INDEX by_day ON clinic.visits (day) USING ''sai'';'
--> 'clinic' | 'index' | 'by_doctor' | 'CREATE CUSTOM INDEX by_doctor ON clinic.visits (doctor) USING ''sai'';'
--> 'clinic' | 'index' | 'by_main' | 'CREATE CUSTOM INDEX by_main ON clinic.visits (main) USING ''sai'';'
--> 'clinic' | 'index' | 'by_vital' | 'CREATE CUSTOM INDEX by_vital ON clinic.visits (values(vitals)) USING ''sai'';'
DESCRIBE TABLE classes;
--> keyspace_name text | type text | name text | create_statement text
--> 'clinic' | 'table' | 'classes' | 'CREATE TABLE clinic.classes (\n    a text PRIMARY KEY,\n    b bigint\n) WITH additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
SELECT type_name, field_names, field_types FROM system_schema.types WHERE keyspace_name = 'clinic';
--> type_name text | field_names list<text> | field_types list<text>
--> 'dose' | ['amount', 'units', 'route'] | ['decimal', 'text', 'text']
--> 'prescription' | ['drug', 'dose', 'times'] | ['text', 'frozen<dose>', 'list<time>']
SELECT column_name, type, kind, position FROM system_schema.columns WHERE keyspace_name = 'clinic' AND table_name = 'visits';
--> column_name text | type text | kind text | position int
--> 'blood' | 'text' | 'static' | -1
--> 'day' | 'date' | 'clustering' | 0
--> 'doctor' | 'text' | 'regular' | -1
--> 'main' | 'frozen<dose>' | 'regular' | -1
--> 'meds' | 'list<frozen<prescription>>' | 'regular' | -1
--> 'notes' | 'blob' | 'regular' | -1
--> 'number' | 'int' | 'clustering' | 1
--> 'patient' | 'int' | 'partition_key' | 0
--> 'vitals' | 'map<text, float>' | 'regular' | -1
SELECT table_name, index_name, options['target'] FROM system_schema.indexes WHERE keyspace_name = 'clinic';
--> table_name text | index_name text | options['target'] text
--> 'visits' | 'by_day' | 'day'
--> 'visits' | 'by_doctor' | 'doctor'
--> 'visits' | 'by_main' | 'main'
--> 'visits' | 'by_vital' | 'values(vitals)'
SELECT JSON table_name, column_name, type FROM system_schema.dropped_columns WHERE keyspace_name = 'clinic';
--> [json] text
--> '{"table_name": "visits", "column_name": "notes", "type": "text"}'
--> '{"table_name": "visits", "column_name": "room", "type": "int"}'
DROP TYPE dose;
--> refused: invalid
DROP TABLE visits;
--> ok
DROP TYPE IF EXISTS prescription;
--> ok
DROP TYPE dose;
--> ok
DESCRIBE TYPES;
--> keyspace_name text | type text | name text
