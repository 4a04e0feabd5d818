-- Courses and enrolments, with nested values, views and legacy indexes.
CREATE KEYSPACE school WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = false;
--> ok
USE school;
--> ok
CREATE TYPE phone (country smallint, number text);
--> ok
CREATE TYPE contact (email text, phones list<frozen<phone>>);
--> ok
CREATE TYPE guardian (name text, contact contact);
--> refused: invalid
CREATE TYPE guardian (name text, contact frozen<contact>);
--> ok
CREATE TABLE students (id int PRIMARY KEY, name text, year tinyint, contact contact);
--> refused: invalid
CREATE TABLE students (id int PRIMARY KEY, name text, year tinyint, contact frozen<contact>, guardians map<text, frozen<guardian>>, marks list<float>, seat tuple<text, int>, photo blob, clubs set<text>, week map<int, frozen<set<time>>>);
--> ok
CREATE TABLE enrolments (course text, term text, student int, grade decimal, passed boolean, teacher text, PRIMARY KEY ((course, term), student));
--> ok
CREATE MATERIALIZED VIEW by_student AS SELECT course, term, student, grade FROM enrolments WHERE course IS NOT NULL AND term IS NOT NULL AND student IS NOT NULL PRIMARY KEY (student, term, course) WITH CLUSTERING ORDER BY (term DESC, course ASC);
--> ok
CREATE MATERIALIZED VIEW ranking AS SELECT * FROM enrolments WHERE course IS NOT NULL AND term = '2024S' AND student IS NOT NULL AND grade IS NOT NULL PRIMARY KEY (course, grade, term, student) WITH CLUSTERING ORDER BY (grade DESC);
--> refused: invalid
CREATE MATERIALIZED VIEW ranking AS SELECT * FROM enrolments WHERE course IS NOT NULL AND term = '2024S' AND student IS NOT NULL AND grade IS NOT NULL PRIMARY KEY (course, grade, term, student) WITH CLUSTERING ORDER BY (grade DESC, term ASC, student ASC);
--> ok
CREATE MATERIALIZED VIEW failing AS SELECT * FROM enrolments WHERE course IS NOT NULL AND term IS NOT NULL AND student IS NOT NULL AND passed = false PRIMARY KEY (passed, course, term, student);
--> refused: invalid
CREATE MATERIALIZED VIEW low AS SELECT * FROM enrolments WHERE course IS NOT NULL AND term IS NOT NULL AND student IS NOT NULL AND grade < 2 PRIMARY KEY (student, course, term);
--> refused: invalid
CREATE MATERIALIZED VIEW sizes AS SELECT course, count(*) FROM enrolments WHERE course IS NOT NULL PRIMARY KEY (course);
--> refused: invalid
CREATE INDEX ON students (year);
--> ok
CREATE INDEX ON students (KEYS(guardians));
--> ok
CREATE INDEX ON students (seat);
--> ok
CREATE INDEX ON students (VALUES(clubs));
--> ok
CREATE INDEX ON students (FULL(contact));
--> refused: invalid
CREATE INDEX ON enrolments (term);
--> ok
INSERT INTO students (id, name, year, contact, seat, photo) VALUES (1, 'Zoë 🎓', 2, {email: 'z@example.org', phones: [{country: 44, number: '1'}]}, ('A', 1), 0xCAFE);
--> ok
INSERT INTO students (id, name, year, contact) VALUES (2, 'Li', 2, {'email': 'l@example.org'});
--> refused: invalid
INSERT INTO students (id, name, year, contact, seat, photo) VALUES (2, 'Li', 2, ('l@example.org', null), ('A'), textAsBlob('li'));
--> crashed
INSERT INTO students (id, name, year, guardians, week) VALUES (3, '', 1, {'mother': {name: 'M', contact: {phones: [{number: '2'}]}}}, {1: {'09:00:00', '08:00:00'}, 2: {}});
--> ok
INSERT INTO students (id, name, marks, clubs) VALUES (4, 'Kai', [], {});
--> ok
INSERT INTO students (id, name, marks) VALUES (4, 'Kai', [1, null]);
--> refused: invalid
INSERT INTO students (id, name, photo) VALUES (4, 'Kai', 'cafe');
--> refused: invalid
INSERT INTO students (id, name, name) VALUES (4, 'Kai', 'Kai');
--> refused: invalid
INSERT INTO students (name) VALUES ('Kai');
--> refused: invalid
UPDATE students SET marks = marks + [1.5, 2, 1.5], clubs = clubs + {'chess', 'Choir'} WHERE id = 1;
--> ok
UPDATE students SET marks = [3.3] + marks WHERE id = 1;
--> ok
UPDATE students SET marks[1] = 1.7 WHERE id = 1;
--> ok
UPDATE students SET marks[-1] = 1.7 WHERE id = 1;
--> refused: invalid
UPDATE students SET marks[0] = 1 WHERE id = 4;
--> refused: invalid
UPDATE students SET marks = marks - [1.5] WHERE id = 1 IF marks[0] > 3 AND clubs CONTAINS 'chess';
--> [applied] boolean
--> true
UPDATE students SET contact.email = 'new' WHERE id = 1;
--> refused: invalid
UPDATE students SET guardians['mother'].name = 'N' WHERE id = 3;
--> refused: syntax
UPDATE students SET week[2] = {'10:00:00'}, week[3] = null WHERE id = 3;
--> ok
UPDATE students USING TTL 3600 SET clubs = clubs + {'trial'} WHERE id = 1;
--> ok
SELECT * FROM students;
--> id int | clubs set<text> | contact contact | guardians map<text, guardian> | marks list<float> | name text | photo blob | seat tuple<text, int> | week map<int, set<time>> | year tinyint
--> 1 | {'Choir', 'chess', 'trial'} | {email: 'z@example.org', phones: [{country: 44, number: '1'}]} | null | [3.3, 1.7, 2.0] | 'Zoë 🎓' | 0xcafe | ('A', 1) | null | 2
--> 4 | null | null | null | null | 'Kai' | null | null | null | null
--> 3 | null | null | {'mother': {name: 'M', contact: {email: null, phones: [{country: null, number: '2'}]}}} | null | '' | null | null | {1: {08:00, 09:00}, 2: {10:00}} | 1
--> (live rows 3, tombstones 2)
SELECT ttl(clubs), ttl(clubs['trial']), ttl(marks), ttl(seat) FROM students WHERE id = 1;
--> ttl(clubs) list<int> | ttl(clubs['trial']) int | ttl(marks) list<int> | ttl(seat) int
--> [null, null, 3600] | 3600 | [null, null, null] | null
--> (live rows 1, tombstones 1)
SELECT contact.email, contact.phones, guardians['mother'].contact.phones, week[1], week[2..] FROM students WHERE id IN (3, 1);
--> contact.email text | contact.phones list<phone> | guardians['mother'].contact.phones list<phone> | week[1] set<time> | week[2..] map<int, set<time>>
--> 'z@example.org' | [{country: 44, number: '1'}] | null | null | null
--> null | null | [{country: null, number: '2'}] | {08:00, 09:00} | {2: {10:00}}
--> (live rows 2, tombstones 2)
SELECT contact.phones[0] FROM students;
--> refused: invalid
SELECT marks[0] FROM students;
--> refused: invalid
SELECT seat[0] FROM students;
--> refused: invalid
SELECT collection_max(marks), collection_avg(marks), collection_min(clubs), blobAsText(photo) FROM students WHERE id = 2;
--> system.collection_max(marks) float | system.collection_avg(marks) float | system.collection_min(clubs) text | system.blobastext(photo) text
--> (live rows 0, tombstones 0)
SELECT collection_max(marks), collection_avg(marks), collection_min(clubs), blobAsInt(photo) FROM students WHERE id = 1;
--> refused: invalid
SELECT length(name) FROM students;
--> refused: invalid
SELECT toJson(contact), to_json(week), toJson(photo), toJson(seat) FROM students;
--> system.tojson(contact) text | system.to_json(week) text | system.tojson(photo) text | system.tojson(seat) text
--> '{"email": "z@example.org", "phones": [{"country": 44, "number": "1"}]}' | 'null' | '"0xcafe"' | '["A", 1]'
--> 'null' | 'null' | 'null' | 'null'
--> 'null' | '{"1": ["08:00:00.000000000", "09:00:00.000000000"], "2": ["10:00:00.000000000"]}' | 'null' | 'null'
--> (live rows 3, tombstones 2)
SELECT {'name': name}, [id, id + 1], (id, name), {name} FROM students WHERE id = 1;
--> refused: invalid
SELECT mask_outer(name, 1, 1, '#'), mask_default(marks), mask_null(year), mask_replace(name, 'x'), mask_hash(name) FROM students WHERE id = 1;
--> system.mask_outer(name, 1, 1, '#') text | system.mask_default(marks) list<float> | system.mask_null(year) tinyint | system.mask_replace(name, 'x') text | system.mask_hash(name) blob
--> '#oë ?#' | [] | null | 'x' | 0x9ddc07399d58e081688122e7c05f917c39620f2f84495ff4a110aac7b2e503a8
--> (live rows 1, tombstones 1)
SELECT id FROM students WHERE year = 2;
--> id int
--> 1
--> (live rows 1, tombstones 1)
SELECT id FROM students WHERE year >= 2;
--> refused: invalid
SELECT id FROM students WHERE year = 2 AND clubs CONTAINS 'chess';
--> refused: invalid
SELECT id FROM students WHERE year = 2 AND name = 'Li' ALLOW FILTERING;
--> id int
--> (live rows 1, tombstones 1)
SELECT id FROM students WHERE guardians CONTAINS KEY 'mother';
--> id int
--> 3
--> (live rows 1, tombstones 1)
SELECT id FROM students WHERE seat = ('A', 1);
--> id int
--> 1
--> (live rows 1, tombstones 1)
SELECT id FROM students WHERE seat > ('A') ALLOW FILTERING;
--> id int
--> 1
--> (live rows 3, tombstones 2)
SELECT id FROM students WHERE clubs = {'chess'} ALLOW FILTERING;
--> refused: invalid
SELECT id FROM students WHERE clubs NOT CONTAINS 'chess' ALLOW FILTERING;
--> refused: syntax
SELECT id FROM students WHERE name = '' ALLOW FILTERING;
--> id int
--> 3
--> (live rows 3, tombstones 2)
BEGIN UNLOGGED BATCH USING TIMESTAMP 100
  INSERT INTO enrolments (course, term, student, grade, passed) VALUES ('db', '2024S', 1, 3.7, true);
  INSERT INTO enrolments (course, term, student, grade, passed) VALUES ('db', '2024S', 2, 1.0, false);
  INSERT INTO enrolments (course, term, student) VALUES ('db', '2024S', 3);
  INSERT INTO enrolments (course, term, student, grade, passed) VALUES ('os', '2023W', 1, 2.30, TRUE);
