package keywright.conformance.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import keywright.conformance.database.Answer;
import keywright.conformance.database.EmbeddedEngine;
import keywright.conformance.database.Request;
import keywright.conformance.generate.Episode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTest {
    private static final String SCRIPT = """
            CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            --> ok
            CREATE TABLE k.t (p int PRIMARY KEY, v text);
            --> ok
            BEGIN BATCH
              INSERT INTO k.t (p, v) VALUES (1, 'a') USING TTL 60;
            APPLY BATCH;
            --> ok

            -- @wait 20
            -- @bind 1
            SELECT v, ttl(v) FROM k.t WHERE p = ?;
            --> v text | ttl(v) int
            --> 'a' | 40
            --> (live rows 1, tombstones 0)
            SELECT nothing FROM k.t;
            --> refused: invalid
            """;

    @Test
    void aScriptWithTheRightAnswersHasNoDisagreement() {
        assertThat(replay(SCRIPT)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '/', quoteCharacter = '`', textBlock = """
            'a' | 40 / 'a' | 41
            tombstones 0 / tombstones 1
            v text | / v ascii |
            refused: invalid / refused: syntax
            --> refused: invalid / -- not recorded
            -- @bind 1 / -- @bind 2
            """)
    void anyChangeToAnAnswerIsADisagreement(String right, String wrong) {
        assertThat(replay(SCRIPT.replace(right, wrong))).hasSize(1);
    }

    @Test
    void aDeliberateDifferenceMustStillDiffer() {
        assertThat(replay(SCRIPT.replace("-- @wait", "-- @differs on purpose\n-- @wait")))
                .hasSize(1);
    }

    @Test
    void aMisspelledMarkIsAnError() {
        assertThatThrownBy(() -> replay(SCRIPT.replace("@wait", "@wiat"))).hasMessageContaining("unknown mark");
    }

    @Test
    void generatedStatementsReadBackFromTheirFile(@TempDir Path folder) throws IOException {
        List<Request> requests = Episode.of(1, 1000);
        Path file = folder.resolve("episode.cql");
        List<ScriptStep> steps = requests.stream()
                .map(request -> ScriptStep.of(0, request, new Answer.Done()))
                .toList();

        new Script(steps, List.of()).write(file);

        assertThat(Script.read(file).steps()).map(ScriptStep::request).isEqualTo(requests);
    }

    private static List<Disagreement> replay(String script) {
        return ScriptReader.read(script.lines().toList()).replay(new EmbeddedEngine());
    }
}
