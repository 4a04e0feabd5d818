package keywright.language.schema;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;

/** Changes to user types. Each gives the next schema, or throws a {@link Refusal}. */
public final class TypeEdits {
    /** Types that hold other user types can grow exponentially, and whatever reads a value walks its whole type. */
    private static final int MOST_PARTS = 10_000;

    private static final int DEEPEST = 100;

    private TypeEdits() {}

    public static Schema add(Schema schema, Identifier keyspaceName, UserType type) {
        Keyspace keyspace = KeyspaceEdits.existing(schema, keyspaceName);
        checkFree(keyspace, type.name());
        checkFields(type, type.name());
        UserType stored = new UserType(type.name(), type.fields(), false);
        return schema.with(keyspace.withTypes(Catalog.put(keyspace.types(), stored, old -> false)));
    }

    /** Gives a type another name or other fields, wherever it is used. */
    public static Schema replace(Schema schema, Identifier keyspaceName, Identifier name, UserType replacement) {
        Keyspace keyspace = KeyspaceEdits.existing(schema, keyspaceName);
        if (!replacement.name().equals(name)) {
            checkFree(keyspace, replacement.name());
        }
        checkFields(replacement, name);
        UnaryOperator<CqlType> change = type -> TypeShapes.replacing(type, name, replacement);
        List<UserType> types = keyspace.types().stream()
                .map(type -> (UserType) change.apply(type))
                .toList();
        types.forEach(TypeEdits::checkSize);
        return schema.with(keyspace.withTypes(types)
                .withRoutines(keyspace.routines().stream()
                        .map(routine -> routine.mapTypes(change))
                        .toList())
                .withTables(keyspace.tables().stream()
                        .map(table -> mapTypes(table, change))
                        .toList()));
    }

    /** Drops a type that nothing uses. */
    public static Schema drop(Schema schema, Identifier keyspaceName, Identifier name) {
        Keyspace keyspace = KeyspaceEdits.existing(schema, keyspaceName);
        List<String> users = usersOf(keyspace, name);
        if (!users.isEmpty()) {
            throw new Refusal(
                    ErrorCode.OBJECT_IN_USE,
                    "The type " + name + " is in use by " + String.join(", ", users) + ".",
                    "Drop those first.");
        }
        return schema.with(keyspace.withTypes(
                Catalog.without(keyspace.types(), type -> type.name().equals(name))));
    }

    /** Adds to a keyspace the user types within a type that it does not have yet. */
    public static Schema copyInto(Schema schema, Identifier keyspace, CqlType type) {
        Schema copied = schema;
        for (CqlType part : type.innerTypes()) {
            copied = copyInto(copied, keyspace, part);
        }
        if (!(type instanceof UserType user)) {
            return copied;
        }
        Optional<UserType> present = KeyspaceEdits.existing(copied, keyspace).type(user.name());
        if (present.isPresent() && !present.get().fields().equals(user.fields())) {
            throw new Refusal(
                    ErrorCode.DUPLICATE_NAME,
                    "The keyspace " + keyspace + " has a different type " + user.name() + ".",
                    "Rename one of the two.");
        }
        return present.isPresent() ? copied : add(copied, keyspace, user);
    }

    private static Table mapTypes(Table table, UnaryOperator<CqlType> change) {
        return table.withColumns(table.columns().stream()
                .map(column -> column.withType(change.apply(column.type())))
                .toList());
    }

    private static List<String> usersOf(Keyspace keyspace, Identifier name) {
        Predicate<CqlType> uses = type -> TypeShapes.holdsUserType(type, name);
        Stream<String> tables = keyspace.tables().stream()
                .filter(table -> table.columns().stream().map(Column::type).anyMatch(uses))
                .map(table -> "the table " + table.name());
        Stream<String> types = keyspace.types().stream()
                .filter(type -> type.innerTypes().stream().anyMatch(uses))
                .map(type -> "the type " + type.name());
        Stream<String> routines = keyspace.routines().stream()
                .filter(routine -> uses.test(routine.returnType())
                        || routine.parameterTypes().stream().anyMatch(uses))
                .map(Routine::signature);
        return Stream.of(tables, types, routines).flatMap(users -> users).toList();
    }

    private static void checkFree(Keyspace keyspace, Identifier name) {
        Names.checkNotEmpty(name);
        // Cassandra takes such a name in quotes, and then writes it without, so that it reads back as something else.
        if (Names.isKeptFromUserTypes(name.text())) {
            throw new Refusal(
                    ErrorCode.INVALID_NAME,
                    "CQL keeps the word " + name + " from naming a user type.",
                    "Choose another name.");
        }
        if (keyspace.type(name).isPresent()) {
            throw new Refusal(
                    ErrorCode.DUPLICATE_NAME,
                    "There is already a type " + keyspace.name() + "." + name + ".",
                    "Choose another name.");
        }
    }

    private static void checkFields(UserType type, Identifier presentName) {
        if (type.fields().isEmpty()) {
            throw new Refusal(ErrorCode.INVALID_TYPE_DEFINITION, "A user type needs at least one field.", "");
        }
        checkSize(type);
        Set<Identifier> names = new HashSet<>();
        for (UserType.Field field : type.fields()) {
            Names.checkNotEmpty(field.name());
            if (!names.add(field.name())) {
                throw new Refusal(
                        ErrorCode.DUPLICATE_NAME,
                        "The type " + type.name() + " already has a field " + field.name() + ".",
                        "");
            }
            if (field.type() == NativeType.COUNTER) {
                throw new Refusal(
                        ErrorCode.INVALID_TYPE_DEFINITION,
                        "A user type cannot hold a counter.",
                        "Make " + field.name() + " a column of a table.");
            }
            if (field.type() instanceof UserType inner && !inner.frozen()) {
                throw new Refusal(
                        ErrorCode.INVALID_TYPE_DEFINITION,
                        "A user type within another must be frozen.",
                        "Use frozen<" + inner + ">.");
            }
            if (TypeShapes.holdsUserType(field.type(), presentName)) {
                throw new Refusal(
                        ErrorCode.INVALID_TYPE_DEFINITION, "The type " + type.name() + " cannot hold itself.", "");
            }
        }
    }

    private static void checkSize(UserType type) {
        int parts = 0;
        List<CqlType> level = type.innerTypes();
        for (int depth = 1; !level.isEmpty(); depth++) {
            parts += level.size();
            if (parts > MOST_PARTS || depth > DEEPEST) {
                throw new Refusal(
                        ErrorCode.LIMIT_EXCEEDED,
                        "With the types within it, a user type can have at most " + Amounts.count(MOST_PARTS)
                                + " parts, on " + DEEPEST + " levels.",
                        "Simplify " + type.name() + ".");
            }
            level = level.stream()
                    .flatMap(part -> part.innerTypes().stream())
                    .limit(MOST_PARTS)
                    .toList();
        }
    }
}
