package keywright.language.types;

import java.util.List;

/** Entries in the order of their keys. */
public record MapType(CqlType key, CqlType value, boolean frozen) implements CqlType {
    @Override
    public boolean isMultiCell() {
        return !frozen;
    }

    @Override
    public List<CqlType> innerTypes() {
        return List.of(key, value);
    }

    @Override
    public MapType freeze() {
        return new MapType(key.freeze(), value.freeze(), true);
    }

    @Override
    public String toString() {
        String spelling = "map<" + key + ", " + value + ">";
        return frozen ? "frozen<" + spelling + ">" : spelling;
    }
}
