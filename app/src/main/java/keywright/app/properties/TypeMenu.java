package keywright.app.properties;

import static keywright.language.types.NativeType.ASCII;
import static keywright.language.types.NativeType.BIGINT;
import static keywright.language.types.NativeType.BLOB;
import static keywright.language.types.NativeType.BOOLEAN;
import static keywright.language.types.NativeType.COUNTER;
import static keywright.language.types.NativeType.DATE;
import static keywright.language.types.NativeType.DECIMAL;
import static keywright.language.types.NativeType.DOUBLE;
import static keywright.language.types.NativeType.DURATION;
import static keywright.language.types.NativeType.FLOAT;
import static keywright.language.types.NativeType.INET;
import static keywright.language.types.NativeType.INT;
import static keywright.language.types.NativeType.SMALLINT;
import static keywright.language.types.NativeType.TEXT;
import static keywright.language.types.NativeType.TIME;
import static keywright.language.types.NativeType.TIMESTAMP;
import static keywright.language.types.NativeType.TIMEUUID;
import static keywright.language.types.NativeType.TINYINT;
import static keywright.language.types.NativeType.UUID;
import static keywright.language.types.NativeType.VARINT;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import keywright.language.schema.Keyspace;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.VectorType;
import org.jspecify.annotations.Nullable;

/** Every kind of type, in groups. Those that hold others come with usual elements, to be changed by typing. */
public final class TypeMenu {
    private static final int USUAL_DIMENSION = 384;

    /** Some types of a kind. */
    public record Group(String title, List<CqlType> types) {}

    private TypeMenu() {}

    /** With the user types of the keyspace, if there is one. */
    public static List<Group> groups(@Nullable Keyspace keyspace) {
        List<Group> groups = new ArrayList<>(List.of(
                new Group("Text and bytes", List.of(TEXT, ASCII, BLOB, INET)),
                new Group("Numbers", List.of(INT, BIGINT, SMALLINT, TINYINT, VARINT, DECIMAL, DOUBLE, FLOAT, COUNTER)),
                new Group("Time", List.of(TIMESTAMP, DATE, TIME, DURATION)),
                new Group("Ids and flags", List.of(UUID, TIMEUUID, BOOLEAN)),
                new Group("Collections", collections())));
        if (keyspace != null && !keyspace.types().isEmpty()) {
            groups.add(new Group(
                    "User types", keyspace.types().stream().map(CqlType::freeze).toList()));
        }
        return groups;
    }

    static List<MenuItem> items(Keyspace keyspace, Consumer<CqlType> chosen) {
        return groups(keyspace).stream().map(group -> menu(group, chosen)).toList();
    }

    private static List<CqlType> collections() {
        return List.of(
                new ListType(TEXT, false),
                new SetType(TEXT, false),
                new MapType(TEXT, TEXT, false),
                new ListType(TEXT, true),
                new TupleType(List.of(INT, TEXT)),
                new VectorType(FLOAT, USUAL_DIMENSION));
    }

    private static MenuItem menu(Group group, Consumer<CqlType> chosen) {
        Menu menu = new Menu(group.title());
        group.types().forEach(type -> menu.getItems().add(item(type, chosen)));
        return menu;
    }

    private static MenuItem item(CqlType type, Consumer<CqlType> chosen) {
        MenuItem item = new MenuItem(type.toString());
        item.setMnemonicParsing(false);
        item.setOnAction(event -> chosen.accept(type));
        return item;
    }
}
