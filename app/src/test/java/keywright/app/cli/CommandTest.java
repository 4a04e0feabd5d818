package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.stream.Stream;
import keywright.storage.records.ExpectedKeys;
import keywright.workspace.Resources;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that call {@code keywright} on files in a folder of their own. */
abstract class CommandTest {
    @TempDir
    Path folder;

    InstantSource clock = InstantSource.fixed(Instant.parse("2027-01-01T00:00:00Z"));

    boolean watched;
    TopCommand.Window window = file -> {
        throw new AssertionError("A command opened the window");
    };

    record Result(int status, String out, String err) {
        /** The output of a call that must have gone well. */
        String output() {
            assertThat(status).as(err).isZero();
            return out;
        }

        /** The output, as JSON, of a call that must have gone well. */
        JsonNode json() throws IOException {
            return json(ExitStatus.DONE);
        }

        JsonNode json(int expectedStatus) throws IOException {
            assertThat(status).as(err).isEqualTo(expectedStatus);
            return new ObjectMapper().readTree(out);
        }

        /** The one message of a call that must have been found unusable. */
        String complaint() {
            assertThat(status).as(err).isEqualTo(ExitStatus.UNUSABLE);
            assertThat(err).hasLineCount(1);
            return err;
        }
    }

    final Path write(String name, CharSequence text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    final Result keywright(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                new PrintWriter(out),
                new PrintWriter(err),
                watched,
                new Resources(clock, Runnable::run, ExpectedKeys.FEW));
        int status = TopCommand.execute(
                terminal, window, Stream.of(args).map(Object::toString).toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }
}
