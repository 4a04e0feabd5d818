package keywright.conformance;

import com.datastax.oss.driver.api.core.CqlSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import keywright.conformance.benchmark.ScriptTimes;
import keywright.conformance.benchmark.Throughput;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.speed.Launcher;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "engine-speed",
        showDefaultValues = true,
        description = "Time writes and reads on Keywright and on a real node, and a long script of INSERTs.")
final class EngineSpeedCommand implements Callable<Integer> {
    @Option(names = "--rows", description = "How many rows each round writes, and the script too.")
    private int rows = 100_000;

    @Option(names = "--launcher", description = "The command that runs Keywright.")
    private Path launcher = Path.of(".", "keywright");

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (CassandraNode node = CassandraNode.start();
                CqlSession session = node.connect()) {
            new Throughput(session, rows).measure().forEach(System.out::println);
        }
        System.out.println();
        ScriptTimes.measure(new Launcher(launcher), rows).forEach(System.out::println);
        return 0;
    }
}
