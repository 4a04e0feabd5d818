package keywright.text.importer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import keywright.language.schema.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What becomes of names, columns and clauses that only a run could tell, and of a schema that is kept in odd places. */
class UnknownPartsTest {
    private static final String COLUMNS = "(barn text, at timestamp, kilos int, PRIMARY KEY (barn, at))";

    @TempDir
    Path folder;

    private Repository empty() {
        return new Repository(folder);
    }

    @Test
    void columnsThatALoopMakesAreLeftOut() {
        Repository repository = empty().with("store.py", """
                import cassandra
                run("CREATE TABLE cows (id int, name text, " + traits + ", PRIMARY KEY (id))")
                run("INSERT INTO cows (id, name, %s) VALUES (?, ?, %s)" % (names, marks))
                run(f"UPDATE cows SET name = ?, {more} WHERE id = ?")
                run("SELECT trait_1 FROM cows WHERE id = ?")
                """);

        assertThat(repository.statements())
                .containsExactly("INSERT INTO cows (id, name) VALUES (?, ?)", "UPDATE cows SET name = ? WHERE id = ?");
        assertThat(repository.read().unread()).map(ImportedSchema.Unread::line).containsExactly(5);
    }

    @Test
    void aNameThatIsFilledInBetweenQuotesIsNotTakenForAColumn() {
        Repository repository = empty().withSchema().with("cassandra/store.js", """
                // Unlike in Postgres, this is an upsert.
                run(format('UPDATE users SET "%s" = ? WHERE id = ?', flag))
                run(`UPDATE users SET "is:${flag}" = ? WHERE id = ?`)
                """);

        assertThat(repository.statements()).isEmpty();
        assertThat(repository.read().unread()).hasSize(2);
    }

    @Test
    void optionsThatAreFilledInAreLeftOut() {
        Repository repository = empty().with(
                        "Cassandra/Hay.cs",
                        "class Hay { const string C = \"CREATE TABLE hay " + COLUMNS + "{1} {2}\"; }");

        assertThat(repository.tables()).containsExactly("app.hay");
    }

    @Test
    void aReadDoesWithoutItsLastClauseOnlyIfItNamesItsPartitions() {
        Repository repository = empty().withSchema().with("store.js", """
                run(`SELECT total FROM orders WHERE user_id = ? ${range} LIMIT 5`)
                run(`SELECT total FROM orders WHERE token(user_id) > ? ${rest}`)
                run(`DELETE FROM orders WHERE user_id = ? ${range}`)
                """);

        assertThat(repository.statements()).containsExactly("SELECT total FROM orders WHERE user_id = ? LIMIT 5");
        assertThat(repository.read().unread()).map(ImportedSchema.Unread::line).containsExactly(2, 3);
    }

    @Test
    void aNumberThatAVariableHoldsOnlyAtTimesIsAMarker() {
        Repository repository = empty().withSchema().with("store.go", """
                const hour = 3600
                func f() {
                    ttl := left()
                    if ttl < 1 { ttl = 1 }
                    run(fmt.Sprintf("INSERT INTO users (id) VALUES (?) USING TTL %d", ttl))
                    run(fmt.Sprintf("INSERT INTO users (id) VALUES (?) USING TTL %d", hour))
                }""");

        assertThat(repository.statements())
                .containsExactly(
                        "INSERT INTO users (id) VALUES (?) USING TTL ?",
                        "INSERT INTO users (id) VALUES (?) USING TTL 3600");
    }

    @Test
    void tablesWithoutNamesAreNamedAfterTheirFilesAndKeepTheirOwnStatements() {
        String code = "import com.datastax.oss\nobject A {\n def createTable(t: Name) = s\"CREATE TABLE ${t.full} "
                + COLUMNS + "\"\n def read(t: Name) = s\"SELECT kilos FROM ${t.full} WHERE barn = ?\"\n}";
        Repository repository = empty().with("HayStatements.scala", code).with("MilkStatements.scala", code);

        assertThat(repository.tables()).containsExactly("app.hay", "app.milk");
        assertThat(repository.statements())
                .containsExactly("SELECT kilos FROM hay WHERE barn = ?", "SELECT kilos FROM milk WHERE barn = ?");
    }

