package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import keywright.analysis.findings.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Waivers, the baseline and folded notes. */
class AcceptedFindingsTest extends CheckTest {
    private static final String TABLE = "CREATE TABLE k.t (p int PRIMARY KEY, v text);\n";
    private static final String REFUSED = "SELECT * FROM k.t WHERE v = ?;";
    private static final String FILTERS = "SELECT * FROM k.t WHERE v = ? ALLOW FILTERING;";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-- keywright: waive refused-statement: it runs elsewhere\n-- More words.\n" + REFUSED,
                REFUSED + " // Keywright: waive full-scan, refused-statement: it runs elsewhere",
                "SELECT * FROM k.t\r\n/* keywright: waive refused-statement: it runs elsewhere */\r\nWHERE v = ?;",
                "-- keywright: waive refused-statement: it runs elsewhere\nCREATE TABLE k.t (p int PRIMARY KEY);"
            })
    void aCommentWaivesTheStatementBesideItAndNoOther(String waived) throws IOException {
        List<JsonNode> findings = findings(write("q.cql", TABLE + REFUSED + "\n" + waived + "\n" + REFUSED));

        assertThat(findings)
                .extracting(finding -> finding.get("severity").asText())
                .containsExactly("error", "info", "error");
        assertThat(findings.get(1).get("message").asText()).endsWith("Waived: it runs elsewhere");
    }

    @Test
    void aCommentWaivesAFindingOnTheTableThatItStandsBeside() throws IOException {
        Path script = write(
                "q.cql",
                "-- keywright: waive grace-and-hints: a cache\nCREATE TABLE k.t (p int PRIMARY KEY) WITH gc_grace_seconds = 0;");

        assertThat(summary(script)).isEqualTo("grace-and-hints:info@2");
    }

    @Test
    void aFaultyWaiverWaivesNothingAndSaysWhy() throws IOException {
        Result result = keywright(
                "check",
                write(
                        "q.cql",
                        TABLE + REFUSED + " -- keywright: waive refused-statement\n" + REFUSED
                                + " -- keywright: waive refused-statment: why\n"
                                + "SELECT * FROM k.t WHERE v = '-- keywright: waive refused-statement: text';"));

        assertThat(result.out()).contains("3 errors").containsIgnoringWhitespaces("needs a reason");
        assertThat(result.err()).contains("q.cql:3", "Did you mean refused-statement?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "table": "k.t", | refused-statement:info@1 refused-statement:error@2
            ''              | refused-statement:info@1 refused-statement:info@2
            """)
    void aProjectWaivesRefusalsInScripts(String subject, String expected) throws IOException {
        Path project = write("p.keywright.json", """
                {"formatVersion": 1, "keyspaces": [{"name": "k", "tables": [{"name": "t", "partitionKey": ["p"],
                  "columns": [{"name": "p", "type": "int"}, {"name": "v", "type": "text"}]}]}],
                 "waivers": [{"rule": "refused-statement", %s "reason": "It runs elsewhere"}]}
                """.formatted(subject));

        assertThat(summary(project, write("q.cql", REFUSED + "\nSELECT * FROM k.absent;")))
                .isEqualTo(expected);
    }

    @Test
    void aBaselineKnowsFindingsThatHaveMovedAndFailsOnNewOnes() throws IOException {
        Path script = write("q.cql", TABLE + REFUSED + "\n" + FILTERS);
        Path baseline = folder.resolve("known.json");
        keywright("check", script, "--baseline", baseline, "--update-baseline").output();

        write("q.cql", "\n\n" + TABLE + FILTERS.replace(" WHERE", "\r\n  WHERE") + REFUSED);
        assertThat(keywright("check", script, "--baseline", baseline, "--fail-on", "warning")
                        .output())
                .isEqualTo("1 table and 2 statements checked: 0 errors, 0 warnings. The baseline has 2 more.\n");

        write("q.cql", TABLE + REFUSED + "\n" + REFUSED + "\n" + FILTERS.replace("*", "p"));
        JsonNode log = keywright("check", script, "--baseline", baseline, "--format", "sarif")
                .json(ExitStatus.FAILED);
        assertThat(log.findValuesAsText("baselineState")).containsExactly("new", "new", "unchanged");
        assertThat(log.at("/runs/0/tool/driver/rules/0/shortDescription/text").asText())
                .isEqualTo(Rule.REFUSED_STATEMENT.summary());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "{}", "[1]", "My notes", "{\"formatVersion\": 1, \"findings\": [null]}"})
    void aFileThatIsNoBaselineIsRefusedAndKept(String text) throws IOException {
        Path other = write("other.json", text);

        assertThat(keywright("check", write("q.cql", TABLE), "--baseline", other, "--update-baseline")
                        .complaint())
                .contains("no baseline");
        assertThat(other).hasContent(text);
    }

    @Test
    void notesAreCountedUntilTheyAreAskedFor() throws IOException {
        Path script = write("q.cql", TABLE + "SELECT * FROM k.t;");

        assertThat(keywright("check", script).output())
                .isEqualTo("1 table and 1 statement checked: 0 errors, 0 warnings. Add --notes to see 1 note.\n");
        assertThat(keywright("check", script, "--notes").output())
                .contains("[full-scan]")
                .doesNotContain("--notes");
    }
}
