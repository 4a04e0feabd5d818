package keywright.data.parsing;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.concurrent.Workers;
import keywright.data.parsing.CompositeLiteral.Group;
import keywright.data.parsing.CompositeLiteral.Scalar;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.storage.Bytes;
import keywright.storage.columns.Dictionary;
import keywright.storage.columns.DistinctValues;

/** Finds whether a column's texts are lists, sets or maps of one native type. */
final class CollectionInference {
    private static final int BATCH = 1 << 13;

    private final Leaves keys = new Leaves();
    private final Leaves values = new Leaves();
    private final char opening;

    private CollectionInference(char opening) {
        this.opening = opening;
    }

    /**
     * The first few texts rule most columns out. If they are collections of text, the type stays the same whatever other
     * strings those hold, so only the texts that are not {@linkplain CanonicalCollections canonical} are parsed.
     */
    static Optional<CqlType> of(DistinctTexts texts) {
        List<String> sample = texts.sample();
        char opening = sample.isEmpty() ? 0 : sample.get(0).charAt(0);
        CollectionInference first = new CollectionInference(opening);
        if (!((opening == '[' || opening == '{') && sample.stream().allMatch(first::add))) {
            return Optional.empty();
        }
        CanonicalCollections known = first.type().map(CanonicalCollections::of).orElse(null);
        AtomicBoolean fits = new AtomicBoolean(true);
        Workers.COMMON.forEachRange(texts.dictionary().size(), BATCH, (from, to) -> {
            CollectionInference own = new CollectionInference(opening);
            Stream<String> telling = texts.stream(
                    IntStream.range(from, to).filter(code -> known == null || !known.takes(texts.dictionary(), code)));
            if (!(fits.get() && telling.allMatch(own::add) && first.addAll(own))) {
                fits.set(false);
            }
        });
        return fits.get() ? first.type() : Optional.empty();
    }

    /** Here and below, says whether the texts so far may still be collections of one type. */
    private boolean add(String text) {
        return CompositeLiteral.parse(text) instanceof Group group
                && group.opening() == opening
                && keys.addAll(group.keys())
                && values.addAll(group.values())
                && !values.areMixed();
    }

    private synchronized boolean addAll(CollectionInference others) {
        keys.addAll(others.keys);
        values.addAll(others.values);
        return !values.areMixed();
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

        void addAll(Leaves others) {
            Dictionary theirs = others.texts.build();
            for (int code = 0; code < theirs.size(); code++) {
                texts.codeOf(theirs.get(code));
            }
            quoted |= others.quoted;
            bare |= others.bare;
            count += others.count;
        }

        boolean areMixed() {
            return quoted && bare;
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
