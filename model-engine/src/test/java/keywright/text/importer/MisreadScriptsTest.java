package keywright.text.importer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A faulty script gives what its author meant, or a draft, but never another legal table. */
class MisreadScriptsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id int, name text PRIMARY KEY (id)                     | id int, name text, PRIMARY KEY (id)
            a int, b int, n counter PRIMARY KEY ((a, b))           | a int, b int, n counter, PRIMARY KEY ((a, b))
            id int PRIMARY KEY (id, c), c int                      | id int, c int, PRIMARY KEY (id, c)
            name text id int PRIMARY KEY                           | name text, id int PRIMARY KEY
            id int PRIMARY KEY m map<int, text> s set<int> v text  | id int PRIMARY KEY, m map<int, text>, s set<int>, v text
            a int, s text static c int, PRIMARY KEY (a, c) v text  | a int, s text static, c int, v text, PRIMARY KEY (a, c)
            """)
    void aMissingCommaIsAMistakeThatChangesNeitherKeyNorColumns(String faulty, String meant) {
        ImportedSchema result = table(faulty);

        assertThat(cql(result)).isEqualTo(cql(table(meant)));
        assertThat(mistakes(result)).isNotEmpty().allMatch(message -> message.contains("comma is missing"));
    }

    @Test
    void aMissingCommaBesideAnotherMistakeStillChangesNoKey() {
        Table table = table("id int, v text[3], name text PRIMARY KEY (id)")
                .schema()
                .tables()
                .get(0);

        assertThat(table.partitionKey()).map(column -> column.name().text()).containsExactly("id");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PRIMARY KEY (a), b", "PRIMARY KEY (a) b", "PRIMARY KEY (a), (b)", "PRIMARY KEY (a b)"})
    void aKeyThatCanBeReadOnlyInPartLeavesADraft(String key) {
        assertThat(table("a int, b int, " + key).schema().tables())
                .singleElement()
                .matches(Table::isDraft);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            v INTEGER NOT NULL                                    | v int
            v NUMERIC(10,2)                                       | v decimal
            v VARCHAR(255) NOT NULL UNIQUE                        | v text
            v character varying(20) DEFAULT 'a' COLLATE "C"       | v text
            v TIMESTAMP(3) WITH TIME ZONE                         | v timestamp
            v TIME WITHOUT TIME ZONE                              | v time
            v DOUBLE PRECISION NULL                               | v double
            `v` INT(10) UNSIGNED AUTO_INCREMENT                   | v bigint
            v text CHARACTER SET utf8 COMMENT 'x'                 | v text
            v ENUM('a', 'b')                                      | v text
            v BIGINT REFERENCES o (id) ON DELETE SET NULL         | v bigint
            v integer[]                                           | v list<int>
            v map<string, long>                                   | v map<text, bigint>
            v int, FOREIGN KEY (v) REFERENCES o (k), UNIQUE (v)   | v int
            key varchar(9), KEY by_key (key)                      | key text
            """)
    void sqlIsReadAsTheCqlThatHoldsTheSameValuesWithANote(String sql, String meant) {
        ImportedSchema result = table("k int PRIMARY KEY, " + sql);

        assertThat(cql(result)).isEqualTo(cql(table("k int PRIMARY KEY, " + meant)));
        assertThat(mistakes(result)).anyMatch(message -> message.startsWith("This is SQL"));
    }

    @Test
    void sqlKeepsItsKeyHoweverItIsWritten() {
        ImportedSchema result = read("""
                CREATE TABLE a (x INTEGER, y SMALLINT, CONSTRAINT a_key PRIMARY KEY (x, y)) ENGINE=InnoDB;
                CREATE TABLE b (x SERIAL NOT NULL PRIMARY KEY UNIQUE);
                ALTER TABLE b ADD COLUMN y BOOL;""");

        assertThat(cql(result)).isEqualTo(cql(read("""
                CREATE TABLE a (x int, y smallint, PRIMARY KEY (x, y));
                CREATE TABLE b (x int PRIMARY KEY, y boolean);""")));
    }

    @Test
    void cqlThatOnlyLooksLikeSqlIsLeftAlone() {
        ImportedSchema result = read("""
                CREATE TYPE money (cents bigint);
                CREATE TYPE comment (body text);
                CREATE TABLE t (key text PRIMARY KEY, unique int, price money, comment comment, constraint list<frozen<money>>,
                    check text MASKED WITH mask_inner(1, 2));""");

        assertThat(mistakes(result)).isEmpty();
        assertThat(cql(result)).contains("price money", "unique int", "comment comment", "check text MASKED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            frozen<contact>       | frozen<contact>
            list<frozen<contact>> | list<frozen<contact>>
            int                   | int static
            counter               | counter
            """)
    void aDroppedColumnThatCannotReturnWithItsOwnTypeIsAMistake(String dropped, String added) {
        ImportedSchema result = read("""
                CREATE TYPE contact (phone text);
                CREATE TABLE t (k int, c int, v %s, PRIMARY KEY (k, c));
                ALTER TABLE t DROP v;
                ALTER TABLE t ADD v %s;""".formatted(dropped, added));

        assertThat(mistakes(result)).singleElement().asString().contains("A dropped column v");
        assertThat(result.schema().tables().get(0).columns()).hasSize(2);
    }

    private static ImportedSchema table(String definitions) {
        return read("CREATE TABLE t (" + definitions + ");");
    }

    private static ImportedSchema read(String text) {
        return Importer.ofText("schema.cql", text, Schema.EMPTY, new Ids(0));
    }

    private static String cql(ImportedSchema result) {
        return SchemaCql.of(result.schema());
    }

    private static List<String> mistakes(ImportedSchema result) {
        return result.notes().stream()
                .filter(note -> note.kind() == ImportNote.Kind.REFUSED)
                .map(ImportNote::message)
                .toList();
    }
}
