package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SampleOptionsTest extends CommandTest {
    private static final String PRODUCTION = "--rate=1000 --keep=30d ";

    private String events = "";

    /** One record a second, from 500 users. */
    @BeforeEach
    void writeEvents() throws IOException {
        Random random = new Random(1);
        Stream<String> records = IntStream.range(0, 10_000)
                .mapToObj(row ->
                        "u" + random.nextInt(500) + "," + Instant.ofEpochSecond(1_767_225_600L + row) + "," + row);
        events = Files.write(
                        folder.resolve("events.csv"),
                        Stream.concat(Stream.of("User Name,at,id"), records).toList())
                .toString();
    }

    private Result analyze(String options) {
        return keywright(Stream.concat(
                        Stream.of("analyze", events, "--key=(user_name, at, id)", "--time=at"),
                        Stream.of(options.split(" ")))
                .toArray());
    }

    private JsonNode projected(String options) throws IOException {
        return analyze(PRODUCTION + "--format=json " + options).json().at("/tables/0/projected");
    }

    @Test
    void aBareFileIsAskedAboutAndItsRangeCoversBothAnswers() throws IOException {
        JsonNode open = projected("--notes");
        JsonNode busier = projected("--sampled");
        JsonNode more = projected("--count=user_name=500k");

        assertThat(analyze(PRODUCTION).output()).contains("Say --count user_name=N, or --sampled");
        assertThat(open.get("question").asText()).contains("user_name");
        assertThat(busier.has("question") || more.has("question")).isFalse();
        assertThat(busier.get("partitions").asLong()).isCloseTo(500, withinPercentage(2));
        assertThat(more.get("partitions").asLong()).isEqualTo(500_000);
        assertThat(busier.get("maxRows").asLong()).isCloseTo(1_000L * 30 * 86_400 / 500, withinPercentage(30));
        assertThat(open.at("/maxRowsRange/0").asLong())
                .isLessThan(more.get("maxRows").asLong());
        assertThat(open.at("/maxRowsRange/1").asLong())
                .isGreaterThan(busier.get("maxRows").asLong());
    }

    @Test
    void aColumnOfTheFileIsCountedThoughNoTableHasIt() throws IOException {
        Path schema = Files.writeString(
                folder.resolve("schema.cql"), "CREATE TABLE events (id int, at timestamp, PRIMARY KEY (id, at));");

        Result result = keywright(
                "analyze",
                events,
                "--schema=" + schema,
                "--time=at",
                "--rate=1000",
                "--keep=30d",
                "--count=User Name=500k");

        assertThat(result.output() + result.err()).contains("values of user_name, as stated");
    }

    @Test
    void aCountWithoutARateSaysWhatIsMissing() {
        assertThat(analyze("--count=user_name=5M").err()).contains("needs production's rate");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --count=5M             | --count user=5M
            --count=person=5M      | Choose from user_name, at, id
            --count=user_name=lots | is not a number
            --count=user_name=0    | at least 1
            --sampled --complete   | cannot be both
            """)
    void badOptionsAreExplained(String options, String explanation) {
        assertThat(analyze(PRODUCTION + options).complaint()).contains(explanation);
    }
}
