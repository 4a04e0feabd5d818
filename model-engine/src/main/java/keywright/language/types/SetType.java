package keywright.language.types;

import java.util.List;

/** Distinct elements, in their type's order. */
public record SetType(CqlType element, boolean frozen) implements CqlType {
    @Override
    public boolean isMultiCell() {
        return !frozen;
    }

    @Override
    public List<CqlType> innerTypes() {
        return List.of(element);
    }

    @Override
    public SetType freeze() {
        return new SetType(element.freeze(), true);
    }

    @Override
    public String toString() {
        String spelling = "set<" + element + ">";
        return frozen ? "frozen<" + spelling + ">" : spelling;
    }
}
