package keywright.design.edits;

import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import keywright.data.dataset.Feed;
import keywright.design.project.CanvasElement;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.TableProblems;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.Test;

class CopiedPartsTest {
    private final Workshop shop = Workshop.shop();

    private static SelectedParts only(CanvasElement... elements) {
        return new SelectedParts(List.of(elements), List.of());
    }

    @Test
    void aDuplicateHasIdsAndIndexesOfItsOwnAndTheSameDataset() {
        shop.make(new CopiedParts(shop.project, only(shop.element("orders"))).paste("Duplicate", null, null));

        assertThat(shop.zones("orders_1")).isEqualTo(shop.zones("orders"));
        assertThat(shop.column("orders_1", "at").column())
                .isNotEqualTo(shop.column("orders", "at").column());
        assertThat(shop.table("orders_1").indexes())
                .extracting(index -> index.name().text())
                .containsExactly("orders_1_total_idx");
        assertThat(shop.project.feed(shop.id("orders_1"))).isPresent().isEqualTo(shop.project.feed(shop.id("orders")));
    }

    @Test
    void whatWasCutComesBackWithItsViewOnTheCopy() {
        String before = SchemaCql.of(shop.project.schema(), shop.table("orders_by_id"));
        CopiedParts cut = new CopiedParts(shop.project, only(shop.element("orders_by_id"), shop.element("orders")));
        shop.make(cut.parts().removal());
        assertThat(shop.project.feeds()).containsOnlyKeys(shop.id("visits"));

        shop.make(cut.paste("Paste", null, null));
        assertThat(SchemaCql.of(shop.project.schema(), shop.table("orders_by_id")))
                .isEqualTo(before);
        assertThat(shop.project.feeds()).containsOnlyKeys(shop.id("visits"), shop.id("orders"));
        assertThat(shop.project.feed(shop.id("orders"))).map(Feed::entity).contains("sales");
    }

    @Test
    void aTypeInUseIsDeletedOnlyTogetherWithItsUsers() {
        CanvasElement address = new CanvasElement.OfType(new Identifier("shop"), new Identifier("address"));
        assertRefused(ErrorCode.OBJECT_IN_USE, () -> shop.make(only(address).removal()));

        shop.make(only(address, shop.element("orders")).removal());
        assertThat(shop.project.has(address)).isFalse();
    }

    @Test
    void everyStartingShapeIsATableThatCassandraWouldCreate() {
        Workshop empty = new Workshop("");
        Identifier keyspace = KeyspaceDesign.firstName(empty.project.schema());
        Stream.of(TableTemplate.values())
                .filter(shape -> shape != TableTemplate.EMPTY)
                .forEach(shape -> empty.make(KeyspaceDesign.ensuring(keyspace, TableDesign.add(keyspace, shape))));

        assertThat(empty.project.schema().tables())
                .hasSize(TableTemplate.values().length - 1)
                .allSatisfy(table -> assertThat(TableProblems.of(empty.project.schema(), table))
                        .isEmpty());
    }
}
