package keywright.advice.query;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.data.dataset.Origin;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Direction;
import keywright.language.schema.Schema;

/** Sorts the clauses of a read into an {@link AccessPattern}, and refuses those that no key can serve. */
final class AccessPatterns {
    private static final String SAI =
            "An SAI index can find it; give it a partition key too, so that one replica answers.";

    private final SavedRead read;
    private final Schema schema;
    private final FedTable from;
    private final Set<Origin> equal = new LinkedHashSet<>();
    private final Set<Origin> among = new LinkedHashSet<>();
    private final List<Origin.Bucket> buckets = new ArrayList<>();
    private List<Origin> range = List.of();

    AccessPatterns(SavedRead read, Schema schema) {
        this.read = read;
        this.schema = schema;
        this.from = read.from();
    }

    AccessPattern access() {
        read.select().where().forEach(this::take);
        List<AccessPattern.Step> order = order();
        buckets.forEach(bucket -> takeBucket(bucket, order));
        List<AccessPattern.Step> sequence = grouped(merged(order));
        if (equal.isEmpty() && among.isEmpty() && sequence.isEmpty()) {
            throw new Refusal(
                    ErrorCode.NO_SERVING_KEY,
                    "The query restricts nothing and orders nothing, so it reads the whole table under any key.",
                    "Say in WHERE which rows it wants. To export a table, walk it in token ranges.");
        }
        return new AccessPattern(read, List.copyOf(equal), List.copyOf(among), sequence, !range.isEmpty());
    }

    private void take(Relation relation) {
        if (relation instanceof Relation.OnColumn single) {
            take(List.of(part(single.column())), single.operator(), relation);
        } else if (relation instanceof Relation.OnTuple tuple) {
            take(tuple.columns().stream().map(this::part).toList(), tuple.operator(), relation);
        } else if (relation instanceof Relation.OnToken) {
            throw new Refusal(ErrorCode.NO_SERVING_KEY, "A range of tokens walks the table, whatever its key.", "");
        } else {
            throw unkeyable(relation);
        }
    }

    private void take(List<Origin> parts, Operator operator, Relation relation) {
        if (parts.get(0) instanceof Origin.Shard) {
            return;
        }
        if (parts.get(0) instanceof Origin.Bucket bucket) {
            buckets.add(bucket);
            return;
        }
        switch (operator) {
            case EQ -> equal.addAll(parts);
            case IN -> among.addAll(parts);
            case LT, LTE, GT, GTE -> bound(parts);
            case NEQ ->
                throw new Refusal(
                        ErrorCode.NO_SERVING_KEY,
                        "No key can serve " + text(relation) + ": a key finds values, not all but one.",
                        "Name the wanted values with IN, or drop the others in the application.");
            case LIKE ->
                throw new Refusal(
                        ErrorCode.NO_SERVING_KEY,
                        "No key can serve " + text(relation) + ".",
                        "A prefix can be asked for as a range, such as >= 'ab' AND < 'ac'. Other patterns need a search engine.");
            case CONTAINS, CONTAINS_KEY -> throw unkeyable(relation);
        }
    }

    private Refusal unkeyable(Relation relation) {
        return new Refusal(
                ErrorCode.NO_SERVING_KEY, "No key can serve " + text(relation) + ": a key holds whole values.", SAI);
    }

    private void bound(List<Origin> parts) {
        int shared = Math.min(parts.size(), range.size());
        if (!parts.subList(0, shared).equals(range.subList(0, shared))) {
            throw new Refusal(
                    ErrorCode.NO_SERVING_KEY,
                    "No key can serve ranges on both " + range.get(0) + " and " + parts.get(0)
                            + ": a partition is sorted one way, so only one range is a single stretch of it.",
                    "Key the table for the narrower range, and test the other inside the partition or with an SAI index.");
        }
        range = parts.size() > range.size() ? parts : range;
    }

