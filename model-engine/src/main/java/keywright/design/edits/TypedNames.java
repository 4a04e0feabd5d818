package keywright.design.edits;

import java.util.regex.Pattern;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.cql.Cql;
import keywright.language.schema.Schema;
import keywright.language.schema.TableEdits;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** Reads names as people type them into a field. */
public final class TypedNames {
    private static final Pattern WORD = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

    private TypedNames() {}

    /** As CQL would: a word in lower case, and a quoted name as it is. Anything else is taken as if it were quoted. */
    public static Identifier name(String text) {
        String name = text.strip();
        if (name.length() > 1 && name.startsWith("\"") && name.endsWith("\"")) {
            return Identifier.quoted(name);
        }
        return WORD.matcher(name).matches() ? Identifier.unquoted(name) : new Identifier(name);
    }

    /** Renames a column and, if a type follows the name, as in {@code price decimal}, gives it that type too. */
    public static Edit column(ColumnAddress address, String text) {
        String[] words = text.strip().split("\\s+", 2);
        if (words.length < 2 || text.strip().endsWith("\"")) {
            return ColumnDesign.rename(address, name(text));
        }
        return new Edit("Change column", (project, ids) -> {
            Schema schema = project.schema();
            CqlType type = Cql.parseType(words[1], schema.keyspaceOf(TableEdits.existing(schema, address.table())));
            Project renamed = ColumnDesign.rename(address, name(words[0])).applyTo(project, ids);
            return ColumnDesign.retype(address, type).applyTo(renamed, ids);
        });
    }
}
