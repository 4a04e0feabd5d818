package keywright.app.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SeveralKeysTest extends CommandTest {
    private Path file;

    /** The same number is spelled in two ways, and two columns are empty. */
    @BeforeEach
    void writeRecords() throws IOException {
        file = write(
                "prices.csv",
                IntStream.range(0, 600)
                        .mapToObj(row -> "s" + row % 3 + "," + row % 50 + (row < 300 ? ".5" : ".50") + "," + row + ",,")
                        .collect(joining("\n", "shop,price,id,note,tag\n", "\n")));
    }

    @Test
    void theyAreReportedInTheOrderGiven() throws IOException {
        JsonNode report = keywright(
                        "analyze", file, "--key", "(price, id)", "--key", "(id)", "--key", "(shop)", "--format", "json")
                .json();

        assertThat(report.get("tables"))
                .extracting(table -> table.get("partitions").asInt())
                .containsExactly(50, 600, 3);
    }

    @Test
    void theFirstThatIsRefusedIsNamed() {
        Result result = keywright("analyze", file, "--key", "(id)", "--key", "(tag)", "--key", "(note)");

        assertThat(result.status()).isEqualTo(ExitStatus.UNUSABLE);
        assertThat(result.err()).contains("tag has no value").doesNotContain("note has no value");
    }
}
