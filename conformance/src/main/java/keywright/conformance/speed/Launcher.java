package keywright.conformance.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs Keywright as its users do, in a process of its own. */
public final class Launcher {
    private final Path command;

    /** Has it built first, if it needs to be. */
    public Launcher(Path command) throws IOException, InterruptedException {
        this.command = command;
        seconds(List.of("--version"));
    }

    /** The wall time of a command, which must succeed. */
    public double seconds(List<String> arguments) throws IOException, InterruptedException {
        Stopwatch watch = new Stopwatch();
        int status = process(arguments)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IOException(command + " " + String.join(" ", arguments) + " ended with status " + status + ".");
        }
        return watch.seconds();
    }

    /** Where the launcher of a checkout keeps the jars that Keywright needs. */
    Path libraries() {
        return command.resolveSibling(Path.of("app", "target", "launcher", "lib"));
    }

    public ProcessBuilder process(List<String> arguments) {
        return new ProcessBuilder(Stream.concat(Stream.of(command.toString()), arguments.stream())
                        .toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
    }
}
