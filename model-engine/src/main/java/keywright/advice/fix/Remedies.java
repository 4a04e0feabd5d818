package keywright.advice.fix;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import keywright.advice.query.SavedRead;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.FixKind;
import keywright.language.schema.Table;
import keywright.workspace.Snapshot;

/** Works out each kind of fix for one finding. */
final class Remedies {
    private final Snapshot snapshot;
    private final Finding finding;
    private final Optional<Table> table;
    private final Optional<SavedQuery> query;

    Remedies(Snapshot snapshot, Finding finding) {
        this.snapshot = snapshot;
        this.finding = finding;
        table = finding.subject().table().flatMap(snapshot.project().schema()::table);
        query = finding.subject().query().flatMap(snapshot.project()::query);
    }

    /** The edits to try, the most promising first; none if the kind does not apply to the finding's subject. */
    List<Remedy> of(FixKind kind) {
        return switch (kind) {
            case REMOVE_ALLOW_FILTERING -> onQuery(QueryRemedies::withoutFiltering);
            case SHARED_TABLE -> onRead(QueryRemedies::sharedTable);
            case OWN_TABLE -> onRead(QueryRemedies::ownTable);
            case ADD_INDEXES -> onRead(QueryRemedies::indexes);
            case ADD_LIMIT -> onRead(QueryRemedies::limit);
            case ONE_PARTITION_AT_A_TIME -> onRead(QueryRemedies::oneAtATime);
            case READ_FROM_CURSOR -> onRead(QueryRemedies::cursor);
            case READ_NEWEST_FIRST -> onRead(QueryRemedies::newestFirst);
            case SHORTER_WALK -> onRead(QueryRemedies::shorterWalk);
            case SEPARATE_WRITES -> onQuery(QueryRemedies::separateWrites);
            case SPLIT_PARTITIONS -> onKey(KeyRemedies::splits);
            case UNIQUE_KEY -> onKey(KeyRemedies::uniqueKeys);
            case WIDER_WINDOWS -> onSettings(settings -> settings.widerWindows(finding.figure()));
            case UNIFIED_COMPACTION -> onSettings(SettingRemedies::noWindows);
            case UNSET_NULLS -> onSettings(SettingRemedies::unsetNulls);
            case GRACE_FOR_HINTS -> onSettings(SettingRemedies::graceForHints);
            case LONGER_GRACE -> onSettings(SettingRemedies::longerGrace);
        };
    }

    private List<Remedy> onQuery(Function<QueryRemedies, List<Remedy>> remedies) {
        return query.map(saved -> new QueryRemedies(snapshot, saved))
                .map(remedies)
                .orElse(List.of());
    }

    private List<Remedy> onRead(BiFunction<QueryRemedies, SavedRead, List<Remedy>> remedies) {
        return query.flatMap(saved -> SavedRead.find(snapshot.project(), saved))
                .map(read -> onQuery(ofQuery -> remedies.apply(ofQuery, read)))
                .orElse(List.of());
    }

    /** A view's key follows from its base table's. */
    private List<Remedy> onKey(Function<KeyRemedies, List<Remedy>> remedies) {
        return table.filter(keyed -> !keyed.isView())
                .map(keyed -> new KeyRemedies(snapshot, keyed, finding))
                .filter(KeyRemedies::isCausedByKey)
                .map(remedies)
                .orElse(List.of());
    }

    private List<Remedy> onSettings(Function<SettingRemedies, List<Remedy>> remedies) {
        return table.map(concerned -> new SettingRemedies(snapshot.project(), concerned))
                .map(remedies)
                .orElse(List.of());
    }
}
