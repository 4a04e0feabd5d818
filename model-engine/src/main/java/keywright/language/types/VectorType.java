package keywright.language.types;

import java.util.List;
import java.util.OptionalInt;

/** A fixed number of elements of one type, none of them null. */
public record VectorType(CqlType element, int dimension) implements CqlType {
    @Override
    public List<CqlType> innerTypes() {
        return List.of(element);
    }

    @Override
    public OptionalInt fixedLength() {
        OptionalInt each = element.fixedLength();
        return each.isPresent() ? OptionalInt.of(each.getAsInt() * dimension) : each;
    }

    @Override
    public String toString() {
        return "vector<" + element + ", " + dimension + ">";
    }
}
