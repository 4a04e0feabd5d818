package keywright.app.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.check.Severity;
import keywright.design.project.file.ProjectFile;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.text.importer.ImportNote;
import keywright.text.importer.ImportedSchema;
import keywright.workspace.DesignInputs;
import keywright.workspace.Review;
import keywright.workspace.ScriptReview;
import keywright.workspace.ScriptReview.Placed;
import keywright.workspace.Snapshot;
import keywright.workspace.TableReport;

/** What {@code check} found, file by file and line by line. */
record CheckReport(List<String> tables, List<Placed> findings) {
    static CheckReport of(DesignInputs design, Terminal terminal) {
        Snapshot snapshot = design.whole();
        List<Placed> findings = new ArrayList<>(placed(review(snapshot, terminal), design));
        findings.addAll(ScriptReview.of(design.scripts(), snapshot));
        design.scripts().notes().stream()
                .filter(note -> note.kind() == ImportNote.Kind.INFO)
                .map(DesignInputs::describe)
                .forEach(terminal::note);

        Map<String, Integer> fileOrder = new LinkedHashMap<>();
        design.projectFile().ifPresent(file -> fileOrder.put(file.toString(), 0));
        findings.forEach(placed -> fileOrder.putIfAbsent(placed.file(), fileOrder.size()));
        findings.sort(Comparator.comparing((Placed placed) -> fileOrder.getOrDefault(placed.file(), 0))
                .thenComparing(Placed::line));
        List<String> tables = design.scripts().schema().tables().stream()
                .filter(table -> !table.isView())
                .map(Table::qualifiedName)
                .toList();
        return new CheckReport(tables, findings);
    }

    /** Reviews the project. Unreadable data is an error, so that a check never passes on what it could not see. */
    private static Review review(Snapshot snapshot, Terminal terminal) {
        Review review = terminal.withProgress("Reading", snapshot::review);
        review.entities().values().forEach(entity -> entity.notes().forEach(terminal::note));
        for (TableReport table : review.tables().values()) {
            if (table.problem().isPresent()) {
                throw new Refusal(ErrorCode.INVALID_INPUT, table.problem().get(), "");
            }
            if (table.analysis().isPresent()) {
                snapshot.data(table.table()).ifPresent(AnalysisReport::requireUsable);
            }
            table.notes().forEach(note -> terminal.note(table.table().qualifiedName() + ": " + note));
        }
        return review;
    }

    /**
     * Gives each finding its file and line: a table's CREATE statement if a script has it, and otherwise the project
     * file. Errors in a script's CREATE are already among the import's notes.
     */
    private static List<Placed> placed(Review review, DesignInputs design) {
        Map<TableId, ImportedSchema.Origin> origins =
                new HashMap<>(design.scripts().origins());
        design.workspace().project().schema().tables().forEach(table -> origins.remove(table.id()));
        String projectFile = design.projectFile().map(Path::toString).orElse("");
        ToIntFunction<Subject> lines = design.projectFile()
                .map(file -> ProjectFile.lines(file, design.workspace().project()))
                .orElse(subject -> 1);
        Stream<Finding> refused = review.refusedTables().stream()
                .filter(finding -> finding.subject().table().map(origins::get).isEmpty());
        List<Placed> placed = new ArrayList<>();
        for (Finding finding :
                Stream.concat(refused, review.findings().stream()).toList()) {
            Subject subject = finding.subject();
            Optional<String> table = subject.tableName(review.project().schema());
            placed.add(subject.table()
                    .filter(id -> subject.query().isEmpty())
                    .map(origins::get)
                    .map(origin ->
                            new Placed(finding, origin.file(), origin.span().line(), table))
                    .orElseGet(() -> new Placed(finding, projectFile, lines.applyAsInt(subject), table)));
        }
        return placed;
    }

    String text() {
        StringBuilder text = new StringBuilder();
        findings.forEach(
                placed -> text.append(FindingText.of(placed.file() + ":" + placed.line() + ": ", placed.finding()))
                        .append('\n'));
        text.append(findings.isEmpty() ? "" : "\n")
                .append(Amounts.count(tables.size(), "table"))
                .append(" checked: ");
        return text + Amounts.count(count(Severity.ERROR), "error") + ", "
                + Amounts.count(count(Severity.WARNING), "warning") + ".\n";
    }

    private long count(Severity severity) {
        return findings.stream()
                .map(Placed::finding)
                .map(Finding::severity)
                .filter(severity::equals)
                .count();
    }

    ObjectNode json() {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        tables.forEach(root.putArray("tables")::add);
        ArrayNode listed = root.putArray("findings");
        findings.forEach(placed -> listed.add(FindingJson.of(placed.finding(), placed.table())
                .put("file", placed.file())
                .put("line", placed.line())));
        return root;
    }
}
