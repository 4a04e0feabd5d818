package keywright.conformance.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DataShapeTest {
    private static final int RECORDS = 3_000;

    static Stream<Named<DataShape>> shapes() {
        return ShapeGroup.everyShape().stream().map(shape -> Named.of(shape.name(), shape));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void theSeedDecidesTheFile(DataShape shape, @TempDir Path folder) throws IOException {
        String first = Files.readString(shape.write(folder, 50, 1));

        assertThat(Files.readString(shape.write(folder, 50, 1))).isEqualTo(first);
        assertThat(Files.readString(shape.write(folder, 50, 2))).isNotEqualTo(first);
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void keywrightAndDuckDbAgreeOnEveryKey(DataShape shape, @TempDir Path folder) throws IOException, SQLException {
        Path file = shape.write(folder, RECORDS, 1);
        try (DuckDb peer = new DuckDb(shape)) {
            peer.load(file);
            try (LoadedFile loaded = new LoadedFile(file)) {
                for (TimedKey key : shape.keys()) {
                    assertThat(loaded.trial(key))
                            .as("%s", key)
                            .usingRecursiveComparison()
                            .ignoringFields("seconds")
                            .isEqualTo(peer.trial(key));
                }
            }
        }
    }
}
