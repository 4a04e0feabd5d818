package keywright.language.types;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A fixed number of unnamed components, always frozen. */
public record TupleType(List<CqlType> components) implements CqlType {
    public TupleType {
        components = List.copyOf(components);
    }

    @Override
    public List<CqlType> innerTypes() {
        return components;
    }

    @Override
    public String toString() {
        return components.stream().map(CqlType::toString).collect(joining(", ", "frozen<tuple<", ">>"));
    }
}
