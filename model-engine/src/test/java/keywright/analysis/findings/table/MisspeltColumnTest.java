package keywright.analysis.findings.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Design;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisspeltColumnTest {
    private static final String RULE = "contradictory-facts";

    private static Design events() {
        return Design.of(
                "(tenant int, created_at timestamp, event_id int, PRIMARY KEY (tenant, created_at, event_id))");
    }

    private static Design described(String identity, String time) {
        return events().generated(100, "1d", Design.uniform("tenant", 5))
                .described()
                .changing(entity ->
                        entity.withIdentity(List.of(new Identifier(identity))).withTime(new Identifier(time)));
    }

    @ParameterizedTest
    @CsvSource({"evnt_id, created_at, identity, event_id", "event_id, craeted_at, time, created_at"})
    void aNearMissOfATablesColumnIsNamed(String identity, String time, String role, String meant) {
        Finding finding = described(identity, time).finding(RULE).orElseThrow();

        assertThat(finding.message()).startsWith("The " + role + " of ");
        assertThat(finding.advice()).isEqualTo("Did you mean " + meant + "?");
    }

    @ParameterizedTest
    @CsvSource({"event_id, created_at", "event_id, updated_at", "request_id, created_at"})
    void aColumnThatTheTableHasOrSimplyLeavesOutIsFine(String identity, String time) {
        assertThat(described(identity, time).finding(RULE)).isEmpty();
    }

    @Test
    void anIdentityMustBeInTheFile(@TempDir Path folder) {
        Design design = events().csv(folder, "tenant,created_at,event_id\n1,2025-01-01T00:00:00Z,1\n")
                .changing(entity -> entity.withIdentity(List.of(new Identifier("uid"))));

        assertThat(design.finding(RULE).orElseThrow().message()).endsWith("names uid, which its file lacks.");
    }
}
