package keywright.text.importer;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import keywright.language.cql.SqlTypes;
import keywright.language.types.NativeType;
import keywright.text.importer.EditableTokens.Range;

/** Rewrites what a relational database's CREATE TABLE has and CQL's has not: its types, constraints and options. */
record SqlDefinitions(EditableTokens words, TypeWords types, NoteCollector remarks) {
    private static final Set<String> TABLE_CONSTRAINTS =
            Set.of("CONSTRAINT", "FOREIGN", "UNIQUE", "CHECK", "KEY", "INDEX", "FULLTEXT", "EXCLUDE");
    private static final Set<String> COLUMN_CLAUSES = Set.of("""
            NULL UNIQUE REFERENCES CONSTRAINT AUTO_INCREMENT AUTOINCREMENT IDENTITY GENERATED \
            COLLATE CHARACTER COMMENT ON""".split(" "));

    /** The words that go on with a type's name, each phrase before those that it begins with. */
    private static final List<String> TYPE_SUFFIXES = List.of(
            "WITH TIME ZONE",
            "WITHOUT TIME ZONE",
            "WITH LOCAL TIME ZONE",
            "VARYING",
            "PRECISION",
            "UNSIGNED",
            "ZEROFILL");

    /** MySQL quotes names with backticks. */
    void unquoteNames() {
        for (int i = 0; i + 2 < words.size(); i++) {
            if (words.has(i, "`") && words.has(i + 2, "`")) {
                words.replace(new Range(i, i + 3), words.get(i + 1));
                note("Names are read without their backticks.");
            }
        }
    }

    /** MySQL's options follow the definitions without WITH. */
    void removeTableOptions(int from) {
        if (words.has(from, "ENGINE") || words.has(from, "DEFAULT", "CHARSET") || words.has(from, "WITHOUT", "ROWID")) {
            note("The table's options are left out.");
            words.replace(words.from(from));
        }
    }

    /** Takes out a definition that is a constraint, but for a named primary key. Returns whether it was one. */
    boolean rewriteConstraint(Range definition) {
        int from = definition.from();
        if (!TABLE_CONSTRAINTS.contains(words.capitals(from))
                || (types.isType(from + 1) && !words.has(from + 2, "PRIMARY", "KEY", "("))
                || words.find(definition, "(") < 0
                || words.find(definition, "MASKED") >= 0) {
            return false;
        }
        int key = words.find(definition, "PRIMARY", "KEY", "(");
        if (key >= 0) {
            note("The name of the primary key is left out.");
            words.replace(new Range(from, key));
        } else {
            note("Left out: " + words.text(definition) + ".");
            words.replace(definition);
        }
        return true;
    }

    /** Rewrites a column's type, and gives the definition's new place. */
    Range rewriteType(Range column) {
        int from = column.from() + 1;
        if (words.opensType(from + 1)) {
            rewriteElementTypes(new Range(from, column.to()));
            return column;
        }
        Optional<NativeType> named = types.nativeType(from);
        if (named.isEmpty()) {
            return column;
        }
        int end = endOfScalar(from);
        Range scalar = new Range(from, end);
        String type = String.valueOf(words.find(scalar, "UNSIGNED") < 0 ? named.get() : unsigned(named.get()));
        if (words.has(end, "[", "]")) {
            type = "list<" + type + ">";
            end += 2;
        }
        if (end > column.to() || (end == from + 1 && isCql(from))) {
            return column;
        }
        noteType(new Range(from, end), type);
        words.replace(new Range(from, end), type);
        return new Range(column.from(), column.to() - (end - from - 1));
    }

    /** What is frozen is a user type, even if no script has created it. */
    private void rewriteElementTypes(Range type) {
        for (int i = type.from(); i < type.to(); i++) {
            boolean isElement = (words.has(i - 1, "<") && !words.has(i - 2, "FROZEN")) || words.has(i - 1, ",");
            Optional<NativeType> element = isElement && !isCql(i) ? types.nativeType(i) : Optional.empty();
            if (element.isPresent()) {
                noteType(new Range(i, i + 1), element.get().toString());
                words.set(i, element.get().toString());
            }
        }
    }

    private boolean isCql(int index) {
        return SqlTypes.namesake(words.get(index)).isPresent();
    }

    /** The index after a type's name, its length or precision, and words such as {@code WITH TIME ZONE}. */
    private int endOfScalar(int name) {
        int end = name + 1;
        while (true) {
            int at = end;
            end += words.has(at, "(")
                    ? words.after(at) - at
                    : TYPE_SUFFIXES.stream()
                            .map(suffix -> suffix.split(" "))
                            .filter(suffix -> words.has(at, suffix))
                            .mapToInt(suffix -> suffix.length)
                            .findFirst()
                            .orElse(0);
            if (end == at) {
                return end;
            }
        }
    }

    /** CQL's integers have a sign, so an unsigned one needs the next size. */
    private static NativeType unsigned(NativeType type) {
        return switch (type) {
            case TINYINT -> NativeType.SMALLINT;
            case SMALLINT -> NativeType.INT;
            case INT -> NativeType.BIGINT;
            case BIGINT -> NativeType.VARINT;
            default -> type;
        };
    }

    /** Whether a clause that only SQL has begins here, after a column's type. */
    boolean beginsClause(int index) {
        return COLUMN_CLAUSES.contains(words.capitals(index))
                && !Set.of("NOT", "DEFAULT", ".").contains(words.capitals(index - 1));
    }

    void noteClause(String column, int index) {
        note("The clause " + words.capitals(index) + " of " + column + " is left out.");
    }

    private void noteType(Range written, String type) {
        String spelling = words.text(written).toUpperCase(Locale.ROOT).replaceAll(" ?([(\\[,]) ?| ([)\\]])", "$1$2");
        note(spelling + " is read as " + type + ".");
    }

    private void note(String change) {
        remarks.sql(change);
    }
}
