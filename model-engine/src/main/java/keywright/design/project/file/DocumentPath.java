package keywright.design.project.file;

import com.fasterxml.jackson.core.JsonPointer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import keywright.language.diagnostics.Refusal;

/** A part of the file that is being read, so that a mistake in it can be given its line. */
record DocumentPath(JsonPointer pointer) {
    static final DocumentPath ROOT = new DocumentPath(JsonPointer.empty());

    /** A part that is well formed, but makes no sense. */
    static final class Mistake extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final JsonPointer pointer;

        private Mistake(JsonPointer pointer, String problem) {
            super(problem, null, false, false);
            this.pointer = pointer;
        }

        JsonPointer pointer() {
            return pointer;
        }
    }

    DocumentPath field(String name) {
        return new DocumentPath(pointer.appendProperty(name));
    }

    DocumentPath item(int index) {
        return new DocumentPath(pointer.appendIndex(index));
    }

    Mistake mistake(String problem) {
        return new Mistake(pointer, problem);
    }

    /** Reads this part, and blames it for a refusal. */
    <T> T read(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Refusal refusal) {
            throw mistake(refusal.diagnostic().message());
        }
    }

    /** Reads each item of the list that stands here. */
    <E, T> List<T> readEach(List<E> entries, BiFunction<E, DocumentPath, T> reading) {
        List<T> values = new ArrayList<>();
        for (E entry : entries) {
            DocumentPath place = item(values.size());
            values.add(place.read(() -> reading.apply(entry, place)));
        }
        return values;
    }

    /** Refuses the list that stands here if two of its items have the same name. */
    <E> void requireDistinct(List<E> entries, Function<E, ?> name) {
        Set<Object> seen = new HashSet<>();
        for (E entry : entries) {
            if (!seen.add(name.apply(entry))) {
                throw item(seen.size()).mistake("The name " + name.apply(entry) + " is used twice.");
            }
        }
    }
}
