package keywright.language.schema;

import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;
import keywright.text.importer.Importer;
import org.junit.jupiter.api.Test;

class DesignEditsTest {
    private final Schema schema =
            Importer.ofText("", """
            CREATE TABLE other.empty (k int PRIMARY KEY);
            USE shop;
            CREATE TYPE address (street text);
            CREATE TABLE orders (buyer text, at date, tags set<text>, dest frozen<address>, PRIMARY KEY (buyer, at));
            CREATE INDEX ON orders (tags);
            CREATE MATERIALIZED VIEW by_day AS SELECT * FROM orders WHERE buyer IS NOT NULL AND at IS NOT NULL
                PRIMARY KEY (at, buyer);
            """, Schema.EMPTY, new Ids(0)).schema();
    private final Table orders = schema.tables().get(1);
    private final Table view = schema.tables().get(2);

    @Test
    void aRenamedColumnIsRenamedInIndexesAndViews() {
        Schema renamed = change(table -> ColumnEdits.rename(
                ColumnEdits.rename(table, id("at"), new Identifier("On")), id("tags"), new Identifier("labels")));

        assertThat(SchemaCql.of(renamed))
                .contains("(values(labels))", "\"On\" IS NOT NULL", "PRIMARY KEY (\"On\", buyer)");
    }

    @Test
    void aRetypedColumnsIndexCoversWhatTheNewTypeHas() {
        assertThat(SchemaCql.of(change(table -> ColumnEdits.retype(table, id("tags"), NativeType.TEXT))))
                .contains("ON shop.orders (tags);");
    }

    @Test
    void aDroppedColumnLeavesKeysIndexesAndViews() {
        Schema dropped = change(table -> ColumnEdits.drop(ColumnEdits.drop(table, id("tags")), id("at")));

        assertThat(SchemaCql.of(dropped)).doesNotContain("INDEX", "tags", "at date", "at IS");
    }

    @Test
    void aKeyThatCouldNeverBeLegalIsRefused() {
        assertRefused(
                        ErrorCode.INVALID_PRIMARY_KEY,
                        () -> ColumnEdits.rekey(orders, new PrimaryKey(List.of(id("tags")), List.of())))
                .hasMessageContaining("Use frozen<set<text>>.");
    }

    @Test
    void aViewThatANewKeyLeavesBehindSaysWhatItLacks() {
        Schema rekeyed = change(table -> ColumnEdits.rekey(table, new PrimaryKey(List.of(id("dest")), List.of())));

        assertThat(TableProblems.of(rekeyed, TableEdits.existing(rekeyed, view.id())))
                .map(Diagnostic::advice)
                .contains("Add dest to the key of by_day.");
    }

    @Test
    void anUnfinishedTableIsExportedAsCommentsWhateverItsTextHolds() {
        Schema draft = change(table -> ColumnEdits.rekey(table, PrimaryKey.NONE)
                .withOptions(table.options().with(TableOption.COMMENT, "a\rb\nc")));

        assertThat(SchemaCql.of(draft, TableEdits.existing(draft, orders.id())).lines())
                .allMatch(line -> line.startsWith("--"))
                .contains("-- shop.orders has no partition key yet. Put at least one column in it.");
    }

    @Test
    void aMovedTableTakesItsViewsAndTypesAlong() {
        Schema moved = TableEdits.move(schema, orders.id(), new Identifier("other"));

        assertThat(moved.tables())
                .map(Table::qualifiedName)
                .containsExactly("other.empty", "other.orders", "other.by_day");
        assertThat(SchemaCql.of(moved)).contains("CREATE TYPE other.address");
    }

    @Test
    void aUserTypeCannotTakeANameThatWouldReadBackAsANativeType() {
        UserType address = schema.keyspaceOf(orders).types().get(0);
        UserType renamed = new UserType(new Identifier("date"), address.fields(), false);

        assertRefused(
                        ErrorCode.INVALID_NAME,
                        () -> TypeEdits.replace(schema, orders.keyspace(), address.name(), renamed))
                .hasMessageContaining("date");
    }

    @Test
    void reorderingChangesOnlyTheDeclaredOrder() {
        Table reordered = ColumnEdits.reorder(orders, id("dest"), 0);

        assertThat(reordered.columns())
                .map(column -> column.name().text())
                .containsExactly("dest", "buyer", "at", "tags");
        assertThat(reordered.inSelectOrder()).isEqualTo(orders.inSelectOrder());
    }

    @Test
    void aCompactionWindowReadsBackAsItWasSet() {
        Compaction windows = Compaction.timeWindows(Duration.ofHours(36));

        assertThat(TableOptions.DEFAULT
                        .with(TableOption.COMPACTION, windows.entries())
                        .compaction()
                        .window())
                .contains(Duration.ofHours(36));
    }

    private Schema change(UnaryOperator<Table> change) {
        return TableEdits.change(schema, orders.id(), change);
    }

    private ColumnId id(String column) {
        return orders.column(new Identifier(column)).orElseThrow().id();
    }
}