    /** A bucket stands for a range of its time, unless the rows in it are sorted by something else. */
    private void takeBucket(Origin.Bucket bucket, List<AccessPattern.Step> order) {
        Optional<Origin> time = from.holding(bucket.source()).map(from::part);
        if (time.filter(equal::contains).isPresent()) {
            return;
        }
        Optional<Origin> leading = Stream.concat(range.stream(), order.stream().map(AccessPattern.Step::part))
                .findFirst();
        if (time.isEmpty() || (leading.isPresent() && !leading.equals(time))) {
            equal.add(bucket);
        } else if (range.isEmpty()) {
            range = List.of(time.get());
        }
    }

    /** A LIMIT without ORDER BY takes the first rows as they are stored today, and must go on doing so. */
    private List<AccessPattern.Step> order() {
        Select select = read.select();
        if (select.orderBy().stream().anyMatch(ordering -> ordering.nearestTo() != null)) {
            throw new Refusal(
                    ErrorCode.NO_SERVING_KEY,
                    "No key sorts by nearness to a vector.",
                    "Index the vector column with SAI.");
        }
        boolean implied = select.orderBy().isEmpty() && select.limits().total() != null && read.isServed(schema);
        Stream<AccessPattern.Step> steps = implied
                ? from.key().clustering().stream().map(part -> step(part.origin(), part.direction()))
                : select.orderBy().stream().map(ordering -> step(part(ordering.column()), ordering.direction()));
        return steps.filter(step -> !equal.contains(step.part()) && !(implied && among.contains(step.part())))
                .limit(implied ? 1 : Long.MAX_VALUE)
                .toList();
    }

    private static AccessPattern.Step step(Origin part, Direction direction) {
        return new AccessPattern.Step(part, Optional.of(direction));
    }

    private List<AccessPattern.Step> merged(List<AccessPattern.Step> order) {
        List<AccessPattern.Step> sequence = new ArrayList<>(order);
        for (int place = 0; place < range.size(); place++) {
            Origin bounded = range.get(place);
            if (equal.contains(bounded) || among.contains(bounded)) {
                throw new Refusal(
                        ErrorCode.NO_SERVING_KEY,
                        "The query gives " + bounded + " both a value and a range.",
                        "Drop one of them.");
            }
            if (place == sequence.size()) {
                sequence.add(new AccessPattern.Step(bounded, Optional.empty()));
            } else if (!sequence.get(place).part().equals(bounded)) {
                Origin sorted = sequence.get(place).part();
                throw new Refusal(
                        ErrorCode.NO_SERVING_KEY,
                        "No key can serve a range on " + bounded + " in the order of " + sorted
                                + ": the rows of a range come in the order of its own column.",
                        "Order by " + bounded + " and sort in the application, or turn the range into an equality"
                                + " on a bucket of " + bounded + ".");
            }
        }
        return sequence;
    }

    private List<AccessPattern.Step> grouped(List<AccessPattern.Step> sorted) {
        List<Origin> groups = read.select().groupBy().stream()
                .flatMap(term -> term instanceof Term.Call call ? call.arguments().stream() : Stream.of(term))
                .flatMap(term -> term instanceof Term.ColumnValue value
                        ? Stream.of(part(new Name(value.column(), value.span())))
                        : Stream.empty())
                .filter(part -> part instanceof Origin.Copy && !equal.contains(part) && !among.contains(part))
                .toList();
        List<AccessPattern.Step> sequence = new ArrayList<>(sorted);
        for (int place = 0; place < groups.size(); place++) {
            if (place == sequence.size()) {
                sequence.add(new AccessPattern.Step(groups.get(place), Optional.empty()));
            } else if (!sequence.get(place).part().equals(groups.get(place))) {
                throw new Refusal(
                        ErrorCode.NO_SERVING_KEY,
                        "No key can group by " + groups.get(place) + " rows that come in the order of "
                                + sequence.get(place).part() + ": a group must be one stretch of a partition.",
                        "Group them in the application.");
            }
        }
        return sequence;
    }

    private Origin part(Name name) {
        return from.part(NameResolver.column(from.table(), name));
    }

    private String text(Relation relation) {
        return relation.span().textIn(read.query().cql());
    }
}
