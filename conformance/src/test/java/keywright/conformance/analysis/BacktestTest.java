package keywright.conformance.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BacktestTest {
    private static final int RECORDS = 5_000;

    private static Path log(Path folder, IntFunction<String> user) throws IOException {
        Stream<String> records = IntStream.range(0, RECORDS)
                .mapToObj(row -> Instant.ofEpochSecond(1_767_225_600L + 600L * row) + "," + user.apply(row));
        return Files.write(
                folder.resolve("log.csv"),
                Stream.concat(Stream.of("at,user"), records).toList());
    }

    @Test
    void aLeaderThatComesLateIsMissedFromTheFirstTenthAndSeenInARandomPart(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        Path log = log(folder, row -> row > RECORDS / 2 ? "late" : "user" + random.nextInt(100));

        BacktestScore score = new BacktestScore(Backtest.run(log, 1));
        BacktestScore byUser = score.only(trial -> trial.key().equals("((user), at, id)"));

        assertThat(byUser.from(EventLog.Part.FIRST_TENTH).trials())
                .singleElement()
                .matches(trial -> !trial.holds());
        assertThat(byUser.from(EventLog.Part.RANDOM).trials()).singleElement().matches(Backtest.Trial::holds);
        assertThat(score.worstOnItself()).isLessThan(0.01);
        assertThat(score.meetsTargets()).isFalse();
    }

    @Test
    void aTenthOfAFewUsersIsAtLeastOne(@TempDir Path folder) throws IOException {
        BacktestScore score = new BacktestScore(Backtest.run(log(folder, row -> "user" + row % 3), 1));

        assertThat(score.from(EventLog.Part.TENTH_OF_USERS).trials()).isNotEmpty();
    }

    @Test
    void aLogWithoutAKeyToTryIsRefused(@TempDir Path folder) throws IOException {
        Path log = log(folder, row -> "user" + row);

        assertThatIOException().isThrownBy(() -> Backtest.run(log, 1)).withMessageContaining("values repeat");
    }
}
