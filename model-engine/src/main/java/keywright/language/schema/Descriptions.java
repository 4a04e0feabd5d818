package keywright.language.schema;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What the designer says of tables and columns. Unlike a table's {@code comment} option, it is no part of the schema, so
 * it is never exported as CQL and causes no migration.
 */
public record Descriptions(Map<Part, String> texts) {
    public static final Descriptions NONE = new Descriptions(Map.of());

    /** A table, or one of its columns. */
    public record Part(TableId table, Optional<ColumnId> column) {
        public static Part of(TableId table) {
            return new Part(table, Optional.empty());
        }

        public static Part of(TableId table, ColumnId column) {
            return new Part(table, Optional.of(column));
        }
    }

    /** Blank texts are left out. */
    public Descriptions {
        texts = texts.entrySet().stream()
                .filter(entry -> !entry.getValue().isBlank())
                .collect(Collectors.toUnmodifiableMap(
                        Map.Entry::getKey, entry -> entry.getValue().strip()));
    }

    /** Empty if it has none. */
    public String of(Table table) {
        return texts.getOrDefault(Part.of(table.id()), "");
    }

    /** Empty if it has none. */
    public String of(Table table, Column column) {
        return texts.getOrDefault(Part.of(table.id(), column.id()), "");
    }

    public Descriptions with(Part part, String text) {
        Map<Part, String> changed = new HashMap<>(texts);
        changed.put(part, text);
        return new Descriptions(changed);
    }

    /** With other descriptions for the parts that have none here. */
    public Descriptions orElse(Descriptions others) {
        Map<Part, String> all = new HashMap<>(others.texts);
        all.putAll(texts);
        return new Descriptions(all);
    }

    /** Without those of parts that a schema lacks. */
    public Descriptions within(Schema schema) {
        Map<Part, String> kept = new HashMap<>(texts);
        boolean lost = kept.keySet()
                .removeIf(part -> schema.table(part.table())
                        .filter(table -> part.column().map(table::has).orElse(true))
                        .isEmpty());
        return lost ? new Descriptions(kept) : this;
    }
}
