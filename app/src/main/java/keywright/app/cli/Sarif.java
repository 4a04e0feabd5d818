package keywright.app.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.workspace.ScriptReview.Placed;

/** Findings as a SARIF 2.1.0 log, which code hosts show beside the lines that they are about. */
final class Sarif {
    private Sarif() {}

    static ObjectNode of(List<ReportedFinding> findings, boolean hasBaseline) {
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
                .map(reported -> reported.finding().rule())
                .distinct()
                .forEach(rule -> describe(rule, rules.addObject()));
        ArrayNode results = run.putArray("results");
        for (ReportedFinding reported : findings) {
            ObjectNode result = results.addObject();
            write(reported, result);
            if (hasBaseline) {
                result.put("baselineState", reported.known() ? "unchanged" : "new");
            }
        }
        return log;
    }

    private static void describe(Rule rule, ObjectNode descriptor) {
        descriptor.put("id", rule.id());
        descriptor.putObject("shortDescription").put("text", rule.summary());
        descriptor.putObject("fullDescription").put("text", rule.summary());
        descriptor
                .putObject("help")
                .put(
                        "text",
                        rule.summary() + " Keywright's manual describes it at " + rule.manualEntry()
                                + ". To accept a finding, write beside its statement: -- keywright: waive " + rule.id()
                                + ": your reason");
    }

    private static void write(ReportedFinding reported, ObjectNode result) {
        Finding finding = reported.finding();
        result.put("ruleId", finding.rule().id())
                .put("level", finding.isNote() ? "note" : finding.severity().toString());
        result.putObject("message").put("text", finding.fullMessage());
        locate(reported.first(), result.putArray("locations").addObject());
        if (!reported.others().isEmpty()) {
            ArrayNode related = result.putArray("relatedLocations");
            for (Placed other : reported.others()) {
                locate(other, related.addObject().put("id", related.size()));
            }
        }
    }

    private static void locate(Placed placed, ObjectNode location) {
        ObjectNode physical = location.putObject("physicalLocation");
        physical.putObject("artifactLocation").put("uri", uriOf(placed.file()));
        physical.putObject("region").put("startLine", placed.line());
    }

    /** Relative to the working folder, which in CI is the checkout, for a file within it. */
    private static String uriOf(String file) {
        return Path.of("").toUri().relativize(Path.of(file).toUri()).toASCIIString();
    }
}
