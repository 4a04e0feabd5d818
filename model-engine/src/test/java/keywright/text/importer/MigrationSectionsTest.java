package keywright.text.importer;

import static org.assertj.core.api.Assertions.assertThat;

import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrationSectionsTest {
    private static final String KEYSPACE =
            "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};\n";

    private static ImportedSchema read(String script) {
        return Importer.ofText("1_herds.cql", KEYSPACE + script, Schema.EMPTY, new Ids(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -- up:                           | -- down:
            -- +goose Up                     | -- +goose Down
            -- +migrate Up notransaction     | -- +migrate Down
            -- migrate:up                    | -- migrate:down transaction:false
            '# --- !Ups'                     | # --- !Downs
            -- // create herds               | -- //@UNDO
            """)
    void whatUndoesAMigrationIsNotRead(String up, String down) {
        ImportedSchema read = read(
                String.join("\r\n", up, "CREATE TABLE k.herds (id int PRIMARY KEY);", down, "DROP TABLE k.herds;"));

        assertThat(read.notes()).isEmpty();
        assertThat(read.schema().tables()).map(Table::qualifiedName).containsExactly("k.herds");
    }

    @Test
    void aStageEndsItsStatementAndLinesStayWhereTheyWere() {
        ImportedSchema read = read("""
                -- up:
                -- stage: 1
                CREATE TABLE k.herds (id int PRIMARY KEY) -- 🐄
                -- stage: 2
                INSERT INTO k.herds (id) VALUES (1)
                -- down:
                -- stage: 1
                DROP TABLE k.herds
                """);

        assertThat(read.notes()).isEmpty();
        assertThat(read.queries()).map(query -> query.span().line()).containsExactly(6);
    }

    @Test
    void aCommentThatOnlyLooksLikeAMarkHidesNothing() {
        assertThat(read("-- down:\nCREATE TABLE k.outages (id int PRIMARY KEY);")
                        .schema()
                        .tables())
                .hasSize(1);
    }
}
