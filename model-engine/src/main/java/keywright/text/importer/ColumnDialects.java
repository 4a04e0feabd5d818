package keywright.text.importer;

import java.util.Set;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import keywright.text.importer.EditableTokens.Range;

/** Rewrites the definitions of a table's columns, or of a type's fields, into those of Cassandra 5.0. */
final class ColumnDialects {
    /** Words that were free in Cassandra 2.1, and were reserved later. */
    private static final Set<String> RESERVED_SINCE =
            Set.of("DESCRIBE", "ENTRIES", "EXECUTE", "IS", "MATERIALIZED", "VIEW");

    /** Words within a definition that a type's name can follow. */
    private static final Set<String> BEFORE_TYPE_NAMES =
            Set.of("WITH", "WITHOUT", "DEFAULT", "REFERENCES", "CONSTRAINT", "COLLATE", "CHECK", "AS", "PRIMARY");

    private final EditableTokens words;
    private final TypeWords types;
    private final SqlDefinitions sql;
    private final NoteCollector remarks;

    ColumnDialects(EditableTokens words, Schema schema, NoteCollector remarks) {
        this.words = words;
        this.remarks = remarks;
        types = new TypeWords(words, schema);
        sql = new SqlDefinitions(words, types, remarks);
    }

    /** Of CREATE TABLE or CREATE TYPE. */
    void rewriteDefinitions() {
        sql.unquoteNames();
        int open = words.find("(");
        if (open >= 0) {
            sql.removeTableOptions(words.after(open));
            words.splitBackwards(words.inside(open), ",").forEach(this::insertCommas);
            rewriteColumns(words.inside(open));
        }
    }

    /** Of ALTER TABLE ... ADD. */
    void rewriteAdded() {
        int add = words.find("ADD");
        if (add < 0) {
            return;
        }
        if (words.has(add + 1, "COLUMN") && types.isType(add + 3)) {
            words.replace(new Range(add + 1, add + 2));
            remarks.sql("ADD COLUMN is read as ADD.");
        }
        int first = words.has(add + 1, "IF") ? add + 4 : add + 1;
        if (first >= words.size()) {
            return;
        }
        Range added = words.has(first, "(") ? words.inside(first) : words.from(first);
        words.splitBackwards(added, ",").forEach(this::rewriteColumn);
        if (words.splitBackwards(words.from(first), ",").size() > 1) {
            words.replace(words.from(first), "(", words.text(words.from(first)), ")");
            remarks.notPortable("Cassandra 5.0 needs parentheses to add several columns at once. They are added.");
        }
    }

    void quoteReservedWords(Range range) {
        for (int i = range.from(); i < range.to(); i++) {
            if (RESERVED_SINCE.contains(words.capitals(i))) {
                remarks.notPortable(words.capitals(i)
                        + " has been a reserved word since after Cassandra 2.1. The name is put in quotes.");
                words.set(i, Identifier.unquoted(words.get(i)).toString());
            }
        }
    }

    /** Splits what stands between two commas wherever another definition begins. */
    private void insertCommas(Range run) {
        int start = run.from();
        int end = run.to();
        int openTypes = 0;
        for (int i = start; i < end; i = words.after(i)) {
            openTypes += words.opensType(i) ? 1 : words.has(i, ">") && openTypes > 0 ? -1 : 0;
            if (openTypes == 0 && i >= start + 2 && beginsDefinition(i, start)) {
                remarks.refused("A comma is missing before " + (words.has(i, "PRIMARY") ? "PRIMARY KEY" : words.get(i))
                        + ". The statement is read as if it had one.");
                words.replace(new Range(i, i), ",");
                start = i + 1;
                end++;
            }
        }
    }

    private boolean beginsDefinition(int index, int previous) {
        if (words.has(index, "PRIMARY", "KEY", "(")) {
            return !words.has(index - 2, "CONSTRAINT") || index - 2 > previous;
        }
        return types.endsDefinition(index - 1)
                && words.get(index).matches("(?s)[A-Za-z]\\w*|\".*")
                && !BEFORE_TYPE_NAMES.contains(words.capitals(index))
                && !words.has(index - 1, "TIME", "ZONE")
                && !words.has(index + 1, "CHARACTER", "SET")
                && types.isType(index + 1);
    }

    private void rewriteColumns(Range definitions) {
        for (Range definition : words.splitBackwards(definitions, ",")) {
            if (!sql.rewriteConstraint(definition)) {
                rewriteColumn(definition);
            }
        }
    }

    private void rewriteColumn(Range definition) {
        quoteReservedWords(definition);
        if (definition.size() < 2 || words.has(definition.from(), "PRIMARY")) {
            return;
        }
        if (words.has(definition.from(), "\"\"")) {
            words.set(definition.from(), "subcolumns");
            remarks.notPortable(
                    "A Thrift super column has no name, which Cassandra 5.0 refuses. It is named subcolumns.");
        }
        Range column = sql.rewriteType(definition);
        String name = words.get(column.from());
        int clauses = column.to();
        for (int i = column.from() + 1; i < column.to(); i = words.after(i)) {
            if (i > column.from() + 1 && noteClause(name, i, column.to())) {
                clauses = Math.min(clauses, i);
            } else if (i < clauses && words.get(i).startsWith("'") && !isKnownType(words.get(i))) {
                remarks.notPortable("No type of CQL matches the class " + words.get(i) + ". The column " + name
                        + " is read as a blob.");
                words.set(i, "blob");
            }
        }
        removeAllButKey(new Range(clauses, column.to()));
    }

    /** Notes a clause that Cassandra 5.0 does not take, if one begins here, and returns whether one does. */
    private boolean noteClause(String column, int index, int end) {
        if (Set.of(".", "<", ",", "WITH").contains(words.capitals(index - 1))) {
            return false;
        }
        if (index == end - 1 && words.has(index, "TTL")) {
            remarks.leftOut("TTL that a column gives, as " + column + " does");
        } else if (words.has(index, "DEFAULT")) {
            remarks.refused("Cassandra has no default values, so the DEFAULT of " + column
                    + " is left out. Have the application write the value.");
        } else if (words.has(index, "CHECK") || words.has(index, "NOT", "NULL")) {
            remarks.leftOut("constraint such as the one on " + column);
        } else if (sql.beginsClause(index)) {
            sql.noteClause(column, index);
        } else {
            return false;
        }
        return true;
    }

    private void removeAllButKey(Range clauses) {
        if (words.find(clauses, "PRIMARY", "KEY") >= 0) {
            words.replace(clauses, "PRIMARY", "KEY");
        } else if (words.find(clauses, "STATIC") >= 0) {
            words.replace(clauses, "STATIC");
        } else if (clauses.size() > 0) {
            words.replace(clauses);
        }
    }

    private static boolean isKnownType(String quotedClass) {
        try {
            Cql.parseType(quotedClass, null);
            return true;
        } catch (Refusal unknown) {
            return false;
        }
    }
}
