package keywright.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import keywright.engine.rows.RowLayout;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.Bindings;
import keywright.language.expression.CompiledTerm;
import keywright.language.types.Token;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.store.Bound;
import keywright.storage.store.Key;
import keywright.storage.store.Slice;

/**
 * The restrictions that select partitions: by key, or by token.
 *
 * @param key {@code =} or IN for each column of the partition key, in order; empty unless all have one
 * @param tokens at most a lower and an upper bound on the token, or one equality
 */
public record PartitionKeyRestrictions(List<Restriction> key, List<TokenBound> tokens) {
    private static final int LONGEST_KEY = 65_535;

    /**
     * {@code token(...) > value} and the like.
     *
     * @param isOfKey whether the value is itself {@code token(...)} of a key
     */
    public record TokenBound(Operator operator, CompiledTerm value, boolean isOfKey, Span span) {
        private long evaluate(Bindings bindings) {
            Bytes token = value.evaluate(bindings);
            if (token == null || token.isEmpty()) {
                throw new Refusal(ErrorCode.NULL_NOT_ALLOWED, span, "A token cannot be compared with null.", "");
            }
            return Values.toLong(token);
        }

        private boolean limitsBelow() {
            return operator == Operator.EQ || Comparisons.isLowerBound(operator);
        }

        private boolean limitsAbove() {
            return !Comparisons.isLowerBound(operator);
        }

        private boolean includesValue() {
            return operator == Operator.EQ || Comparisons.isInclusive(operator);
        }
    }

    /** Whether the partitions are named by their keys, rather than found by a scan or an index. */
    public boolean isNamed() {
        return !key.isEmpty();
    }

    /** Whether IN stands on the partition key. */
    public boolean usesIn() {
        return KeyCombinations.anyIn(key);
    }

    /** How many partitions are named, repeats included; unknown for a scan or a bound list. */
    public OptionalLong count() {
        return isNamed() ? KeyCombinations.count(key) : OptionalLong.empty();
    }

    /** Whether it asks for the tokens between those of two keys, which has nothing to do with the keys between them. */
    public boolean isBetweenKeys() {
        return tokens.size() == 2 && tokens.stream().allMatch(TokenBound::isOfKey);
    }

    public AccessPath access() {
        if (isNamed()) {
            return usesIn() ? AccessPath.SEVERAL_PARTITIONS : AccessPath.ONE_PARTITION;
        }
        return tokens.isEmpty() ? AccessPath.FULL_SCAN : AccessPath.TOKEN_RANGE;
    }

    /** The named partitions, each once, in the order of their values and not of their tokens. */
    public List<Key> keys(RowLayout layout, Bindings bindings) {
        List<Key> keys = new ArrayList<>(1);
        for (List<Bytes> values : KeyCombinations.of(key, bindings)) {
            checkLength(values);
            keys.add(layout.partitionKey(values));
        }
        if (!tokens.isEmpty()) {
            keys.removeIf(tokenTest(bindings).negate());
        }
        return keys;
    }

    /** Refuses a key of no bytes, which Cassandra does only if the statement goes on to use it. */
    public void checkNotEmpty(List<Key> keys) {
        for (Key partition : keys) {
            if (key.size() == 1 && partition.values().get(0).isEmpty()) {
                throw new Refusal(
                        ErrorCode.INVALID_VALUE,
                        key.get(0).span(),
                        "A partition key cannot be empty.",
                        "Give " + key.get(0).column().name() + " a value.");
            }
        }
    }

    private void checkLength(List<Bytes> values) {
        boolean fits = true;
        for (Bytes value : values) {
            fits &= value.length() <= LONGEST_KEY;
        }
        int length = fits ? Token.serializedKey(values).length() : Integer.MAX_VALUE;

        if (length > LONGEST_KEY) {
            throw new Refusal(
                    ErrorCode.LIMIT_EXCEEDED,
                    key.get(0).span(),
                    "A partition key can be at most 65,535 bytes long.",
                    "Key the table by a hash of it.");
        }
    }

    /**
     * Tests named keys against the token bounds. Only in this case does a lower bound above the upper one wrap around
     * the ring.
     */
    private Predicate<Key> tokenTest(Bindings bindings) {
        Slice range = between(bindings, false);
        boolean wraps = range.start().prefix().compareTo(range.end().prefix()) > 0
                && !range.end().equals(Bound.LAST);
        return wraps ? partition -> !new Slice(range.end(), range.start()).contains(partition) : range::contains;
    }

    /** The keys that a scan covers. The least token, as an upper bound, stands for the end of the ring. */
    public Slice range(Bindings bindings) {
        return between(bindings, true);
    }

    private Slice between(Bindings bindings, boolean leastIsOpen) {
        Bound start = Bound.FIRST;
        Bound end = Bound.LAST;
        for (TokenBound bound : tokens) {
            long token = bound.evaluate(bindings);
            if (leastIsOpen && token == Token.MINIMUM) {
                continue;
            }
            Bytes prefix = RowLayout.tokenPrefix(token);
            if (bound.limitsBelow()) {
                start = new Bound(prefix, !bound.includesValue());
            }
            if (bound.limitsAbove()) {
                end = new Bound(prefix, bound.includesValue());
            }
        }
        return new Slice(start, end);
    }
}
