package keywright.design.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.schema.TypeEdits;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;

/** Edits of user types. */
public final class TypeDesign {
    private TypeDesign() {}

    /** A type with one text field, since none may be empty. */
    public static Edit add(Identifier keyspace) {
        return SchemaReplacement.ofSchema("Add user type", schema -> {
            Identifier name = freeName(KeyspaceEdits.existing(schema, keyspace), "new_type");
            UserType.Field field = new UserType.Field(new Identifier("name"), NativeType.TEXT);
            return TypeEdits.add(schema, keyspace, new UserType(name, List.of(field), false));
        });
    }

    public static Edit rename(CanvasElement.OfType type, Identifier name) {
        return new Edit("Rename user type", (project, ids) -> {
            UserType renamed =
                    new UserType(name, existing(project.schema(), type).fields(), false);
            return SchemaReplacement.of(
                            project, TypeEdits.replace(project.schema(), type.keyspace(), type.name(), renamed))
                    .withLayout(project.layout().renaming(type, new CanvasElement.OfType(type.keyspace(), name)));
        });
    }

    public static Edit addField(CanvasElement.OfType type, CqlType fieldType) {
        return changeFields("Add field", type, fields -> {
            Identifier name = Names.free(
                    "field",
                    taken -> fields.stream().anyMatch(field -> field.name().equals(taken)));
            fields.add(new UserType.Field(name, fieldType instanceof UserType ? fieldType.freeze() : fieldType));
        });
    }

    public static Edit replaceField(CanvasElement.OfType type, int index, UserType.Field field) {
        return changeFields("Change field", type, fields -> fields.set(index, field));
    }

    public static Edit dropField(CanvasElement.OfType type, int index) {
        return changeFields("Drop field", type, fields -> fields.remove(index));
    }

    static UserType existing(Schema schema, CanvasElement.OfType type) {
        return KeyspaceEdits.existing(schema, type.keyspace())
                .type(type.name())
                .orElseThrow(() -> new Refusal(ErrorCode.UNKNOWN_TYPE, "The type is no longer in the schema.", ""));
    }

    static Identifier freeName(Keyspace keyspace, String wanted) {
        return Names.free(wanted, name -> keyspace.type(name).isPresent());
    }

    private static Edit changeFields(String label, CanvasElement.OfType type, Consumer<List<UserType.Field>> change) {
        return SchemaReplacement.ofSchema(label, schema -> {
            List<UserType.Field> fields = new ArrayList<>(existing(schema, type).fields());
            change.accept(fields);
            return TypeEdits.replace(schema, type.keyspace(), type.name(), new UserType(type.name(), fields, false));
        });
    }
}
