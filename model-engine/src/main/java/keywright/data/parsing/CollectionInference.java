package keywright.data.parsing;

import java.util.List;
import java.util.Optional;
import keywright.data.parsing.CompositeLiteral.Group;
import keywright.data.parsing.CompositeLiteral.Scalar;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.storage.Bytes;
import keywright.storage.columns.DistinctValues;

/** Finds whether a column's texts are lists, sets or maps of one native type. */
final class CollectionInference {
    private final Leaves keys = new Leaves();
    private final Leaves values = new Leaves();
    private char opening;

    private CollectionInference() {}

    static Optional<CqlType> of(DistinctTexts texts) {
        CollectionInference seen = new CollectionInference();
        return texts.stream().allMatch(seen::add) ? seen.type() : Optional.empty();
    }

    private boolean add(String text) {
        opening = opening == 0 ? text.charAt(0) : opening;
        return (opening == '[' || opening == '{')
                && CompositeLiteral.parse(text) instanceof Group group
                && group.opening() == opening
                && keys.addAll(group.keys())
                && values.addAll(group.values());
    }

    private Optional<CqlType> type() {
        if (keys.count == 0) {
            return values.type()
                    .map(element -> opening == '[' ? new ListType(element, false) : new SetType(element, false));
        }
        Optional<NativeType> key = keys.bare && keys.type().isEmpty() ? Optional.of(NativeType.TEXT) : keys.type();
        return keys.count != values.count || opening != '{' || key.isEmpty()
                ? Optional.empty()
                : values.type().map(value -> new MapType(key.get(), value, false));
    }

    /** The scalars that stand in one place of the literals. */
    private static final class Leaves {
        private final DistinctValues texts = new DistinctValues();
        private long count;
        private boolean quoted;
        private boolean bare;

        boolean addAll(List<CompositeLiteral> literals) {
            for (CompositeLiteral literal : literals) {
                if (!(literal instanceof Scalar scalar) || scalar.isNull()) {
                    return false;
                }
                texts.codeOf(Bytes.utf8(scalar.text()));
                quoted |= scalar.quoted();
                bare |= !scalar.quoted();
                count++;
            }
            return true;
        }

        /** Empty for a mix of strings and numbers, and for bare words: {@code [draft]} is just text. */
        Optional<NativeType> type() {
            DistinctTexts all = new DistinctTexts(texts.build(), text -> false);
            TypeInference inference = new TypeInference(all, Notation.ofLiterals());
            NativeType type = inference.type(quoted, inference::holdsAll);
            return quoted == bare || (bare && type == NativeType.TEXT) ? Optional.empty() : Optional.of(type);
        }
    }
}
