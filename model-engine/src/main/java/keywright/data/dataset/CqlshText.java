package keywright.data.dataset;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.StringJoiner;
import keywright.language.schema.SchemaCql;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Spells literals for cqlsh's {@code COPY FROM}, which does not read user types as CQL does. It takes {@code null} for a
 * text, and passes over a field whose name is in double quotes; so null fields are left out, and names go bare or as strings.
 */
final class CqlshText {
    private CqlshText() {}

    static String of(CqlType type, @Nullable Bytes value) {
        if (value == null) {
            return "null";
        }
        if (type instanceof UserType user) {
            return fields(user, value);
        }
        if (type instanceof MapType map) {
            return CompositeValues.entries(value).stream()
                    .map(entry -> of(map.key(), entry.getKey()) + ": " + of(map.value(), entry.getValue()))
                    .collect(joining(", ", "{", "}"));
        }
        if (type instanceof ListType || type instanceof SetType) {
            String elements = CompositeValues.elements(value).stream()
                    .map(element -> of(type.innerTypes().get(0), element))
                    .collect(joining(", "));
            return type instanceof SetType ? "{" + elements + "}" : "[" + elements + "]";
        }
        return type instanceof TupleType ? components(type.innerTypes(), value) : type.literal(value);
    }

    private static String components(List<CqlType> types, Bytes tuple) {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        List<@Nullable Bytes> values = CompositeValues.components(tuple, types.size());
        for (int place = 0; place < types.size(); place++) {
            text.add(of(types.get(place), values.get(place)));
        }
        return text.toString();
    }

    private static String fields(UserType type, Bytes value) {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        List<@Nullable Bytes> values =
                CompositeValues.components(value, type.fields().size());
        for (int place = 0; place < values.size(); place++) {
            if (values.get(place) != null) {
                UserType.Field field = type.fields().get(place);
                text.add(name(field) + ": " + of(field.type(), values.get(place)));
            }
        }
        return text.toString();
    }

    private static String name(UserType.Field field) {
        String name = field.name().text();
        return name.matches("\\w+") ? name : SchemaCql.string(name);
    }
}
