package keywright.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class JavaOptionsTest {
    private static final Pattern INLINED = Pattern.compile("CompileCommand=inline,(\\S+)::(\\S+)");

    /** Java says nothing about an option that matches no method, so a rename would only make commands slower. */
    @Test
    void theMethodsThatAreInlinedByNameExist() throws IOException, ClassNotFoundException {
        List<MatchResult> named = INLINED.matcher(Files.readString(Path.of("src/main/analyze.options")))
                .results()
                .toList();

        assertThat(named).isNotEmpty();
        for (MatchResult option : named) {
            assertThat(Class.forName(option.group(1)).getDeclaredMethods())
                    .as(option.group())
                    .extracting(Method::getName)
                    .anyMatch(name -> name.matches(option.group(2).replace("*", ".*")));
        }
    }
}
