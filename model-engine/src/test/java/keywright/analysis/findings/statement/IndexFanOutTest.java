package keywright.analysis.findings.statement;

import static keywright.analysis.findings.check.Severity.ERROR;
import static keywright.analysis.findings.check.Severity.WARNING;
import static keywright.analysis.partition.Design.uniform;
import static keywright.analysis.partition.Design.unique;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Design;
import keywright.data.model.Recipe;
import keywright.language.types.NativeType;
import org.junit.jupiter.api.Test;

class IndexFanOutTest {
    private static final String RULE = "index-fan-out";
    private static final String QUERY = "SELECT * FROM t WHERE code = ?";

    private final Design design = Design.of("(id uuid PRIMARY KEY, code text)").run("CREATE INDEX ON t (code)");

    private Design withCodes(Recipe codes) {
        return design.generated(2_000, "1d", unique("id", NativeType.UUID), codes);
    }

    @Test
    void anIndexAloneAsksEveryNodeAndWithThePartitionKeyOne() {
        assertThat(design.finding(RULE, QUERY).orElseThrow().message()).contains("all 6 nodes");
        assertThat(design.finding(RULE, QUERY + " AND id = ?")).isEmpty();
    }

    @Test
    void theQueriesOfOneIndexAreOneCause() {
        List<Finding> findings = Stream.of(QUERY, "SELECT id FROM t WHERE code = 'a' LIMIT 5")
                .map(query -> design.finding(RULE, query).orElseThrow())
                .toList();

        assertThat(Finding.countCauses(findings, WARNING)).isOne();
    }

    @Test
    void manyIndexesAreOneHabitUntilDataTellsThemApart() {
        List<String> columns = List.of("a", "b", "c", "d", "e");
        Design indexed = Design.of("(id uuid PRIMARY KEY, a text, b text, c text, d text, e text)");
        columns.forEach(column -> indexed.run("CREATE INDEX ON t (" + column + ")"));
        Supplier<List<Finding>> findings = () -> columns.stream()
                .map(column -> indexed.finding(RULE, "SELECT * FROM t WHERE " + column + " = ?")
                        .orElseThrow())
                .toList();

        assertThat(Finding.countCauses(findings.get().subList(0, 4), WARNING)).isEqualTo(4);
        assertThat(Finding.countCauses(findings.get(), WARNING)).isOne();
        assertThat(Finding.summaryOf(findings.get()).message()).contains("index on a", "4 other cases");

        indexed.generated(
                200,
                "1d",
                Stream.concat(
                                Stream.of(unique("id", NativeType.UUID)),
                                columns.stream().map(column -> uniform(column, 50)))
                        .toArray(Recipe[]::new));
        assertThat(Finding.countCauses(findings.get(), WARNING)).isEqualTo(5);
    }

    @Test
    void itIsAnErrorOnlyOnANearlyConstantColumn() {
        assertThat(withCodes(uniform("code", 50)).finding(RULE, QUERY))
                .map(Finding::severity)
                .contains(WARNING);
        assertThat(withCodes(unique("code", NativeType.TEXT)).finding(RULE, QUERY))
                .hasValueSatisfying(finding -> {
                    assertThat(finding.severity()).isEqualTo(WARNING);
                    assertThat(finding.message()).contains("nearly unique");
                });
        assertThat(withCodes(uniform("code", 2)).finding(RULE, QUERY))
                .map(Finding::severity)
                .contains(ERROR);
    }
}
