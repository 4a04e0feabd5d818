package keywright.app.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules that read the values of a data file. */
class SampledValuesTest extends CommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            c       | 9;10;11                          | warning
            c       | 9.5;10.25                        | warning
            user_id | 9;10;11                          | info
            c       | 009;010;011                      |
            c       | 1.5;2.25                         |
            c       | 9;10;x                           |
            c       | 31/01/2026;28/02/2026            | warning
            c       | 2026-2-1;2026-10-1               | warning
            c       | 2026-02-01;2026-10-01 10:00      |
            c       | 1.2.3;1.2.4                      |
            """)
    void aTextClusteringColumnIsJudgedByHowItsValuesSort(String column, String values, String severity)
            throws IOException {
        String schema = "CREATE TABLE k.t (p text, %1$s text, PRIMARY KEY (p, %1$s));".formatted(column);

        assertThat(severities("numbers-as-text", schema, column, values.split(";")))
                .isEqualTo(Objects.toString(severity, ""));
    }

    @ParameterizedTest
    @CsvSource({
        "8192, long-indexed-value, ''",
        "8193, long-indexed-value, warning",
        "8193, large-row, ''",
        "9000000, large-row, warning"
    })
    void aLongValueIsFound(int length, String rule, String severity) throws IOException {
        String schema = "CREATE TABLE k.t (p text PRIMARY KEY, v text); CREATE INDEX ON k.t (v) USING 'sai';";

        assertThat(severities(rule, schema, "v", "x".repeat(length))).isEqualTo(severity);
    }

    private String severities(String rule, String schema, String column, String... values) throws IOException {
        Path data = write(
                "data.csv",
                Stream.of(values).map(value -> "a," + value + "\n").collect(joining("", "p," + column + "\n", "")));
        return keywright("analyze", data, "--header", "--schema", write("t.cql", schema), "--format", "json")
                .json()
                .get("findings")
                .valueStream()
                .filter(finding -> finding.get("rule").asText().equals(rule))
                .map(finding -> finding.get("severity").asText())
                .collect(joining(" "));
    }
}
