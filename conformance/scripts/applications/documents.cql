-- A store of documents and embeddings, with statements as mappers and frameworks send them.
CREATE KEYSPACE documents WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = false;
--> ok
USE documents;
--> ok
CREATE TYPE IF NOT EXISTS "documents"."Source" ("url" text,"fetchedAt" timestamp,"pages" frozen<list<int>>);
--> ok
CREATE TABLE IF NOT EXISTS "documents"."Chunk" ("docId" uuid,"n" int,"body" text,"meta" map<text,text>,"tags" set<text>,"source" "Source","score" float,"embedding" vector<float, 3>,"lang" ascii,PRIMARY KEY(("docId"),"n")) WITH CLUSTERING ORDER BY("n" ASC) AND compaction={'class':'UnifiedCompactionStrategy','scaling_parameters':'T4, L10'} AND compression={'class':'ZstdCompressor','compression_level':'5'};
--> ok
CREATE CUSTOM INDEX IF NOT EXISTS idx_vector ON documents."Chunk" (embedding) USING 'org.apache.cassandra.index.sai.StorageAttachedIndex' WITH OPTIONS = {'similarity_function': 'COSINE'};
--> ok
CREATE CUSTOM INDEX IF NOT EXISTS eidx_meta ON documents."Chunk" (ENTRIES(meta)) USING 'StorageAttachedIndex';
--> ok
CREATE INDEX ON "Chunk" (tags) USING 'SAI';
--> ok
CREATE INDEX ON "Chunk" (score) USING 'sai';
--> ok
CREATE INDEX ON "Chunk" (lang) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
--> ok
CREATE INDEX ON "Chunk" (body) USING 'sai' WITH OPTIONS = {'index_analyzer': 'standard'};
--> refused: invalid
CREATE INDEX ON "Chunk" (source) USING 'sai';
--> refused: invalid
CREATE INDEX ON "Chunk" (source.url) USING 'sai';
--> refused: syntax
CREATE INDEX other_vector ON "Chunk" (embedding) USING 'sai' WITH OPTIONS = {'similarity_function': 'euclidean'};
--> refused: invalid
DESCRIBE INDEX "Chunk_tags_idx";
--> keyspace_name text | type text | name text | create_statement text
--> 'documents' | 'index' | '"Chunk_tags_idx"' | 'CREATE CUSTOM INDEX "Chunk_tags_idx" ON documents."Chunk" (values(tags)) USING ''SAI'';'
DESCRIBE INDEX chunk_tags_idx;
--> refused: invalid
DESCRIBE TABLE "Chunk";
--> keyspace_name text | type text | name text | create_statement text
--> 'documents' | 'table' | '"Chunk"' | 'CREATE TABLE documents."Chunk" (\n    "docId" uuid,\n    n int,\n    body text,\n    embedding vector<float, 3>,\n    lang ascii,\n    score float,\n    meta map<text, text>,\n    source "Source",\n    tags set<text>,\n    PRIMARY KEY ("docId", n)\n) WITH CLUSTERING ORDER BY (n ASC)\n    AND additional_write_policy = ''99p''\n    AND allow_auto_snapshot = true\n    AND bloom_filter_fp_chance = 0.01\n    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n    AND cdc = false\n    AND comment = ''''\n    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.UnifiedCompactionStrategy'', ''scaling_parameters'': ''T4, L10''}\n    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.ZstdCompressor'', ''compression_level'': ''5''}\n    AND memtable = ''default''\n    AND crc_check_chance = 1.0\n    AND default_time_to_live = 0\n    AND extensions = {}\n    AND gc_grace_seconds = 864000\n    AND incremental_backups = true\n    AND max_index_interval = 2048\n    AND memtable_flush_period_in_ms = 0\n    AND min_index_interval = 128\n    AND read_repair = ''BLOCKING''\n    AND speculative_retry = ''99p'';'
--> 'documents' | 'index' | '"Chunk_lang_idx"' | 'CREATE CUSTOM INDEX "Chunk_lang_idx" ON documents."Chunk" (lang) USING ''sai'' WITH OPTIONS = {''case_sensitive'': ''false''};'
--> 'documents' | 'index' | '"Chunk_score_idx"' | 'CREATE CUSTOM INDEX "Chunk_score_idx" ON documents."Chunk" (score) USING ''sai'';'
--> 'documents' | 'index' | '"Chunk_tags_idx"' | 'CREATE CUSTOM INDEX "Chunk_tags_idx" ON documents."Chunk" (values(tags)) USING ''SAI'';'
--> 'documents' | 'index' | 'eidx_meta' | 'CREATE CUSTOM INDEX eidx_meta ON documents."Chunk" (entries(meta)) USING ''StorageAttachedIndex'';'
--> 'documents' | 'index' | 'idx_vector' | 'CREATE CUSTOM INDEX idx_vector ON documents."Chunk" (embedding) USING ''org.apache.cassandra.index.sai.StorageAttachedIndex'' WITH OPTIONS = {''similarity_function'': ''COSINE''};'
-- @bind "11111111-1111-4111-8111-111111111111"
-- @bind 0
-- @bind "Cats sleep."
-- @bind {"kind": "pet", "year": "2020"}
-- @bind [1, 0, 0]
-- @bind 0
INSERT INTO documents."Chunk" ("docId",n,body,meta,embedding) VALUES (:id,:n,:body,:meta,:embedding) USING TTL :ttl;
--> ok
-- @bind "11111111-1111-4111-8111-111111111111"
-- @bind 1
-- @bind null
-- @bind unset
-- @bind [0.8, 0.6, 0]
-- @bind unset
INSERT INTO documents."Chunk" ("docId",n,body,meta,embedding) VALUES (?,?,?,?,?) USING TTL ?;
--> ok
INSERT INTO "Chunk" JSON '{"\"docId\"": "22222222-2222-4222-8222-222222222222", "n": 0, "embedding": [0, 1, 0], "tags": ["b", "a", "a"], "score": "0.5", "lang": "EN", "source": {"url": "u", "\"fetchedAt\"": "2024-01-01T00:00:00Z"}}' DEFAULT UNSET;
--> ok
INSERT INTO "Chunk" JSON '{"docId": "22222222-2222-4222-8222-222222222222", "n": 1}';
--> refused: invalid
INSERT INTO "Chunk" ("docId", n, embedding, score, lang, tags) VALUES (22222222-2222-4222-8222-222222222222, 1, [0, 0.6, 0.8], 0.9, 'de', {'a'});
--> ok
INSERT INTO "Chunk" ("docId", n, embedding) VALUES (22222222-2222-4222-8222-222222222222, 2, [0, 0, 0]);
--> refused: failed
INSERT INTO "Chunk" ("docId", n, embedding) VALUES (22222222-2222-4222-8222-222222222222, 2, [1, 2]);
--> refused: invalid
INSERT INTO "Chunk" ("docId", n, embedding) VALUES (22222222-2222-4222-8222-222222222222, 2, '[1, 2, 3]');
--> refused: invalid
INSERT INTO "Chunk" ("docId", n, embedding) VALUES (22222222-2222-4222-8222-222222222222, 2, [1, NaN, 3]);
--> refused: failed
INSERT INTO "Chunk" ("docId", n) VALUES ('22222222-2222-4222-8222-222222222222', 2);
--> refused: invalid
INSERT INTO Chunk (docId, n) VALUES (22222222-2222-4222-8222-222222222222, 2);
--> refused: invalid
SELECT n, similarity_cosine(embedding, [1, 0.1, 0]) AS similarity FROM "Chunk" ORDER BY embedding ANN OF [1, 0.1, 0] LIMIT 3;
--> n int | similarity float
--> 0 | 0.9975186
--> 1 | 0.927866
--> 0 | 0.5497519
--> (live rows 3, tombstones 1)
-- @bind [0, 1, 0.1]
-- @bind "a"
-- @bind [0, 1, 0.1]
-- @bind 2
SELECT n, similarity_dot_product(embedding, ?) FROM "Chunk" WHERE tags CONTAINS ? ORDER BY embedding ANN OF ? LIMIT ?;
--> n int | system.similarity_dot_product(embedding, ?) float
--> 0 | 1.0
--> 1 | 0.84000003
--> (live rows 2, tombstones 0)
SELECT body FROM "Chunk" WHERE meta['kind'] = 'pet' AND meta['year'] = '2020' ORDER BY embedding ANN OF [1, 1, 1] LIMIT 4;
--> body text
--> 'Cats sleep.'
--> (live rows 1, tombstones 0)
SELECT n FROM "Chunk" WHERE "docId" = 22222222-2222-4222-8222-222222222222 ORDER BY embedding ANN OF [0, 0, 1] LIMIT 4;
--> n int
--> 1
--> 0
--> (live rows 2, tombstones 0)
SELECT n FROM "Chunk" WHERE "docId" = 22222222-2222-4222-8222-222222222222 AND n > 0 ORDER BY embedding ANN OF [0, 0, 1] LIMIT 4;
--> n int
--> 1
--> (live rows 1, tombstones 0)
SELECT n FROM "Chunk" WHERE "docId" IN (22222222-2222-4222-8222-222222222222, 11111111-1111-4111-8111-111111111111) ORDER BY embedding ANN OF [0, 0.1, 1] LIMIT 2;
--> refused: invalid
SELECT n FROM "Chunk" WHERE body = 'Cats sleep.' ORDER BY embedding ANN OF [0, 0, 1] LIMIT 4 ALLOW FILTERING;
--> refused: invalid
SELECT n FROM "Chunk" WHERE score > 0.6 ORDER BY embedding ANN OF [0, 0, 1] LIMIT 4;
--> n int
--> 1
--> (live rows 1, tombstones 0)
SELECT n FROM "Chunk" ORDER BY embedding ANN OF [0, 0, 1];
--> refused: invalid
SELECT n FROM "Chunk" ORDER BY embedding ANN OF [0, 0, 1] DESC LIMIT 1;
--> refused: invalid
SELECT n FROM "Chunk" ORDER BY embedding ANN OF [0, 0, 1], n LIMIT 1;
--> refused: invalid
SELECT n FROM "Chunk" ORDER BY embedding ANN OF [0, 0, 0] LIMIT 1;
--> crashed
SELECT n FROM "Chunk" ORDER BY embedding ANN OF null LIMIT 1;
--> refused: invalid
SELECT count(*) FROM "Chunk" ORDER BY embedding ANN OF [0, 0, 1] LIMIT 2;
--> refused: invalid
SELECT JSON n, embedding FROM "Chunk" ORDER BY embedding ANN OF [0, 0.1, 1] LIMIT 2;
--> [json] text
--> '{"n": 1, "embedding": [0.0, 0.6, 0.8]}'
--> '{"n": 0, "embedding": [0.0, 1.0, 0.0]}'
--> (live rows 2, tombstones 0)
SELECT n FROM "Chunk" ORDER BY embedding ANN OF [0, 0.1, 1] PER PARTITION LIMIT 1 LIMIT 2;
--> refused: invalid
SELECT DISTINCT "docId" FROM "Chunk" ORDER BY embedding ANN OF [0, 0.1, 1] LIMIT 2;
--> refused: invalid
SELECT n FROM "Chunk" WHERE embedding ANN OF [0, 0, 1] LIMIT 1;
--> refused: syntax
SELECT n FROM "Chunk" WHERE embedding = [0, 1, 0];
--> refused: invalid
SELECT n FROM "Chunk" WHERE embedding = [0, 1, 0] ALLOW FILTERING;
--> refused: invalid
SELECT n FROM "Chunk" WHERE body : 'cats';
--> refused: syntax
SELECT embedding[0] FROM "Chunk";
--> refused: invalid
SELECT similarity_euclidean(embedding, embedding), similarity_cosine([1.0, 2.0, 3.0], embedding) FROM "Chunk";
--> system.similarity_euclidean(embedding, embedding) float | system.similarity_cosine([1.0, 2.0, 3.0], embedding) float
--> 1.0 | 0.63363063
--> 1.0 | 0.76726127
--> 1.0 | 0.76726127
--> 1.0 | 0.9810703
--> (live rows 4, tombstones 1)
SELECT n, lang FROM "Chunk" WHERE lang = 'en';
--> n int | lang ascii
--> 0 | 'EN'
--> (live rows 1, tombstones 0)
SELECT n, lang FROM "Chunk" WHERE lang IN ('en', 'de');
--> refused: invalid
SELECT n, lang FROM "Chunk" WHERE lang IN ('en', 'de') ALLOW FILTERING;
--> n int | lang ascii
--> 1 | 'de'
--> (live rows 4, tombstones 1)
SELECT n, lang FROM "Chunk" WHERE lang = 'DE' AND score >= 0.9 AND score <= 1 AND tags CONTAINS 'a';
--> n int | lang ascii
--> 1 | 'de'
--> (live rows 1, tombstones 0)
SELECT n FROM "Chunk" WHERE meta CONTAINS KEY 'kind';
--> refused: invalid
SELECT n FROM "Chunk" WHERE meta['year'] > '2000' ALLOW FILTERING;
--> refused: invalid
SELECT n FROM "Chunk" WHERE source.url = 'u' ALLOW FILTERING;
--> refused: syntax
SELECT count(*), avg(score) FROM "Chunk" WHERE tags CONTAINS 'a';
--> count bigint | system.avg(score) float
--> 2 | 0.7
--> (live rows 2, tombstones 0)
UPDATE "Chunk" SET source.pages=[1,2],source."fetchedAt"=0 WHERE "docId"=22222222-2222-4222-8222-222222222222 AND n=0 IF source.url='u';
--> [applied] boolean
--> true
UPDATE "Chunk" SET source.pages=source.pages+[3] WHERE "docId"=22222222-2222-4222-8222-222222222222 AND n=0;
--> refused: syntax
UPDATE "Chunk" SET tags+={'c'},meta-={'none'} WHERE "docId"=22222222-2222-4222-8222-222222222222 AND n=0;
--> ok
UPDATE "Chunk" SET tags=tags+'d' WHERE "docId"=22222222-2222-4222-8222-222222222222 AND n=0;
--> refused: invalid
UPDATE "Chunk" SET tags=tags+['d'] WHERE "docId"=22222222-2222-4222-8222-222222222222 AND n=0;
--> refused: invalid
DELETE source.url,tags['b'] FROM "Chunk" WHERE "docId"=22222222-2222-4222-8222-222222222222 AND n=0;
--> ok
SELECT JSON "docId", source, source."fetchedAt", tags FROM "Chunk" WHERE "docId"=22222222-2222-4222-8222-222222222222;
--> [json] text
--> '{"\\"docId\\"": "22222222-2222-4222-8222-222222222222", "source": {"url": null, "\\"fetchedAt\\"": "1970-01-01 00:00:00.000Z", "pages": [1, 2]}, "\\"source.fetchedAt\\"": "1970-01-01 00:00:00.000Z", "tags": ["a", "c"]}'
--> '{"\\"docId\\"": "22222222-2222-4222-8222-222222222222", "source": null, "\\"source.fetchedAt\\"": null, "tags": ["a"]}'
--> (live rows 2, tombstones 3)
-- @bind ["11111111-1111-4111-8111-111111111111"]
-- @bind [1, 0, 1]
SELECT "n","body" FROM "documents"."Chunk" WHERE "docId" IN :ids AND "n" IN :ns;
--> n int | body text
--> 0 | 'Cats sleep.'
--> 1 | null
--> (live rows 2, tombstones 1)
-- @bind -9223372036854775808
-- @bind 9223372036854775807
SELECT token("docId"), n FROM "Chunk" WHERE token("docId")>? AND token("docId")<=? ALLOW FILTERING;
--> system.token(docId) bigint | n int
--> -8940820316473308036 | 0
--> -8940820316473308036 | 1
--> 7678135188598456409 | 0
--> 7678135188598456409 | 1
--> (live rows 4, tombstones 4)
-- @bind unset
-- @bind ["11111111-1111-4111-8111-111111111111"]
SELECT n FROM "Chunk" WHERE n IN (0, ?) AND "docId" IN ?;
--> refused: invalid
-- @bind unset
SELECT n FROM "Chunk" WHERE body IN ('Cats sleep.', ?) ALLOW FILTERING;
--> n int
--> 0
--> (live rows 4, tombstones 4)
DELETE FROM "Chunk" WHERE "docId"=11111111-1111-4111-8111-111111111111 AND n>=1;
--> ok
SELECT n, body FROM "Chunk" ORDER BY embedding ANN OF [1, 0.1, 0] LIMIT 1;
--> n int | body text
--> 0 | 'Cats sleep.'
--> (live rows 1, tombstones 0)
SELECT index_name, kind, options FROM system_schema.indexes WHERE keyspace_name='documents' AND table_name='Chunk';
--> index_name text | kind text | options map<text, text>
--> 'Chunk_lang_idx' | 'CUSTOM' | {'case_sensitive': 'false', 'class_name': 'sai', 'target': 'lang'}
--> 'Chunk_score_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'score'}
--> 'Chunk_tags_idx' | 'CUSTOM' | {'class_name': 'SAI', 'target': 'values(tags)'}
--> 'eidx_meta' | 'CUSTOM' | {'class_name': 'StorageAttachedIndex', 'target': 'entries(meta)'}
--> 'idx_vector' | 'CUSTOM' | {'class_name': 'org.apache.cassandra.index.sai.StorageAttachedIndex', 'similarity_function': 'COSINE', 'target': 'embedding'}
SELECT column_name, clustering_order, kind, position, type FROM system_schema.columns WHERE keyspace_name='documents' AND table_name='Chunk';
--> column_name text | clustering_order text | kind text | position int | type text
--> 'body' | 'none' | 'regular' | -1 | 'text'
--> 'docId' | 'none' | 'partition_key' | 0 | 'uuid'
--> 'embedding' | 'none' | 'regular' | -1 | 'vector<float, 3>'
--> 'lang' | 'none' | 'regular' | -1 | 'ascii'
--> 'meta' | 'none' | 'regular' | -1 | 'map<text, text>'
--> 'n' | 'asc' | 'clustering' | 0 | 'int'
--> 'score' | 'none' | 'regular' | -1 | 'float'
--> 'source' | 'none' | 'regular' | -1 | '"Source"'
--> 'tags' | 'none' | 'regular' | -1 | 'set<text>'
SELECT type_name, field_names, field_types FROM system_schema.types WHERE keyspace_name='documents';
--> type_name text | field_names list<text> | field_types list<text>
--> 'Source' | ['url', 'fetchedAt', 'pages'] | ['text', 'timestamp', 'frozen<list<int>>']
ALTER TABLE "Chunk" DROP embedding;
--> refused: invalid
DROP INDEX idx_vector;
--> ok
SELECT n FROM "Chunk" ORDER BY embedding ANN OF [1, 0.1, 0] LIMIT 1;
--> refused: invalid
ALTER TABLE "Chunk" DROP embedding;
--> ok
ALTER TABLE "Chunk" ADD embedding vector<float, 4>;
--> refused: invalid
ALTER TABLE "Chunk" ADD embedding vector<float, 3>;
--> ok
