package keywright.design.diagram;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.data.dataset.Proposal;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.edits.GroupDesign;
import keywright.design.edits.LayoutDesign;
import keywright.design.edits.Workshop;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Position;
import keywright.design.project.file.ProjectFile;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Groups, keys only, and the lines between cards. */
class ManyTablesTest {
    private static final Pattern POINT = Pattern.compile("(-?\\d+) (-?\\d+)");
    private static final CanvasElement.OfGroup USERS = new CanvasElement.OfGroup(new Identifier("shop"), "user");

    private final Workshop shop =
            new Workshop("CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};"
                    + Stream.of("user", "order", "item")
                            .flatMap(word -> Stream.of("a", "b", "c", "d").map(letter -> word + "_" + letter))
                            .map(
                                    name -> "CREATE TABLE shop." + name
                                            + " (id int, at int, card text MASKED WITH mask_inner(1, null), PRIMARY KEY (id, at));")
                            .collect(joining())
                    + "CREATE TABLE shop.audit (id int PRIMARY KEY);");
    private final DiagramBuilder builder = new DiagramBuilder();

    @BeforeEach
    void addQueriesAndAnEntity() {
        for (int number = 0; number < 12; number++) {
            shop.withQuery("Read " + number, "SELECT * FROM user_a WHERE id = ?");
        }
        shop.withQuery("Add", "INSERT INTO user_a (id, at) VALUES (?, ?)")
                .withQuery(
                        "Both",
                        "BEGIN BATCH DELETE FROM order_a WHERE id = ?; DELETE FROM item_d WHERE id = ?; APPLY BATCH");
        Proposal data = Proposal.of(shop.table("user_a"), "person");
        shop.project = shop.project.withNewEntity(data.entity());
        Stream.of("user_a", "user_d", "item_c")
                .forEach(table -> shop.project = shop.project.withFeed(shop.id(table), data.feed()));
    }

    private Diagram sketch() {
        return builder.sketch(shop.project, Statuses.UNKNOWN);
    }

    private void make(Edit edit) {
        shop.make(SavedLayout.withGroups(sketch(), edit));
    }

    @Test
    void aLargeKeyspaceComesInGroupsThatHoldTheirOwnCardsAndNoOthers() {
        assertThat(sketch().groups())
                .extracting(group -> group.element().name())
                .containsExactlyInAnyOrder("user", "order", "item");
        assertFramesHoldOnlyTheirOwn(sketch());
    }

    @Test
    void aLayoutThatWasSavedWithoutGroupsGetsNone() {
        shop.make(LayoutDesign.move("Move", Map.of(shop.element("audit"), new Position(0, 0))));

        assertThat(sketch().groups()).isEmpty();
    }

    @Test
    void aGroupMovesAsOneWithItsQueries() {
        Diagram before = sketch();
        shop.make(SavedLayout.of(before.moving(Set.of(USERS), -2000, 8), "Move"));

        for (CanvasElement carried : List.of(USERS, shop.element("user_d"), new CanvasElement.OfQuery("Add"))) {
            assertThat(sketch().boxOf(carried))
                    .contains(before.boxOf(carried).orElseThrow().movedBy(-2000, 8));
        }
        assertThat(sketch().boxOf(shop.element("order_a"))).isEqualTo(before.boxOf(shop.element("order_a")));
    }

    @Test
    void aFoldedGroupListsItsTablesAndUnfoldsAsItWas() {
        Map<CanvasElement, Position> before = sketch().positions();

        make(GroupDesign.fold(List.of(USERS), true));
        assertThat(sketch().card(shop.element("user_b"))).isEmpty();
        assertThat(sketch().standInFor(new CanvasElement.OfQuery("Add")))
                .isEqualTo(sketch().standInFor(shop.element("user_a")))
                .isPresent();
        assertThat(Svg.of(sketch())).contains(">user_b</text>").doesNotContain("Read 1");

        make(GroupDesign.fold(List.of(USERS), false));
        assertThat(sketch().positions()).isEqualTo(before);
    }

