package keywright.language.schema;

import java.util.List;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;

/** What Cassandra can index, and with which options. */
final class IndexRules {
    private static final List<String> TEXT_OPTIONS = List.of("case_sensitive", "normalize", "ascii");
    private static final List<String> VECTOR_OPTIONS =
            List.of("similarity_function", "maximum_node_connections", "construction_beam_width", "optimize_for");

    private IndexRules() {}

    /** Refuses an index of the table that Cassandra would not build. */
    static void check(Table table, Index index) {
        Column column = table.column(index.column());
        checkTable(table, column);
        checkColumn(table, column, index.part());
        for (Index other : table.indexes()) {
            boolean twice = other.duplicates(index)
                    || (index.kind() == Index.Kind.SAI && other.kind() == Index.Kind.SAI && other.hasTargetOf(index));
            if (twice && !other.name().equals(index.name())) {
                throw new Refusal(
                        ErrorCode.INVALID_INDEX,
                        other.name() + " already indexes " + index.part().of(column.name()) + " in this way.",
                        "");
            }
        }
        if (index.kind() == Index.Kind.SAI) {
            checkStorageAttached(table, column, index);
        }
    }

    private static void checkTable(Table table, Column column) {
        if (table.isView()) {
            throw new Refusal(
                    ErrorCode.INVALID_INDEX, "A materialized view cannot have an index.", "Index its base table.");
        }
        if (table.hasCounters()) {
            throw new Refusal(ErrorCode.INVALID_INDEX, "A table of counters cannot have an index.", "");
        }
        if (table.options().compactStorage()
                && (table.key().contains(column.id())
                        || !table.key().clustering().isEmpty())) {
            throw new Refusal(
                    ErrorCode.INVALID_INDEX,
                    "With COMPACT STORAGE, only a regular column of a table without clustering columns can have an index.",
                    "");
        }
    }

    private static void checkColumn(Table table, Column column, Index.Part part) {
        CqlType type = column.type();
        String cannot = column.name() + " cannot have an index: ";
        if (type.lacksOrder()) {
            throw new Refusal(ErrorCode.INVALID_INDEX, cannot + "durations have no order.", "");
        }
        if (table.key().partition().equals(List.of(column.id()))) {
            throw new Refusal(
                    ErrorCode.INVALID_INDEX,
                    cannot + "it is the whole partition key.",
                    "A query finds rows by it without one.");
        }
        if (type instanceof UserType && type.isMultiCell()) {
            throw new Refusal(
                    ErrorCode.INVALID_INDEX, cannot + "its user type is not frozen.", "Use frozen<" + type + ">.");
        }
        if (!part.fits(type)) {
            throw new Refusal(
                    ErrorCode.INVALID_INDEX,
                    "A column of type " + type + " cannot be indexed as " + part.of(column.name()) + ".",
                    "Index " + Index.Part.usualFor(type).of(column.name()) + ".");
        }
    }

    private static void checkStorageAttached(Table table, Column column, Index index) {
        Names.checkCustomIndexColumn(column.name());
        List<CqlType> terms = indexedTypes(column.type(), index.part());
        if (terms.contains(NativeType.BLOB)) {
            throw new Refusal(
                    ErrorCode.INVALID_INDEX,
                    "A storage-attached index cannot hold blobs.",
                    "Use a legacy index on " + column.name() + ".");
        }
        CqlType term = terms.size() == 1 ? terms.get(0) : column.type();
        index.options()
                .forEach((name, text) -> checkOption(
                        new OptionText(name, text, ErrorCode.INVALID_INDEX),
                        term,
                        table.key().contains(column.id())));
        if (term instanceof VectorType vector) {
            if (vector.element() != NativeType.FLOAT) {
                throw new Refusal(
                        ErrorCode.INVALID_INDEX, "Only a vector of floats can have a storage-attached index.", "");
            }
            if (vector.dimension() == 1
                    && index.options()
                            .getOrDefault("similarity_function", "cosine")
                            .equalsIgnoreCase("cosine")) {
                throw new Refusal(
                        ErrorCode.INVALID_INDEX,
                        "Cosine similarity needs at least two dimensions.",
                        "Set 'similarity_function' to 'euclidean'.");
            }
        }
    }

    private static List<CqlType> indexedTypes(CqlType type, Index.Part part) {
        List<CqlType> parts = type.innerTypes();
        return switch (part) {
            case SIMPLE, FULL -> List.of(type);
            case KEYS -> List.of(parts.get(0));
            case VALUES -> List.of(parts.get(parts.size() - 1));
            case ENTRIES -> parts;
        };
    }

    private static void checkOption(OptionText option, CqlType term, boolean inKey) {
        if (TEXT_OPTIONS.contains(option.name())) {
            if (inKey || (term != NativeType.TEXT && term != NativeType.ASCII)) {
                throw new Refusal(
                        ErrorCode.INVALID_INDEX,
                        option.name() + " applies only to text outside the primary key.",
                        "Remove it.");
            }
            option.oneOf("true", "false");
            return;
        }
        if (!VECTOR_OPTIONS.contains(option.name())) {
            throw option.unknown(
                    "A storage-attached index", term instanceof VectorType ? VECTOR_OPTIONS : TEXT_OPTIONS);
        }
        if (!(term instanceof VectorType)) {
            throw new Refusal(ErrorCode.INVALID_INDEX, option.name() + " applies only to vectors.", "Remove it.");
        }
        switch (option.name()) {
            case "similarity_function" -> option.oneOf("cosine", "dot_product", "euclidean");
            case "optimize_for" -> option.oneOf("latency", "recall");
            default ->
                throw new Refusal(
                        ErrorCode.INVALID_INDEX,
                        option.name() + " is turned off in a server's default settings.",
                        "Remove it.");
        }
    }
}
