package keywright.language.ddl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** A row of a system table while it is put together, by column name. */
public final class SchemaRow {
    private final Map<String, Function<CqlType, Bytes>> values = new HashMap<>();

    /** A value as text, to be read as whatever scalar type its column has. Null leaves the column empty. */
    public SchemaRow put(String column, @Nullable Object value) {
        if (value != null) {
            String text = value instanceof Identifier name ? name.text() : value.toString();
            values.put(column, type -> type.parse(text));
        }
        return this;
    }

    /** A list, or a set whose elements are in order, each as text. */
    public SchemaRow putAll(String column, List<String> elements) {
        values.put(
                column,
                type -> CompositeValues.list(
                        elements.stream().map(type.innerTypes().get(0)::parse).toList()));
        return this;
    }

    public SchemaRow putEntries(String column, Map<String, String> entries) {
        List<Map.Entry<Bytes, Bytes>> serialized = entries.entrySet().stream()
                .map(entry -> Map.entry(Bytes.utf8(entry.getKey()), Bytes.utf8(entry.getValue())))
                .toList();
        values.put(column, type -> CompositeValues.map(NativeType.TEXT, serialized));
        return this;
    }

    /** Values for which the table has no column are left out. */
    public Map<ColumnId, Bytes> serializedFor(Table table) {
        Map<ColumnId, Bytes> row = new HashMap<>();
        values.forEach((name, value) -> table.column(new Identifier(name))
                .ifPresent(column -> row.put(column.id(), value.apply(column.type()))));
        return row;
    }
}
