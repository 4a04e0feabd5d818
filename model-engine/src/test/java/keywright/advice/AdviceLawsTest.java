package keywright.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import keywright.advice.fix.FigureChange;
import keywright.advice.fix.Fix;
import keywright.advice.fix.Fixes;
import keywright.advice.key.Candidate;
import keywright.advice.query.FedTable;
import keywright.analysis.forecast.KeyMetrics;
import keywright.data.dataset.Origin;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What holds of every advised key and every fix, whatever the application. */
class AdviceLawsTest {
    private static final int DESIGNS = Integer.getInteger("advice.designs", 25);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void noKeyOrFixChangesWhatARowIsStrandsACallerOrBreaksItsPromise(boolean sampled) throws IOException {
        int changes = 0;
        for (int seed = 0; seed < DESIGNS; seed++) {
            Optional<Path> sample =
                    Optional.of(folder.resolve("sample" + seed + ".csv")).filter(file -> sampled);
            RandomApplication application = RandomApplication.of(new SplittableRandom(seed), sample);
            try (Workspace workspace = Designs.open(application.project())) {
                changes += new Trial(application, workspace.snapshot(), "seed " + seed).checkAll();
            }
        }
        assertThat(changes).isGreaterThan(DESIGNS);
    }

    private record Trial(RandomApplication application, Snapshot today, String story) {
        /** Returns how many changes of key it checked. */
        int checkAll() {
            Table table = tableIn(today.project());
            Advice advice = new Advisor(today, share -> {}).forTable(TableReads.of(today.project(), table));
            assertThat(advice.candidates())
                    .as(story)
                    .filteredOn(Candidate::current)
                    .hasSize(1);
            List<Candidate> others =
                    advice.candidates().stream().filter(key -> !key.current()).toList();
            others.forEach(key -> afterwards(key.edit(), then -> checkPromise(key, then)));
            Snapshot advised = today.after(advice.best().orElseThrow().edit());
            assertThat(new Advisor(advised, share -> {})
                            .forTable(TableReads.of(advised.project(), tableIn(advised.project())))
                            .best())
                    .as(story + ": the advised " + keyIn(advised) + " is then kept")
                    .map(Candidate::key)
                    .contains(keyIn(advised));
            Fixes fixes = new Fixes(today);
            List<Fix> offered = today.report(table).findings().stream()
                    .flatMap(finding -> fixes.of(finding).stream())
                    .toList();
            offered.forEach(fix -> afterwards(fix.edit(), then -> checkPromise(fix, then)));
            return others.size() + offered.size();
        }

        /** In a workspace that has seen no other design. */
        private void afterwards(Edit edit, Consumer<Snapshot> promise) {
            try (Workspace workspace = Designs.open(today.after(edit).project())) {
                Snapshot then = workspace.snapshot();
                checkRows(then);
                checkCallers(then);
                promise.accept(then);
            }
        }

        private void checkRows(Snapshot then) {
            TrialKey before = keyIn(today);
            TrialKey after = keyIn(then);
            String change = story + ": " + before + " becomes " + after;
            List<String> held = application.identity().stream()
                    .filter(sourcesOf(before)::contains)
                    .toList();

            assertThat(metricsIn(then).lostRows())
                    .as(change)
                    .isLessThanOrEqualTo(metricsIn(today).lostRows());
            if (held.equals(application.identity())) {
                assertThat(after.parts().filter(Origin.Copy.class::isInstance).map(Origin::toString))
                        .as(change)
                        .containsAll(held);
                assertThat(sourcesOf(after)).as(change).doesNotContainAnyElementsOf(application.changing());
                assertThat(metricsIn(then).lostRows())
                        .as(change)
                        .isEqualTo(metricsIn(today).lostRows());
            }
            assertThat(after.toString()).as(change).doesNotContainPattern("day\\b[^)]*\\)?, (week|month|year)\\(");
        }

        private void checkCallers(Snapshot then) {
            String change = story + ": " + keyIn(today) + " becomes " + keyIn(then);
            FedTable table = FedTable.of(then.project(), tableIn(then.project()));

            assertThat(then.statements().checkSaved().values())
                    .as(change)
                    .allMatch(report -> report.refusal().isEmpty());
            application.lookups().forEach((query, known) -> {
                String where = then.project().query(query).orElseThrow().cql().replaceFirst(".* WHERE ", "");
                assertThat(Stream.of(where.split(" AND ")).map(test -> new Identifier(test.replace(" = ?", ""))))
                        .as(change + ", and " + where)
                        .allMatch(column -> known.contains(column.text())
                                || known.contains(table.source(column).text()));
            });
        }

        private void checkPromise(Candidate key, Snapshot then) {
            long widest = key.queries().stream()
                    .map(query -> then.project().query(query.name()).orElseThrow())
                    .mapToLong(query -> then.statements()
                            .estimate(query)
                            .orElseThrow()
                            .partitions()
                            .orElseThrow())
                    .max()
                    .orElseThrow();

            assertThat(key.figures().orElseThrow().largestBytes())
                    .as(story + key.key())
                    .isEqualTo(metricsIn(then).largestBytes());
            assertThat(key.partitionsRead()).as(story + key.key()).isEqualTo(widest);
        }

        private void checkPromise(Fix fix, Snapshot then) {
            String promised = fix.changes().stream()
                    .filter(change -> change.figure().equals("Largest partition"))
                    .map(FigureChange::after)
                    .findFirst()
                    .orElse(metricsIn(today).largest().toString());

            assertThat(metricsIn(then).largest()).as(story + fix.label()).hasToString(promised);
        }
    }

    private static List<String> sourcesOf(TrialKey key) {
        return key.parts().map(part -> part.source().text()).toList();
    }

    private static Table tableIn(Project project) {
        return Designs.table(project, "t");
    }

    private static TrialKey keyIn(Snapshot snapshot) {
        return FedTable.of(snapshot.project(), tableIn(snapshot.project())).key();
    }

    private static KeyMetrics metricsIn(Snapshot snapshot) {
        return snapshot.report(tableIn(snapshot.project())).metrics().orElseThrow();
    }
}