    @Test
    void takingTheNameOfAnotherGroupJoinsIt() {
        shop.make(SavedLayout.pinning(sketch(), GroupDesign.rename(USERS, "item")));

        assertThat(sketch().groupOf(shop.element("user_a")).orElseThrow().tables())
                .hasSize(8);
        assertFramesHoldOnlyTheirOwn(sketch());
    }

    @Test
    void keysOnlyHasItsOwnPlacesAndCountsWhatItLeavesOut() {
        shop.make(SavedLayout.of(sketch(), "Save"));
        Diagram full = sketch();

        shop.make(LayoutDesign.showKeysOnly(true));
        assertThat(sketch().bounds().orElseThrow().height())
                .isLessThan(full.bounds().orElseThrow().height());
        assertThat(Svg.of(sketch()))
                .contains(">12 reads, 1 write<", ">+1 column<")
                .doesNotContain(">card<", "Read 1");
        shop.make(SavedLayout.of(sketch().moving(Set.of(USERS), -2000, 0), "Move"));

        shop.make(LayoutDesign.showKeysOnly(false));
        assertThat(sketch().positions()).isEqualTo(full.positions());
    }

    @Test
    void theFileKeepsGroupsAndBothLayouts(@TempDir Path folder) {
        shop.make(SavedLayout.pinning(sketch(), GroupDesign.fold(List.of(USERS), true)));
        shop.make(LayoutDesign.showKeysOnly(true));
        shop.make(SavedLayout.of(sketch(), "Save"));
        Path file = folder.resolve("shop.keywright.json");

        ProjectFile.write(file, shop.project);

        assertThat(ProjectFile.read(file).project().layout()).isEqualTo(shop.project.layout());
    }

    @Test
    void writesMasksAndTheTablesOfAnEntityAreMarked() {
        assertThat(Svg.of(sketch())).contains(">INSERT<", ">BATCH<", ">MASK<", "masked with mask_inner(1, null)");
        assertThat(linesOf(sketch(), "shaft is-unknown write")).hasSize(3);
        assertThat(linesOf(sketch(), "entity-line")).hasSize(2);
    }

    @Test
    void noLinePassesBehindACardWhereverTheCardsAre() {
        assertLinesAreClear(sketch());
        Random random = new Random(1);
        for (int round = 0; round < 30; round++) {
            List<Position> cells = IntStream.range(0, 36)
                    .mapToObj(cell ->
                            new Position(cell % 6 * 340 + random.nextInt(40), cell / 6 * 300 + random.nextInt(40)))
                    .collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(cells, random);
            Iterator<Position> free = cells.iterator();
            shop.make(LayoutDesign.move(
                    "Scatter", sketch().cards().stream().collect(toMap(PlacedCard::element, card -> free.next()))));

            assertLinesAreClear(sketch());
        }
    }

    private static void assertFramesHoldOnlyTheirOwn(Diagram diagram) {
        for (GroupFrame group : diagram.groups()) {
            assertThat(diagram.cards())
                    .allMatch(card -> group.box().intersects(card.box())
                            == card.groupElement().equals(Optional.of(group.element())));
        }
    }

    private static void assertLinesAreClear(Diagram diagram) {
        List<Figure.Path> lines = Stream.of("shaft", "entity-line")
                .flatMap(style -> linesOf(diagram, style).stream())
                .toList();
        assertThat(lines).hasSize(17);
        for (Figure.Path line : lines) {
            List<Box> points = POINT.matcher(line.data())
                    .results()
                    .map(point -> new Box(Integer.parseInt(point.group(1)), Integer.parseInt(point.group(2)), 0, 0))
                    .toList();
            for (int index = 1; index < points.size(); index++) {
                Box stretch = points.get(index - 1).union(points.get(index));
                assertThat(diagram.cards())
                        .as(line.data())
                        .noneMatch(card -> card.box().intersects(stretch));
            }
        }
    }

    private static List<Figure.Path> linesOf(Diagram diagram, String style) {
        return diagram.arrows().stream()
                .flatMap(arrow -> arrow.figures().stream())
                .filter(figure -> figure.style().contains(style))
                .map(Figure.Path.class::cast)
                .toList();
    }
}
