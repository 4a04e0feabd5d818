package keywright.app.properties;

import keywright.app.ui.Item;
import keywright.app.ui.Workbench;
import keywright.design.edits.TypeDesign;
import keywright.design.edits.TypedNames;
import keywright.design.project.CanvasElement;
import keywright.language.schema.Keyspace;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;

/** A user type's name and fields. */
final class UserTypeForm extends Form {
    private final Keyspace keyspace;
    private final UserType type;
    private final CanvasElement.OfType element;

    UserTypeForm(Workbench workbench, Keyspace keyspace, UserType type) {
        super(workbench);
        this.keyspace = keyspace;
        this.type = type;
        element = new CanvasElement.OfType(keyspace.name(), type.name());
    }

    @Override
    void fill() {
        name(new Item.OfUserType(keyspace.name(), type.name()));
        for (int index = 0; index < type.fields().size(); index++) {
            addField(index);
        }
        command("Add field", TypeDesign.addField(element, NativeType.TEXT));
    }

    private void addField(int index) {
        UserType.Field field = type.fields().get(index);
        heading("Field " + (index + 1));
        line(
                "Field name",
                field.name().toString(),
                "",
                name -> TypeDesign.replaceField(
                        element, index, new UserType.Field(TypedNames.name(name), field.type())));
        type(
                field.type(),
                keyspace,
                chosen -> TypeDesign.replaceField(element, index, new UserType.Field(field.name(), chosen)));
        if (type.fields().size() > 1) {
            command("Drop field", TypeDesign.dropField(element, index));
        }
    }
}
