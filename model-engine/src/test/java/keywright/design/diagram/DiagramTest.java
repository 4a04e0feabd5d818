package keywright.design.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.parsers.DocumentBuilderFactory;
import keywright.design.diagram.card.CardLine;
import keywright.design.diagram.card.TableCard;
import keywright.design.diagram.figure.Box;
import keywright.design.edits.ColumnDesign;
import keywright.design.edits.LayoutDesign;
import keywright.design.edits.SelectedParts;
import keywright.design.edits.TableDesign;
import keywright.design.edits.TableTemplate;
import keywright.design.edits.Workshop;
import keywright.design.project.CanvasElement;
import keywright.design.project.Position;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class DiagramTest {
    private final Workshop shop = Workshop.shop();
    private final DiagramBuilder diagramBuilder = new DiagramBuilder();

    private Diagram sketch() {
        return diagramBuilder.sketch(shop.project, Statuses.UNKNOWN);
    }

    private TableCard card(String table) {
        return (TableCard) sketch().card(shop.element(table)).orElseThrow().card();
    }

    @Test
    void aCardListsKeyColumnsFirstWithChebotkosMarks() {
        shop.make(ColumnDesign.setStatic(shop.column("orders", "ship_to"), true));
        assertThat(card("orders").entries())
                .extracting(entry -> (entry.name() + " " + entry.mark()).strip())
                .containsExactly("customer K", "at C↓", "id C↑", "total IDX", "tags", "ship_to S");
        assertThat(card("visits").entries()).extracting(CardLine.Entry::mark).containsExactly("K", "++");
    }

    @Test
    void aDraftSaysWhatItLacks() {
        shop.make(TableDesign.add(new Identifier("shop"), TableTemplate.EMPTY));
        assertThat(card("new_table").status().summary()).isEqualTo("Needs a partition key");
    }

    @Test
    void theGapForADraggedColumnOpensUnderThePointer() {
        TableCard card = card("orders");
        for (int y = card.boxOf(card.lines().get(1)).y(); y < card.footBox().y() - CardLine.HEIGHT; y++) {
            assertThat(card.withGap(card.slotAt(y), false).lineAt(y)).containsInstanceOf(CardLine.Gap.class);
        }
    }

    @Test
    void aQueryStandsAboveItsTableAndMovesWithIt() {
        CanvasElement query = new CanvasElement.OfQuery("Latest");
        Diagram diagram = sketch();
        Box pill = diagram.boxOf(query).orElseThrow();

        assertThat(pill.bottom())
                .isLessThan(diagram.boxOf(shop.element("orders")).orElseThrow().y());
        assertThat(diagram.moving(Set.of(shop.element("orders")), 8, 16).boxOf(query))
                .contains(pill.movedBy(8, 16));
    }

    @Test
    void deletingOneTableAndAddingAnotherMovesNothingElse() {
        Map<CanvasElement, Position> before = new HashMap<>(sketch().positions());
        before.remove(shop.element("orders_by_id"));
        before.remove(new CanvasElement.OfKeyspace(new Identifier("archive")));
        shop.make(new SelectedParts(List.of(shop.element("orders_by_id")), List.of()).removal());
        shop.make(TableDesign.add(new Identifier("shop"), TableTemplate.LOOKUP));

        assertThat(sketch().positions()).containsAllEntriesOf(before).containsKey(shop.element("users_by_email"));
    }

    @Test
    void arrangingPutsAViewBelowItsBaseAndLeavesNothingToPushApart() {
        shop.withQuery("Second", "SELECT * FROM orders").withQuery("Lost", "SELECT * FROM nowhere.t");
        Map<CanvasElement, Position> arranged = AutoLayout.of(sketch());
        shop.make(LayoutDesign.move("Arrange", arranged));

        assertThat(sketch().positions()).isEqualTo(arranged);
        assertThat(arranged.get(shop.element("orders_by_id")).y())
                .isGreaterThan(
                        sketch().boxOf(shop.element("orders")).orElseThrow().bottom());
    }

    @Test
    void aBoxSnapsToANearEdgeAndElseToTheGrid() {
        List<Box> other = List.of(new Box(101, 500, 80, 80));
        assertThat(Snap.of(new Box(104, 13, 40, 40), other, 6).box()).isEqualTo(new Box(101, 16, 40, 40));
        assertThat(Snap.of(new Box(301, 13, 40, 40), other, 6).guides()).isEmpty();
    }

    @Test
    void inSvgAUsersTextStaysText() throws Exception {
        shop.make(ColumnDesign.rename(shop.column("visits", "page"), new Identifier("<b>&\u0001价")));
        Document svg = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(Svg.of(shop.project, Statuses.UNKNOWN, List.of()))));

        assertThat(svg.getElementsByTagName("b").getLength()).isZero();
        assertThat(svg.getDocumentElement().getTextContent()).contains("<b>& 价", "Q1 Latest", "east 3");
    }
}
