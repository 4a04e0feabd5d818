package keywright.app.data;

import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import keywright.language.cql.Cql;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;

/** A list of the native types, in which any other type can be typed. */
final class TypeBox extends ComboBox<String> {
    TypeBox(String id, CqlType type) {
        setId(id);
        setEditable(true);
        setMaxWidth(Double.MAX_VALUE);
        getStyleClass().add("type-box");
        getItems()
                .setAll(Stream.of(NativeType.values()).map(NativeType::toString).toList());
        setValue(type.toString());
    }

    /** The type, or a {@link keywright.language.diagnostics.Refusal}. */
    CqlType type() {
        return Cql.parseType(getValue(), null);
    }
}
