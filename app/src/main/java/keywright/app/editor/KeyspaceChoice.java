package keywright.app.editor;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import keywright.app.ui.Tooltips;
import keywright.language.cql.NameResolver;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** The keyspace in which scripts begin: the one picked here or by USE or, failing that, the schema's first. */
final class KeyspaceChoice extends MenuButton {
    private Schema schema = Schema.EMPTY;
    private @Nullable Identifier picked;

    KeyspaceChoice() {
        setId("keyspace");
        setMnemonicParsing(false);
        setAccessibleText("Keyspace");
        Tooltips.attach(this, "The keyspace of tables that are named without one");
        getStyleClass().add(Styles.FLAT);
        managedProperty().bind(visibleProperty());
    }

    NameResolver scope() {
        Optional<Identifier> current = Optional.ofNullable(picked)
                .filter(name -> schema.keyspace(name).isPresent() || Names.isSystemKeyspace(name))
                .or(() -> schema.keyspaces().stream().map(Keyspace::name).findFirst());
        return new NameResolver(schema, current.orElse(null));
    }

    void follow(Schema changed) {
        schema = changed;
        getItems()
                .setAll(schema.keyspaces().stream()
                        .map(Keyspace::name)
                        .map(this::item)
                        .toList());
        pick(picked);
    }

    void pick(@Nullable Identifier keyspace) {
        picked = keyspace;
        Identifier current = scope().current();
        setVisible(current != null);
        setText(current == null ? "" : current.text());
    }

    private MenuItem item(Identifier keyspace) {
        MenuItem item = new MenuItem(keyspace.text());
        item.setMnemonicParsing(false);
        item.setOnAction(event -> pick(keyspace));
        return item;
    }
}
