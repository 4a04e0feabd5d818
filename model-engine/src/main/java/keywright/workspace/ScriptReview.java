package keywright.workspace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Findings;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.Waiver;
import keywright.analysis.findings.ddl.ChangeFacts;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.SpellingSuggestions;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.text.importer.ImportNote;
import keywright.text.importer.ImportedSchema;
import keywright.text.waiver.WaiverComment;
import keywright.text.waiver.WaiverComments;

/**
 * The findings on the statements of imported scripts: on what the import had to change, on what DDL does, and on each
 * read and write. The project's waivers and the scripts' own are applied.
 */
public final class ScriptReview {
    private final ImportedSchema scripts;
    private final Snapshot after;
    private final Map<String, TableId> tableIds = new HashMap<>();

    /**
     * A finding and where it is.
     *
     * @param line where its statement starts
     * @param table its table's qualified name
     * @param statement what tells its statement from others, wherever that moves; empty for a table or a saved query
     */
    public record Placed(Finding finding, String file, int line, Optional<String> table, String statement) {}

    /** Takes the snapshot that comes {@linkplain Snapshot#after(ImportedSchema) after} the scripts, for its data and limits. */
    public ScriptReview(ImportedSchema scripts, Snapshot after) {
        this.scripts = scripts;
        this.after = after;
        scripts.schema().tables().forEach(table -> tableIds.put(table.qualifiedName(), table.id()));
    }

    public List<Placed> findings() {
        return Stream.of(
                        scripts.notes().stream().flatMap(this::findingsOn),
                        scripts.changes().stream().flatMap(this::findingsOn),
                        scripts.queries().stream().flatMap(this::findingsOn))
                .flatMap(placed -> placed)
                .toList();
    }

    /** Places a finding on a table at the statement that created it. */
    public Placed at(ImportedSchema.Origin creation, Finding finding, Optional<String> table) {
        Finding waived = Waiver.apply(List.of(), commentsBeside(creation), List.of(finding))
                .get(0);
        return new Placed(waived, creation.file(), creation.span().line(), table, "");
    }

    /** A sentence, after its file and line, for each name in a waiver comment that is no rule's. */
    public List<String> mistypedWaivers() {
        List<String> known = Stream.of(Rule.values()).map(Rule::id).toList();
        List<String> mistakes = new ArrayList<>();
        scripts.waivers()
                .forEach((file, comments) -> comments.all()
                        .forEach(comment -> comment.rules().stream()
                                .filter(rule -> !known.contains(rule))
                                .forEach(rule -> mistakes.add(
                                        file + ":" + comment.line() + ": There is no rule " + rule + " to waive. "
                                                + SpellingSuggestions.advice(
                                                        rule, known, "A finding names its rule in brackets.")))));
        return mistakes;
    }

    private Stream<Placed> findingsOn(ImportNote note) {
        Subject subject = new Subject(Optional.empty(), Optional.empty(), note.span());
        List<Finding> findings = switch (note.kind()) {
            case NOT_PORTABLE -> List.of(Findings.notPortable(note.message(), subject));
            case REFUSED ->
                List.of(Findings.refusal(
                        new Diagnostic(ErrorCode.INVALID_INPUT, note.span(), note.message(), ""), subject));
            case INFO -> List.of();
        };
        String withoutLines = note.message().replaceAll("\\bline [0-9]+", "");
        return placed(
                findings,
                new ImportedSchema.Origin(note.file(), note.span()),
                Optional.ofNullable(note.table()),
                withoutLines);
    }

    private Stream<Placed> findingsOn(ImportedSchema.Change change) {
        ChangeFacts facts = new ChangeFacts(change.statement(), change.before(), change.after());
        return placed(
                Findings.ofChange(facts, change.origin().span()),
                change.origin(),
                facts.table().map(Table::qualifiedName),
                change.text());
    }

    private Stream<Placed> findingsOn(ImportedSchema.Query query) {
        return placed(
                after.statements().findingsOn(query),
                new ImportedSchema.Origin(query.file(), query.span()),
                tableOf(query),
                query.text());
    }

    /** A refused statement has no plan to tell its table, which a waiver may name. */
    private Stream<Placed> placed(
            List<Finding> findings, ImportedSchema.Origin origin, Optional<String> table, String statement) {
        Subject subject = new Subject(table.map(tableIds::get), Optional.empty(), origin.span());
        List<Finding> onTable = findings.stream()
                .map(finding -> new Finding(finding.rule(), subject, finding.verdict()))
                .toList();
        return Waiver.apply(after.project().waivers(), commentsBeside(origin), onTable).stream()
                .map(finding -> new Placed(finding, origin.file(), origin.span().line(), table, statement));
    }

    private List<WaiverComment> commentsBeside(ImportedSchema.Origin origin) {
        return scripts.waivers()
                .getOrDefault(origin.file(), WaiverComments.NONE)
                .beside(origin.span());
    }

    private static Optional<String> tableOf(ImportedSchema.Query query) {
        return nameIn(query.parsed().statement())
                .filter(name -> name.keyspace() != null || query.scope().current() != null)
                .flatMap(query.scope()::findTable)
                .map(Table::qualifiedName);
    }

    private static Optional<QualifiedName> nameIn(Statement statement) {
        if (statement instanceof Select select) {
            return Optional.of(select.table());
        }
        if (statement instanceof Batch batch) {
            return batch.statements().stream().findFirst().map(Modification::table);
        }
        return statement instanceof Modification write ? Optional.of(write.table()) : Optional.empty();
    }
}
