package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviseCommandTest extends CommandTest {
    private static final String LATEST = "SELECT * FROM data WHERE tenant = ? ORDER BY at DESC LIMIT 50";

    private String events = "";

    /** Half of the records are one tenant's, and each instant has two. */
    @BeforeEach
    void writeEvents() throws IOException {
        Stream<String> records = IntStream.range(0, 4_000)
                .mapToObj(row -> (row % 4 < 2 ? "acme" : "t" + row % 97) + ","
                        + Instant.ofEpochMilli(1_767_225_600_000L + row / 2 * 1_003L) + "," + row);
        events = Files.write(
                        folder.resolve("My events.csv"),
                        Stream.concat(Stream.of("Tenant,At,Event ID"), records).toList())
                .toString();
    }

    @Test
    void theAdvisedKeyCanBeAnalyzedAndItsTableServesTheRewrittenQuery() throws IOException {
        JsonNode advice = inProduction("advise", "--query", LATEST);
        JsonNode best = advice.at("/queries/0/candidates/0");
        JsonNode analysis = inProduction("analyze", "--key", best.get("key").asText());
        Path script = Files.writeString(
                folder.resolve("advised.cql"),
                best.get("cql").asText() + "\n" + best.get("query").asText() + ";");

        assertThat(advice.at("/queries/0/query").asText()).isEqualTo(LATEST);
        assertThat(best.get("key").asText()).contains("shard(event_id").endsWith("at DESC, event_id)");
        assertThat(best.get("cql").asText()).startsWith("CREATE TABLE data (");
        assertThat(analysis.get("findings")).isEmpty();
        assertThat(analysis.at("/tables/0/projected/maxBytes")).isEqualTo(best.get("maxBytes"));
        assertThat(keywright("check", script.toString(), "--fail-on", "warning").status())
                .isZero();
    }

    @Test
    void aQueryThatNoKeyServesHasNoCandidateAndAReason() throws IOException {
        Result result = keywright(
                "advise", events, "--query", "SELECT * FROM data WHERE at > ? AND event_id > ?", "--format", "json");

        assertThat(result.status()).isZero();
        assertThat(result.json().at("/queries/0/candidates")).isEmpty();
        assertThat(result.json().at("/queries/0/why").asText()).contains("ranges on both at and event_id");
    }

    @Test
    void theTextComparesTheKeysAndSpellsOutTheFirst() {
        assertThat(keywright("advise", events, "--query", LATEST).out())
                .contains("Rows lost", "1.", "CREATE TABLE data", LATEST);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT * FROM data WHERE tenent = ? | tenant
            SELECT * FROM events WHERE at = ?   | Write FROM data
            DELETE FROM data WHERE tenant = ?   | no SELECT
            SELEKT                              | SELEKT
            """)
    void aQueryThatCannotBeUsedIsOneMessage(String query, String words) {
        Result result = keywright("advise", events, "--query", query);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(words).hasLineCount(1);
    }

    @Test
    void aDataFileNeedsAQuery() {
        assertThat(keywright("advise", events).err()).contains("--query");
    }

    private JsonNode inProduction(String command, String option, String value) throws IOException {
        return keywright(
                        command,
                        events,
                        option,
                        value,
                        "--time=at",
                        "--sampled",
                        "--rate=400",
                        "--keep=90d",
                        "--format=json")
                .json();
    }
}
