-- A product search with what Cassandra 5.0 added: storage-attached indexes, vectors and masks.
CREATE KEYSPACE search WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> ok
USE search;
--> ok
CREATE TABLE products (shop int, id int, name text, brand text, price decimal, tags set<text>, specs map<text, text>, added timestamp, stock boolean, embedding vector<float, 4>, PRIMARY KEY (shop, id));
--> ok
CREATE CUSTOM INDEX IF NOT EXISTS by_name ON products (name) USING 'StorageAttachedIndex' WITH OPTIONS = {'case_sensitive': 'false', 'normalize': 'true', 'ascii': 'true'};
--> ok
CREATE CUSTOM INDEX ON products (brand) USING 'org.apache.cassandra.index.sai.StorageAttachedIndex';
--> ok
CREATE INDEX by_price ON products (price) USING 'SAI';
--> ok
CREATE INDEX by_tag ON products (tags) USING 'sai';
--> ok
CREATE INDEX by_spec ON products (entries(specs)) USING 'sai';
--> ok
CREATE INDEX by_spec_key ON products (keys(specs)) USING 'sai';
--> ok
CREATE INDEX by_added ON products (added) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
--> refused: invalid
CREATE INDEX by_added ON products (added) USING 'sai';
--> ok
CREATE INDEX ann ON products (embedding) USING 'sai' WITH OPTIONS = {'similarity_function': 'DOT_PRODUCT'};
--> ok
CREATE INDEX by_shop ON products (shop) USING 'sai';
--> refused: invalid
CREATE INDEX two ON products (brand, price) USING 'sai';
--> refused: invalid
CREATE UNIQUE INDEX one ON products (stock);
--> refused: syntax
CREATE CUSTOM INDEX sasi ON products (brand) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'CONTAINS'};
--> refused: invalid
CREATE CUSTOM INDEX words ON products (stock) USING 'StorageAttachedIndex' WITH OPTIONS = {'index_analyzer': 'standard'};
--> refused: invalid
CREATE INDEX old ON products (stock) USING 'legacy_local_table';
--> ok
DROP INDEX old;
--> ok
CREATE SEARCH INDEX ON products;
--> refused: syntax
INSERT INTO products (shop, id, name, brand, price, tags, specs, added, stock, embedding) VALUES (1, 1, 'Café Press', 'Brew', 25.00, {'kitchen', 'coffee'}, {'colour': 'red', 'size': 'L'}, '2024-01-05', true, [0.9, 0.1, 0, 0]);
--> ok
INSERT INTO products (shop, id, name, brand, price, tags, specs, added, stock, embedding) VALUES (1, 2, 'Kettle', 'Brew', 40, {'kitchen'}, {'colour': 'steel'}, '2024-02-05', false, [0.7, 0.7, 0, 0.1]);
--> ok
INSERT INTO products (shop, id, name, brand, price, tags, added, stock, embedding) VALUES (2, 1, 'Tent', 'Peak', 199.99, {'camping'}, '2023-06-01', TRUE, [0, 0.1, 1, 0.2]);
--> ok
INSERT INTO products (shop, id, name, brand, price, tags) VALUES (2, 2, 'Stove', 'Peak', 60, {'camping', 'kitchen'});
--> ok
INSERT INTO products (shop, id, embedding) VALUES (3, 1, [1, 2, 3]);
--> refused: invalid
INSERT INTO products (shop, id, embedding) VALUES (3, 1, '[1, 2, 3, 4]');
--> refused: invalid
INSERT INTO products JSON '{"shop": 3, "id": 1, "name": "Lamp", "embedding": [0.1, 0.2, 0.3, 0.4]}';
--> ok
SELECT shop, id FROM products WHERE name = 'cafe press';
--> shop int | id int
--> 1 | 1
--> (live rows 1, tombstones 0)
SELECT shop, id FROM products WHERE brand = 'brew';
--> shop int | id int
--> (live rows 0, tombstones 0)
SELECT shop, id FROM products WHERE brand = 'Brew' AND price >= 25 AND price < 40.5;
--> shop int | id int
--> 1 | 1
--> 1 | 2
--> (live rows 2, tombstones 0)
SELECT shop, id FROM products WHERE tags CONTAINS 'kitchen' AND tags CONTAINS 'camping';
--> shop int | id int
--> 2 | 2
--> (live rows 1, tombstones 0)
SELECT shop, id FROM products WHERE specs['colour'] = 'red' AND specs CONTAINS KEY 'size';
--> shop int | id int
--> 1 | 1
--> (live rows 1, tombstones 0)
SELECT shop, id FROM products WHERE specs CONTAINS 'red';
--> refused: invalid
SELECT shop, id FROM products WHERE brand IN ('Brew', 'Peak');
--> refused: invalid
SELECT shop, id FROM products WHERE brand IN ('Brew', 'Peak') ALLOW FILTERING;
--> shop int | id int
--> 1 | 1
--> 1 | 2
--> 2 | 1
--> 2 | 2
--> (live rows 5, tombstones 4)
SELECT shop, id FROM products WHERE brand > 'C';
--> refused: invalid
SELECT shop, id FROM products WHERE name LIKE 'Ket%';
--> refused: invalid
SELECT shop, id FROM products WHERE name : 'kettle';
--> refused: syntax
SELECT shop, id FROM products WHERE brand = 'Brew' AND stock = true;
--> refused: invalid
SELECT shop, id FROM products WHERE brand = 'Brew' AND stock = true ALLOW FILTERING;
--> shop int | id int
--> 1 | 1
--> (live rows 1, tombstones 0)
SELECT shop, id FROM products WHERE price > 10 ORDER BY price;
--> refused: invalid
SELECT shop, count(*), avg(price) FROM products WHERE price > 10 GROUP BY shop;
--> shop int | count bigint | system.avg(price) decimal
--> 1 | 2 | 32.50
--> 2 | 2 | 129.99
--> (live rows 4, tombstones 0)
SELECT shop, id FROM products WHERE added > '2024-01-01' PER PARTITION LIMIT 1;
--> shop int | id int
--> 1 | 1
--> (live rows 1, tombstones 0)
SELECT shop, id FROM products WHERE shop = 1 AND id > 1 AND price > 1;
--> shop int | id int
--> 1 | 2
--> (live rows 1, tombstones 0)
SELECT name FROM products ORDER BY embedding ANN OF [1, 0, 0, 0] LIMIT 3;
--> name text
--> 'Café Press'
--> 'Kettle'
--> 'Lamp'
--> (live rows 3, tombstones 4)
SELECT name, similarity_dot_product(embedding, [1, 0, 0, 0]) AS score FROM products WHERE brand = 'Brew' ORDER BY embedding ANN OF [1, 0, 0, 0] LIMIT 1;
--> name text | score float
--> 'Café Press' | 0.95
--> (live rows 1, tombstones 0)
SELECT name, similarity_cosine(embedding, [1, 0, 0, 0]), similarity_euclidean([1, 0, 0, 0], embedding) FROM products WHERE shop = 2;
--> name text | system.similarity_cosine(embedding, [1, 0, 0, 0]) float | system.similarity_euclidean([1, 0, 0, 0], embedding) float
--> 'Tent' | 0.5 | 0.32786885
--> 'Stove' | null | null
--> (live rows 2, tombstones 0)
SELECT name FROM products WHERE shop = 1 ORDER BY embedding ANN OF [0, 1, 0, 0] LIMIT 10;
--> name text
--> 'Kettle'
--> 'Café Press'
--> (live rows 2, tombstones 0)
SELECT name FROM products WHERE stock = true ORDER BY embedding ANN OF [0, 1, 0, 0] LIMIT 10 ALLOW FILTERING;
--> refused: invalid
SELECT name FROM products ORDER BY embedding ANN OF [1, 0, 0, 0];
--> refused: invalid
SELECT name FROM products WHERE embedding ANN OF [1, 0, 0, 0] LIMIT 2;
--> refused: syntax
SELECT embedding[0] FROM products;
--> refused: invalid
SELECT JSON name, embedding FROM products ORDER BY embedding ANN OF [0, 0, 1, 0] LIMIT 2;
--> [json] text
--> '{"name": "Tent", "embedding": [0.0, 0.1, 1.0, 0.2]}'
--> '{"name": "Lamp", "embedding": [0.1, 0.2, 0.3, 0.4]}'
--> (live rows 2, tombstones 4)
UPDATE products SET embedding = null WHERE shop = 1 AND id = 1;
--> ok
SELECT name FROM products ORDER BY embedding ANN OF [1, 0, 0, 0] LIMIT 1;
--> name text
--> 'Kettle'
--> (live rows 1, tombstones 0)
UPDATE products SET embedding[0] = 1 WHERE shop = 1 AND id = 2;
--> refused: invalid
ALTER TABLE products DROP brand;
--> refused: invalid
DESCRIBE INDEX by_name;
--> keyspace_name text | type text | name text | create_statement text
--> 'search' | 'index' | 'by_name' | 'CREATE CUSTOM INDEX by_name ON search.products (name) USING ''StorageAttachedIndex'' WITH OPTIONS = {''ascii'': ''true'', ''case_sensitive'': ''false'', ''normalize'': ''true''};'
DESCRIBE INDEX ann;
--> keyspace_name text | type text | name text | create_statement text
--> 'search' | 'index' | 'ann' | 'CREATE CUSTOM INDEX ann ON search.products (embedding) USING ''sai'' WITH OPTIONS = {''similarity_function'': ''DOT_PRODUCT''};'
SELECT index_name, kind, options FROM system_schema.indexes WHERE keyspace_name = 'search';
--> index_name text | kind text | options map<text, text>
--> 'ann' | 'CUSTOM' | {'class_name': 'sai', 'similarity_function': 'DOT_PRODUCT', 'target': 'embedding'}
--> 'by_added' | 'CUSTOM' | {'class_name': 'sai', 'target': 'added'}
--> 'by_name' | 'CUSTOM' | {'ascii': 'true', 'case_sensitive': 'false', 'class_name': 'StorageAttachedIndex', 'normalize': 'true', 'target': 'name'}
--> 'by_price' | 'CUSTOM' | {'class_name': 'SAI', 'target': 'price'}
--> 'by_spec' | 'CUSTOM' | {'class_name': 'sai', 'target': 'entries(specs)'}
--> 'by_spec_key' | 'CUSTOM' | {'class_name': 'sai', 'target': 'keys(specs)'}
--> 'by_tag' | 'CUSTOM' | {'class_name': 'sai', 'target': 'values(tags)'}
--> 'products_brand_idx' | 'CUSTOM' | {'class_name': 'org.apache.cassandra.index.sai.StorageAttachedIndex', 'target': 'brand'}
CREATE TABLE buyers (id int PRIMARY KEY, name text MASKED WITH mask_inner(1, null), card text MASKED WITH mask_outer(0, 4, '#'), born date MASKED WITH DEFAULT, pin int MASKED WITH mask_replace(0), note text);
--> ok
CREATE TABLE buyers2 (id int PRIMARY KEY, name text MASKED WITH mask_hash());
--> refused: invalid
INSERT INTO buyers (id, name, card, born, pin, note) VALUES (1, 'Imani', '4000123412341234', '1990-02-03', 4321, 'calls');
--> ok
SELECT * FROM buyers;
--> id int | born date | card text | name text | note text | pin int
--> 1 | 1990-02-03 | '4000123412341234' | 'Imani' | 'calls' | 4321
--> (live rows 1, tombstones 0)
SELECT mask_inner(name, 1, 1), mask_outer(card, 2, 2), mask_default(born), mask_null(pin), mask_replace(note, 'hidden'), mask_hash(note, 'SHA-512') FROM buyers;
--> system.mask_inner(name, 1, 1) text | system.mask_outer(card, 2, 2) text | system.mask_default(born) date | system.mask_null(pin) int | system.mask_replace(note, 'hidden') text | system.mask_hash(note, 'SHA-512') blob
--> 'I***i' | '**001234123412**' | 1970-01-01 | null | 'hidden' | 0xb4e7548cec5eb524e027fc5aa3b7738b4ef938ec2b40a3a8a7b0d383e6284e38a5159b37823779de504e9b309c874468f737d69444e493446ca5990655486a19
--> (live rows 1, tombstones 0)
ALTER TABLE buyers ALTER note MASKED WITH mask_null();
--> ok
ALTER TABLE buyers ALTER pin DROP MASKED;
--> ok
ALTER TABLE buyers ALTER IF EXISTS missing MASKED WITH DEFAULT;
--> ok
ALTER TABLE buyers ADD phone text MASKED WITH mask_inner(0, 3);
--> ok
DESCRIBE TABLE buyers;
--> keyspace_name text | type text | name text | create_statement text
--> 'search' | 'table' | 'buyers' | 'CREATE TABLE search.buyers (\n    id int PRIMARY KEY,\n    born date MASKED WITH system.mask_default(),\n    card text MASKED WITH system.mask_outer(0, 4, ''#''),\n    name text MASKED WITH system.mask_inner(1, null),\n    note text MASKED WITH system.mask_null(),\n    phone text MASKED WITH system.mask_inner(0, 3),\n    pin int\n) WITH additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
SELECT * FROM system_schema.column_masks WHERE keyspace_name = 'search';
--> keyspace_name text | table_name text | column_name text | function_argument_nulls list<boolean> | function_argument_types list<text> | function_argument_values list<text> | function_keyspace text | function_name text
--> 'search' | 'buyers' | 'born' | [] | [] | [] | 'system' | 'mask_default'
--> 'search' | 'buyers' | 'card' | [false, false, false] | ['int', 'int', 'text'] | ['0', '4', '#'] | 'system' | 'mask_outer'
--> 'search' | 'buyers' | 'name' | [false, true] | ['int', 'int'] | ['1', ''] | 'system' | 'mask_inner'
--> 'search' | 'buyers' | 'note' | [] | [] | [] | 'system' | 'mask_null'
--> 'search' | 'buyers' | 'phone' | [false, false] | ['int', 'int'] | ['0', '3'] | 'system' | 'mask_inner'
CREATE OR REPLACE FUNCTION discount (price decimal, percent int) RETURNS NULL ON NULL INPUT RETURNS decimal LANGUAGE java AS $$ return price.multiply(java.math.BigDecimal.valueOf(100 - percent)).movePointLeft(2); $$;
--> ok
CREATE FUNCTION IF NOT EXISTS tally (state map<text, int>, word text) CALLED ON NULL INPUT RETURNS map<text, int> LANGUAGE java AS 'if (word != null) state.put(word, state.getOrDefault(word, 0) + 1); return state;';
--> ok
CREATE AGGREGATE histogram (text) SFUNC tally STYPE map<text, int> INITCOND {};
--> ok
CREATE FUNCTION js (a int) CALLED ON NULL INPUT RETURNS int LANGUAGE javascript AS 'a + 1';
--> refused: invalid
CREATE FUNCTION redact (a text) CALLED ON NULL INPUT RETURNS text LANGUAGE java AS 'return "x";';
--> ok
ALTER TABLE buyers ALTER note MASKED WITH redact();
--> ok
DROP FUNCTION redact;
--> refused: invalid
DESCRIBE FUNCTION discount;
--> keyspace_name text | type text | name text | create_statement text
--> 'search' | 'function' | 'discount(decimal, int)' | 'CREATE FUNCTION search.discount(price decimal, percent int)\n    RETURNS NULL ON NULL INPUT\n    RETURNS decimal\n    LANGUAGE java\n    AS $$ return price.multiply(java.math.BigDecimal.valueOf(100 - percent)).movePointLeft(2); $$;'
DESCRIBE AGGREGATE histogram;
--> keyspace_name text | type text | name text | create_statement text
--> 'search' | 'aggregate' | 'histogram(text)' | 'CREATE AGGREGATE search.histogram(text)\n    SFUNC tally\n    STYPE map<text, int>\n    INITCOND {};'
SELECT * FROM system_schema.functions WHERE keyspace_name = 'search';
--> keyspace_name text | function_name text | argument_types list<text> | argument_names list<text> | body text | called_on_null_input boolean | language text | return_type text
--> 'search' | 'discount' | ['decimal', 'int'] | ['price', 'percent'] | ' return price.multiply(java.math.BigDecimal.valueOf(100 - percent)).movePointLeft(2); ' | false | 'java' | 'decimal'
--> 'search' | 'redact' | ['text'] | ['a'] | 'return "x";' | true | 'java' | 'text'
--> 'search' | 'tally' | ['map<text, int>', 'text'] | ['state', 'word'] | 'if (word != null) state.put(word, state.getOrDefault(word, 0) + 1); return state;' | true | 'java' | 'map<text, int>'
SELECT * FROM system_schema.aggregates WHERE keyspace_name = 'search';
--> keyspace_name text | aggregate_name text | argument_types list<text> | final_func text | initcond text | return_type text | state_func text | state_type text
--> 'search' | 'histogram' | ['text'] | null | '{}' | 'map<text, int>' | 'tally' | 'map<text, int>'
SELECT discount(price, 10) FROM products WHERE shop = 9;
--> search.discount(price, 10) decimal
--> (live rows 0, tombstones 0)
DROP FUNCTION tally;
--> refused: invalid
DROP AGGREGATE histogram;
--> ok
DROP FUNCTION IF EXISTS tally (map<text, int>, text);
--> ok
DESCRIBE KEYSPACE search;
--> keyspace_name text | type text | name text | create_statement text
--> 'search' | 'keyspace' | 'search' | 'CREATE KEYSPACE search WITH replication = {''class'': ''SimpleStrategy'', ''replication_factor'': ''1''}  AND durable_writes = true;'
--> 'search' | 'function' | 'discount(decimal, int)' | 'CREATE FUNCTION search.discount(price decimal, percent int)\n    RETURNS NULL ON NULL INPUT\n    RETURNS decimal\n    LANGUAGE java\n    AS $$ return price.multiply(java.math.BigDecimal.valueOf(100 - percent)).movePointLeft(2); $$;'
--> 'search' | 'function' | 'redact(text)' | 'CREATE FUNCTION search.redact(a text)\n    CALLED ON NULL INPUT\n    RETURNS text\n    LANGUAGE java\n    AS $$return "x";$$;'
--> 'search' | 'table' | 'buyers' | 'CREATE TABLE search.buyers (\n    id int PRIMARY KEY,\n    born date MASKED WITH system.mask_default(),\n    card text MASKED WITH system.mask_outer(0, 4, ''#''),\n    name text MASKED WITH system.mask_inner(1, null),\n    note text MASKED WITH search.redact(),\n    phone text MASKED WITH system.mask_inner(0, 3),\n    pin int\n) WITH additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
--> 'search' | 'table' | 'products' | 'CREATE TABLE search.products (\n    shop int,\n    id int,\n    added timestamp,\n    brand text,\n    embedding vector<float, 4>,\n    name text,\n    price decimal,\n    stock boolean,\n    specs map<text, text>,\n    tags set<text>,\n    PRIMARY KEY (shop, id)\n) WITH CLUSTERING ORDER BY (id ASC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
--> 'search' | 'index' | 'ann' | 'CREATE CUSTOM INDEX ann ON search.products (embedding) USING ''sai'' WITH OPTIONS = {''similarity_function'': ''DOT_PRODUCT''};'
--> 'search' | 'index' | 'by_added' | 'CREATE CUSTOM INDEX by_added ON search.products (added) USING ''sai'';'
--> 'search' | 'index' | 'by_name' | 'CREATE CUSTOM INDEX by_name ON search.products (name) USING ''StorageAttachedIndex'' WITH OPTIONS = {''ascii'': ''true'', ''case_sensitive'': ''false'', ''normalize'': ''true''};'
--> 'search' | 'index' | 'by_price' | 'CREATE CUSTOM INDEX by_price ON search.products (price) USING ''SAI'';'
--> 'search' | 'index' | 'by_spec' | 'CREATE CUSTOM INDEX by_spec ON search.products (entries(specs)) USING ''sai'';'
--> 'search' | 'index' | 'by_spec_key' | 'CREATE CUSTOM INDEX by_spec_key ON search.products (keys(specs)) USING ''sai'';'
--> 'search' | 'index' | 'by_tag' | 'CREATE CUSTOM INDEX by_tag ON search.products (values(tags)) USING ''sai'';'
--> 'search' | 'index' | 'products_brand_idx' | 'CREATE CUSTOM INDEX products_brand_idx ON search.products (brand) USING ''org.apache.cassandra.index.sai.StorageAttachedIndex'';'
