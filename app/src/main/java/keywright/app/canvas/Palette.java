package keywright.app.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.SVGPath;
import keywright.app.properties.TypeMenu;
import keywright.app.ui.Labels;
import keywright.app.ui.Theme;
import keywright.app.ui.Visibility;
import keywright.design.edits.DerivedColumn;
import keywright.design.edits.TableTemplate;
import keywright.icons.Glyph;
import keywright.language.schema.Keyspace;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What can be dragged onto the canvas or onto a table. A click, or Space, adds it where the selection is. */
final class Palette implements AutoCloseable {
    private static final List<CqlType> USUAL_TYPES =
            List.of(NativeType.TEXT, NativeType.INT, NativeType.TIMESTAMP, NativeType.TIMEUUID, NativeType.UUID);

    private final GestureContext surface;
    private final Drags drags;
    private final DesignActions actions;
    private final TypeTray tray = new TypeTray(this::chip);
    private final Node root;

    Palette(GestureContext surface, Drags drags, DesignActions actions) {
        this.surface = surface;
        this.drags = drags;
        this.actions = actions;
        root = build();
    }

    Node root() {
        return root;
    }

    private Node build() {
        List<Button> basics = List.of(
                tile(new PaletteItem.OfKeyspace(), Glyph.KEYSPACE),
                tile(new PaletteItem.OfTable(TableTemplate.EMPTY), Glyph.TABLE),
                tile(new PaletteItem.OfUserType(), Glyph.USER_TYPE),
                tile(new PaletteItem.OfQuery(), Glyph.QUERY));
        Stream<PaletteItem> shapes = Stream.of(TableTemplate.values())
                .filter(shape -> shape != TableTemplate.EMPTY)
                .map(PaletteItem.OfTable::new);
        List<Control> columns = new ArrayList<>();
        USUAL_TYPES.forEach(type -> columns.add(chip(type)));
        columns.add(moreTypes());
        for (DerivedColumn derivation : DerivedColumn.values()) {
            columns.add(chip(derivation.title(), derivation.description(), new DragPayload.Derived(derivation)));
        }
        VBox palette = new VBox(
                Labels.section("Drag onto the canvas"),
                grid(basics),
                folded("Starting shapes", grid(shapes.map(this::tile).toList())),
                Labels.section("Drag onto a table"),
                grid(columns));
        palette.getStyleClass().add("palette");
        Theme.style(palette, Palette.class, "palette.css");
        return palette;
    }

    @Override
    public void close() {
        tray.close();
    }

    private Button tile(PaletteItem addition, Glyph glyph) {
        SVGPath sign = new SVGPath();
        sign.setContent(glyph.path());
        sign.setFillRule(FillRule.EVEN_ODD);
        sign.getStyleClass().add("glyph");
        Button tile = tile(addition);
        tile.setGraphic(sign);
        tile.getStyleClass().add("signed");
        return tile;
    }

    private Button tile(PaletteItem addition) {
        Button tile = drags.source(addition.title(), addition.description(), () -> new ElementDrag(surface, addition));
        tile.setOnAction(event -> actions.add(addition));
        return tile;
    }

    private Button chip(CqlType type) {
        return chip(type.toString(), "A column of type " + type + ".", new DragPayload.OfType(type));
    }

    private Button chip(String title, String description, DragPayload payload) {
        Button chip = drags.source(title, description, () -> new ColumnDrag(surface, payload));
        chip.setOnAction(event -> actions.add(payload));
        chip.getStyleClass().add("chip");
        return chip;
    }

    private Button moreTypes() {
        Button more = new Button("more…");
        more.getStyleClass().add("chip");
        more.setAccessibleText("Add a column of another type");

        more.setOnAction(event -> {
            CanvasModel board = surface.board();
            Keyspace keyspace =
                    board.keyspace().flatMap(board.project().schema()::keyspace).orElse(null);
            tray.open(TypeMenu.groups(keyspace), more);
        });
        return more;
    }

    private static Node folded(String title, Node content) {
        ToggleButton toggle = new ToggleButton(title);
        toggle.getStyleClass().setAll("fold");
        toggle.graphicProperty()
                .bind(toggle.selectedProperty()
                        .map(open -> new FontIcon(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT)));
        content.getStyleClass().add("shapes");
        Visibility.showWhile(content, toggle.selectedProperty());
        return new VBox(toggle, content);
    }

    static GridPane grid(List<? extends Control> controls) {
        GridPane grid = new GridPane();
        grid.getStyleClass().add("pairs");
        ColumnConstraints half = new ColumnConstraints();
        half.setPercentWidth(50);
        grid.getColumnConstraints().addAll(List.of(half, half));
        for (int index = 0; index < controls.size(); index++) {
            controls.get(index).setMaxWidth(Double.MAX_VALUE);
            grid.add(controls.get(index), index % 2, index / 2);
        }
        return grid;
    }
}
