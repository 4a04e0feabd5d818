package keywright.app.properties;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import keywright.app.ui.Item;
import keywright.app.ui.Workbench;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.cql.Cql;
import keywright.language.schema.Keyspace;
import keywright.language.schema.TypeShapes;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;

/** The rows for one kind of thing, as the project has it now. */
abstract class Form {
    private static final String TYPE = "Type";

    final Workbench workbench;
    final Project project;

    private final List<FormRow> rows = new ArrayList<>();

    Form(Workbench workbench) {
        this.workbench = workbench;
        project = workbench.project();
    }

    final List<FormRow> rows() {
        rows.clear();
        fill();
        return List.copyOf(rows);
    }

    /** Adds the rows, from the top. */
    abstract void fill();

    final void add(FormRow row) {
        rows.add(row);
    }

    final void heading(String label) {
        add(new FormRow.Heading(label));
    }

    final void name(Item item) {
        add(new FormRow.Line(
                "Name",
                RenameEdit.nameOf(item, project),
                "",
                text -> RenameEdit.of(item, text).makeIn(workbench)));
    }

    final void line(String label, String value, String hint, Function<String, Edit> edit) {
        add(new FormRow.Line(label, value, hint, making(edit)));
    }

    final void lines(String label, String value, String hint, Function<String, Edit> edit) {
        add(new FormRow.Lines(label, value, hint, making(edit)));
    }

    final void toggle(String label, boolean value, Function<Boolean, Edit> edit) {
        add(new FormRow.Toggle(label, value, making(edit)));
    }

    final <T> void choice(String label, T value, List<T> options, Function<T, String> names, Function<T, Edit> edit) {
        add(FormRow.Choice.among(label, value, options, names, making(edit)));
    }

    final void command(String label, Edit edit) {
        add(new FormRow.Command(label, () -> workbench.editOrRefuse(edit)));
    }

    /** A row for a type, and under it a row for each type within it, so that any nesting can be picked from menus. */
    final void type(CqlType type, Keyspace keyspace, Function<CqlType, Edit> edit) {
        type(TYPE, type, keyspace, edit);
    }

    private void type(String label, CqlType type, Keyspace keyspace, Function<CqlType, Edit> edit) {
        // Reading a type from its spelling applies the rules on what may hold what.
        add(new FormRow.Type(
                label, type, keyspace, making(chosen -> edit.apply(Cql.parseType(chosen.toString(), keyspace)))));
        if (type instanceof UserType) {
            return;
        }
        List<CqlType> parts = type.innerTypes();
        for (int index = 0; index < parts.size(); index++) {
            int position = index;
            type(
                    partLabel(label, type, index),
                    parts.get(index),
                    keyspace,
                    part -> edit.apply(
                            Cql.parseType(withPart(type, position, part).toString(), keyspace)));
        }
    }

    /** Such as {@code Key}, {@code Value}, and within that {@code Value's element}. */
    private static String partLabel(String whole, CqlType type, int index) {
        String part = type instanceof TupleType ? "Part " + (index + 1) : "Element";
        if (type instanceof MapType) {
            part = index == 0 ? "Key" : "Value";
        }
        return whole.equals(TYPE) ? part : whole + "'s " + part.toLowerCase(Locale.ROOT);
    }

    private static CqlType withPart(CqlType type, int index, CqlType part) {
        List<CqlType> parts = new ArrayList<>(type.innerTypes());
        parts.set(index, part.freeze());
        Iterator<CqlType> next = parts.iterator();
        return TypeShapes.mapParts(type, old -> next.next());
    }

    private <T> Consumer<T> making(Function<T, Edit> edit) {
        return entered -> workbench.editOrRefuse(edit.apply(entered));
    }
}
