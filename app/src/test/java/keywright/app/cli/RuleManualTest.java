package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Stream;
import keywright.analysis.findings.Rule;
import keywright.app.manual.Page;
import org.junit.jupiter.api.Test;

class RuleManualTest {
    @Test
    void theManualHasOneEntryForEachRuleAndNoOther() {
        Stream<String> entries = Page.read("docs/findings.md")
                .text()
                .lines()
                .filter(line -> line.startsWith("### "))
                .map(heading -> heading.replace("### ", "docs/findings.md#"));

        assertThat(entries)
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(Rule.values()).map(Rule::manualEntry).toList());
    }
}
