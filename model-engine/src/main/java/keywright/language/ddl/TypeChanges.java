package keywright.language.ddl;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import keywright.language.cql.NameResolver;
import keywright.language.cql.TypeResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Renaming;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.TypeAlteration;
import keywright.language.cql.tree.TypedName;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Routine;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TypeEdits;
import keywright.language.schema.TypeShapes;
import keywright.language.schema.UserAggregate;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;

/** Carries out CREATE TYPE and ALTER TYPE. */
final class TypeChanges {
    private final NameResolver scope;

    TypeChanges(NameResolver scope) {
        this.scope = scope;
    }

    Schema create(SchemaChange.CreateType create) {
        Keyspace keyspace = scope.keyspaceOf(create.name());
        if (keyspace.type(create.name().identifier()).isPresent()) {
            if (create.ifNotExists()) {
                return scope.schema();
            }
            throw NameRefusals.alreadyThere(
                    ErrorCode.DUPLICATE_NAME,
                    "a type",
                    create.name(),
                    create.name().span());
        }
        List<UserType.Field> fields =
                create.fields().stream().map(field -> field(field, keyspace)).toList();
        return TypeEdits.add(
                scope.schema(), keyspace.name(), new UserType(create.name().identifier(), fields, false));
    }

    Schema alter(SchemaChange.AlterType alter) {
        if (alter.ifExists()
                && scope.findKeyspace(alter.name())
                        .flatMap(found -> found.type(alter.name().identifier()))
                        .isEmpty()) {
            return scope.schema();
        }
        Keyspace keyspace = scope.keyspaceOf(alter.name());
        UserType type = existing(keyspace, alter.name().name());
        List<UserType.Field> fields;
        if (alter.alteration() instanceof TypeAlteration.Add add) {
            fields = added(keyspace, type, add);
        } else if (alter.alteration() instanceof TypeAlteration.Rename rename) {
            fields = renamed(keyspace, type, rename);
        } else {
            throw new Refusal(
                    ErrorCode.INVALID_ALTERATION,
                    "A field's type cannot be altered.",
                    "Add a new field, or change the design on the canvas.");
        }
        return TypeEdits.replace(
                scope.schema(), keyspace.name(), type.name(), new UserType(type.name(), fields, false));
    }

    static UserType existing(Keyspace keyspace, Name name) {
        return keyspace.type(name.identifier())
                .orElseThrow(() -> NameRefusals.notThere(
                        ErrorCode.UNKNOWN_TYPE,
                        "type",
                        name,
                        keyspace.types().stream().map(UserType::name).toList()));
    }

    private static List<UserType.Field> added(Keyspace keyspace, UserType type, TypeAlteration.Add add) {
        if (add.ifNotExists() && names(type).contains(add.field().name().identifier())) {
            return type.fields();
        }
        for (Table table : keyspace.tables()) {
            if (table.partitionKey().stream()
                    .anyMatch(column -> TypeShapes.holdsUserType(column.type(), type.name()))) {
                throw new Refusal(
                        ErrorCode.OBJECT_IN_USE,
                        type.name() + " cannot gain a field, since it is in the partition key of "
                                + table.qualifiedName() + ".",
                        "Its rows would move to other nodes.");
            }
        }
        return Stream.concat(type.fields().stream(), Stream.of(field(add.field(), keyspace)))
                .toList();
    }

    private static List<UserType.Field> renamed(Keyspace keyspace, UserType type, TypeAlteration.Rename rename) {
        for (Routine routine : keyspace.routines()) {
            if (routine instanceof UserAggregate aggregate
                    && aggregate.fold().initialState() != null
                    && TypeShapes.holdsUserType(aggregate.fold().stateType(), type.name())) {
                throw new Refusal(
                        ErrorCode.OBJECT_IN_USE,
                        "The INITCOND of " + aggregate.signature() + " names the fields of " + type.name() + ".",
                        "Drop that aggregate first.");
            }
        }
        List<UserType.Field> fields = new ArrayList<>(type.fields());
        for (Renaming renaming : rename.renamings()) {
            int position = names(type).indexOf(renaming.from().identifier());
            if (position >= 0) {
                fields.set(
                        position,
                        new UserType.Field(
                                renaming.to().identifier(), fields.get(position).type()));
            } else if (!rename.ifExists()) {
                throw NameRefusals.notThere(ErrorCode.UNKNOWN_FIELD, "field", renaming.from(), names(type));
            }
        }
        return fields;
    }

    private static List<Identifier> names(UserType type) {
        return type.fields().stream().map(UserType.Field::name).toList();
    }

    private static UserType.Field field(TypedName field, Keyspace keyspace) {
        return new UserType.Field(field.name().identifier(), TypeResolver.resolve(field.type(), keyspace));
    }
}
