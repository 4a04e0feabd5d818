package keywright.app.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Runs {@code check}, and gives its findings as {@code rule:severity@line}. */
abstract class CheckTest extends CommandTest {
    final List<JsonNode> findings(Object... arguments) throws IOException {
        Result result = keywright(Stream.of(new Object[] {"check", "--format", "json"}, arguments)
                .flatMap(Stream::of)
                .toArray());
        assertThat(result.status()).as(result.err()).isLessThan(ExitStatus.UNUSABLE);
        return result.json(result.status()).get("findings").valueStream().toList();
    }

    final String summary(Object... arguments) throws IOException {
        return findings(arguments).stream()
                .map(finding -> finding.get("rule").asText() + ":"
                        + finding.get("severity").asText() + "@" + linesOf(finding))
                .collect(joining(" "));
    }

    private static String linesOf(JsonNode finding) {
        Stream<JsonNode> places = finding.has("places") ? finding.get("places").valueStream() : Stream.of(finding);
        return places.map(place -> place.get("line").asText()).collect(joining(","));
    }
}
