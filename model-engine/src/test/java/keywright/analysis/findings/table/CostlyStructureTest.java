package keywright.analysis.findings.table;

import static keywright.analysis.findings.check.Severity.INFO;
import static keywright.analysis.findings.check.Severity.WARNING;
import static keywright.analysis.partition.Design.unique;
import static org.assertj.core.api.Assertions.assertThat;

import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Design;
import keywright.data.model.Recipe;
import keywright.language.types.ListType;
import keywright.language.types.NativeType;
import org.junit.jupiter.api.Test;

class CostlyStructureTest {
    private static final String RULE = "costly-feature";

    @Test
    void aViewIsWeighedByTheRateOfItsBase() {
        Design design = Design.of("(id int PRIMARY KEY, name text)")
                .run(
                        "CREATE MATERIALIZED VIEW v AS SELECT * FROM t WHERE name IS NOT NULL AND id IS NOT NULL PRIMARY KEY (name, id)")
                .generated(100, "1d", unique("id", NativeType.INT));

        assertThat(design.finding(RULE)).map(Finding::severity).contains(INFO);
        assertThat(design.rate(2_000).finding(RULE)).map(Finding::severity).contains(WARNING);
    }

    @Test
    void aCollectionOfThousandsShouldBeRows() {
        Design design = Design.of("(id int PRIMARY KEY, scores list<int>)");
        Recipe scores = unique("scores", new ListType(NativeType.INT, false));

        assertThat(design.generated(5, "1d", unique("id", NativeType.INT), scores)
                        .finding(RULE))
                .isEmpty();
        Recipe longer = new Recipe(scores.name(), scores.type(), scores.distribution(), null, 0, null, 3_000);
        assertThat(design.generated(5, "1d", unique("id", NativeType.INT), longer)
                        .finding(RULE))
                .isPresent();
    }
}
