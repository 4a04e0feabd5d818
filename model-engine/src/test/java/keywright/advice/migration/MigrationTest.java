package keywright.advice.migration;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import keywright.advice.migration.MigrationStep.Stage;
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
            'east': 3               | 'replication_factor': 3 |             |
            'east': 3               | 'replication_factor': 5 | SAFE        | 'east': 5
            'east': 3, 'west': 3    | 'east': 3               | DESTRUCTIVE | 'east': 3}
            'replication_factor': 3 | 'replication_factor': 5 | MANUAL      | name each datacenter
            """)
    void replicationIsChangedInAWayThatCassandraObeys(
            String old, String factors, @Nullable Stage stage, @Nullable String text) {
        String keyspace = "CREATE KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', %s};";

        Migration migration = Migration.between(schema(keyspace.formatted(old)), schema(keyspace.formatted(factors)));

        assertThat(migration.steps())
                .map(MigrationStep::stage)
                .isEqualTo(Stream.ofNullable(stage).toList());
        assertThat(migration.steps())
                .allSatisfy(step -> assertThat(step.description() + step.cql()).contains(text));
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
