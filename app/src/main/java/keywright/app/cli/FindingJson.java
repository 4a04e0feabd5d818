package keywright.app.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import keywright.analysis.findings.Finding;

/** A finding, as every command's JSON has it. */
final class FindingJson {
    private FindingJson() {}

    static ObjectNode of(Finding finding, Optional<String> table) {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("rule", finding.rule().id())
                .put("severity", finding.severity().toString());
        table.ifPresent(name -> json.put("table", name));
        finding.subject().query().ifPresent(name -> json.put("query", name));
        return json.put("message", finding.fullMessage());
    }
}
