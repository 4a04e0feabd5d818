package keywright.advice.migration;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.advice.migration.MigrationStep.Stage;
import keywright.advice.migration.file.ComparedDesign;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.design.project.Project;
import keywright.language.cql.Cql;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Ids;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.types.Identifier;
import keywright.text.importer.Importer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random pairs of schemas are tried in the conformance module. These are the cases whose wording and stages matter. */
class MigrationTest {
    private static final String TABLE = "CREATE TABLE t (p int, c int, v text, PRIMARY KEY (p, c));";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (p int, c int, v text, PRIMARY KEY ((p, c)))                                   | The primary key changes from (p, c) to ((p, c))
            (p int, c int, v text, PRIMARY KEY (p, c)) WITH CLUSTERING ORDER BY (c DESC)   | The order of rows changes
            (p int, c int, v blob, PRIMARY KEY (p, c))                                     | The type of v changes from text to blob
            (p int, c int, v text STATIC, PRIMARY KEY (p, c))                              | The column v becomes static
            (p int, c int, n counter, PRIMARY KEY (p, c))                                  | either for counters or for other values
            (p int, c int, v text, PRIMARY KEY (p))                                        | (p, c) to (p)
            """)
    void whatAlterCannotDoMakesANewTableAndLeavesTheOldOneToAPerson(String definition, String reason) {
        Migration migration = Migration.between(schema(TABLE), schema("CREATE TABLE t " + definition));

        assertThat(migration.runnable(true)).singleElement().satisfies(step -> {
            assertThat(step.cql()).startsWith("CREATE TABLE app.t_v2");
            assertThat(step.description()).contains(reason, "Its name is for good");
        });
        assertThat(migration.script(true))
                .contains("Backfill app.t_v2 from app.t", "Cut over", "\n-- DROP TABLE app.t;");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bucket(v, 1h) | bucket(v, 1d)
            day(v)        | month(v)
            shard(v, 4)   | shard(v, 16)
            """)
    void anotherBucketWidthOrShardCountStrandsDataThoughTheCqlIsTheSame(String old, String origin) {
        Migration migration = Migration.between(deriving(old), deriving(origin), Matching.NAME);

        assertThat(migration.steps().get(0).cql()).startsWith("CREATE TABLE app.t_v2");
        assertThat(prose(migration))
                .contains("from " + old + " to " + origin, "strands data", "Compute p as " + origin);
        assertThat(Migration.between(deriving(old), deriving(old), Matching.NAME)
                        .steps())
                .isEmpty();
    }

    @Test
    void aShardOfANewIdIsBackfilledFromTheIdThatTheRowsHold() {
        String columns = "CREATE TABLE t (k int, s int, at timestamp, made timeuuid, PRIMARY KEY ((k, s), at, made));";
        Function<Integer, Project> sharded = count -> {
            Project project = project(schema(columns));
            Feed feed = Feed.of("data")
                    .with(new Identifier("made"), Origin.parse("timeuuid(at)"))
                    .with(new Identifier("s"), Origin.parse("shard(timeuuid(at), " + count + ")"));
            return project.withFeed(project.schema().tables().get(0).id(), feed);
        };

        Migration migration = Migration.between(sharded.apply(4), sharded.apply(16), Matching.NAME);

        assertThat(migration.script(true)).contains("s=shard(made, 16)");
    }

    @Test
    void aDropIsMarkedAndCommentedOutUnlessAskedFor() {
        Migration migration =
                Migration.between(schema(TABLE), schema(TABLE + "ALTER TABLE t DROP v; ALTER TABLE t ADD w int;"));

        assertThat(migration.script(false))
                .contains("\nALTER TABLE app.t ADD w int;", "DESTROYS DATA", "\n-- ALTER TABLE app.t DROP v;");
        assertThat(migration.script(true)).contains("DESTROYS DATA", "\nALTER TABLE app.t DROP v;");
    }

    @Test
    void byIdARenamedKeyColumnIsRenamedAndAnyOtherIsCopied() {
        Schema before = schema(TABLE);
        Schema after = renamed(renamed(before, "c", "at"), "v", "note");

        Migration migration = Migration.between(project(before), project(after), Matching.likely(before, after));

        assertThat(migration.runnable(true))
                .map(MigrationStep::cql)
                .containsExactly("ALTER TABLE app.t RENAME c TO at;", "ALTER TABLE app.t ADD note text;");
        assertThat(prose(migration)).contains("backfill note from v");
    }

    @Test
    void idsThatTwoProjectsGaveOutSeparatelyAreNotTrusted() {
        Schema other = schema("CREATE TABLE t (p int, c int, added text, v text, PRIMARY KEY (p, c));");

        assertThat(Matching.likely(schema(TABLE), other)).isEqualTo(Matching.NAME);
    }

    @Test
    void aMigrationThatWasBegunCarriesOnWithTheTableThatItMade() {
        String rekeyed = "CREATE TABLE %s (p int, c int, v text, PRIMARY KEY (c, p));";

        Migration rest = Migration.between(schema(TABLE + rekeyed.formatted("t_v2")), schema(rekeyed.formatted("t")));

        assertThat(rest.runnable(true)).isEmpty();
        assertThat(prose(rest)).contains("Backfill app.t_v2 from app.t");
    }

    @Test
    void aTableWhoseNewDesignIsADraftIsLeftAlone() {
        Schema before = schema(TABLE);
        Schema after = TableEdits.change(before, before.tables().get(0).id(), table -> table.withKey(PrimaryKey.NONE));

        assertThat(Migration.between(before, after).steps()).singleElement().satisfies(step -> {
            assertThat(step.cql()).isEmpty();
            assertThat(step.description()).contains("no partition key");
        });
    }

    @Test
    void aColumnStaysMaskedWhileItsFunctionIsCreatedAnew() {
        String masked =
                TABLE + "CREATE FUNCTION hide(v text) %s ON NULL INPUT RETURNS text LANGUAGE java AS 'return null;';"
                        + "ALTER TABLE t ALTER v MASKED WITH hide();";

        Migration migration =
                Migration.between(schema(masked.formatted("CALLED")), schema(masked.formatted("RETURNS NULL")));

        assertThat(migration.script(false))
                .containsSubsequence("mask_null()", "DROP FUNCTION", "CREATE FUNCTION", "app.hide()")
                .doesNotContain("DROP MASKED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            compaction = {'class': 'LeveledCompactionStrategy'}
            compression = {'class': 'ZstdCompressor'}
            """)
    void aCompactionOrCompressionThatIsNoLongerStatedIsLeftToAPerson(String option) {
        Migration migration = Migration.between(schema(TABLE + "ALTER TABLE t WITH " + option), schema(TABLE));

        assertThat(migration.runnable(true)).isEmpty();
        assertThat(prose(migration)).contains("leaves this unstated");
    }

    @Test
    void aClusterKeepsEveryOptionThatTheDesignDoesNotState() {
        Schema live = schema(TABLE + """
                ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy'} AND default_time_to_live = 60
                AND compression = {'class': 'ZstdCompressor'} AND caching = {'keys': 'NONE'} AND comment = 'old';""");
        Schema design = schema(TABLE + "ALTER TABLE t WITH comment = 'new';");

        assertThat(Migration.onCluster(live, ServerProfile.holding(live), project(design))
                        .steps())
                .map(MigrationStep::cql)
                .containsExactly("ALTER TABLE app.t\n    WITH comment = 'new';");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            CREATE MATERIALIZED VIEW m AS SELECT * FROM t WHERE p IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, p) | materialized_views_enabled
            CREATE FUNCTION f(v int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return v;' | user_defined_functions_enabled
            ALTER TABLE t ALTER v MASKED WITH DEFAULT                                              | dynamic_data_masking_enabled
            ALTER TABLE t ADD w text MASKED WITH DEFAULT                                           | dynamic_data_masking_enabled
            CREATE TABLE u (k int PRIMARY KEY, v text MASKED WITH DEFAULT)                         | dynamic_data_masking_enabled
            """)
    void whatADefaultServerRefusesIsManualUnlessItIsKnownToBeTurnedOn(String statement, String setting) {
        Schema after = schema(TABLE + statement);

        assertThat(Migration.between(schema(TABLE), after).steps())
                .singleElement()
                .satisfies(step -> {
                    assertThat(step.stage()).isEqualTo(Stage.MANUAL);
                    assertThat(step.description()).contains(setting);
                });
        assertThat(Migration.onCluster(schema(TABLE), ServerProfile.holding(after), project(after))
                        .steps())
                .map(MigrationStep::stage)
                .containsExactly(Stage.SAFE);
    }

    @Test
    void aKeyspaceInADatacenterThatTheClusterLacksWaitsWithItsTables() {
        Schema design = schema("CREATE KEYSPACE app WITH replication = {'class': 'NetworkTopologyStrategy', 'west': 3};"
                + "USE app;" + TABLE);

        Migration migration =
                Migration.onCluster(Schema.EMPTY, new ServerProfile(Set.of(), Set.of("east")), project(design));

        assertThat(migration.runnable(true)).isEmpty();
        assertThat(migration.script(true)).containsSubsequence("a datacenter named west", "CREATE TABLE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a int, b list<text>         | a int, b frozen<list<text>> |
            a int, b frozen<set<int>>   | a int, b set<int>           |
            a int, b text               | b text, a int               |
            a int, b text               | c uuid, b text, a int       | ALTER TYPE app.part ADD c uuid;
            """)
    void aTypeThatStoresTheSameValuesKeepsItsTables(String old, String fields, @Nullable String statement) {
        String design = "CREATE TYPE part (%s); CREATE TYPE whole (one frozen<part>);"
                + "CREATE TABLE t (k int PRIMARY KEY, v frozen<part>, w list<frozen<whole>>);";

        assertThat(Migration.between(schema(design.formatted(old)), schema(design.formatted(fields)))
                        .steps())
                .map(MigrationStep::cql)
                .isEqualTo(Stream.ofNullable(statement).toList());
    }

    @Test
    void theOrderOfFieldsCountsWhereItSortsRows() {
        String design = "CREATE TYPE part (%s); CREATE TABLE t (k int, c frozen<part>, PRIMARY KEY (k, c));";

        assertThat(Migration.between(schema(design.formatted("a int, b int")), schema(design.formatted("b int, a int")))
                        .script(false))
                .contains("CREATE TABLE app.t_v2");
    }

    @Test
    void aKeyColumnThatAScriptRenamesIsRenamed(@TempDir Path folder) throws IOException {
        ComparedDesign first = ComparedDesign.read(Files.writeString(folder.resolve("first.cql"), TABLE));
        ComparedDesign later = ComparedDesign.read(Files.writeString(
                folder.resolve("later.cql"), TABLE + "ALTER TABLE t RENAME c TO d; ALTER TABLE t RENAME d TO at;"));

        assertThat(Migration.of(first.changeTo(later, Matching.NAME)).steps())
                .map(MigrationStep::cql)
                .containsExactly("ALTER TABLE app.t RENAME c TO at;");
        assertThat(Migration.of(later.changeTo(first, Matching.NAME)).steps())
                .map(MigrationStep::cql)
                .containsExactly("ALTER TABLE app.t RENAME at TO c;");
    }

    @Test
    void aNameCannotBreakOutOfAComment() {
        Schema before = renamed(schema(TABLE), "v", "x\nDROP TABLE app.t;\rDROP KEYSPACE app; */ \"");

        String script = Migration.between(before, schema(TABLE + "ALTER TABLE t DROP v;"))
                .script(false);

        assertThat(script).contains("DROP KEYSPACE app");
        assertThat(Cql.parse(script)).isEmpty();
    }

    private static String prose(Migration migration) {
        return migration.steps().stream().map(MigrationStep::description).collect(joining(" "));
    }

    private static Project deriving(String origin) {
        Project project = project(schema(TABLE));
        Feed feed = Feed.of("data").with(new Identifier("p"), Origin.parse(origin));
        return project.withFeed(project.schema().tables().get(0).id(), feed);
    }

    private static Schema renamed(Schema schema, String from, String to) {
        Table table = schema.tables().get(0);
        ColumnId column = table.column(new Identifier(from)).orElseThrow().id();
        return TableEdits.change(schema, table.id(), old -> ColumnEdits.rename(old, column, new Identifier(to)));
    }

    private static Project project(Schema schema) {
        return Project.EMPTY.withSchema(schema);
    }

    private static Schema schema(String cql) {
        return Importer.ofText("schema.cql", cql, Schema.EMPTY, new Ids(0)).schema();
    }
}
