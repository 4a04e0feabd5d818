package keywright.language.cql;

import java.util.ArrayList;
import java.util.List;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.TypeName;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.SpellingSuggestions;
import keywright.language.schema.Keyspace;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;
import org.jspecify.annotations.Nullable;

/** Turns a type as it was written into the type that it names, or refuses it as Cassandra would. */
public final class TypeResolver {
    /** The default of the guardrail {@code vector_dimensions_fail_threshold} is no limit; this one bounds memory. */
    private static final int MOST_DIMENSIONS = 1 << 20;

    private final @Nullable Keyspace keyspace;

    private TypeResolver(@Nullable Keyspace keyspace) {
        this.keyspace = keyspace;
    }

    /** The type, with user types looked up in the keyspace, if there is one. */
    public static CqlType resolve(TypeName name, @Nullable Keyspace keyspace) {
        return new TypeResolver(keyspace).type(name, false);
    }

    private CqlType type(TypeName name, boolean frozen) {
        if (name instanceof TypeName.Native simple) {
            return simple.type();
        }
        if (name instanceof TypeName.ListOf list) {
            return new ListType(element(list.element(), frozen), frozen);
        }
        if (name instanceof TypeName.SetOf set) {
            return new SetType(orderedElement(set.element(), frozen), frozen);
        }
        if (name instanceof TypeName.MapOf map) {
            return new MapType(orderedElement(map.key(), frozen), element(map.value(), frozen), frozen);
        }
        if (name instanceof TypeName.TupleOf tuple) {
            return new TupleType(
                    tuple.components().stream().map(part -> element(part, true)).toList());
        }
        if (name instanceof TypeName.VectorOf vector) {
            return vector(vector);
        }
        if (name instanceof TypeName.Frozen wrapped) {
            return type(wrapped.inner(), true);
        }
        UserType type = userType(((TypeName.User) name).name());
        return frozen ? type.freeze() : type;
    }

    private CqlType element(TypeName name, boolean frozen) {
        CqlType type = type(name, frozen);
        if (type == NativeType.COUNTER) {
            throw new Refusal(
                    ErrorCode.INVALID_TYPE_DEFINITION,
                    name.span(),
                    "A collection or tuple cannot hold counters.",
                    "Give each counter a row or column.");
        }
        if (type.isMultiCell()) {
            throw new Refusal(
                    ErrorCode.INVALID_TYPE_DEFINITION,
                    name.span(),
                    "A collection or user type within a collection must be frozen.",
                    "Use frozen<" + type + ">.");
        }
        return type;
    }

    private CqlType orderedElement(TypeName name, boolean frozen) {
        CqlType type = element(name, frozen);
        if (type == NativeType.DURATION) {
            throw new Refusal(
                    ErrorCode.INVALID_TYPE_DEFINITION,
                    name.span(),
                    "Durations have no order, so they cannot be a set's elements or a map's keys.",
                    "Use a list.");
        }
        return type;
    }

    private CqlType vector(TypeName.VectorOf vector) {
        if (vector.dimension() <= 0 || vector.dimension() > MOST_DIMENSIONS) {
            throw new Refusal(
                    ErrorCode.INVALID_TYPE_DEFINITION,
                    vector.span(),
                    "A vector has from 1 to " + MOST_DIMENSIONS + " dimensions.",
                    "");
        }
        return new VectorType(type(vector.element(), false), vector.dimension());
    }

    private UserType userType(QualifiedName name) {
        if (keyspace != null
                && name.keyspace() != null
                && !name.keyspace().identifier().equals(keyspace.name())) {
            throw new Refusal(
                    ErrorCode.INVALID_TYPE_DEFINITION,
                    name.span(),
                    "A user type can be used only in the keyspace that defines it.",
                    "Create " + name.name() + " in " + keyspace.name() + " too.");
        }
        List<UserType> defined = keyspace == null ? List.of() : keyspace.types();
        return defined.stream()
                .filter(type -> type.name().equals(name.identifier()))
                .findFirst()
                .orElseThrow(() -> {
                    List<CqlType> known = new ArrayList<>(defined);
                    known.addAll(List.of(NativeType.values()));
                    String typed = name.identifier().text();
                    String advice = SqlTypes.advice(typed)
                            .orElseGet(() -> SpellingSuggestions.advice(typed, known, "Define it with CREATE TYPE."));
                    return new Refusal(ErrorCode.UNKNOWN_TYPE, name.span(), "There is no type " + name + ".", advice);
                });
    }
}
