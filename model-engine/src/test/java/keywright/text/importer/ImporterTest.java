package keywright.text.importer;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import keywright.language.cql.tree.Select;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImporterTest {
    private static final String TABLE = "CREATE TABLE t (k int, c int, v text, PRIMARY KEY (k, c))";
    private static final List<String> STRAYS = List.of("", "", "'", "\"", "$$", "/*", "; /*", "--", "#", "`");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            read_repair_chance = 0.1 AND comment = 'x'                                 | ) WITH comment = 'x';
            caching = '{"keys":"ALL", "rows_per_partition":"10"}'                      | {'keys': 'ALL', 'rows_per_partition': '10'}
            caching = 'KEYS_ONLY'                                                      | {'keys': 'ALL', 'rows_per_partition': 'NONE'}
            compression = {'sstable_compression': 'LZ4Compressor', 'chunk_length_kb': 4} | {'class': 'LZ4Compressor', 'chunk_length_in_kb': '4'}
            compression = {'sstable_compression': ''}                                  | {'enabled': 'false'}
            compaction = {'class': 'DateTieredCompactionStrategy', 'base_time_seconds': 60} | {'class': 'TimeWindowCompactionStrategy'}
            compaction = {'class': 'com.example.OwnStrategy'} AND cdc = false          | ) WITH cdc = false;
            cdc = {'enabled': true} AND tombstone_gc = {'mode': 'repair'} AND comment = '' | ) WITH comment = '';
            CUSTOM_PROPERTIES = {'a': {'b': 'c'}} AND comment = ''                     | ) WITH comment = '';
            VERTEX LABEL person AND nodesync = {'enabled': 'true'} AND comment = ''    | ) WITH comment = '';
            DROPPED COLUMN RECORD q int USING TIMESTAMP 1 AND comment = ''             | ) WITH comment = '';
            compaction = {'class': 'UnifiedCompactionStrategy', 'num_shards': 8}       | {'class': 'UnifiedCompactionStrategy'}
            compaction = {'class': 'com.jeffjirsa.cassandra.db.compaction.TimeWindowCompactionStrategy', 'compaction_window_size': 6} | 'compaction_window_size': '6'
            compaction = {'class': 'TimeWindowCompactionStrategy', 'split_during_flush': true} | {'class': 'TimeWindowCompactionStrategy'}
            """)
    void anotherServersOptionIsTranslatedOrLeftOutWithANote(String options, String exported) {
        ImportedSchema result = read(TABLE + " WITH " + options);

        assertThat(SchemaCql.of(result.schema())).contains(exported);
        assertThat(kinds(result)).contains(ImportNote.Kind.NOT_PORTABLE).doesNotContain(ImportNote.Kind.REFUSED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ALTER TABLE t ALTER v TYPE blob                                     | v blob
            ALTER TABLE t ADD a int, b map<int, text>                           | b map<int, text>
            ALTER TABLE t DROP v; ALTER TABLE t ADD v int                       | v int
            CREATE INDEX ON t ((k), v)                                          | CREATE INDEX t_v_idx ON app.t (v);
            CREATE CUSTOM INDEX i ON t (v) USING 'org.example.Search'           | -- CREATE CUSTOM INDEX i
            CREATE INDEX i ON t (v) USING 'sai' WITH OPTIONS = {'index_analyzer': 'x'} | USING 'sai';
            CREATE TABLE u (k int PRIMARY KEY, n int CHECK n > 0 AND n < 9, s text NOT NULL) | s text
            CREATE TABLE u LIKE t WITH comment = 'copy'                         | ) WITH comment = 'copy';
            CREATE TABLE u (k int PRIMARY KEY, view 'PointType')                | "view" blob
            CREATE TABLE u (k int PRIMARY KEY, "" map<blob, blob>) WITH COMPACT STORAGE | subcolumns map<blob, blob>
            CREATE MATERIALIZED VIEW m AS SELECT v FROM t WHERE v IS NOT NULL AND c IS NOT NULL PRIMARY KEY (v, k, c) | SELECT k, c, v
            CREATE SCHEMA s WITH replication = {'class': 'EverywhereStrategy'}  | CREATE KEYSPACE s
            create column family Wide with comparator = LongType and key_validation_class = UTF8Type | column1 bigint
            create column family u with column_metadata = [{column_name: 'Age', validation_class: Int32Type}] | "Age" int
            CREATE KEYSPACE s WITH replication = {'class': 'NetworkTopologyStrategy', 'east': ['a', 'b']} | 'east': 2
            CREATE FUNCTION f(a int) CALLED ON NULL INPUT RETURNS int DETERMINISTIC MONOTONIC ON a LANGUAGE java AS 'return a;' | FUNCTION app.f
            CREATE TABLE u (k int, view int, PRIMARY KEY (k, view)) WITH CLUSTERING ORDER BY (view DESC) | ("view" DESC)
            CREATE TABLE u (k int PRIMARY KEY, describe int); CREATE INDEX i ON u (describe) | ON app.u ("describe")
            CREATE INDEX i ON t(v) WITH ID = 5bd8c586-ae44-11e0-97b8-0026b0ea8cd0 AND comment = '' AND caching = {'keys': 'ALL'} | CREATE INDEX i ON app.t (v);
            CREATE CUSTOM INDEX i ON t(v) USING 'fulltext_index' WITH comment = '' AND OPTIONS = {'a': 'b'} | WITH OPTIONS = {'a': 'b'}
            CREATE MATERIALIZED VIEW i_index AS SELECT * FROM t WHERE v IS NOT NULL PRIMARY KEY (v, idx_token, k, c) | CREATE TABLE app.t
            CREATE TABLE u (k int, ttl int, ends timestamp TTL, PRIMARY KEY (k)) | ends timestamp
            ALTER TABLE app.t TTL NULL                                          | CREATE TABLE app.t
            ALTER TABLE t WITHOUT VERTEX LABEL person                           | CREATE TABLE app.t
            CREATE KEYSPACE IF NOT EXISTS s                                     | 'replication_factor': 3
            CREATE KEYSPACE s WITH replication = {'east': 1, 'east': 2, 'class': 'NetworkTopologyStrategy'} | 'NetworkTopologyStrategy', 'east': 2}
            CREATE KEYSPACE s WITH replication = {'east': 2}                    | 'NetworkTopologyStrategy', 'east': 2
            CREATE AGGREGATE a(int) SFUNC f STYPE int REDUCEFUNC g INITCOND 0   | CREATE TABLE app.t
            GRANT SELECT ON 'mine' ROWS IN app.t TO ada                         | CREATE TABLE app.t
            SELECT * FROM t ORDER BY BM25(v, 'word') LIMIT 5                    | CREATE TABLE app.t
            DELETE FROM t WHERE k = 1 BYPASS LARGE_DATA_GUARDRAILS              | CREATE TABLE app.t
            CREATE SEARCH INDEX ON t WITH COLUMNS v                             | CREATE TABLE app.t
            BEGIN TRANSACTION UPDATE t SET v = 'a' WHERE k = 1; COMMIT TRANSACTION | CREATE TABLE app.t
            `# it's a comment`                                                  | CREATE TABLE app.t
            """)
    void anotherServersStatementIsTranslatedOrLeftOutWithANoteOnItsLine(String statement, String exported) {
        ImportedSchema result = read(TABLE + ";\n" + statement + ";");

        assertThat(SchemaCql.of(result.schema())).contains(exported);
        assertThat(result.notes())
                .filteredOn(note -> note.kind() != ImportNote.Kind.INFO)
                .isNotEmpty()
                .allSatisfy(note -> {
                    assertThat(note.kind()).isEqualTo(ImportNote.Kind.NOT_PORTABLE);
                    assertThat(note.span().line()).isEqualTo(2);
                });
        assertThat(kinds(read(SchemaCql.of(result.schema())))).isEmpty();
    }

    @Test
    void aMistakeIsRefusedAndTheRestArrives() {
        ImportedSchema result = read("""
                CREATE TABLE a (k int PRIMARY KEY) WITH gc_grace_second = 1;
                CREATE TABLE b (k int,
                    v txet, PRIMARY KEY (k));
                CREATE TABLE c (k int PRIMARY KEY)
                CREATE TABLE d (copy int PRIMARY KEY)""");

        assertThat(tables(result)).containsExactly("app.a", "app.b", "app.c", "app.d");
        assertThat(result.notes())
                .filteredOn(note -> note.kind() == ImportNote.Kind.REFUSED)
                .satisfiesExactly(
                        note -> assertThat(note.message()).contains("Did you mean gc_grace_seconds?"),
                        note -> assertThat(note.message())
                                .startsWith("On line 3: There is no type txet. Did you mean text?"),
                        note -> assertThat(note.message()).contains("semicolon"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The tables of the shop",
                "Here's the shop",
                "```sql",
                "docker exec -it node cqlsh",
                "INSERT INTO t (k, v) VALUES (1, 'open);",
                "SELECT \"v FROM t;",
                "CREATE TYPE open (a int,",
                "BEGIN BATCH DELETE FROM t WHERE k = 1;"
            })
    void aLineThatIsNoStatementCostsNoDefinitionAfterIt(String line) {
        ImportedSchema result = read(line + """

                /*
                CREATE TABLE retired (k int PRIMARY KEY)
                */
                USE shop;
                CREATE TABLE a (k int PRIMARY KEY);
                CREATE TABLE b (k int PRIMARY KEY) WITH comment = 'one; two';
                CREATE TABLE c (k int PRIMARY KEY);""");

        assertThat(tables(result)).containsExactly("shop.a", "shop.b", "shop.c");
        assertThat(result.schema().tables())
                .map(table -> result.origins().get(table.id()).span().line())
                .containsExactly(6, 7, 8);
        assertThat(result.notes())
                .filteredOn(note -> note.kind() == ImportNote.Kind.REFUSED)
                .map(note -> note.span().line())
                .containsExactly(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ); /* to do               | This comment is never closed.
            ) WITH comment = 'to do;  | This string is never closed.
            ;                         | The statement ends too soon
            """)
    void whatIsNeverClosedIsAMistakeThatCostsNoColumn(String ending, String message) {
        ImportedSchema result = read("CREATE TABLE t (k int PRIMARY KEY, v text" + ending);

        assertThat(result.schema().tables().get(0).columns()).hasSize(2);
        assertThat(result.notes())
                .anyMatch(note ->
                        note.kind() == ImportNote.Kind.REFUSED && note.message().startsWith(message));
    }

    @Test
    void aQueryIsHandedBackWithTheSchemaAsItStoodAndTheKeyspaceOfItsTable() {
        ImportedSchema result = read("""
                CREATE TABLE one.t (k int PRIMARY KEY);
                SELECT * FROM t WHERE k = ?;
                DROP TABLE one.t;""");

        ImportedSchema.Query query = result.queries().get(0);
        assertThat(query.span().line()).isEqualTo(2);
        assertThat(query.scope()
                        .table(((Select) query.parsed().statement()).table())
                        .qualifiedName())
                .isEqualTo("one.t");
        assertThat(tables(result)).isEmpty();
    }

    @Test
    void aDumpGivesItsThriftTablesAndNotTheServersOwn() {
        ImportedSchema result = read("""
                cqlsh> DESCRIBE FULL SCHEMA;
                CREATE TABLE system_auth.roles (role text PRIMARY KEY);
                CREATE TABLE dse_leases.leases (name text PRIMARY KEY);
                /*
                Warning: Table old.wide omitted because it has constructs not compatible with CQL.
                CREATE TABLE old.wide (key blob, column1 text, value blob, PRIMARY KEY (key, column1)) WITH COMPACT STORAGE;
                */
                /* CREATE TABLE old.retired (k int PRIMARY KEY); */""");

        assertThat(tables(result)).containsExactly("old.wide");
        assertThat(kinds(result)).doesNotContain(ImportNote.Kind.REFUSED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"${keyspace}", "{{ .Values.Keyspace }}", "$KEYSPACE$", "@@KEYSPACE@@", "{keyspace}", "%s"})
    void aPlaceholderBecomesAName(String placeholder) {
        assertThat(tables(read("CREATE TABLE " + placeholder + ".t (k int PRIMARY KEY)")))
                .containsExactly("my_keyspace.t");
    }

    @Test
    void textPastedFromAWebPageOrATerminalIsReadWithItsStringsUntouched() {
        ImportedSchema result =
                read("\u001b[0;1;33mCREATE\u00a0TABLE t (k int PRIMARY KEY)\u001b[0m WITH comment = 'a\u00a0#${b}'");

        assertThat(result.schema().tables().get(0).options().comment()).isEqualTo("a\u00a0#${b}");
    }

    @Test
    void aUserTypeThatDoublesAtEachLevelIsRefusedBeforeItGrowsHuge() {
        String levels = IntStream.range(0, 40)
                .mapToObj(level -> "CREATE TYPE t%2$d (a frozen<t%1$d>, b frozen<t%1$d>);".formatted(level, level + 1))
                .collect(joining());

        assertThat(read("CREATE TYPE t0 (a int);" + levels).notes())
                .anyMatch(note -> note.message().contains("at most 10,000 parts"));
    }

    @Test
    void aFolderOfMigrationsIsReadInNumericOrderWithoutItsUndoScripts() throws IOException {
        Files.writeString(folder.resolve("V1__create.cql"), "USE shop;\r\n" + TABLE, UTF_16);
        Files.writeString(folder.resolve("V1.1__add.cql"), "ALTER TABLE t ADD a int");
        Files.writeString(folder.resolve("V2__add.cql"), "ALTER TABLE t DROP a; ALTER TABLE t ADD b int");
        Files.writeString(folder.resolve("V10__drop.cql"), "ALTER TABLE t DROP b");
        Files.writeString(folder.resolve("V11.down.cql"), "DROP TABLE t");

        ImportedSchema result = Importer.ofFiles(List.of(folder), Schema.EMPTY, new Ids(0));

        assertThat(kinds(result)).containsOnly(ImportNote.Kind.INFO);
        assertThat(tables(result)).containsExactly("shop.t");
        assertThat(result.schema().tables().get(0).columns()).hasSize(3);
    }

    @Test
    void linesThatEndInCarriageReturnsAreCounted() throws IOException {
        Path file = Files.writeString(folder.resolve("mac.cql"), "-- The shop\rUSE shop;\r" + TABLE);

        assertThat(Importer.ofFiles(List.of(file), Schema.EMPTY, new Ids(0))
                        .origins()
                        .values())
                .map(origin -> origin.span().line())
                .containsExactly(3);
    }

    @Test
    void sourceIsFollowedOnceAndNeverOutOfTheFolder() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Files.writeString(folder.resolve("outside.cql"), "CREATE TABLE outside (k int PRIMARY KEY);");
        Files.writeString(inner.resolve("a.cql"), "SOURCE 'b.cql'\nSOURCE '../outside.cql'\nCREATE INDEX ON t (v);");
        Files.writeString(inner.resolve("b.cql"), TABLE + "; SOURCE 'a.cql'");

        ImportedSchema result = Importer.ofFiles(List.of(inner), Schema.EMPTY, new Ids(0));

        assertThat(kinds(result)).containsOnly(ImportNote.Kind.INFO);
        assertThat(tables(result)).containsExactly("app.t");
    }

    @Test
    void noDamageToAScriptMakesTheImportFail() {
        List<String> words = List.of("""
                CREATE TYPE p ( x int ) ; CREATE TABLE t ( k int , c frozen < p > , v text MASKED WITH mask_inner ( 1 , 2 ) , \
                PRIMARY KEY ( ( k ) , c ) ) WITH CLUSTERING ORDER BY ( c DESC ) AND compaction = { 'class' : 'x' } ; \
                ALTER TABLE t ADD ( a int CHECK a > 1 , b 'x' ) ; CREATE INDEX ON t ( ( k ) , v ) USING 'sai' ; \
                CREATE TABLE u LIKE t WITH INDEXES ; create column family f with column_metadata = [ { column_name : a } ] ; \
                create keyspace s with placement_strategy = 'SimpleStrategy' and strategy_options = [ { a : 1 } ] ; \
                CREATE MATERIALIZED VIEW m AS SELECT v FROM t WHERE v IS NOT NULL AND c > { x : 1 } PRIMARY KEY ( v , k , c ) ; \
                BEGIN BATCH UPDATE t USING TIMEOUT 5s SET v = v + ? WHERE k IN ( 1 ) ; APPLY BATCH ;""".split(" "));
        SplittableRandom random = new SplittableRandom(7);
        for (int round = 0; round < 200; round++) {
            List<String> damaged = new ArrayList<>(words);
            for (int edit = 0; edit < 4; edit++) {
                damaged.set(
                        random.nextInt(words.size()),
                        random.nextBoolean() ? "" : words.get(random.nextInt(words.size())));
            }
            damaged.add(random.nextInt(words.size()), STRAYS.get(round % STRAYS.size()));
            String script = String.join(" ", damaged).replace("; ", ";\n");

            assertThat(kinds(read(SchemaCql.of(read(script).schema()))))
                    .as(script)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            k int PRIMARY KEY, n counter, v text                | k n v | arrives as a draft.
            k txet, v int, PRIMARY KEY (k)                      | k v   | the type of k (it is a blob for now); its key
            k int, v text                                       | k v   | arrives as a draft.
            k int, v text, PRIMARY KEY (id)                     | k v   | Left out: its key
            """)
    void aTableThatNoServerWouldCreateArrivesAsADraftWithItsNote(String definitions, String columns, String remark) {
        ImportedSchema result = read("CREATE TABLE t (" + definitions + ") WITH comment = 'kept'");

        Table table = result.schema().tables().get(0);
        assertThat(table.columns()).map(column -> column.name().text()).containsExactly(columns.split(" "));
        assertThat(table.options().comment()).isEqualTo("kept");
        assertThat(SchemaCql.of(result.schema())).contains("-- CREATE TABLE app.t");
        assertThat(result.notes())
                .filteredOn(note -> note.kind() == ImportNote.Kind.REFUSED)
                .singleElement()
                .matches(note -> "app.t".equals(note.table()))
                .extracting(ImportNote::message)
                .asString()
                .contains(remark);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            k int, v txet, PRIMARY KEY (k)                      | the type of v (it is a blob for now)
            k int PRIMARY KEY, v text[3], w int                 | '[ 3 ]'
            k int PRIMARY KEY, v text, v int                    | the extra column v
            k int PRIMARY KEY, v text SPARSE                    | SPARSE
            """)
    void aTableWithOneBadColumnKeepsItsKeyAndSaysForGoodWhatItLost(String definitions, String loss) {
        ImportedSchema result = read("CREATE TABLE t (" + definitions + ") WITH comment = 'kept'");

        Table table = result.schema().tables().get(0);
        assertThat(table.partitionKey()).map(column -> column.name().text()).containsExactly("k");
        assertThat(table.options().comment()).startsWith("kept Unfinished").contains(loss);
        assertThat(result.notes())
                .anyMatch(note ->
                        note.kind() == ImportNote.Kind.REFUSED && note.message().contains(loss));
    }

    @Test
    void oneBadEntryDoesNotCostATableItsStrategy() {
        ImportedSchema result =
                read(TABLE + " WITH compaction = {'class': 'LeveledCompactionStrategy', 'size': 1, 'fanout_size': 5}");

        assertThat(SchemaCql.of(result.schema()))
                .contains("{'class': 'LeveledCompactionStrategy', 'fanout_size': '5'}");
        assertThat(result.notes()).anyMatch(note -> note.message().endsWith("The compaction option size is left out."));
    }

    @Test
    void aStatementPastTheParsersLimitIsNotRepaired() {
        ImportedSchema result = read("CREATE TABLE t (k int PRIMARY KEY" + ",".repeat(1_000_001) + ")");

        assertThat(tables(result)).isEmpty();
        assertThat(kinds(result)).containsExactly(ImportNote.Kind.REFUSED);
    }

    @Test
    void aLaterStatementMayCreateTheTableThatAnEarlierOneFailedTo() {
        ImportedSchema result = read("CREATE TABLE t (k int); " + TABLE + "; CREATE TABLE t (other int)");

        assertThat(result.schema().tables())
                .singleElement()
                .matches(table -> table.columns().size() == 3);
    }

    @Test
    void aDefaultValueIsRefusedAndLeftOutOfATableThatIsOtherwiseWhole() {
        ImportedSchema result = read(
                "CREATE TABLE t (k uuid DEFAULT uuid() PRIMARY KEY, v text MASKED WITH DEFAULT, n int DEFAULT -1)");

        assertThat(SchemaCql.of(result.schema()))
                .contains("\nCREATE TABLE app.t", "k uuid PRIMARY KEY", "mask_default", "n int\n");
        assertThat(kinds(result)).filteredOn(ImportNote.Kind.REFUSED::equals).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            k = 1 AND c BETWEEN 1 AND ? LIMIT 5                | 1
            token(k) BETWEEN 1 AND 2 AND (c) BETWEEN (1) AND (2) | 1
            k = 1 AND c NOT IN (1, 2)                          | 0
            v NOT CONTAINS 'x'                                 | 0
            """)
    void anOperatorOfCassandra6IsNotPortableRatherThanRefused(String where, int checked) {
        ImportedSchema result = read(TABLE + "; SELECT * FROM t WHERE " + where);

        assertThat(kinds(result)).contains(ImportNote.Kind.NOT_PORTABLE).doesNotContain(ImportNote.Kind.REFUSED);
        assertThat(result.queries()).hasSize(checked);
    }

    @Test
    void aViewThatComparesAColumnWithAValueOfAnotherTypeIsRefused() {
        ImportedSchema result = read(TABLE
                + "; CREATE MATERIALIZED VIEW m AS SELECT * FROM t WHERE k IS NOT NULL AND c = 'x' PRIMARY KEY (c, k)");

        assertThat(tables(result)).containsExactly("app.t");
        assertThat(kinds(result)).contains(ImportNote.Kind.REFUSED);
    }

    private static ImportedSchema read(String text) {
        return Importer.ofText("schema.cql", text, Schema.EMPTY, new Ids(0));
    }

    private static List<ImportNote.Kind> kinds(ImportedSchema result) {
        return result.notes().stream().map(ImportNote::kind).toList();
    }

    private static List<String> tables(ImportedSchema result) {
        return result.schema().tables().stream().map(Table::qualifiedName).toList();
    }

    @Test
    void anOptionThatATemplateFillsInIsUnknownAndNoFault() {
        ImportedSchema result = read("""
                CREATE KEYSPACE s WITH replication = ${replication} AND durable_writes = false;
                CREATE TABLE s.t (k int PRIMARY KEY) WITH default_time_to_live = ${ttl} AND comment = 'Kept';
                """);

        assertThat(result.notes()).extracting(ImportNote::kind).containsOnly(ImportNote.Kind.INFO);
        assertThat(SchemaCql.of(result.schema())).contains("durable_writes = false", "comment = 'Kept'");
        assertThat(result.unknownTtls())
                .containsExactly(result.schema().tables().get(0).id());
    }
}
