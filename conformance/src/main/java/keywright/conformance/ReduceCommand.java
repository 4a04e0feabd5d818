package keywright.conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import keywright.conformance.generate.Reduction;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.script.Script;
import keywright.conformance.script.ScriptStep;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "reduce", description = "Print the few statements of an episode that one disagreement needs.")
final class ReduceCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "EPISODE")
    private Path file = Path.of("");

    @Parameters(index = "1", paramLabel = "LINE", description = "Where the statement starts, as replay gives it.")
    private int line;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Script episode = Script.read(file);
        ScriptStep disagreeing = episode.steps().stream()
                .filter(step -> step.line() == line)
                .findFirst()
                .orElseThrow(() -> new IOException("No statement of " + file + " starts at line " + line + "."));
        try (CassandraNode node = CassandraNode.start()) {
            System.out.print(Reduction.of(episode, disagreeing, node).text());
        }
        return 0;
    }
}
