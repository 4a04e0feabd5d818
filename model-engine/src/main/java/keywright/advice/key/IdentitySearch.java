package keywright.advice.key;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.FedTable;
import keywright.concurrent.Workers;
import keywright.data.dataset.Origin;
import keywright.design.trial.TrialKey;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.schema.Column;
import keywright.language.schema.Direction;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.storage.columns.GroupedRows;
import keywright.storage.columns.Groups;

/** Finds the columns that tell apart the rows which a key's outline does not. */
final class IdentitySearch {
    /** Measurements, and what Cassandra takes in no key. They differ by accident, and say nothing of what a row is. */
    private static final Set<CqlType> UNFIT =
            Set.of(NativeType.FLOAT, NativeType.DOUBLE, NativeType.DECIMAL, NativeType.COUNTER, NativeType.DURATION);

    private static final int LONGEST_VALUE = 64;
    private static final int MOST_COLUMNS = 3;
    private static final int COLUMNS_TRIED = 20;
    private static final double NEARLY_ALL = 0.99;

    /** Columns are unique by design, and not by luck, if chance would have tied this many pairs of records. */
    private static final double TELLING = 7;

    private final KeyEvidence evidence;
    private final FedTable table;
    private final List<Column> taken;
    private final Optional<Column> time;
    private final boolean unsorted;
    private final List<Column> eligible;

    /** Takes the column that says when a record was written or, failing that, any that tells the time. */
    IdentitySearch(KeyEvidence evidence, TrialKey outline, Optional<Column> time) {
        this.evidence = evidence;
        this.table = evidence.table();
        this.taken =
                outline.parts().map(part -> table.column(part).orElseThrow()).toList();
        this.time = time.filter(evidence::isAlwaysSet);
        this.unsorted = outline.clustering().isEmpty();
        this.eligible = table.table().columns().stream()
                .filter(column -> !taken.contains(column) && canIdentify(column))
                .sorted(Comparator.comparing((Column column) -> !isInKeyToday(column))
                        .thenComparing(column -> !isNamedAsId(column))
                        .thenComparing(column -> !isTime(column)))
                .limit(COLUMNS_TRIED)
                .toList();
    }

    /** The endings that a key could have, the most natural first. A later one is for when an earlier one loses rows. */
    List<List<TrialKey.Ordered>> endings() {
        List<List<TrialKey.Ordered>> endings = new ArrayList<>();
        natural().filter(ending -> !isUniqueByLuck(ending)).map(this::ordered).ifPresent(endings::add);
        time.ifPresent(column -> endings.add(withNewId(column)));
        return endings.isEmpty() ? List.of(ordered(mostVaried())) : endings;
    }

    /** Whether some columns include an id that is unique, or a pair of ids that is. */
    boolean holdIds(List<Column> columns) {
        List<Column> ids = columns.stream()
                .filter(column -> isNamedAsId(column) && canIdentify(column))
                .toList();
        return ids.stream().anyMatch(this::isUnique) || pairAmong(ids.stream()).isPresent();
    }

    private boolean isUnique(Column column) {
        return evidence.values(column).dictionary().size() == evidence.size();
    }

    private Optional<List<Column>> natural() {
        boolean tied = evidence.ties().exist();
        if (!tied && !restsOnTime()) {
            return Optional.of(List.of());
        }
        Optional<List<Column>> id = singleId().or(this::pairOfIds);
        return tied ? id.map(this::inOrderOfTime).or(this::smallestUniqueSet) : id.or(() -> Optional.of(List.of()));
    }

    /**
     * Whether only a time tells rows apart, and only as it happens: records come when they will, and the sample is too
     * small for two of one instant to agree in the rest of the key as well.
     */
    private boolean isUniqueByLuck(List<Column> ending) {
        List<Column> key = Stream.concat(taken.stream(), ending.stream()).toList();
        if (evidence.isAllThereWillBe() || time.isEmpty() || !key.contains(time.get()) || isInKeyToday(time.get())) {
            return false;
        }
        Column clock = time.get();
        List<Column> rest = key.stream().filter(column -> !column.equals(clock)).toList();
        int instants = evidence.values(clock).dictionary().size();
        boolean fewCoincide = instants < evidence.size() && instants > evidence.size() / 2;
        return pairOfIds().isEmpty()
                && rest.stream().noneMatch(this::isNearlyUnique)
                && evidence.pairsAgreeingIn(rest) * evidence.chanceOfAgreeing(clock) < TELLING
                && (fewCoincide || !evidence.keepsTimetable(rest, clock));
    }

    private Optional<List<Column>> singleId() {
        return eligible.stream()
                .filter(column -> isNamedAsId(column) && isNearlyUnique(column))
                .map(List::of)
                .filter(this::breakTies)
                .findFirst();
    }

    /** Two ids that tell all records apart, as an order's number and a line's do; less those that the key has. */
    private Optional<List<Column>> pairOfIds() {
        return pairAmong(Stream.concat(taken.stream(), eligible.stream()))
                .map(pair -> pair.stream().filter(id -> !taken.contains(id)).toList());
    }

