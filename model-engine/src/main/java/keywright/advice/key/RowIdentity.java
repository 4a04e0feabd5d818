package keywright.advice.key;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.Callers;
import keywright.advice.query.FedTable;
import keywright.analysis.forecast.Write;
import keywright.analysis.forecast.WriteList;
import keywright.data.dataset.Origin;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Column;
import keywright.language.schema.Direction;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/** Says what a row is, so that a new key neither merges two rows nor lets one thing be stored twice. */
final class RowIdentity {
    private final FedTable today;
    private final FedTable table;
    private final Optional<Entity> entity;
    private final Optional<ColumnEvidence> evidence;
    private final Callers callers;
    private final boolean inPlace;
    private final boolean edited;

    RowIdentity(Project project, KeyTarget target, Optional<ColumnEvidence> evidence, WriteList writes) {
        today = target.source();
        table = evidence.map(ColumnEvidence::table).orElse(today);
        entity = project.entityOf(today.table().id());
        this.evidence = evidence;
        callers = new Callers(project, today);
        inPlace = target.isInPlace();
        edited = !writes.that(Write.Effect.EDITS).isEmpty();
    }

    /** The keys that complete an outline, the most natural first. A later one is for when an earlier one loses rows. */
    List<TrialKey> completing(TrialKey outline, Optional<Column> clock) {
        TrialKey asToday = keepingToday(outline);
        if (evidence.isEmpty() || today.keepsLatest()) {
            return List.of(asToday);
        }
        List<Column> stated = statedIdentity();
        if (!stated.isEmpty()) {
            TrialKey key = withIdentity(outline, stated, clock);
            return List.of(canBeNamed(key) ? key : asToday);
        }
        // Unless ids make some of its columns needless, today's key is trusted until it is seen to lose rows.
        boolean trusted = outline.equals(asToday) || !(identifies(today.key()) || identifies(outline));
        Stream<TrialKey> unchanged =
                Stream.of(asToday).filter(key -> !today.table().isDraft() && trusted);
        Stream<TrialKey> found = evidence.get().endings(outline, clock).stream()
                .map(ending -> extended(outline, withoutIdleTimes(outline, ending).stream()))
                .map(key -> identifies(key) ? key : keepingToday(key))
                .filter(key -> !splitsRelation(outline, key) && canBeNamed(key));
        List<TrialKey> keys = Stream.concat(unchanged, found).distinct().toList();
        return keys.isEmpty() ? List.of(asToday) : keys;
    }

    /** Whether the application's statements can all still name their rows under a key. */
    boolean canBeNamed(TrialKey key) {
        return !inPlace || callers.strandedBy(key).isEmpty();
    }

    /** Whether a thing has only ever one value of a time, so that a bucket of it puts the thing in one place. */
    boolean isFixed(Column time, TrialKey key) {
        Identifier source = table.source(time.name());
        if (Stream.concat(key.parts(), today.key().parts())
                .anyMatch(part -> sourceOf(part).equals(source))) {
            return true;
        }
        boolean ownId = key.parts()
                .anyMatch(part -> part instanceof Origin.NewId
                        || isOwnId(table.column(part).stream().toList()));
        return ownId && !today.keepsLatest() && isTimeOfWriting(time);
    }

    private boolean isOwnId(List<Column> one) {
        return statedIdentity().isEmpty() ? identifies(one) : statedIdentity().equals(one);
    }

    private boolean isTimeOfWriting(Column time) {
        Optional<Identifier> named = entity.map(Entity::time);
        return !edited
                && named.map(table.source(time.name())::equals)
                        .orElse(today.table().isDraft());
    }

    private Identifier sourceOf(Origin part) {
        return part instanceof Origin.Copy ? table.source(part.source()) : part.source();
    }

    /** A sample overrules an identity that is only proposed. One that fans out needs more than the identity. */
    private List<Column> statedIdentity() {
        boolean fansOut = today.feed()
                .filter(feed -> feed.fanOut() != null || feed.forEach() != null)
                .isPresent();
        List<Identifier> identity = entity.filter(known -> !fansOut && (!known.proposed() || known.sample() == null))
                .map(Entity::identity)
                .orElse(List.of());
        List<Column> held =
                identity.stream().flatMap(name -> table.holding(name).stream()).toList();
        boolean enough = entity.map(Entity::sample).isPresent() || identifies(held);
        return held.size() == identity.size() && enough ? held : List.of();
    }

