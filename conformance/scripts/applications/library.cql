-- A lending library, as a course on data modelling would build it.
CREATE KEYSPACE IF NOT EXISTS library WITH REPLICATION = { 'class' : 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor' : '1' } AND DURABLE_WRITES = true;
--> ok
use library;
--> ok
CREATE TYPE IF NOT EXISTS phone (country_code int, number text,);
--> ok
CREATE TYPE address (street text, city text, zip int, phones map<text, frozen<phone>>);
--> ok
CREATE TYPE fullname (firstname text, lastname text);
--> ok
CREATE TABLE members (id uuid, name frozen<fullname>, email varchar, addresses map<text, frozen<address>>, home address, joined timestamp, PRIMARY KEY (id));
--> refused: invalid
CREATE TABLE members (id uuid, name frozen<fullname>, email varchar, addresses map<text, frozen<address>>, joined timestamp, PRIMARY KEY (id),) WITH comment='Q1. Find a member';
--> ok
CREATE COLUMNFAMILY books (isbn text PRIMARY KEY, title text, authors list<text>, genres set<text>, year smallint, price decimal, editions map<int, text>);
--> ok
CREATE TABLE loans_by_member (member uuid, name text static, taken timeuuid, isbn text, due date, fine float, PRIMARY KEY (member, taken)) WITH CLUSTERING ORDER BY (taken DESC) AND compaction = {'class': 'LeveledCompactionStrategy', 'sstable_size_in_mb': 160} AND caching = {'keys': 'ALL', 'rows_per_partition': '10'};
--> ok
INSERT INTO members (id, name, email, joined) VALUES (62c36092-82a1-3a00-93d1-46196ee77204, {firstname: 'Mai', lastname: 'O''Neill'}, 'mai@example.org', '2019-04-01 9:05');
--> ok
INSERT INTO members (id, name, email, joined) VALUES ('62c36092-82a1-3a00-93d1-46196ee77205', {firstname: 'Jon'}, 'jon@example.org', '2019-04-01');
--> refused: invalid
INSERT INTO members (id, name, email, joined) VALUES (62C36092-82A1-3A00-93D1-46196EE77205, ('Jon', 'Ek'), $$jon's@example.org$$, '2019-04-01T10:00:00.123456Z');
--> crashed
INSERT INTO members (id, name, email) VALUES (62c36092-82a1-3a00-93d1-46196ee77206, {'firstname': 'Ada', 'lastname': 'Roy'}, 'ada@example.org');
--> refused: invalid
INSERT INTO members (id, email) VALUES (62c36092-82a1-3a00-93d1-46196ee77206, "ada@example.org");
--> refused: syntax
INSERT INTO members (id, joined) VALUES (62c36092-82a1-3a00-93d1-46196ee77206, '04/01/2019');
--> refused: invalid
INSERT INTO members (id, joined) VALUES (62c36092-82a1-3a00-93d1-46196ee77206, '2019-04-01 10:00:00 PST');
--> ok
INSERT INTO members (id, joined) VALUES (62c36092-82a1-3a00-93d1-46196ee77207, '2019-4-1');
--> refused: invalid
INSERT INTO members (id, joined) VALUES (62c36092-82a1-3a00-93d1-46196ee77208, '2019-04-01 10:00:00.000000+0000');
--> ok
INSERT INTO members (id, joined) VALUES (62c36092-82a1-3a00-93d1-46196ee77209, '2019-04-01 10:00:00 UTC');
--> ok
INSERT INTO members (id, joined) VALUES (62c36092-82a1-3a00-93d1-46196ee7720a, '2019-04-01 10:00:00 GMT+2');
--> refused: invalid
INSERT INTO members (id, joined) VALUES (62c36092-82a1-3a00-93d1-46196ee7720b, '2019-04-01 10');
--> refused: invalid
UPDATE members SET addresses = addresses + {'home': {street: '1 Quay', city: 'Cork', zip: 10, phones: {'cell': {country_code: 353, number: '555'}}}} WHERE id = 62c36092-82a1-3a00-93d1-46196ee77204;
--> ok
UPDATE members SET addresses['home'].city = 'Galway' WHERE id = 62c36092-82a1-3a00-93d1-46196ee77204;
--> refused: syntax
UPDATE members SET name.firstname = 'May' WHERE id = 62c36092-82a1-3a00-93d1-46196ee77204;
--> refused: invalid
SELECT name.lastname, addresses['home'].city, addresses['home'].phones['cell'].number FROM members WHERE id = 62c36092-82a1-3a00-93d1-46196ee77204;
--> name.lastname text | addresses['home'].city text | addresses['home'].phones['cell'].number text
--> 'O''Neill' | 'Cork' | '555'
--> (live rows 1, tombstones 0)
SELECT id, joined FROM members;
--> id uuid | joined timestamp
--> 62c36092-82a1-3a00-93d1-46196ee77208 | 2019-04-01T10:00:00Z
--> 62c36092-82a1-3a00-93d1-46196ee77206 | 2019-04-01T17:00:00Z
--> 62c36092-82a1-3a00-93d1-46196ee77204 | 2019-04-01T09:05:00Z
--> 62c36092-82a1-3a00-93d1-46196ee77209 | 2019-04-01T10:00:00Z
--> (live rows 4, tombstones 0)
SELECT JSON name, addresses FROM members WHERE id = 62c36092-82a1-3a00-93d1-46196ee77204;
--> [json] text
--> '{"name": {"firstname": "Mai", "lastname": "O''Neill"}, "addresses": {"home": {"street": "1 Quay", "city": "Cork", "zip": 10, "phones": {"cell": {"country_code": 353, "number": "555"}}}}}'
--> (live rows 1, tombstones 0)
SELECT * FROM members WHERE name = {firstname: 'Jon', lastname: 'Ek'} ALLOW FILTERING;
--> id uuid | addresses map<text, address> | email text | joined timestamp | name fullname
--> (live rows 4, tombstones 0)
SELECT * FROM members WHERE name.firstname = 'Jon' ALLOW FILTERING;
--> refused: syntax
CREATE INDEX ON members (name);
--> ok
SELECT id FROM members WHERE name = {lastname: 'Ek', firstname: 'Jon'};
--> id uuid
--> (live rows 0, tombstones 0)
SELECT m.id FROM members m;
--> refused: syntax
SELECT members.id FROM members;
--> refused: invalid
SELECT library.members.id FROM library.members;
--> refused: invalid
SELECT COUNT(DISTINCT email) FROM members;
--> refused: syntax
SELECT count(*) AS total, count(email) AS "With e-mail" FROM members;
--> total bigint | With e-mail bigint
--> 4 | 1
--> (live rows 4, tombstones 0)
SELECT COUNT(*), id FROM members LIMIT 1;
--> count bigint | id uuid
--> 4 | 62c36092-82a1-3a00-93d1-46196ee77208
--> (live rows 4, tombstones 0)
SELECT * FROM members WHERE email IS NULL;
--> refused: syntax
SELECT * FROM members WHERE email = null ALLOW FILTERING;
--> refused: invalid
SELECT * FROM members WHERE email <> 'a' ALLOW FILTERING;
--> refused: syntax
SELECT * FROM members LIMIT 2 OFFSET 1;
--> refused: syntax
SELECT * FROM members WHERE joined BETWEEN '2019-01-01' AND '2020-01-01' ALLOW FILTERING;
--> refused: syntax
SELECT id FROM members WHERE (joined > '2019-04-01 09:30' AND joined < '2020-01-01') ALLOW FILTERING;
--> refused: syntax
SELECT id FROM members WHERE (joined > '2019-04-01 09:30') AND (joined < '2020-01-01') ALLOW FILTERING;
--> id uuid
--> 62c36092-82a1-3a00-93d1-46196ee77208
--> 62c36092-82a1-3a00-93d1-46196ee77206
--> 62c36092-82a1-3a00-93d1-46196ee77209
--> (live rows 4, tombstones 0)
SELECT id FROM members WHERE joined < toTimestamp(now()) ALLOW FILTERING;
--> id uuid
--> 62c36092-82a1-3a00-93d1-46196ee77208
--> 62c36092-82a1-3a00-93d1-46196ee77206
--> 62c36092-82a1-3a00-93d1-46196ee77204
--> 62c36092-82a1-3a00-93d1-46196ee77209
--> (live rows 4, tombstones 0)
SELECT id FROM members WHERE joined < currentTimestamp() - 30d ALLOW FILTERING;
--> id uuid
--> 62c36092-82a1-3a00-93d1-46196ee77208
--> 62c36092-82a1-3a00-93d1-46196ee77206
--> 62c36092-82a1-3a00-93d1-46196ee77204
--> 62c36092-82a1-3a00-93d1-46196ee77209
--> (live rows 4, tombstones 0)
SELECT id FROM members WHERE joined < current_date() ALLOW FILTERING;
--> refused: invalid
SELECT id FROM members WHERE joined < now() ALLOW FILTERING;
--> refused: invalid
SELECT id FROM members WHERE joined < 'now' ALLOW FILTERING;
--> id uuid
--> 62c36092-82a1-3a00-93d1-46196ee77208
--> 62c36092-82a1-3a00-93d1-46196ee77206
--> 62c36092-82a1-3a00-93d1-46196ee77204
--> 62c36092-82a1-3a00-93d1-46196ee77209
--> (live rows 4, tombstones 0)
-- @differs 'now' is not read inside JSON.
INSERT INTO members JSON '{"id": "62c36092-82a1-3a00-93d1-46196ee7720c", "joined": "now"}';
--> ok
DELETE FROM members WHERE id = 62c36092-82a1-3a00-93d1-46196ee7720c;
--> ok
INSERT INTO books (isbn, title, authors, genres, year, price, editions) VALUES ('1', 'Tides', ['Ek', 'Roy'], {'sea', 'science'}, 1999, 12.50, {1: 'hard', 2: 'soft'});
--> ok
INSERT INTO books (isbn, title, year, price) VALUES ('2', 'Stones', 2005, 8), ('3', 'Clouds', 2010, 9);
--> refused: syntax
INSERT INTO books VALUES ('2', 'Stones');
--> refused: syntax
INSERT INTO books (isbn, title, year, price) VALUES ('2', 'Stones', '2005', 8);
--> refused: invalid
INSERT INTO books (isbn, title, year, price, genres) VALUES ('2', 'Stones', 2005, .99, {'science'});
--> refused: syntax
INSERT INTO books (isbn, title, year, price, genres) VALUES ('2', 'Stones', 2005, 8., {'science'});
--> ok
INSERT INTO books (isbn, title, year, price, genres) VALUES ('3', 'Clouds', +2010, 9, {'sky'});
--> refused: syntax
INSERT INTO books (isbn, title, year, price, genres) VALUES ('3', 'Clouds', 2010, 9.990, ['sky']);
--> refused: invalid
INSERT INTO books (isbn, title, year, price, authors) VALUES ('3', 'Clouds', 2010, 9.990, []) USING TTL 86400 AND TIMESTAMP 123456789;
--> ok
INSERT INTO books (isbn, title) USING TTL 60 VALUES ('4', 'Rain');
--> refused: syntax
UPDATE books SET price = price * 2 WHERE isbn = '1';
--> refused: syntax
UPDATE books SET price = price + 2 WHERE isbn = '1';
--> refused: invalid
UPDATE books SET title = title + '!' WHERE isbn = '1';
--> refused: invalid
UPDATE books SET genres = genres + 'maps' WHERE isbn = '1';
--> refused: invalid
UPDATE books SET authors = authors + {'Lee'} WHERE isbn = '1';
--> refused: invalid
UPDATE books SET authors = ['Lee'] + authors, genres -= {'sea'}, editions[3] = 'e-book' WHERE isbn = '1';
--> ok
UPDATE books SET title = 'Tides 2' WHERE isbn = '1' USING TTL 100;
--> refused: syntax
UPDATE books SET isbn = '9' WHERE isbn = '1';
--> refused: invalid
UPDATE books SET year = 2000;
--> refused: syntax
DELETE * FROM books WHERE isbn = '2';
--> refused: syntax
DELETE FROM books;
--> refused: syntax
SELECT isbn, authors[0] FROM books;
--> refused: invalid
SELECT isbn, editions[1], editions[2..], genres['science'] FROM books;
--> isbn text | editions[1] text | editions[2..] map<int, text> | genres['science'] text
--> '3' | null | null | null
--> '2' | null | null | 'science'
--> '1' | 'hard' | {2: 'soft', 3: 'e-book'} | 'science'
--> (live rows 3, tombstones 1)
SELECT isbn, price * 1.2 AS gross, cast(price as double), cast(year as text), year / 100 + 1 FROM books;
--> isbn text | gross decimal | cast(price as double) double | cast(year as text) text | year / 100 + 1 int
--> '3' | 11.9880 | 9.99 | '2010' | 21
--> '2' | 9.6 | 8.0 | '2005' | 21
--> '1' | 15.000 | 12.5 | '1999' | 20
--> (live rows 3, tombstones 1)
SELECT max(price), min(title), avg(price), sum(year), avg(cast(year as float)) FROM books;
--> system.max(price) decimal | system.min(title) text | system.avg(price) decimal | system.sum(year) smallint | system.avg(cast(year as float)) float
--> 12.50 | 'Clouds' | 10.163 | 6014 | 2004.6666
--> (live rows 3, tombstones 1)
SELECT isbn, ttl(title), ttl(price) FROM books WHERE isbn IN ('3', '2');
--> isbn text | ttl(title) int | ttl(price) int
--> '2' | null | null
--> '3' | 86400 | 86400
--> (live rows 2, tombstones 0)
SELECT isbn, writetime(title) FROM books WHERE isbn = '3';
--> isbn text | writetime(title) bigint
--> '3' | 123456789
--> (live rows 1, tombstones 0)
SELECT isbn FROM books WHERE writetime(title) > 0 ALLOW FILTERING;
--> refused: syntax
SELECT isbn FROM books WHERE genres CONTAINS 'science' OR year = 2010 ALLOW FILTERING;
--> refused: syntax
SELECT isbn FROM books WHERE year NOT IN (1999) ALLOW FILTERING;
--> refused: syntax
SELECT isbn FROM books WHERE genres NOT CONTAINS 'sea' ALLOW FILTERING;
--> refused: syntax
SELECT year, count(*) FROM books GROUP BY year;
--> refused: invalid
SELECT isbn, count(*) FROM books GROUP BY isbn HAVING count(*) > 0;
--> refused: syntax
SELECT isbn AS id FROM books WHERE id = '1';
--> refused: invalid
SELECT DISTINCT isbn, token(isbn) FROM books;
--> isbn text | system.token(isbn) bigint
--> '3' | -155496620801056360
--> '2' | 5293579765126103566
--> '1' | 8213365047359667313
--> (live rows 3, tombstones 1)
SELECT * FROM books ORDER BY year DESC LIMIT 1;
--> refused: invalid
SELECT isbn, 1 FROM books;
--> refused: invalid
SELECT isbn, 'book' AS kind FROM books;
--> refused: invalid
SELECT isbn, (text) 'book' AS kind, (int) 1 + 2 FROM books;
--> isbn text | kind text | (int)1 + 2 int
--> '3' | 'book' | 3
--> '2' | 'book' | 3
--> '1' | 'book' | 3
--> (live rows 3, tombstones 1)
SELECT *, ttl(title) FROM books;
--> refused: syntax
SELECT now();
--> refused: syntax
SELECT isbn, blobAsText(textAsBlob(title)), bigintAsBlob(3), varcharAsBlob(title) FROM books WHERE isbn = '1';
--> isbn text | system.blobastext(system.textasblob(title)) text | system.bigintasblob(3) blob | system.varcharasblob(title) blob
--> '1' | 'Tides' | 0x0000000000000003 | 0x5469646573
--> (live rows 1, tombstones 1)
SELECT isbn, collection_count(authors), collection_max(genres), map_keys(editions), map_values(editions) FROM books;
--> isbn text | system.collection_count(authors) int | system.collection_max(genres) text | system.map_keys(editions) set<int> | system.map_values(editions) list<text>
--> '3' | null | null | null | null
--> '2' | null | 'science' | null | null
--> '1' | 3 | 'science' | {1, 2, 3} | ['hard', 'soft', 'e-book']
--> (live rows 3, tombstones 1)
SELECT toJson(editions) AS e, toJson(price) AS p FROM books;
--> e text | p text
--> 'null' | '9.990'
--> 'null' | '8'
--> '{"1": "hard", "2": "soft", "3": "e-book"}' | '12.50'
--> (live rows 3, tombstones 1)
UPDATE books SET editions = fromJson('{"7": "large print"}') WHERE isbn = fromJson('"2"');
--> ok
SELECT JSON isbn AS "ISBN", editions, ttl(title) FROM books WHERE isbn = '2';
--> [json] text
--> '{"\\"ISBN\\"": "2", "editions": {"7": "large print"}, "ttl(title)": null}'
--> (live rows 1, tombstones 0)
INSERT INTO loans_by_member (member, name, taken, isbn, due, fine) VALUES (62c36092-82a1-3a00-93d1-46196ee77204, 'Mai', 50554d6e-29bb-11e5-b345-feff819cdc9f, '1', '2015-08-01', 0);
--> ok
INSERT INTO loans_by_member (member, taken, isbn, due, fine) VALUES (62c36092-82a1-3a00-93d1-46196ee77204, minTimeuuid('2016-01-01 00:05+0000'), '2', toDate('2016-02-01'), 1.5);
--> ok
INSERT INTO loans_by_member (member, taken, isbn, due, fine) VALUES (62c36092-82a1-3a00-93d1-46196ee77204, maxTimeuuid('2016-01-01'), '2', '2016-02-01 10:00', 1.5);
--> refused: invalid
INSERT INTO loans_by_member (member, taken, isbn, due, fine) VALUES (62c36092-82a1-3a00-93d1-46196ee77204, maxTimeuuid('2016-01-01'), '2', (date) '2016-01-01' + 3w, 1.5);
--> ok
INSERT INTO loans_by_member (member, taken, isbn) VALUES (62c36092-82a1-3a00-93d1-46196ee77204, uuid(), '2');
--> refused: invalid
INSERT INTO loans_by_member (member, taken, isbn) VALUES (62c36092-82a1-3a00-93d1-46196ee77204, '2016-01-01', '2');
--> refused: invalid
SELECT toTimestamp(taken), toDate(taken), toUnixTimestamp(taken), due - 1w FROM loans_by_member WHERE member = 62c36092-82a1-3a00-93d1-46196ee77204 AND taken > maxTimeuuid('2015-01-01') AND taken < minTimeuuid('2017-01-01');
--> system.totimestamp(taken) timestamp | system.todate(taken) date | system.tounixtimestamp(taken) bigint | due - 1w date
--> 2016-01-01T00:05:00Z | 2016-01-01 | 1451606700000 | 2016-01-25
--> 2016-01-01T00:00:00Z | 2016-01-01 | 1451606400000 | 2016-01-15
--> 2015-07-14T00:00:18.805Z | 2015-07-14 | 1436832018805 | 2015-07-25
--> (live rows 3, tombstones 0)
SELECT dateOf(taken) FROM loans_by_member;
--> refused: invalid
SELECT cast(taken as timestamp), cast(taken as date), cast(due as timestamp), cast(taken as text) FROM loans_by_member;
--> cast(taken as timestamp) timestamp | cast(taken as date) date | cast(due as timestamp) timestamp | cast(taken as text) text
--> 2016-01-01T00:05:00Z | 2016-01-01 | 2016-02-01T00:00:00Z | '4c935e00-b01b-11e5-8080-808080808080'
--> 2016-01-01T00:00:00Z | 2016-01-01 | 2016-01-22T00:00:00Z | '99c3270f-b01a-11e5-7f7f-7f7f7f7f7f7f'
--> 2015-07-14T00:00:18.805Z | 2015-07-14 | 2015-08-01T00:00:00Z | '50554d6e-29bb-11e5-b345-feff819cdc9f'
--> (live rows 4, tombstones 0)
SELECT due - toDate(taken) FROM loans_by_member;
--> refused: invalid
SELECT isbn FROM loans_by_member WHERE member = 62c36092-82a1-3a00-93d1-46196ee77204 AND taken > '2015-01-01';
--> refused: invalid
SELECT isbn FROM loans_by_member WHERE member = 62c36092-82a1-3a00-93d1-46196ee77204 AND toTimestamp(taken) > '2015-01-01';
--> refused: syntax
SELECT min(taken), max(taken) FROM loans_by_member WHERE member = 62c36092-82a1-3a00-93d1-46196ee77204;
--> system.min(taken) timeuuid | system.max(taken) timeuuid
--> 50554d6e-29bb-11e5-b345-feff819cdc9f | 4c935e00-b01b-11e5-8080-808080808080
--> (live rows 4, tombstones 0)
SELECT toTimestamp(max(taken)), max(toTimestamp(taken)) FROM loans_by_member WHERE member = 62c36092-82a1-3a00-93d1-46196ee77204;
--> system.totimestamp(system.max(taken)) timestamp | system.max(system.totimestamp(taken)) timestamp
--> 2016-01-01T00:05:00Z | 2016-01-01T00:05:00Z
--> (live rows 4, tombstones 0)
SELECT floor(taken, 1y), sum(fine) FROM loans_by_member WHERE member = 62c36092-82a1-3a00-93d1-46196ee77204 GROUP BY floor(taken, 1y);
--> system.floor(taken, 1y) timestamp | system.sum(fine) float
--> 2016-01-01T00:00:00Z | 3.0
--> 2015-01-01T00:00:00Z | 0.0
--> (live rows 4, tombstones 0)
SELECT name, isbn FROM loans_by_member WHERE member = 62c36092-82a1-3a00-93d1-46196ee77204 ORDER BY taken LIMIT 1;
--> name text | isbn text
--> 'Mai' | '1'
--> (live rows 2, tombstones 0)
SELECT name, isbn FROM loans_by_member LIMIT 2 PER PARTITION LIMIT 1;
--> refused: syntax
SELECT name, isbn FROM loans_by_member ALLOW FILTERING LIMIT 1;
--> refused: syntax
BEGIN BATCH
  UPDATE loans_by_member SET name = 'Mai O' WHERE member = 62c36092-82a1-3a00-93d1-46196ee77204 IF name = 'Mai'
  DELETE FROM loans_by_member WHERE member = 62c36092-82a1-3a00-93d1-46196ee77204 AND taken = 50554d6e-29bb-11e5-b345-feff819cdc9f
APPLY BATCH;
--> [applied] boolean
--> true
BEGIN BATCH SELECT * FROM books; APPLY BATCH;
--> refused: syntax
BEGIN LOGGED BATCH INSERT INTO books (isbn) VALUES ('7'); APPLY BATCH;
--> refused: syntax
ALTER TABLE books ADD (publisher text, pages int);
--> ok
ALTER TABLE books ADD shelf text, row int;
--> refused: syntax
ALTER TABLE books ADD COLUMN weight int;
--> refused: syntax
ALTER TABLE books DROP COLUMN shelf;
--> refused: syntax
ALTER TABLE books DROP (shelf, row);
--> refused: invalid
ALTER TABLE books ALTER year TYPE int;
--> refused: invalid
ALTER TABLE books RENAME isbn TO code;
--> ok
ALTER TABLE books RENAME TO volumes;
--> refused: syntax
ALTER TABLE books ADD PRIMARY KEY (title);
--> refused: syntax
ALTER TABLE books WITH default_time_to_live = 0 AND gc_grace_seconds = 3600 AND comment = $$All the 'books'$$;
--> ok
ALTER TABLE loans_by_member WITH CLUSTERING ORDER BY (taken ASC);
--> refused: syntax
ALTER TYPE fullname ADD middlename text;
--> ok
ALTER TYPE fullname RENAME middlename TO middle AND firstname TO first;
--> ok
SELECT name FROM members WHERE id = 62c36092-82a1-3a00-93d1-46196ee77204;
--> name fullname
--> {first: 'Mai', lastname: 'O''Neill', middle: null}
--> (live rows 1, tombstones 0)
DROP TYPE fullname;
--> refused: invalid
DESC TABLES;
--> keyspace_name text | type text | name text
--> 'library' | 'table' | 'books'
--> 'library' | 'table' | 'loans_by_member'
--> 'library' | 'table' | 'members'
DESCRIBE TYPE address;
--> keyspace_name text | type text | name text | create_statement text
--> 'library' | 'type' | 'address' | 'CREATE TYPE library.address (\n    street text,\n    city text,\n    zip int,\n    phones map<text, frozen<phone>>\n);'
DESCRIBE books;
--> keyspace_name text | type text | name text | create_statement text
--> 'library' | 'table' | 'books' | 'CREATE TABLE library.books (\n    code text PRIMARY KEY,\n    pages int,\n    price decimal,\n    publisher text,\n    title text,\n    year smallint,\n    authors list<text>,\n    editions map<int, text>,\n    genres set<text>\n) WITH additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''All the ''''books''''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 3600\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
DESC COLUMNFAMILY loans_by_member;
--> keyspace_name text | type text | name text | create_statement text
--> 'library' | 'table' | 'loans_by_member' | 'CREATE TABLE library.loans_by_member (\n    member uuid,\n    taken timeuuid,\n    name text static,\n    due date,\n    fine float,\n    isbn text,\n    PRIMARY KEY (member, taken)\n) WITH CLUSTERING ORDER BY (taken DESC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.1\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''10''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.LeveledCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4'', ''sstable_size_in_mb'': ''160''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
DESCRIBE INDEX members_name_idx;
--> keyspace_name text | type text | name text | create_statement text
--> 'library' | 'index' | 'members_name_idx' | 'CREATE INDEX members_name_idx ON library.members (name);'
DESCRIBE KEYSPACE;
--> keyspace_name text | type text | name text | create_statement text
--> 'library' | 'keyspace' | 'library' | 'CREATE KEYSPACE library WITH replication = {''class'': ''SimpleStrategy'', ''replication_factor'': ''1''}  AND durable_writes = true;'
--> 'library' | 'type' | 'phone' | 'CREATE TYPE library.phone (\n    country_code int,\n    number text\n);'
--> 'library' | 'type' | 'address' | 'CREATE TYPE library.address (\n    street text,\n    city text,\n    zip int,\n    phones map<text, frozen<phone>>\n);'
--> 'library' | 'type' | 'fullname' | 'CREATE TYPE library.fullname (\n    first text,\n    lastname text,\n    middle text\n);'
--> 'library' | 'table' | 'books' | 'CREATE TABLE library.books (\n    code text PRIMARY KEY,\n    pages int,\n    price decimal,\n    publisher text,\n    title text,\n    year smallint,\n    authors list<text>,\n    editions map<int, text>,\n    genres set<text>\n) WITH additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''All the ''''books''''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 3600\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
--> 'library' | 'table' | 'loans_by_member' | 'CREATE TABLE library.loans_by_member (\n    member uuid,\n    taken timeuuid,\n    name text static,\n    due date,\n    fine float,\n    isbn text,\n    PRIMARY KEY (member, taken)\n) WITH CLUSTERING ORDER BY (taken DESC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.1\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''10''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.LeveledCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4'', ''sstable_size_in_mb'': ''160''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
--> 'library' | 'table' | 'members' | 'CREATE TABLE library.members (\n    id uuid PRIMARY KEY,\n    email text,\n    joined timestamp,\n    name frozen<fullname>,\n    addresses map<text, frozen<address>>\n) WITH additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''Q1. Find a member''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
--> 'library' | 'index' | 'members_name_idx' | 'CREATE INDEX members_name_idx ON library.members (name);'
SHOW TABLES;
--> refused: syntax
CREATE TABLE bad (id int NOT NULL PRIMARY KEY);
--> refused: syntax
CREATE TABLE bad (id int PRIMARY KEY, name varchar(20));
--> refused: syntax
CREATE TABLE bad (id integer PRIMARY KEY, name string);
--> refused: invalid
CREATE TABLE bad (id int PRIMARY KEY, at datetime);
--> refused: invalid
CREATE TABLE bad (id int PRIMARY KEY, n int DEFAULT 0);
--> refused: syntax
CREATE TABLE bad (id int PRIMARY KEY, order int);
--> refused: syntax
CREATE TABLE fine (key int PRIMARY KEY, value text, type text, date date, time time, timestamp timestamp, count int, user text, password text, role text, language text, status text, ttl int, text text, json text, list list<int>, filtering int, group int, partition int, like int, default int);
--> ok
SELECT key, count, ttl, json, date, group, partition, like, default FROM fine;
--> key int | count int | ttl int | json text | date date | group int | partition int | like int | default int
--> (live rows 0, tombstones 0)
SELECT json FROM fine;
--> json text
--> (live rows 0, tombstones 0)
SELECT json json FROM fine;
--> [json] text
--> (live rows 0, tombstones 0)
TRUNCATE TABLE books;
--> ok
TRUNCATE COLUMNFAMILY members;
--> ok
DROP TABLE IF EXISTS books, members;
--> refused: syntax
DROP INDEX IF EXISTS library.members_name_idx;
--> ok
DROP TABLE library.books;
--> ok