    private Optional<List<Column>> pairAmong(Stream<Column> columns) {
        List<Column> ids = columns.filter(column -> isNamedAsId(column) && canIdentify(column))
                .sorted(Comparator.comparingInt(
                        column -> -evidence.values(column).dictionary().size()))
                .limit(MOST_COLUMNS + 1)
                .toList();
        for (int first = 0; first < ids.size() - 1; first++) {
            DuplicateKeys alike = new DuplicateKeys(
                    GroupedRows.repeatedIn(List.of(Groups.of(evidence.values(ids.get(first)))), Workers.COMMON));
            for (Column second : ids.subList(first + 1, ids.size())) {
                if (alike.pairs() * evidence.chanceOfAgreeing(second) >= TELLING
                        && alike.areBrokenBy(List.of(evidence.values(second)))) {
                    return Optional.of(List.of(ids.get(first), second));
                }
            }
        }
        return Optional.empty();
    }

    /** Two things may happen at one instant, although no two in the sample did. */
    private boolean restsOnTime() {
        return taken.stream().anyMatch(this::isTime)
                && taken.stream().noneMatch(column -> !isTime(column) && isNearlyUnique(column));
    }

    /** Rows that nothing sorts, and that are things in their own right, are best kept newest first. */
    private List<Column> inOrderOfTime(List<Column> id) {
        boolean whole = id.size() > 1 || isNearlyUnique(id.get(0));
        Optional<Column> lead =
                time.filter(column -> unsorted && whole && !taken.contains(column) && !id.contains(column));
        return Stream.concat(lead.stream(), id.stream()).toList();
    }

    private Optional<List<Column>> smallestUniqueSet() {
        for (int size = 1; size <= MOST_COLUMNS; size++) {
            Optional<List<Column>> found = extended(List.of(), 0, size);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Optional<List<Column>> extended(List<Column> chosen, int from, int size) {
        if (chosen.size() == size) {
            return Optional.of(chosen).filter(columns -> isPlausible(columns) && breakTies(columns));
        }
        for (int place = from; place < eligible.size(); place++) {
            List<Column> more = Stream.concat(chosen.stream(), Stream.of(eligible.get(place)))
                    .toList();
            Optional<List<Column>> found = extended(more, place + 1, size);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private boolean isPlausible(List<Column> columns) {
        if (columns.stream().allMatch(column -> isInKeyToday(column) || isNamedAsId(column) || isTime(column))) {
            return true;
        }
        if (columns.size() == 1 && isText(columns.get(0)) && isNearlyUnique(columns.get(0))) {
            return true;
        }
        double tiedByChance = evidence.ties().pairs();
        for (Column column : columns) {
            tiedByChance *= evidence.chanceOfAgreeing(column);
        }
        return tiedByChance >= TELLING;
    }

    private List<Column> mostVaried() {
        List<Column> chosen = new ArrayList<>();
        eligible.stream()
                .sorted(Comparator.comparingInt(
                        column -> -evidence.values(column).dictionary().size()))
                .limit(MOST_COLUMNS)
                .takeWhile(column -> !breakTies(chosen))
                .forEachOrdered(chosen::add);
        return chosen;
    }

    private List<TrialKey.Ordered> withNewId(Column instant) {
        TrialKey.Ordered id = new TrialKey.Ordered(new Origin.NewId(table.source(instant.name())), Direction.ASC);
        List<Column> lead = unsorted && !taken.contains(instant) ? List.of(instant) : List.of();
        return Stream.concat(ordered(lead).stream(), Stream.of(id)).toList();
    }

    private List<TrialKey.Ordered> ordered(List<Column> columns) {
        return columns.stream()
                .map(column -> new TrialKey.Ordered(table.part(column), directionOf(column, columns)))
                .toList();
    }

    private Direction directionOf(Column column, List<Column> ending) {
        boolean leads = unsorted && ending.get(0).equals(column);
        return isTime(column) || (leads && column.type() == NativeType.TIMEUUID) ? Direction.DESC : Direction.ASC;
    }

    private boolean breakTies(List<Column> columns) {
        return evidence.ties()
                .areBrokenBy(columns.stream().map(evidence::values).toList());
    }

    /** A column of today's key has proved that it can, whatever its type and length. */
    private boolean canIdentify(Column column) {
        if (isInKeyToday(column) && !table.isDerived(column)) {
            return evidence.isAlwaysSet(column);
        }
        if (!(column.type() instanceof NativeType) || UNFIT.contains(column.type()) || column.isStatic()) {
            return false;
        }
        if (table.isDerived(column) && !(table.part(column) instanceof Origin.NewId)) {
            return false;
        }
        return evidence.isAlwaysSet(column)
                && evidence.values(column).dictionary().lengths().longest() <= LONGEST_VALUE;
    }

    private boolean isNearlyUnique(Column column) {
        return evidence.values(column).dictionary().size() >= NEARLY_ALL * evidence.size();
    }

    private boolean isInKeyToday(Column column) {
        return table.table().key().contains(column.id());
    }

    private boolean isTime(Column column) {
        return column.type() != NativeType.TIMEUUID
                && (AccessPattern.tellsTime(column.type()) || time.equals(Optional.of(column)));
    }

    private static boolean isText(Column column) {
        return column.type() instanceof NativeType type && type.isString();
    }

    static boolean isNamedAsId(Column column) {
        return column.type() == NativeType.UUID
                || column.type() == NativeType.TIMEUUID
                || NameHints.of(column.name()).endsIn(Meaning.IDENTIFIER);
    }
}
