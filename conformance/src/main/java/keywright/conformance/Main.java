package keywright.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import keywright.conformance.analysis.AccuracyCommand;
import keywright.conformance.serve.ClientsCommand;
import keywright.conformance.serve.ContentionCommand;
import keywright.conformance.serve.ProtocolCommand;
import keywright.conformance.serve.ServeSpeedCommand;
import keywright.conformance.speed.SpeedCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** What {@code conformance/run} runs. */
@Command(
        name = "conformance/run",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        subcommands = {
            RecordCommand.class,
            ReplayCommand.class,
            GenerateCommand.class,
            ReduceCommand.class,
            KillCommand.class,
            KeyCodeCommand.class,
            EngineSpeedCommand.class,
            EngineScalingCommand.class,
            AccuracyCommand.class,
            SpeedCommand.class,
            ProtocolCommand.class,
            ClientsCommand.class,
            ContentionCommand.class,
            ServeSpeedCommand.class,
        })
public final class Main {
    public static void main(String[] arguments) {
        System.setOut(new PrintStream(System.out, true, UTF_8));
        System.exit(new CommandLine(new Main()).execute(arguments));
    }

    @Option(
            names = "--port",
            scope = ScopeType.INHERIT,
            description = "Use the node that already listens on this port of 127.0.0.1, and start none.")
    void useRunningNode(int port) {
        System.setProperty("cassandra.port", String.valueOf(port));
    }
}
