package keywright.analysis.findings.statement;

import static java.util.stream.Collectors.joining;
import static keywright.analysis.findings.check.Severity.ERROR;
import static keywright.analysis.findings.check.Severity.INFO;
import static keywright.analysis.findings.check.Severity.WARNING;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.partition.Design;
import org.junit.jupiter.api.Test;

class MultiPartitionBatchTest {
    private final Design design = Design.of("(p int, c int, v text, PRIMARY KEY (p, c))");

    private Optional<Severity> severity(int writes, IntFunction<Object> key, int valueLength) {
        String batch = IntStream.range(0, writes)
                .mapToObj(write -> "INSERT INTO t (p, c, v) VALUES (" + key.apply(write) + ", " + write + ", '"
                        + "x".repeat(valueLength) + "');")
                .collect(joining(" ", "BEGIN BATCH ", " APPLY BATCH"));
        return design.finding("multi-partition-batch", batch).map(Finding::severity);
    }

    @Test
    void overTenPartitionsIsAWarning() {
        assertThat(severity(10, write -> write, 1)).isEmpty();
        assertThat(severity(11, write -> write, 1)).contains(WARNING);
    }

    @Test
    void sizeMattersOnlyAcrossPartitions() {
        assertThat(severity(2, write -> write, 3_000)).contains(WARNING);
        assertThat(severity(2, write -> write, 30_000)).contains(ERROR);
        assertThat(severity(200, write -> 1, 1_000)).isEmpty();
    }

    @Test
    void boundKeysMayAllBeOne() {
        assertThat(severity(30, write -> "?", 1)).contains(INFO);
    }
}
