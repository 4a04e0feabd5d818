package keywright.app.data;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import keywright.app.ui.Background;
import keywright.app.ui.Dialogs;
import keywright.data.model.Distribution;
import keywright.data.model.Entity;
import keywright.data.model.Generator;
import keywright.data.model.Recipe;
import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import org.jspecify.annotations.Nullable;

/** A generator's settings and the recipe of each column, above the records that they give. */
final class GeneratorForm extends SourceForm {
    private final Entity original;
    private final Generator before;
    private final LabelledField rows = new LabelledField("rows", "Records");
    private final LabelledField start = new LabelledField("start", "First day");
    private final LabelledField span = new LabelledField("span", "Written over").prompting("30d");
    private final LabelledField seed = new LabelledField("seed", "Seed");
    private final ListView<Identifier> names = new ListView<>();
    /** The forms that have been opened, which keep what was typed in them. */
    private final Map<Identifier, RecipeForm> forms = new LinkedHashMap<>();

    private final Map<Identifier, Recipe> recipes = new LinkedHashMap<>();
    private final RecordPreviewView sample;

    GeneratorForm(Entity original, Generator generator, Background background, Dialogs dialogs) {
        this.original = original;
        before = generator;
        getStyleClass().add("generator");
        sample = new RecordPreviewView(background);
        generator.columns().forEach(recipe -> recipes.put(recipe.name(), recipe));
        Fields overall = new Fields(this::refresh);
        overall.add(rows.showing(generator.rows()));
        overall.add(start.showing(generator.start()));
        overall.add(span.showing(generator.span()));
        overall.add(seed.showing(generator.seed()));
        begin(overall, columns(dialogs));
    }

    private Node columns(Dialogs dialogs) {
        Button add = new Button("Add…");
        add.setOnAction(event -> askForColumn(dialogs));
        Button remove = new Button("Remove");
        remove.disableProperty().bind(Bindings.size(names.getItems()).lessThan(2));
        remove.setOnAction(event -> remove(names.getSelectionModel().getSelectedItem()));
        HBox buttons = new HBox(add, remove);
        buttons.getStyleClass().add("named-row");
        VBox list = new VBox(names, buttons);
        list.getStyleClass().add("column-list");

        BorderPane columns = new BorderPane();
        columns.getStyleClass().add("recipes");
        columns.setLeft(list);
        names.setId("generated-columns");
        names.setAccessibleText("Columns");
        names.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Identifier name, boolean empty) {
                super.updateItem(name, empty);
                setText(name == null ? null : name.text());
            }
        });
        names.getItems().setAll(recipes.keySet());
        names.getSelectionModel()
                .selectedItemProperty()
                .subscribe(name -> columns.setCenter(name == null ? null : formOf(name)));
        names.getSelectionModel().selectedIndexProperty().subscribe(place -> sample.watch(place.intValue()));
        names.getSelectionModel().selectFirst();
        return columns;
    }

    private RecipeForm formOf(Identifier name) {
        List<Identifier> earlier =
                List.copyOf(names.getItems().subList(0, names.getItems().indexOf(name)));
        return forms.computeIfAbsent(
                name, key -> new RecipeForm(requireNonNull(recipes.get(key)), earlier, this::refresh));
    }

    private void askForColumn(Dialogs dialogs) {
        LabelledField name = new LabelledField("new-column", "Name");
        TypeBox type = new TypeBox("new-type", NativeType.TEXT);
        dialogs.form("Add a generated column", "Add")
                .field("Name", name)
                .field("Type", type)
                .show(() -> {
                    Recipe recipe = Recipe.of(
                            Identifier.unquoted(name.getText().strip()), type.type(), new Distribution.Uniform(1000));
                    if (recipes.putIfAbsent(recipe.name(), recipe) != null) {
                        throw new Refusal(
                                ErrorCode.DUPLICATE_NAME, "There is already a column named " + recipe.name() + ".", "");
                    }
                    names.getItems().add(recipe.name());
                    names.getSelectionModel().selectLast();
                    refresh();
                });
    }

    private void remove(Identifier name) {
        names.getItems().remove(name);
        recipes.remove(name);
        forms.remove(name);
        refresh();
    }

    @Override
    RecordPreviewView sample() {
        return sample;
    }

    @Override
    Entity entity() {
        Map<Identifier, Recipe> edited = new LinkedHashMap<>(recipes);
        forms.forEach((name, form) -> edited.put(name, form.recipe()));
        if (rows.count() == 0) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A generator makes at least one record.", "");
        }
        return original.withGenerator(new Generator(
                seed.whole(),
                rows.count(),
                start.getText().strip(),
                TimeSpan.parse(span.getText()),
                List.copyOf(edited.values())));
    }

    @Override
    Map<Identifier, CqlType> retyped() {
        Map<Identifier, CqlType> types = new LinkedHashMap<>();
        forms.forEach((name, form) -> before.column(name)
                .filter(recipe -> !recipe.type().equals(form.recipe().type()))
                .ifPresent(recipe -> types.put(name, form.recipe().type())));
        return types;
    }
}
