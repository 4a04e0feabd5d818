package keywright.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Findings;
import keywright.analysis.findings.Subject;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.schema.Table;
import keywright.text.importer.ImportNote;
import keywright.text.importer.ImportedSchema;

/** The findings on the statements of imported scripts: on what the import had to change, and on each read and write. */
public final class ScriptReview {
    /** A finding, the file and the line where its statement starts, and its table's qualified name. */
    public record Placed(Finding finding, String file, int line, Optional<String> table) {}

    private ScriptReview() {}

    /** They are judged by the data, cluster and limits of the snapshot that comes {@linkplain Snapshot#after(Import) after} them. */
    public static List<Placed> of(ImportedSchema scripts, Snapshot after) {
        List<Placed> findings = new ArrayList<>();
        for (ImportNote note : scripts.notes()) {
            for (Finding finding : findingsOn(note)) {
                findings.add(new Placed(finding, note.file(), note.span().line(), Optional.ofNullable(note.table())));
            }
        }

        for (ImportedSchema.Query query : scripts.queries()) {
            for (Finding finding :
                    after.statements().check(query.parsed(), query.scope()).findings()) {
                findings.add(new Placed(finding, query.file(), query.span().line(), tableOf(query)));
            }
        }
        return findings;
    }

    private static List<Finding> findingsOn(ImportNote note) {
        Subject subject = new Subject(Optional.empty(), Optional.empty(), note.span());
        return switch (note.kind()) {
            case NOT_PORTABLE -> List.of(Findings.notPortable(note.message(), subject));
            case REFUSED ->
                List.of(Findings.refusal(
                        new Diagnostic(ErrorCode.INVALID_INPUT, note.span(), note.message(), ""), subject));
            case INFO -> List.of();
        };
    }

    /** By its name, since a statement that is refused has no plan to tell it. */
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
