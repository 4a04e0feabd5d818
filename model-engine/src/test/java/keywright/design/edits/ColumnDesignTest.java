package keywright.design.edits;

import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.design.project.CanvasElement;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.Test;

class ColumnDesignTest {
    private final Workshop shop = Workshop.shop();

    @Test
    void aColumnMovesIntoTheKeyAtItsSlot() {
        shop.make(ColumnDesign.move(shop.column("orders", "total"), new ColumnSlot(KeyZone.PARTITION_KEY, 0)));
        assertThat(shop.zones("orders")).isEqualTo("[total, customer] [at DESC, id] [tags, ship_to]");
    }

    @Test
    void aClusteringColumnKeepsItsDirectionWithinItsZone() {
        shop.make(ColumnDesign.move(shop.column("orders", "at"), ColumnSlot.endOf(KeyZone.CLUSTERING)));
        assertThat(shop.zones("orders")).isEqualTo("[customer] [id, at DESC] [total, tags, ship_to]");
    }

    @Test
    void aColumnLeavesTheKeyForItsSlotAmongTheOthers() {
        shop.make(ColumnDesign.move(shop.column("orders", "id"), new ColumnSlot(KeyZone.COLUMNS, 2)));
        assertThat(shop.zones("orders")).isEqualTo("[customer] [at DESC] [total, tags, id, ship_to]");
    }

    @Test
    void aColumnDroppedWhereItWasChangesNothing() {
        Project before = shop.project;
        for (Column column : shop.table("orders").columns()) {
            shop.make(ColumnDesign.move(
                    new ColumnAddress(shop.id("orders"), column.id()),
                    ColumnSlot.of(shop.table("orders"), column.id())));
        }
        assertThat(shop.project).isEqualTo(before);
    }

    @Test
    void stepsCrossFromZoneToZoneAndStopAtTheTop() {
        for (int step = 0; step < 9; step++) {
            shop.make(ColumnDesign.step(shop.column("orders", "total"), -1));
        }
        assertThat(shop.zones("orders")).startsWith("[total, customer] [at DESC, id]");
        shop.make(ColumnDesign.step(shop.column("orders", "customer"), 1));
        assertThat(shop.zones("orders")).startsWith("[total] [customer, at DESC, id]");
    }

    @Test
    void aCollectionIsRefusedInTheKey() {
        assertRefused(
                        ErrorCode.INVALID_PRIMARY_KEY,
                        () -> shop.make(
                                ColumnDesign.move(shop.column("orders", "tags"), ColumnSlot.endOf(KeyZone.CLUSTERING))))
                .hasMessageContaining("tags");
    }

    @Test
    void aTimeBucketIsDerivedFromTheTimeColumnEvenAfterThatIsRenamed() {
        shop.make(ColumnDesign.rename(shop.column("orders", "at"), new Identifier("placed")));
        Origin hour = DerivedColumn.TIME_BUCKET
                .sizesFor(shop.project, shop.id("orders"))
                .stepped(-1);
        shop.make(ColumnDesign.addDerived(shop.id("orders"), hour, ColumnSlot.endOf(KeyZone.PARTITION_KEY)));

        assertThat(shop.zones("orders")).startsWith("[customer, at_hour]");
        assertThat(shop.project.feed(shop.id("orders")).orElseThrow().origin(new Identifier("at_hour")))
                .hasToString("hour(at)");
    }

    @Test
    void aShardIsDerivedFromAnIdAndNeedsAColumnOutsideThePartitionKey() {
        assertThat(DerivedColumn.SHARD.sizesFor(shop.project, shop.id("orders")).stepped(0))
                .hasToString("shard(id, 4)");
        assertRefused(ErrorCode.INVALID_INPUT, () -> DerivedColumn.SHARD.sizesFor(shop.project, shop.id("visits")))
                .hasMessageContaining("outside the partition key");
    }

    @Test
    void aColumnCopiedToAnEmptyTableBringsItsDatasetAndItsUserType() {
        shop.make(TableDesign.add(new Identifier("archive"), TableTemplate.EMPTY));
        shop.make(ColumnDesign.copy(
                shop.column("orders", "ship_to"), shop.id("new_table"), ColumnSlot.endOf(KeyZone.COLUMNS)));

        assertThat(shop.project.feed(shop.id("new_table")).map(Feed::entity)).contains("sales");
        assertThat(shop.project.has(new CanvasElement.OfType(new Identifier("archive"), new Identifier("address"))))
                .isTrue();
    }

    @Test
    void aTypedNameIsReadAsCqlReadsItAndMayBringAType() {
        assertThat(Stream.of(" Price ", "\"Price\"", "价格")
                        .map(text -> TypedNames.name(text).text()))
                .containsExactly("price", "Price", "价格");
        ColumnAddress tags = shop.column("orders", "tags");
        shop.make(TypedNames.column(tags, "Labels map<text, int>"));
        assertThat(SchemaCql.column(
                        shop.table("orders"), tags.in(shop.project.schema()).orElseThrow()))
                .isEqualTo("labels map<text, int>");
        shop.make(TypedNames.column(tags, "\"two words\""));
        assertThat(shop.zones("orders")).contains("\"two words\"");
    }

    @Test
    void aViewsFilterIsCheckedAndReadsBackAsItWasGiven() {
        TableId view = shop.id("orders_by_id");
        ColumnId at = shop.column("orders", "at").column();
        shop.make(ViewDesign.filter(view, at, "> '2020-01-01' and < '2021-01-01' -- one year"));

        assertThat(ViewDesign.testOf(shop.table("orders_by_id").view(), at))
                .isEqualTo("> '2020-01-01' AND < '2021-01-01'");
        for (String wrong : List.of("= true", "= ?", "= 'open", "; DROP TABLE orders")) {
            assertThatThrownBy(() -> shop.make(ViewDesign.filter(view, at, wrong)))
                    .as(wrong)
                    .isInstanceOf(Refusal.class);
        }
    }
}
