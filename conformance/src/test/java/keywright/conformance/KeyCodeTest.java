package keywright.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import keywright.advice.migration.code.KeyCode;
import org.junit.jupiter.api.Test;

/** Python and Go are left to {@link KeyCodeCommand}, since the build needs only a JDK. */
class KeyCodeTest {
    @Test
    void theJavaOfAPackageGivesTheEnginesValues() throws Exception {
        KeyCodeCommand.Result result =
                KeyCodeCommand.run(KeyCode.of(KeyCodeCommand.everyKind()).get(0));

        assertThat(result.passed()).as(result.output()).isTrue();
        assertThat(result.output()).containsPattern("All \\d{3,} test values agree");
    }
}
