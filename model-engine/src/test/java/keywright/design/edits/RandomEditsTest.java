package keywright.design.edits;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.DiagramBuilder;
import keywright.design.diagram.KeyspaceFrame;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.Statuses;
import keywright.design.diagram.figure.Box;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.project.UndoHistory;
import keywright.design.project.file.ProjectFile;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableProblems;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomEditsTest {
    private static final int STEPS = 150;
    private static final int STEPS_BETWEEN_CHECKS = 10;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void anyRunOfEditsCanBeExportedSavedDrawnAndUndone(long seed, @TempDir Path folder) {
        Workshop shop = Workshop.shop();
        RandomEdits edits = new RandomEdits(seed);
        DiagramBuilder diagramBuilder = new DiagramBuilder();
        UndoHistory history = UndoHistory.startingAt(shop.project);
        List<Project> versions = new ArrayList<>(List.of(shop.project));
        List<String> exports = new ArrayList<>(List.of(SchemaCql.of(shop.project.schema())));
        while (versions.size() <= STEPS) {
            try {
                Edit edit = edits.next(shop.project);
                shop.make(edit);
                history = history.then(edit.label(), shop.project);
            } catch (Refusal refused) {
                assertThat(refused.diagnostic().problem()).endsWith(".");
            }
            if (!shop.project.equals(versions.get(versions.size() - 1))) {
                versions.add(shop.project);
                exports.add(SchemaCql.of(shop.project.schema()));
                assertNothingOverlaps(diagramBuilder.sketch(shop.project, Statuses.UNKNOWN));
                if (versions.size() % STEPS_BETWEEN_CHECKS == 0) {
                    assertCqlReadsBack(shop.project.schema());
                    assertFileReadsBack(shop.project, folder.resolve("random.keywright.json"));
                }
            }
        }
        for (int version = STEPS - 1; version >= 0; version--) {
            history = history.undone();
            assertThat(history.current()).isEqualTo(versions.get(version));
            assertThat(SchemaCql.of(history.current().schema())).isEqualTo(exports.get(version));
        }
        assertThat(history.undoLabel()).isEmpty();
    }

    /** What Cassandra would refuse is exported as a comment, so only the legal tables come back. */
    private static void assertCqlReadsBack(Schema schema) {
        Schema read = new Workshop(SchemaCql.of(schema)).project.schema();
        assertThat(read.keyspaces())
                .extracting(SchemaCql::keyspace)
                .isEqualTo(schema.keyspaces().stream().map(SchemaCql::keyspace).toList());
        for (Keyspace keyspace : schema.keyspaces()) {
            Keyspace again = read.keyspace(keyspace.name()).orElseThrow();
            assertThat(again.types()).containsExactlyInAnyOrderElementsOf(keyspace.types());
            for (Table table : keyspace.tables().stream()
                    .filter(table -> isLegal(schema, table))
                    .toList()) {
                Table back = again.table(table.name()).orElseThrow();
                assertThat(SchemaCql.of(read, back)).isEqualTo(SchemaCql.of(schema, table));
                assertThat(back.options()).isEqualTo(table.options());
                assertThat(partsOf(back)).containsExactlyInAnyOrderElementsOf(partsOf(table));
            }
        }
    }

    private static List<List<Object>> partsOf(Table table) {
        return table.columns().stream()
                .map(column -> List.<Object>of(
                        column.name(),
                        column.type(),
                        column.isStatic(),
                        table.key().partition().indexOf(column.id()),
                        table.key().clusteringPosition(column.id()),
                        table.indexesOn(column.id()).size()))
                .toList();
    }

    private static boolean isLegal(Schema schema, Table table) {
        return TableProblems.of(schema, table).isEmpty()
                && (!table.isView()
                        || isLegal(schema, schema.table(table.view().base()).orElseThrow()));
    }

    private static void assertFileReadsBack(Project project, Path file) {
        ProjectFile.write(file, project);
        assertThat(ProjectFile.read(file).project()).isEqualTo(project);
    }

    private static void assertNothingOverlaps(Diagram diagram) {
        assertApart(diagram.cards().stream().map(PlacedCard::box).toList());
        assertApart(diagram.frames().stream().map(KeyspaceFrame::box).toList());
    }

    private static void assertApart(List<Box> boxes) {
        for (int index = 1; index < boxes.size(); index++) {
            assertThat(boxes.subList(0, index).stream()
                            .filter(boxes.get(index)::intersects)
                            .findAny())
                    .isEmpty();
        }
    }
}
