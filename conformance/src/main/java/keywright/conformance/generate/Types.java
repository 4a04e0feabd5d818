package keywright.conformance.generate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;

/** Makes up the types of columns, and the keyspace's user types. */
final class Types {
    private static final List<NativeType> ORDERED = Stream.of(NativeType.values())
            .filter(type -> type != NativeType.COUNTER && type != NativeType.DURATION)
            .toList();

    private final Choices choices;
    private final List<UserType> userTypes = new ArrayList<>();

    Types(Choices choices) {
        this.choices = choices;
    }

    /** Adds a user type, which may hold the earlier ones, and gives the statement that creates it. */
    String createUserType() {
        List<UserType.Field> fields = new ArrayList<>();
        for (String name : List.of("x", "y", "z").subList(0, choices.between(2, 3))) {
            fields.add(new UserType.Field(new Identifier(name), part()));
        }
        UserType type = new UserType(new Identifier("u" + userTypes.size()), fields, false);
        userTypes.add(type);
        return "CREATE TYPE " + type.name()
                + fields.stream()
                        .map(field -> field.name() + " " + field.type())
                        .collect(joining(", ", " (", ")"));
    }

    NativeType scalar() {
        if (choices.slips()) {
            return choices.pick(List.of(NativeType.COUNTER, NativeType.DURATION));
        }
        return choices.percent(35) ? choices.pick(List.of(NativeType.INT, NativeType.TEXT)) : choices.pick(ORDERED);
    }

    /** A type for a key column, or for the inside of another type. */
    CqlType part() {
        if (choices.slips()) {
            return composite();
        }
        return choices.percent(85) ? scalar() : composite().freeze();
    }

    /** A type for a column outside the key. */
    CqlType value() {
        int roll = choices.below(100);
        if (roll < 3) {
            return NativeType.DURATION;
        }
        if (roll < 6) {
            return new VectorType(choices.percent(70) ? NativeType.FLOAT : scalar(), choices.between(1, 3));
        }
        return roll < 45 ? composite() : part();
    }

    private CqlType composite() {
        return switch (choices.below(userTypes.isEmpty() ? 7 : 9)) {
            case 0, 1 -> new ListType(part(), false);
            case 2, 3 -> new SetType(part(), false);
            case 4, 5 -> new MapType(part(), part(), false);
            case 6 -> new TupleType(choices.several(1, 3, this::part));
            default -> choices.pick(userTypes);
        };
    }
}
