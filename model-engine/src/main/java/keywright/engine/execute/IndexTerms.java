package keywright.engine.execute;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;
import keywright.engine.plan.Comparisons;
import keywright.language.cql.tree.Operator;
import keywright.language.schema.Index;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.store.Key;

/**
 * The terms by which a column's value is found. They sort as their type does, and values that any {@link TermTest} takes
 * for equal have one term. So a search by them finds all rows that pass, and the test then decides.
 */
record IndexTerms(CqlType type, Index.Part part, TextAnalyzer analyzer) implements Function<Bytes, List<Key>> {
    static IndexTerms ofWholeValues(CqlType type) {
        return new IndexTerms(type, Index.Part.FULL, TextAnalyzer.NONE);
    }

    @Override
    public List<Key> apply(Bytes value) {
        if (part == Index.Part.FULL) {
            return List.of(term(value));
        }
        if (part == Index.Part.ENTRIES) {
            return CompositeValues.entries(value).stream()
                    .map(entry -> entryTerm(entry.getKey(), entry.getValue()))
                    .toList();
        }
        return Comparisons.members(type, value, part == Index.Part.KEYS ? Operator.CONTAINS_KEY : Operator.CONTAINS)
                .stream()
                .map(this::term)
                .toList();
    }

    /** The term of a whole value, an element or a key, whichever these terms are of. */
    Key term(Bytes value) {
        List<CqlType> inner = type.innerTypes();
        CqlType termType = part == Index.Part.FULL ? type : inner.get(part == Index.Part.KEYS ? 0 : inner.size() - 1);
        Bytes order = analyzer.equals(TextAnalyzer.NONE)
                ? termType.orderedBytes(value)
                : NativeType.TEXT.orderedBytes(Bytes.utf8(analyzer.apply(value)));
        return new Key(order, List.of());
    }

    Key entryTerm(Bytes key, Bytes value) {
        Bytes first = type.innerTypes().get(0).orderedBytes(key);
        Bytes second = type.innerTypes().get(1).orderedBytes(value);
        ByteBuffer both = ByteBuffer.allocate(first.length() + second.length());
        return new Key(Bytes.wrap(both.put(first.array()).put(second.array()).array()), List.of());
    }
}
