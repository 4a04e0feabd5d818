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
import keywright.analysis.cost.SavedQuery;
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
record CheckReport(
        List<String> tables,
        int statements,
        List<ImportedSchema.Unread> unread,
        List<Placed> places,
        List<ReportedFinding> findings) {
    private static final int PLACES_LISTED = 10;

    static CheckReport of(DesignInputs design, Terminal terminal) {
        Snapshot snapshot = design.whole();
        ImportedSchema unsaved = design.unsaved();
        ScriptReview scripts = new ScriptReview(unsaved, snapshot);
        List<Placed> findings = new ArrayList<>(placed(review(snapshot, terminal), scripts, design));
        findings.addAll(scripts.findings());
        scripts.mistypedWaivers().forEach(terminal::note);
        design.scripts().notes().stream()
                .filter(note -> note.kind() == ImportNote.Kind.INFO)
                .map(DesignInputs::describe)
                .forEach(terminal::note);
        unsaved.unread().stream().map(DesignInputs::describe).forEach(terminal::note);
        if (unsaved.schema().tables().isEmpty() && !unsaved.unread().isEmpty()) {
            terminal.note(
                    "No schema was found. Name its CQL too, or put first a project that 'keywright pull' has made.");
        }
        design.evidence().notes().forEach(terminal::note);

        Map<String, Integer> fileOrder = new LinkedHashMap<>();
        design.projectFile().ifPresent(file -> fileOrder.put(file.toString(), 0));
        findings.forEach(placed -> fileOrder.putIfAbsent(placed.file(), fileOrder.size()));
        findings.sort(Comparator.comparing((Placed placed) -> fileOrder.getOrDefault(placed.file(), 0))
                .thenComparing(Placed::line));
        List<String> tables = design.scripts().schema().tables().stream()
                .filter(table -> !table.isView())
                .map(Table::qualifiedName)
                .toList();
        int statements = snapshot.project().queries().size() + unsaved.queries().size();
        return new CheckReport(tables, statements, unsaved.unread(), findings, Baseline.NONE.report(findings));
    }

    CheckReport against(Baseline baseline) {
        return new CheckReport(tables, statements, unread, places, baseline.report(places));
    }

    boolean hasNew(Severity least) {
        return findings.stream()
                .anyMatch(reported ->
                        !reported.known() && reported.finding().severity().reaches(least));
    }

    /** Reviews the project. Unreadable data is an error, so that a check never passes on what it could not see. */
    private static Review review(Snapshot snapshot, Terminal terminal) {
        Review review = terminal.withProgress("Reading", snapshot::check);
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
     * Gives each finding its file and line: a table's CREATE statement if a script has it, the place that a query was read from, and otherwise the project
     * file. Errors in a script's CREATE are already among the import's notes.
     */
    private static List<Placed> placed(Review review, ScriptReview scripts, DesignInputs design) {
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
                    .map(origin -> scripts.at(origin, finding, table))
                    .or(() -> subject.query()
                            .flatMap(review.project()::query)
                            .map(SavedQuery::source)
                            .map(source ->
                                    new Placed(finding, design.fileOf(source), Math.max(1, source.line()), table, "")))
                    .orElseGet(() -> new Placed(finding, projectFile, lines.applyAsInt(subject), table, "")));
        }
        return placed;
    }

    /** What the baseline knows is only counted, and so are notes unless they are asked for. */
    String text(boolean withNotes) {
        StringBuilder text = new StringBuilder();
        findings.stream()
                .filter(reported ->
                        !reported.known() && (withNotes || !reported.finding().isNote()))
                .forEach(reported -> text.append(textOf(reported)));
        long notes = countNew(Severity.INFO);
        long known = findings.stream().filter(ReportedFinding::known).count();
        return text + (text.isEmpty() ? "" : "\n") + Amounts.count(tables.size(), "table")
                + (statements == 0 ? "" : " and " + Amounts.count(statements, "statement")) + " checked: "
                + Amounts.count(countNew(Severity.ERROR), "error") + ", "
                + Amounts.count(countNew(Severity.WARNING), "warning") + "."
                + (unread.isEmpty() ? "" : " " + Amounts.count(unread.size(), "statement") + " could not be read.")
                + (known == 0 ? "" : " The baseline has " + Amounts.count(known) + " more.")
                + (withNotes || notes == 0 ? "" : " " + FindingText.folded(notes)) + "\n";
    }

    private static String textOf(ReportedFinding reported) {
        StringBuilder text =
                new StringBuilder(FindingText.of(placeOf(reported.first()) + ": ", reported.finding())).append('\n');
        List<Placed> others = reported.others();
        others.stream()
                .limit(PLACES_LISTED)
                .forEach(other -> text.append("  Also at ")
                        .append(AlignedTable.printable(placeOf(other)
                                + other.table().map(name -> " (" + name + ")").orElse("")))
                        .append('\n'));
        if (others.size() > PLACES_LISTED) {
            text.append("  And at ")
                    .append(Amounts.count(others.size() - PLACES_LISTED, "more place"))
                    .append(", which --format json lists\n");
        }
        return text.toString();
    }

    private static String placeOf(Placed placed) {
        return placed.file() + ":" + placed.line();
    }

    private long countNew(Severity severity) {
        return findings.stream()
                .filter(reported -> !reported.known() && reported.finding().severity() == severity)
                .count();
    }

    ObjectNode json() {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        tables.forEach(root.putArray("tables")::add);
        root.put("statements", statements);
        ArrayNode skipped = root.putArray("unread");
        unread.forEach(statement -> skipped.addObject()
                .put("file", statement.file())
                .put("line", statement.line())
                .put("reason", statement.reason()));
        ArrayNode listed = root.putArray("findings");
        findings.forEach(reported -> listed.add(jsonOf(reported)));
        return root;
    }

    private static ObjectNode jsonOf(ReportedFinding reported) {
        Placed first = reported.first();
        ObjectNode json = FindingJson.of(reported.finding(), first.table())
                .put("file", first.file())
                .put("line", first.line());
        if (reported.known()) {
            json.put("known", true);
        }
        if (!reported.others().isEmpty()) {
            ArrayNode places = json.putArray("places");
            for (Placed placed : reported.places()) {
                ObjectNode place = places.addObject().put("file", placed.file()).put("line", placed.line());
                placed.table().ifPresent(name -> place.put("table", name));
                placed.finding().subject().query().ifPresent(name -> place.put("query", name));
                if (!placed.finding().verdict().equals(first.finding().verdict())) {
                    place.put("message", placed.finding().fullMessage());
                }
            }
        }
        return json;
    }
}
