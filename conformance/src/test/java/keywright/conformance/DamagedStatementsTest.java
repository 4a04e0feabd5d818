package keywright.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.Session;
import keywright.engine.plan.Planner;
import keywright.language.cql.Cql;
import keywright.language.cql.Lexeme;
import keywright.language.cql.ParsedStatement;
import org.junit.jupiter.api.Test;

/**
 * Damages statements of the recorded scripts, and plans and runs them where they stand. {@code -Ddamages=100000} and
 * {@code -Dseed=7} make a long run.
 */
class DamagedStatementsTest {
    private static final int DAMAGES = Integer.getInteger("damages", 6_000);
    private static final InstantSource NOW = InstantSource.fixed(Instant.parse("2026-01-01T00:00:00Z"));

    private static final List<String> ODDITIES = List.of(
            "null ? :x '' \"\" 0x -1 0 2147483648 -9223372036854775809 1e999999999 NaN -Infinity 1y [] {} () [null] {null:null}"
                    .split(" "));

    private final SplittableRandom random = new SplittableRandom(Long.getLong("seed", 1));
    private int refused;

    @Test
    void aDamagedStatementRunsOrIsRefusedInWords() throws IOException {
        List<Path> scripts;
        try (Stream<Path> files = Files.walk(Path.of("scripts"))) {
            scripts = files.filter(file -> file.toString().endsWith(".cql"))
                    .sorted()
                    .toList();
        }

        for (Path script : scripts) {
            runWithDamage(Files.readString(script), DAMAGES / scripts.size());
        }

        assertThat(refused).isBetween(DAMAGES / 2, DAMAGES - DAMAGES / 50);
    }

    private void runWithDamage(String script, int damages) {
        Engine engine = Engine.inMemory(NOW);
        Session session = engine.newSession();
        List<ParsedStatement> statements = new ArrayList<>();
        Cql.parse(script).forEach(statements::add);
        List<String> vocabulary = wordsOf(script);
        int[] places = random.ints(damages, 0, statements.size()).sorted().toArray();
        int next = 0;
        for (int place : places) {
            while (next < place) {
                session.execute(statements.get(next++));
            }
            String damaged = damage(statements.get(place).span().textIn(script), vocabulary);
            assertThatCode(() -> run(damaged, engine, session)).as(damaged).doesNotThrowAnyException();
        }
    }

    private void run(String text, Engine engine, Session session) {
        boolean anyRefused = false;
        for (ParsedStatement parsed : Cql.parse(text)) {
            if (parsed instanceof ParsedStatement.Valid valid) {
                assertThat(new Planner(engine.schema(), session.keyspace()).plan(valid.statement()))
                        .isNotNull();
            }
            if (session.execute(parsed) instanceof Outcome.Refused refusal) {
                assertThat(refusal.diagnostic().problem()).isNotBlank().doesNotContain("Exception");
                anyRefused = true;
            }
        }
        refused += anyRefused ? 1 : 0;
    }

    private String damage(String statement, List<String> vocabulary) {
        List<String> words = new ArrayList<>(wordsOf(statement));
        int at = random.nextInt(words.size());
        String word = words.get(at);
        switch (random.nextInt(7)) {
            case 0 -> words.remove(at);
            case 1 -> words.add(at, oneOf(vocabulary));
            case 2 -> words.set(at, oneOf(vocabulary));
            case 3 -> words.subList(at, words.size()).clear();
            case 4 ->
                words.set(
                        at,
                        new StringBuilder(word)
                                .deleteCharAt(random.nextInt(word.length()))
                                .toString());
            default -> words.set(valueFrom(at, words), random.nextBoolean() ? oneOf(ODDITIES) : oneOf(vocabulary));
        }
        return String.join(" ", words);
    }

    /** The next number or string, whose replacement is likely to get past the parser. */
    private static int valueFrom(int start, List<String> words) {
        for (int at = start; at < words.size(); at++) {
            if (words.get(at).matches("(?s)[-0-9'].*")) {
                return at;
            }
        }
        return start;
    }

    private static List<String> wordsOf(String text) {
        return Cql.lexemes(text).stream()
                .filter(lexeme -> lexeme.kind() != Lexeme.Kind.COMMENT)
                .map(lexeme -> lexeme.span().textIn(text))
                .toList();
    }

    private String oneOf(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
