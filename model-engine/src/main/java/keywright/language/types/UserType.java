package keywright.language.types;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Named fields, as {@code CREATE TYPE} defines them. It can be used only in the keyspace that defines it. */
public record UserType(Identifier name, List<Field> fields, boolean frozen) implements CqlType {
    /** One named part of a user type. */
    public record Field(Identifier name, CqlType type) {}

    public UserType {
        fields = List.copyOf(fields);
    }

    @Override
    public boolean isMultiCell() {
        return !frozen;
    }

    /** The position of a field, if there is one of that name. */
    public OptionalInt indexOf(Identifier field) {
        return IntStream.range(0, fields.size())
                .filter(i -> fields.get(i).name().equals(field))
                .findFirst();
    }

    @Override
    public List<CqlType> innerTypes() {
        return fields.stream().map(Field::type).toList();
    }

    @Override
    public UserType freeze() {
        return new UserType(name, fields, true);
    }

    @Override
    public String toString() {
        return frozen ? "frozen<" + name + ">" : name.toString();
    }
}
