package keywright.analysis.findings.statement;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Design;
import org.junit.jupiter.api.Test;

class LargeInTest {
    private static final String RULE = "large-in";

    private final Design design = Design.of("(p int, q int, c int, PRIMARY KEY ((p, q), c))");

    @Test
    void countsEveryCombinationOfThePartitionKey() {
        assertThat(design.finding(RULE, "SELECT * FROM t WHERE p IN (1, 2, 3, 4, 5) AND q IN (1, 2, 3, 4)"))
                .isEmpty();
        assertThat(design.finding(RULE, "DELETE FROM t WHERE p IN (1, 2, 3, 4, 5) AND q IN (1, 2, 3, 4, 5)"))
                .map(Finding::figure)
                .contains(25.0);
    }

    @Test
    void inOnAClusteringColumnIsFine() {
        String many = IntStream.range(0, 99).mapToObj(String::valueOf).collect(joining(", "));

        assertThat(design.finding(RULE, "SELECT * FROM t WHERE p = 1 AND q = 1 AND c IN (" + many + ")"))
                .isEmpty();
    }
}
