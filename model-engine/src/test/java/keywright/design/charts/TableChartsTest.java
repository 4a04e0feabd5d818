package keywright.design.charts;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.partition.Basis;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.examples.Example;
import keywright.design.trial.TrialKey;
import keywright.language.schema.TableId;
import keywright.workspace.Resources;
import keywright.workspace.Snapshot;
import keywright.workspace.TableReport;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableChartsTest {
    private static final Snapshot AUDIT = Workspace.untitled(
                    Example.CLOUD_AUDIT.project(), new Resources(InstantSource.fixed(Instant.EPOCH), Runnable::run))
            .snapshot();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(tenant, at)",
                "(event_id)",
                "(day(at), at, event_id)",
                "(status)",
                "((tenant, user, detail, hour(at)), at)"
            })
    void noLabelIsClippedOrCoversAnother(String key) {
        TableCharts table = chartsOf(key);
        for (Chart chart : Stream.of(table.skew(), table.heat(), table.growth())
                .flatMap(List::stream)
                .toList()) {
            for (int width : List.of(250, 330, 700)) {
                Chart.Drawing drawing = chart.draw(width);
                List<Box> labels = figuresOf(drawing, Figure.Caption.class)
                        .map(TableChartsTest::boxOf)
                        .toList();

                assertThat(labels)
                        .as("%s at %d", chart.title(), width)
                        .isNotEmpty()
                        .allMatch(part -> isWithin(part, new Box(0, 0, width, drawing.height()).grownBy(1)))
                        .allMatch(label ->
                                labels.stream().filter(label::intersects).count() == 1);
            }
        }
    }

    @Test
    void theTokenRingGivesCompositeKeysInFull() {
        TokenRing ring = (TokenRing) chartsOf("((tenant, user, day(at)), at)").heat().stream()
                .filter(TokenRing.class::isInstance)
                .findFirst()
                .orElseThrow();

        String captions = figuresOf(ring.draw(330), Figure.Caption.class)
                .map(Figure.Caption::text)
                .collect(joining(" "));

        assertThat(ring.hottest())
                .isNotEmpty()
                .allSatisfy(spot -> assertThat(captions).contains(spot.key().toString()));
    }

    @Test
    void aHotPartitionStandsOutAndABetterKeyFlattensIt() {
        Figure.Plate skewed = heaviestBar("(tenant, at)");
        Figure.Plate even = heaviestBar("((tenant, user), at)");

        assertThat(skewed.style()).isNotEqualTo(ChartRole.BAR.style());
        assertThat(even.box().width()).isLessThan(skewed.box().width() / 10);
    }

    @Test
    void nothingThatComesFromFactsIsLabelledMeasured() {
        TableCharts table = chartsOf("(tenant, at)");

        assertThat(Stream.of(table.skew(), table.heat(), table.growth()).flatMap(List::stream))
                .extracting(Chart::basis)
                .isNotEmpty()
                .doesNotContain(Basis.MEASURED);
    }

    private static Figure.Plate heaviestBar(String key) {
        return figuresOf(chartsOf(key).skew().get(1).draw(330), Figure.Plate.class)
                .findFirst()
                .orElseThrow();
    }

    private static TableCharts chartsOf(String key) {
        TableId id = AUDIT.project().schema().tables().get(0).id();
        Snapshot trial = AUDIT.after(TrialKey.parse(key).on(id));
        TableReport report = trial.report(trial.project().schema().table(id).orElseThrow());
        return new TableCharts(
                report.charted().orElseThrow(),
                Optional.empty(),
                report.findings(),
                Thresholds.DEFAULT,
                Basis.MEASURED);
    }

    private static <F extends Figure> Stream<F> figuresOf(Chart.Drawing drawing, Class<F> kind) {
        return drawing.figures().stream().filter(kind::isInstance).map(kind::cast);
    }

    private static Box boxOf(Figure.Caption caption) {
        int width = caption.textStyle().widthOf(caption.text());
        int left = switch (caption.anchor()) {
            case START -> caption.x();
            case MIDDLE -> caption.x() - width / 2;
            case END -> caption.x() - width;
        };
        return new Box(left, caption.baseline() - 8, width, 9);
    }

    private static boolean isWithin(Box part, Box whole) {
        return whole.union(part).equals(whole);
    }
}
