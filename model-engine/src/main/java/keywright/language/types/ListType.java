package keywright.language.types;

import java.util.List;

/** Elements in the order in which they were put. */
public record ListType(CqlType element, boolean frozen) implements CqlType {
    @Override
    public boolean isMultiCell() {
        return !frozen;
    }

    @Override
    public List<CqlType> innerTypes() {
        return List.of(element);
    }

    @Override
    public ListType freeze() {
        return new ListType(element.freeze(), true);
    }

    @Override
    public String toString() {
        String spelling = "list<" + element + ">";
        return frozen ? "frozen<" + spelling + ">" : spelling;
    }
}
