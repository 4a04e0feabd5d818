package keywright.text.importer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import keywright.language.schema.SchemaCql;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepositoryLayoutTest {
    private static final String COWS = "CREATE TABLE cows (id int PRIMARY KEY);\n";
    private static final String BARNS = "CREATE TABLE barns (id int PRIMARY KEY);\n";

    @TempDir
    Path folder;

    private Repository with(String file, String text) {
        return new Repository(folder).with(file, text);
    }

    private static String keyspace(String name) {
        return "CREATE KEYSPACE " + name + " WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};";
    }

    @Test
    void aFullSchemaMayLieBesideItsMigrations() {
        Repository repository = with("schema.cql", "CREATE TABLE cows (id int PRIMARY KEY, name text);")
                .with("migrations/v1.0/start.cql", COWS + BARNS)
                .with("migrations/v1.2/name.cql", "ALTER TABLE cows ADD name text; DROP TABLE barns;")
                .with("migrations/v1.10/age.cql", "ALTER TABLE cows ADD age int;");

        assertThat(repository.mistakes()).isEmpty();
        assertThat(repository.tables()).containsExactly("app.cows");
        assertThat(SchemaCql.of(repository.read().schema())).contains("name text", "age int");
    }

    @Test
    void twoProgramsThatDefineOneTableInTwoWaysDoNotRefuteEachOther() {
        String program = """
                from cassandra.cluster import Cluster
                session.execute("CREATE TABLE cows (id int PRIMARY KEY, %1$s text)")
                session.execute("SELECT %1$s FROM cows WHERE id = ?")
                """;
        Repository repository =
                with("barn/main.py", program.formatted("name")).with("vet/main.py", program.formatted("illness"));

        assertThat(repository.statements()).containsExactly("SELECT name FROM cows WHERE id = ?");
        assertThat(repository.read().unread()).hasSize(1);
    }

    @Test
    void withinOneSeriesARepeatIsStillAMistake() {
        Repository repository = with("V1__cows.cql", COWS + BARNS)
                .with("V2__cows.cql", COWS)
                .with("V3__id.cql", "ALTER TABLE barns ADD id int;");

        assertThat(repository.mistakes()).hasSize(2);
    }

    @Test
    void scriptsWithoutVersionsAreReadAsTheyNeedEachOther() {
        Repository repository = with("data.cql", "INSERT INTO cows (id) VALUES (1);")
                .with("indexes.cql", "CREATE INDEX ON cows (home);")
                .with("tables.cql", "CREATE TABLE cows (id int PRIMARY KEY, home frozen<address>);")
                .with("types.cql", "CREATE TYPE address (street text);")
                .with("zone.cql", keyspace("farm"));

        assertThat(repository.mistakes()).isEmpty();
        assertThat(repository.tables()).containsExactly("farm.cows");
    }

    @Test
    void keyspacesSideBySideKeepTheirOwnTables() {
        Repository repository = with("east/keyspace.cql", keyspace("east"))
                .with("east/versions/1.cql", COWS)
                .with("west/keyspace.cql", keyspace("west"))
                .with("west/versions/1.cql", COWS);

        assertThat(repository.tables()).containsExactly("east.cows", "west.cows");
    }

    @Test
    void theNewestVersionHoldsAndOlderOnesLendWhatTheCodeStillUses() {
        Repository repository = with("v001.cql.tmpl", COWS + BARNS + "CREATE TABLE old (id int PRIMARY KEY);")
                .with("v002.cql.tmpl", COWS.replace("KEY", "KEY, name text") + BARNS);

        assertThat(repository.mistakes()).isEmpty();
        assertThat(repository.tables()).containsExactly("app.cows", "app.barns");
        assertThat(SchemaCql.of(repository.read().schema())).contains("name text");
        assertThat(repository
                        .with("a.go", "q := `SELECT id FROM old WHERE id = ?`")
                        .tables())
                .contains("app.old");
    }

    @Test
    void theTestsLendTheirSchemaOnlyIfThereIsNoOther() {
        Repository repository = with("src/test/resources/schema.cql", COWS + BARNS)
                .with("src/main/A.java", "class A { String q = \"SELECT id FROM cows\"; }");

        assertThat(repository.tables()).containsExactly("app.cows");
        assertThat(repository.with("schema.cql", BARNS).tables()).containsExactly("app.barns");
    }

    @Test
    void aSqlFileIsReadOnlyIfItIsCassandras() {
        assertThat(with("db/cassandra/init.sql", COWS)
                        .with("db/init.sql", BARNS)
                        .tables())
                .containsExactly("app.cows");
    }

    @Test
    void codeDefinesWhatTheScriptsLackInAnyOrder() {
        Repository repository = with("schema.cql", BARNS).with("setup.py", """
                run(f"CREATE INDEX ON {ks}.cows (home)")
                run(f"CREATE TABLE {ks}.cows (id int PRIMARY KEY, home frozen<address>) WITH default_time_to_live = {ttl}")
                run("CREATE TYPE address (street text)")
                run("CREATE TABLE barns (other int PRIMARY KEY)")
                run("DROP TABLE cows")
                run("CREATE TABLE sheds (" + columns + ")")
                """);
        ImportedSchema read = repository.read();

        assertThat(repository.mistakes()).isEmpty();
        assertThat(repository.tables()).containsExactly("app.barns", "app.cows");
        assertThat(read.schema().tables().get(1).indexes()).hasSize(1);
        assertThat(read.origins().get(read.schema().tables().get(1).id()).span().line())
                .isEqualTo(2);
        assertThat(read.unknownTtls()).hasSize(1);
        assertThat(read.unread()).extracting(ImportedSchema.Unread::line).containsExactly(6);
    }
}
