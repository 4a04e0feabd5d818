package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case is a mistake that applications make, or a sound script that looks like one. */
class FindingCasesTest extends CheckTest {
    private static final Path CASES = Path.of("src/test/resources/keywright/app/cli/findings");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            batch-delete-wins/broken.cql         | batch-timestamp:error@4
            batch-delete-wins/mended.cql         |
            mixed-transactions/broken.cql        | mixed-transactions:warning@5
            mixed-transactions/mended.cql        |
            timestamp-in-milliseconds/broken.cql | timestamp-unit:warning@5
            timestamp-in-milliseconds/mended.cql |
            update-outlives-ttl/broken.cql       | update-outlives-ttl:warning@5
            update-outlives-ttl/mended.cql       |
            counter-after-delete/broken.cql      | counter-after-delete:warning@5
            counter-after-delete/three-deletes.cql | counter-after-delete:warning@5,6 counter-after-delete:warning@7 full-scan:info@8 full-scan:info@8
            list-append/broken.cql               | list-append:info@4,5 list-append:info@6,7 costly-feature:info@6,7
            list-append/mended.cql               | growing-collection:info@4
            levels-do-not-overlap/broken.cql     | consistency-level:warning@7
            levels-do-not-overlap/mended.cql     |
            token-as-range/broken.cql            | token-as-range:warning@15
            twcs-with-deletes/broken.cql         | twcs-mixed-writes:warning@5,6,7
            twcs-with-deletes/mended.cql         |
            grace-and-hints/broken.cql           | grace-and-hints:warning@3
            if-not-exists-hides-change.cql       | ignored-definition:warning@6 ignored-definition:warning@7
            view-filter-ignored.cql              | costly-feature:info@3 view-filter-ignored:warning@4
            ttl-added-later.cql                  | ttl-added-later:info@2
            sasi-queries-refused.cql             | not-portable:warning@3,4
            search-index-column.cql              | not-portable:warning@3
            astra-text-match.cql                 | not-portable:warning@4 not-portable:warning@5 not-portable:warning@6 index-fan-out:info@7
            in-order-by-unpaged.cql              | large-partition:info@2 refused-statement:warning@3
            limit-one-probe.cql                  |
            one-query-two-warnings.cql           | allow-filtering:warning@3
            queue-word-in-name.cql               |
            placeholder-ttl.cql                  | tombstones:info@4
            """)
    void aCaseHasItsFindingsAndNoOthers(String file, String expected) throws IOException {
        assertThat(summary(CASES.resolve(file))).isEqualTo(Objects.toString(expected, ""));
    }

    /** The figures follow from each case's rate, TTL and grace: 2 a second for 10 days less an hour is 1.72M. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scan-over-expired-rows/broken.keywright.json | tombstones         | error   | 1.72M tombstones
            scan-over-expired-rows/named.keywright.json  | tombstones         | error   | 1.72M tombstones
            expired-buckets/broken.keywright.json        | tombstones         | warning | 96 of the 168 buckets
            replay-from-zero/broken.keywright.json       | tombstones         | error   | 173,000 tombstones
            newest-first/broken.keywright.json           | tombstones         | warning | 3,630 tombstones
            growing-set/broken.keywright.json            | growing-collection | warning | about 386M
            ttl-hides-growth.cql                         | large-partition    | info    | above 15 writes a second to one label
            expiring-queue.cql                           | tombstones         | info    | above 100 writes a day to one crew
            same-instant-overwrites.cql                  | overwritten-rows   | info    | 1% of them at 20 writes a second to one gate
            """)
    void aCaseHasItsFigureAndNoOtherWarning(String file, String rule, String severity, String figure)
            throws IOException {
        assertThat(findings(CASES.resolve(file)))
                .filteredOn(finding -> finding.get("rule").asText().equals(rule)
                        || !finding.get("severity").asText().equals("info"))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.get("rule").asText()).isEqualTo(rule);
                    assertThat(finding.get("severity").asText()).isEqualTo(severity);
                    assertThat(finding.get("message").asText()).contains(figure);
                });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"scan-over-expired-rows", "expired-buckets", "replay-from-zero", "newest-first", "growing-set"})
    void aMendedProjectHasNoWarning(String name) throws IOException {
        assertThat(summary(CASES.resolve(name).resolve("mended.keywright.json")))
                .doesNotContain(":warning", ":error");
    }

    @ParameterizedTest
    @CsvSource({"broken.cql, true", "mended.cql, false"})
    void numbersInATextColumnAreFoundInData(String schema, boolean found) {
        Path files = CASES.resolve("numbers-as-text");

        String report = keywright("analyze", files.resolve("posts.csv"), "--schema", files.resolve(schema))
                .output();

        assertThat(report.contains("warning: post sorts as text [numbers-as-text]"))
                .isEqualTo(found);
    }
}
