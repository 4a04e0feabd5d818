package keywright.advice.query;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import keywright.data.dataset.Origin;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.Values;

/**
 * The stretch of time that a WHERE clause gives a column, as far as its text tells.
 *
 * @param first the earliest millisecond, if a literal gives it
 * @param last the latest
 * @param length known from two literals, or from the width of a bucket that the clause names
 */
public record TimeRange(OptionalLong first, OptionalLong last, Optional<Duration> length) {
    private static final TimeRange UNKNOWN =
            new TimeRange(OptionalLong.empty(), OptionalLong.empty(), Optional.empty());

    /** The time that is asked for, of a column of the dataset. The column's own bounds count before its bucket's. */
    static TimeRange of(Identifier source, List<Relation> where, FedTable from) {
        TimeRange direct = UNKNOWN;
        TimeRange ofBucket = UNKNOWN;
        for (Relation relation : where) {
            if (!(relation instanceof Relation.OnColumn test)) {
                continue;
            }
            Column column = NameResolver.column(from.table(), test.column());
            if (!from.source(column.name()).equals(source)) {
                continue;
            }
            OptionalLong instant = instant(test.value(), column.type());
            if (!from.isDerived(column)) {
                direct = direct.narrowed(test.operator(), instant);
            } else if (from.part(column) instanceof Origin.Bucket bucket && test.operator() == Operator.EQ) {
                ofBucket = ofBucket(bucket, instant);
            }
        }
        return direct.length.isPresent() || ofBucket.length.isEmpty() ? direct : ofBucket;
    }

    private static TimeRange ofBucket(Origin.Bucket bucket, OptionalLong start) {
        if (start.isEmpty()) {
            return new TimeRange(start, start, Optional.of(bucket.width()));
        }
        long withinNext = start.getAsLong() + bucket.width().toMillis() * 3 / 2;
        return between(start, OptionalLong.of(bucket.startOf(withinNext) - 1));
    }

    private TimeRange narrowed(Operator operator, OptionalLong instant) {
        return switch (operator) {
            case EQ -> between(instant, instant);
            case GT, GTE -> between(instant, last);
            case LTE -> between(first, instant);
            case LT -> between(first, instant.stream().map(end -> end - 1).findAny());
            default -> this;
        };
    }

    private static TimeRange between(OptionalLong first, OptionalLong last) {
        Optional<Duration> length = first.isPresent() && last.isPresent()
                ? Optional.of(Duration.ofMillis(Math.max(1, last.getAsLong() - first.getAsLong() + 1)))
                : Optional.empty();
        return new TimeRange(first, last, length);
    }

    private static OptionalLong instant(Term term, CqlType type) {
        if (term instanceof Term.Call call
                && call.function().identifier().text().matches("(min|max)_?timeuuid")
                && call.arguments().size() == 1) {
            return instant(call.arguments().get(0), NativeType.TIMESTAMP);
        }
        if (!(term instanceof Term.Constant literal) || literal.text().isEmpty() || !AccessPattern.tellsTime(type)) {
            return OptionalLong.empty();
        }
        try {
            return OptionalLong.of(Values.toEpochMillis(type, type.parse(literal.text())));
        } catch (Refusal leftToThePlanner) {
            return OptionalLong.empty();
        }
    }

    /** The start of the one bucket that holds all of it, if one does. */
    public OptionalLong soleBucket(Origin.Bucket bucket) {
        if (first.isEmpty() || last.isEmpty()) {
            return OptionalLong.empty();
        }
        long start = bucket.startOf(first.getAsLong());
        return start == bucket.startOf(last.getAsLong()) ? OptionalLong.of(start) : OptionalLong.empty();
    }
}
