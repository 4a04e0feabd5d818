package keywright.conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import keywright.conformance.database.Answer;
import keywright.conformance.database.Database;
import keywright.conformance.database.RealCassandra;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.script.Script;
import keywright.conformance.script.ScriptStep;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "record", description = "Run scripts on a real node, and write its answers into them.")
final class RecordCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "SCRIPT", description = "A script, or a folder of them.")
    private List<Path> places = List.of();

    @Option(names = "--messages", description = "Show Cassandra's reason for each refusal.")
    private boolean showsMessages;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (CassandraNode node = CassandraNode.start()) {
            for (Path place : places) {
                for (Path file : Script.find(place)) {
                    record(file, node);
                }
            }
        }
        return 0;
    }

    private void record(Path file, CassandraNode node) throws IOException {
        try (Database cassandra = new RealCassandra(node)) {
            Script script = Script.read(file).record(cassandra, this::show);
            script.write(file);
            long refusals =
                    script.steps().stream().filter(ScriptStep::isRefusal).count();
            System.out.println(file + ": " + script.steps().size() + " statements, " + refusals + " refused");
        }
    }

    private void show(ScriptStep step, Answer answer) {
        if (showsMessages && !answer.remark().isEmpty()) {
            System.out.println(step.request().cql() + "\n  " + answer.lines().get(0) + ": " + answer.remark());
        }
    }
}