    /** Rows that nothing else sorts are kept newest first, where the time may be in the key. */
    private TrialKey withIdentity(TrialKey outline, List<Column> identity, Optional<Column> clock) {
        List<Origin> parts = identity.stream().map(table::part).toList();
        boolean unsorted =
                outline.clustering().isEmpty() && !outline.partition().containsAll(parts);
        boolean keyedByTime =
                clock.filter(time -> today.table().key().contains(time.id())).isPresent();
        Optional<Column> lead = clock.filter(time -> unsorted
                && (keyedByTime || (today.table().isDraft() && identity.size() == 1 && isTimeOfWriting(time))));
        List<Column> ending =
                Stream.concat(lead.stream(), identity.stream()).distinct().toList();
        return extended(outline, inOrder(table, outline, ending).stream());
    }

    /** A time comes newest first, and so does a timeuuid that leads the rows of a partition. */
    static List<TrialKey.Ordered> inOrder(FedTable table, TrialKey outline, List<Column> columns) {
        List<Column> added = columns.stream()
                .filter(column -> outline.parts().noneMatch(table.part(column)::equals))
                .toList();
        return added.stream()
                .map(column -> {
                    boolean leads =
                            outline.clustering().isEmpty() && added.get(0).equals(column);
                    boolean newestFirst =
                            column.type() == NativeType.TIMEUUID ? leads : AccessPattern.tellsTime(column.type());
                    return new TrialKey.Ordered(table.part(column), newestFirst ? Direction.DESC : Direction.ASC);
                })
                .toList();
    }

    /** A time that only sorts rows, and may change, as a last login does, stays out of the key. */
    private List<TrialKey.Ordered> withoutIdleTimes(TrialKey outline, List<TrialKey.Ordered> ending) {
        List<TrialKey.Ordered> fixed = ending.stream()
                .filter(part -> table.column(part.origin())
                        .filter(column -> isTime(column)
                                && !today.table().key().contains(column.id())
                                && !isTimeOfWriting(column))
                        .isEmpty())
                .toList();
        boolean newId = ending.stream().anyMatch(part -> part.origin() instanceof Origin.NewId);
        return !newId && identifies(extended(outline, fixed.stream())) ? fixed : ending;
    }

    /**
     * A key of several ids and no time, as a channel's and a user's, says that the things are related, and a second write
     * is meant to replace the first. So does any key without a time by which the application looks rows up.
     */
    private boolean splitsRelation(TrialKey outline, TrialKey key) {
        List<Column> own = columnsOf(today.identifying().stream().map(TrialKey.Ordered::origin));
        if (own.size() < 2
                || own.stream()
                        .anyMatch(column ->
                                AccessPattern.tellsTime(column.type()) && !IdentitySearch.isNamedAsId(column))) {
            return false;
        }
        List<Origin> added = key.parts()
                .filter(part ->
                        Stream.concat(outline.parts(), today.key().parts()).noneMatch(part::equals))
                .toList();
        boolean addsTime = added.stream().anyMatch(Origin.NewId.class::isInstance)
                || columnsOf(added.stream()).stream().anyMatch(RowIdentity::isTime);
        return callers.lookUpRows()
                ? !added.isEmpty()
                : addsTime && own.stream().allMatch(IdentitySearch::isNamedAsId);
    }

    private static boolean isTime(Column column) {
        return column.type() == NativeType.TIMESTAMP || column.type() == NativeType.DATE;
    }

    private boolean identifies(TrialKey key) {
        return key.parts().anyMatch(Origin.NewId.class::isInstance) || identifies(columnsOf(key.parts()));
    }

    private boolean identifies(List<Column> columns) {
        return evidence.filter(known -> known.identifies(columns)).isPresent();
    }

    private List<Column> columnsOf(Stream<Origin> parts) {
        return parts.flatMap(part -> table.column(part).stream()).toList();
    }

    private TrialKey keepingToday(TrialKey key) {
        return extended(key, today.identifying().stream());
    }

    private TrialKey extended(TrialKey key, Stream<TrialKey.Ordered> ending) {
        List<Origin> taken = key.parts().toList();
        return new TrialKey(
                key.partition(),
                Stream.concat(key.clustering().stream(), ending.filter(part -> !table.follows(part.origin(), taken)))
                        .toList());
    }
}