APPLY BATCH;
--> ok
BEGIN BATCH SELECT * FROM enrolments; APPLY BATCH;
--> refused: syntax
UPDATE enrolments SET passed = 1 WHERE course = 'db' AND term = '2024S' AND student = 2;
--> refused: invalid
UPDATE enrolments SET passed = 'true' WHERE course = 'db' AND term = '2024S' AND student = 2;
--> refused: invalid
SELECT * FROM by_student WHERE student = 1;
--> student int | term text | course text | grade decimal
--> 1 | '2024S' | 'db' | 3.7
--> 1 | '2023W' | 'os' | 2.30
--> (live rows 2, tombstones 0)
SELECT student, avg(grade) FROM by_student GROUP BY student;
--> student int | system.avg(grade) decimal
--> 1 | 3.00
--> 2 | 1.0
--> 3 | 0
--> (live rows 4, tombstones 0)
SELECT student, grade, writetime(passed) FROM ranking WHERE course = 'db' LIMIT 2;
--> student int | grade decimal | writetime(passed) bigint
--> 1 | 3.7 | 100
--> 2 | 1.0 | 100
--> (live rows 2, tombstones 0)
SELECT * FROM failing WHERE passed = false;
--> refused: invalid
UPDATE enrolments SET grade = 4, passed = true WHERE course = 'db' AND term = '2024S' AND student = 2;
--> ok
-- @uncounted
SELECT student, grade FROM ranking WHERE course = 'db' AND grade > 3;
--> student int | grade decimal
--> 2 | 4
--> 1 | 3.7
-- @uncounted
SELECT * FROM failing;
--> refused: invalid
SELECT course, student FROM enrolments WHERE term = '2024S';
--> course text | student int
--> 'db' | 1
--> 'db' | 2
--> 'db' | 3
--> (live rows 3, tombstones 0)
SELECT course, student FROM enrolments WHERE term = '2024S' AND student = 1;
--> refused: invalid
SELECT course, student FROM enrolments WHERE term = '2024S' ORDER BY student DESC;
--> refused: invalid
DELETE FROM by_student WHERE student = 1;
--> refused: invalid
TRUNCATE by_student;
--> refused: invalid
ALTER TABLE enrolments DROP teacher;
--> refused: invalid
ALTER TABLE enrolments ADD room text;
--> ok
DESCRIBE MATERIALIZED VIEW ranking;
--> keyspace_name text | type text | name text | create_statement text
--> 'school' | 'materialized_view' | 'ranking' | 'CREATE MATERIALIZED VIEW school.ranking AS\n    SELECT *\n    FROM school.enrolments\n    WHERE course IS NOT NULL AND term = ''2024S'' AND student IS NOT NULL AND grade IS NOT NULL\n    PRIMARY KEY (course, grade, term, student)\n WITH CLUSTERING ORDER BY (grade DESC, term ASC, student ASC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
ALTER MATERIALIZED VIEW ranking WITH comment = 'best first';
--> ok
ALTER MATERIALIZED VIEW ranking WITH default_time_to_live = 5;
--> refused: invalid
DROP TABLE enrolments;
--> refused: invalid
ALTER TYPE phone ADD kind text;
--> ok
ALTER TYPE phone RENAME number TO digits AND country TO prefix;
--> ok
ALTER TYPE phone DROP kind;
--> refused: syntax
DROP TYPE phone;
--> refused: invalid
-- @uncounted
SELECT JSON contact FROM students WHERE id = 1;
--> [json] text
--> '{"contact": {"email": "z@example.org", "phones": [{"prefix": 44, "digits": "1", "kind": null}]}}'
DESCRIBE TYPES;
--> keyspace_name text | type text | name text
--> 'school' | 'type' | 'contact'
--> 'school' | 'type' | 'guardian'
--> 'school' | 'type' | 'phone'
DESCRIBE TYPE phone;
--> keyspace_name text | type text | name text | create_statement text
--> 'school' | 'type' | 'phone' | 'CREATE TYPE school.phone (\n    prefix smallint,\n    digits text,\n    kind text\n);'
