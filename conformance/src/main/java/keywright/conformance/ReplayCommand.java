package keywright.conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import keywright.conformance.database.Database;
import keywright.conformance.database.EmbeddedEngine;
import keywright.conformance.database.RealCassandra;
import keywright.conformance.database.ServedEngine;
import keywright.conformance.generate.DifferentialRun;
import keywright.conformance.script.Disagreement;
import keywright.conformance.script.Script;
import keywright.conformance.script.ScriptStep;
import keywright.network.server.KeywrightServer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Run recorded scripts on Keywright, and show where it answers otherwise.")
final class ReplayCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "SCRIPT", description = "A script, or a folder of them.")
    private List<Path> places = List.of();

    @Option(names = "--until-diverged", description = "Leave a script at the first write or DDL that disagrees.")
    private boolean untilDiverged;

    @Option(
            names = "--served",
            paramLabel = "PLAIN|PREPARED",
            description = "Send them through the Java driver to Keywright's server.")
    private RealCassandra.@Nullable Sending served;

    @Override
    public Integer call() throws IOException {
        long statements = 0;
        long refusals = 0;
        long disagreements = 0;
        for (Path place : places) {
            for (Path file : Script.find(place)) {
                Script script = Script.read(file);
                List<Disagreement> found = untilDiverged ? DifferentialRun.disagreements(script) : replay(script);
                for (Disagreement disagreement : found) {
                    System.out.println(file + ":" + disagreement.step().line() + "\n" + disagreement + "\n");
                    disagreements++;
                }
                statements += script.steps().size();
                refusals +=
                        script.steps().stream().filter(ScriptStep::isRefusal).count();
            }
        }
        System.out.println(statements + " statements, " + refusals + " refused, " + disagreements + " disagreements");
        return disagreements == 0 ? 0 : 1;
    }

    private List<Disagreement> replay(Script script) {
        if (served == null) {
            return script.replay(new EmbeddedEngine());
        }
        try (KeywrightServer server = KeywrightServer.start();
                Database database = new ServedEngine(server, served)) {
            // The server has more of a node's tables than the engine alone, so a marked difference may vanish.
            return script.replay(database).stream()
                    .filter(found -> !found.answer().lines().equals(found.step().recorded()))
                    .toList();
        }
    }
}
