package keywright.language.schema;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.MapType;

/**
 * A secondary index on one column.
 *
 * @param className as it was written after USING; empty for a legacy index
 */
public record Index(Identifier name, ColumnId column, Part part, String className, Map<String, String> options) {
    private static final String SAI_CLASS = "org.apache.cassandra.index.sai.StorageAttachedIndex";
    private static final String SAI_SIMPLE_NAME = "StorageAttachedIndex";
    private static final String SAI_ALIAS = "sai";

    /** The index's implementation. */
    public enum Kind {
        /** A hidden table on each node, keyed by the indexed value. */
        LEGACY,
        /** A storage-attached index. */
        SAI,
        /** Any other class, such as SASI or a vendor's. It is kept and exported, and serves no query here. */
        CUSTOM;

        /** The kind that a class after USING gives; an empty one is the legacy kind. */
        public static Kind of(String className) {
            if (className.isEmpty()) {
                return LEGACY;
            }
            boolean attached = className.equalsIgnoreCase(SAI_ALIAS)
                    || className.equalsIgnoreCase(SAI_SIMPLE_NAME)
                    || className.equals(SAI_CLASS);
            return attached ? SAI : CUSTOM;
        }
    }

    /** What of the column is indexed. */
    public enum Part {
        /** The value of a column that is no collection. */
        SIMPLE,
        /** A frozen collection as a whole. */
        FULL,
        /** A map's keys. */
        KEYS,
        /** A list's or set's elements, or a map's values. */
        VALUES,
        /** A map's pairs of key and value. */
        ENTRIES;

        /** The part that an index covers when nothing else is asked for. */
        public static Part usualFor(CqlType type) {
            if (!type.isCollection()) {
                return SIMPLE;
            }
            return type.isMultiCell() ? VALUES : FULL;
        }

        public boolean fits(CqlType type) {
            return (this == KEYS || this == ENTRIES)
                    ? type instanceof MapType && type.isMultiCell()
                    : this == usualFor(type);
        }

        /** How CREATE INDEX names this part of a column. */
        public String of(Identifier column) {
            return this == SIMPLE ? column.toString() : name().toLowerCase(Locale.ROOT) + "(" + column + ")";
        }
    }

    public Index {
        options = Collections.unmodifiableSortedMap(new TreeMap<>(options));
    }

    public static Index legacy(Identifier name, Column column) {
        return new Index(name, column.id(), Part.usualFor(column.type()), "", Map.of());
    }

    public static Index sai(Identifier name, Column column) {
        return new Index(name, column.id(), Part.usualFor(column.type()), SAI_ALIAS, Map.of());
    }

    public Kind kind() {
        return Kind.of(className);
    }

    /** Whether the two differ in name at most. */
    public boolean duplicates(Index other) {
        return hasTargetOf(other) && className.equals(other.className) && options.equals(other.options);
    }

    boolean hasTargetOf(Index other) {
        return column.equals(other.column) && part == other.part;
    }

    public Index withPart(Part newPart) {
        return new Index(name, column, newPart, className, options);
    }
}
