package keywright.advice.fix;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import keywright.advice.query.SavedRead;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.check.FixKind;
import keywright.analysis.findings.check.Severity;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.storage.StorageException;
import keywright.workspace.Review;
import keywright.workspace.Snapshot;
import org.jspecify.annotations.Nullable;

/** Finds the fixes for the findings of a snapshot. It is slow work, which interrupting the thread cancels. */
public final class Fixes {
    private static final String UNSAVED = "Query from the editor";

    private final Snapshot snapshot;
    private final Review before;

    public Fixes(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.before = snapshot.review(share -> {});
    }

    /** The best first; none if the finding has no remedy, or none that works here. */
    public List<Fix> of(Finding finding) {
        return finding.fixes().stream()
                .flatMap(kind -> firstThatWorks(kind, finding).stream())
                .toList();
    }

    /**
     * The fixes for a statement that need not be saved. One that gives it a table saves it too; any other leaves the
     * saved queries to those that were there.
     */
    public static List<Fix> ofStatement(Snapshot snapshot, String cql, @Nullable Identifier keyspace) {
        Optional<SavedQuery> known = snapshot.project().queries().stream()
                .filter(query -> bare(query.cql()).equals(bare(cql)) && Objects.equals(query.keyspace(), keyspace))
                .findFirst();
        SavedQuery query =
                known.orElse(new SavedQuery(QueryDesign.freeName(snapshot.project(), UNSAVED), cql, keyspace));
        Fixes fixes = new Fixes(
                known.isPresent()
                        ? snapshot
                        : snapshot.after(new Edit("Add query", (project, ids) -> QueryDesign.with(project, query))));
        Map<String, Fix> byLabel = new LinkedHashMap<>();
        for (Finding finding :
                requireNonNull(fixes.before.queries().get(query.name())).findings()) {
            fixes.of(finding)
                    .forEach(fix -> byLabel.putIfAbsent(fix.label(), known.isPresent() ? fix : unsaved(fix, query)));
        }
        return byLabel.values().stream()
                .map(fix -> onlyRewriting(query.name(), fix))
                .toList();
    }

    private static String bare(String cql) {
        return cql.strip().replaceFirst(";$", "");
    }

    private static Fix unsaved(Fix fix, SavedQuery query) {
        Edit edit = new Edit(fix.label(), (project, ids) -> {
            Project fixed = fix.edit().applyTo(QueryDesign.with(project, query), ids);
            return fixed.schema().tables().size() > project.schema().tables().size()
                    ? fixed
                    : fixed.withQueries(fixed.queries().stream()
                            .filter(other -> !other.name().equals(query.name()))
                            .toList());
        });
        return new Fix(edit, fix.changes(), fix.why(), fix.duties(), fix.warnings(), fix.rewritten());
    }

    /** With only one query among the rewritten, for whoever shows that one. */
    private static Fix onlyRewriting(String query, Fix fix) {
        List<SavedQuery> own = fix.rewritten().stream()
                .filter(other -> other.name().equals(query))
                .toList();
        return new Fix(fix.edit(), fix.changes(), fix.why(), fix.duties(), fix.warnings(), own);
    }

    private Optional<Fix> firstThatWorks(FixKind kind, Finding finding) {
        try {
            for (Remedy remedy : new Remedies(snapshot, finding).of(kind)) {
                Snapshot fixed = snapshot.after(remedy.edit());
                Review after = fixed.review(share -> {});
                Severity least = leastToEnd(kind, finding);
                boolean gone = count(finding, least, after) < count(finding, least, before)
                        && !after.findings().contains(finding);
                if (gone && brought(Severity.ERROR, after).isEmpty()) {
                    return Optional.of(fix(remedy, finding.subject(), fixed, after));
                }
            }
            return Optional.empty();
        } catch (Refusal | StorageException cannotBeTried) {
            return Optional.empty();
        }
    }

    /**
     * The mildest finding that may not remain. Notes may, unless the finding is one. So may a warning after a split that
     * ends an error, since a still finer split costs every reader.
     */
    private static Severity leastToEnd(FixKind kind, Finding finding) {
        return finding.isNote() || kind == FixKind.SPLIT_PARTITIONS ? finding.severity() : Severity.WARNING;
    }

    /** How many findings of its rule its subject has. */
    private static long count(Finding finding, Severity least, Review review) {
        return review.findings().stream()
                .filter(other -> isAlike(finding, other) && other.severity().reaches(least))
                .count();
    }

    /** A query's findings stay its own when it moves to another table. */
    private static boolean isAlike(Finding one, Finding other) {
        Subject subject = one.subject();
        return one.rule().equals(other.rule())
                && subject.query().equals(other.subject().query())
                && (subject.query().isPresent()
                        || subject.table().equals(other.subject().table()));
    }

    /** The findings of one severity that are new at it. An error that has become a warning is a new warning. */
    private List<Finding> brought(Severity severity, Review after) {
        List<Finding> known = before.findings();
        return after.findings().stream()
                .filter(finding -> finding.severity() == severity)
                .filter(finding -> known.stream().noneMatch(old -> isAlike(old, finding) && old.severity() == severity))
                .toList();
    }

    private Fix fix(Remedy remedy, Subject subject, Snapshot fixed, Review after) {
        List<FigureChange> changes = new ArrayList<>(remedy.changes());
        subject.query()
                .ifPresent(query -> FigureChange.ofQuery(snapshot, fixed, query).forEach(changes::add));
        Optional<TableId> table = subject.table()
                .or(() -> subject.query()
                        .flatMap(before.project()::query)
                        .flatMap(query -> SavedRead.find(before.project(), query))
                        .map(read -> read.from().table().id()));
        table.ifPresent(id -> {
            FigureChange.ofTable(before, after, id).forEach(changes::add);
            if (subject.query().isPresent()) {
                FigureChange.ofCopies(before, after, id).forEach(changes::add);
            }
        });
        List<SavedQuery> rewritten = after.project().queries().stream()
                .filter(query -> !before.project()
                        .query(query.name())
                        .map(SavedQuery::cql)
                        .equals(Optional.of(query.cql())))
                .toList();
        return new Fix(
                remedy.edit(), changes, remedy.why(), remedy.duties(), brought(Severity.WARNING, after), rewritten);
    }
}
