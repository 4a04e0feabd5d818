package keywright.text.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Ids;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditedSchemaReaderTest {
    private final Ids ids = new Ids(0);
    private final Schema schema = Importer.ofText("", """
            CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3} AND durable_writes = false;
            CREATE TYPE address (street text);
            CREATE FUNCTION plus(a int, b int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return a + b; // $$';
            CREATE AGGREGATE total(int) SFUNC plus STYPE int INITCOND 0;
            CREATE TABLE orders (buyer text, at date, note text MASKED WITH mask_inner(1, null), dest frozen<address>,
                PRIMARY KEY (buyer, at)) WITH CLUSTERING ORDER BY (at DESC) AND comment = 'it''s; -- text';
            CREATE INDEX ON orders (note) USING 'sai' WITH OPTIONS = {'ascii': true};
            CREATE CUSTOM INDEX search ON orders (dest) USING 'org.example.Search';
            CREATE TRIGGER audit ON orders USING 'org.example.Audit';
            CREATE MATERIALIZED VIEW by_day AS SELECT * FROM orders WHERE buyer IN ('a', 'b') AND at > '2020-01-01'
                PRIMARY KEY (at, buyer);
            """, Schema.EMPTY, ids).schema();

    @Test
    void unchangedTextGivesTheSameSchema() {
        assertThat(schema.tables()).hasSize(2);
        assertThat(edited(schema, "", "")).isEqualTo(schema);
    }

    @ParameterizedTest
    @CsvSource({"orders, purchases", "buyer, customer", "shop, store"})
    void aRenamedThingKeepsItsIds(String name, String newName) {
        Schema renamed = edited(schema, name, newName);

        assertThat(SchemaCql.of(renamed)).contains(newName);
        assertThat(renamed.tables())
                .map(Table::id)
                .isEqualTo(schema.tables().stream().map(Table::id).toList());
        assertThat(renamed.tables())
                .map(Table::key)
                .isEqualTo(schema.tables().stream().map(Table::key).toList());
    }

    @Test
    void aDraftSurvivesAndFollowsItsUserType() {
        Column home = new Column(
                ids.nextColumn(),
                new Identifier("home"),
                schema.keyspaces().get(0).types().get(0),
                false);
        Table draft = new Table(
                ids.nextTable(), new Identifier("shop"), new Identifier("people"), List.of(home), PrimaryKey.NONE);

        Schema changed = edited(TableEdits.add(schema, draft), "street text", "street text, zip int");

        assertThat(TableEdits.existing(changed, draft.id())
                        .column(home.id())
                        .type()
                        .innerTypes())
                .hasSize(2);
    }

    @Test
    void aMistakeIsRefusedAtItsPlace() {
        String text = SchemaCql.of(schema).replace("at date", "at dat");

        assertThatThrownBy(() -> EditedSchemaReader.of(schema, text, ids))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.diagnostic().span().textIn(text))
                                .isEqualTo("dat"));
    }

    private Schema edited(Schema old, String from, String to) {
        return EditedSchemaReader.of(old, SchemaCql.of(old).replace(from, to), ids);
    }
}
