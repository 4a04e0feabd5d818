package keywright.app.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Severity;
import keywright.workspace.ScriptReview.Placed;

/** Findings as a SARIF 2.1.0 log, which code hosts show beside the lines that they are about. */
final class Sarif {
    private Sarif() {}

    static ObjectNode of(List<Placed> findings) {
        ObjectNode log = JsonNodeFactory.instance
                .objectNode()
                .put("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
                .put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject();
        ArrayNode rules = run.putObject("tool")
                .putObject("driver")
                .put("name", "Keywright")
                .put("version", TopCommand.Version.number())
                .putArray("rules");
        findings.stream()
                .map(placed -> placed.finding().rule().id())
                .distinct()
                .forEach(rule -> rules.addObject().put("id", rule));
        ArrayNode results = run.putArray("results");
        findings.forEach(placed -> write(placed, results.addObject()));
        return log;
    }

    private static void write(Placed placed, ObjectNode result) {
        Finding finding = placed.finding();
        result.put("ruleId", finding.rule().id())
                .put(
                        "level",
                        finding.severity() == Severity.INFO
                                ? "note"
                                : finding.severity().toString());
        result.putObject("message").put("text", finding.fullMessage());
        ObjectNode location = result.putArray("locations").addObject().putObject("physicalLocation");
        location.putObject("artifactLocation").put("uri", uriOf(placed.file()));
        location.putObject("region").put("startLine", placed.line());
    }

    /** Relative to the working folder, which in CI is the checkout, for a file within it. */
    private static String uriOf(String file) {
        return Path.of("").toUri().relativize(Path.of(file).toUri()).toASCIIString();
    }
}