    @Test
    void codeThatCanDropATableGivesItNoTtl() {
        String create = "static String %s = \"CREATE TABLE %%s " + COLUMNS + "\";";
        ImportedSchema read = empty().with(
                        "cassandra/Rotation.java",
                        "class A { " + create.formatted("CREATE_HOURLY") + " String drop = \"DROP TABLE %s\"; }")
                .with("cassandra/Archive.java", "class B { " + create.formatted("CREATE_LASTING") + " }")
                .read();

        assertThat(read.schema().tables()).map(Table::qualifiedName).containsExactly("app.lasting", "app.hourly");
        assertThat(read.unknownTtls()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            README.md|Run this in cqlsh:\\n```\\n%s\\n```\\nAnd then start the server (once).
            setup.sh|cqlsh -e "%s;" && echo done
            deploy/job.yaml|image: cassandra\\nscript: >\\n  %s\\nretries: 3
            cassandra/changes.xml|<sql>%s</sql>
            app.toml|[cassandra]\\nddl = '''%s'''
            """)
    void aTableThatOnlyADocumentDefinesIsTakenFromThere(String name, String around) {
        String ddl = "CREATE TABLE IF NOT EXISTS ${KEYSPACE}.%s " + COLUMNS
                + "\n WITH compaction = {'class': 'LeveledCompactionStrategy'} AND gc_grace_seconds = 60";
        Repository repository = empty().with(
                        name,
                        around.replace("\\n", "\n")
                                .formatted(ddl.formatted("weighings") + ";" + ddl.formatted("unused")))
                .with("store.py", """
                        import cassandra
                        run("SELECT kilos FROM weighings WHERE barn = ?")
                        run("SELECT newer_column FROM weighings WHERE barn = ?")
                        """);

        assertThat(repository.tables()).containsExactly("app.weighings");
        assertThat(repository.ddl()).contains("gc_grace_seconds = 60");
        assertThat(repository.statements()).containsExactly("SELECT kilos FROM weighings WHERE barn = ?");
        assertThat(repository.read().unread()).hasSize(1);
    }

    @Test
    void commentsAndQuotesDoNotEndADefinitionInADocument() {
        Repository repository = empty().with("README.md", """
                        Create this in Cassandra:

                            CREATE TABLE hay (
                              id int PRIMARY KEY, -- 1) the bale
                              kilos int /* :) */
                            ) WITH comment = 'the barn''s' AND gc_grace_seconds = 60;
                        """)
                .with("store.py", "import cassandra\nrun('SELECT kilos FROM hay WHERE id = ?')");

        assertThat(repository.statements()).containsExactly("SELECT kilos FROM hay WHERE id = ?");
        assertThat(repository.ddl()).contains("gc_grace_seconds = 60");
    }

    @Test
    void aModelThatADiscriminatorTellsApartUsesTheTableOfItsBase() {
        Repository repository = empty().with("herd.py", """
                from cassandra.cqlengine import columns

                class Animal(Model):
                    barn = columns.Text(primary_key=True)
                    kind = columns.Text(discriminator_column=True)

                class Cow(Animal):
                    __discriminator_value__ = 'cow'

                def cows(name):
                    return Cow.objects(barn=name).limit(5)
                """);

        assertThat(repository.statements()).containsExactly("SELECT * FROM animal WHERE barn = ? LIMIT 5");
    }

    @Test
    void templatesInSettingsAreNamedAfterTheirKeysAndFiles() {
        String template = " = \"\"\"\nCREATE TABLE %s.%s " + COLUMNS + "\n\"\"\"\n";
        Repository repository = empty().with(
                        "conf/schema-herd-cassandra.toml", "schema_table" + template + "schema_sold_table" + template)
                .with("herd/cassandra/store.go", """
                        func f(c Config) {
                            run(fmt.Sprintf("SELECT at FROM %s WHERE barn = ?", c.Table))
                            run(fmt.Sprintf("SELECT kilos FROM %s WHERE barn = ?", c.SoldTable))
                        }""");

        assertThat(repository.statements())
                .containsExactly("SELECT at FROM herd WHERE barn = ?", "SELECT kilos FROM sold WHERE barn = ?");
    }

    @Test
    void codeThatMigratesIsNotHeldToTodaysSchema() {
        Repository repository = empty().withSchema()
                .with("migrate/fill.go", "func f() { run(\"SELECT nickname FROM users\") }")
                .with("migrate/rekey.go", "func g() { run(\"CREATE TABLE orders (at timestamp PRIMARY KEY)\") }")
                .with("migrate/first.go", "func e() { run(\"CREATE TABLE users (id uuid PRIMARY KEY)\") }")
                .with("api/v2/orders.go", """
                        func h() {
                            run("DELETE FROM orders WHERE at = ?")
                            run("SELECT nickname FROM users WHERE id = ?")
                        }""");

        assertThat(repository.statements()).containsExactly("SELECT nickname FROM users WHERE id = ?");
        assertThat(repository.read().unread()).hasSize(2);
    }

    @Test
    void aFixThatNamesTheKeyspaceFollowsMigrationsThatDoNot() {
        Repository repository = empty().with("schema/v1.cql", "CREATE TABLE weighings " + COLUMNS + ";")
                .with("fixes/missing_v2.cql", """
                        USE farm;
                        ALTER TABLE weighings ADD note text;
                        UPDATE schema_migrations SET dirty = false WHERE version = 2;""");

        assertThat(repository.mistakes()).isEmpty();
        assertThat(repository.ddl()).contains("note text");
        assertThat(repository.statements()).isEmpty();
    }
}
