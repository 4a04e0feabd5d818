package keywright.app.data;

import java.math.BigDecimal;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import keywright.app.ui.Labels;
import keywright.data.model.Recipe;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;

/** The settings of one generated column. */
final class RecipeForm extends VBox {
    private final Identifier name;
    private final TypeBox type;
    private final DistributionFields distribution;
    private final Choice<Identifier> dependsOn = new Choice<Identifier>("depends-on").with("Nothing", null);
    private final LabelledField nulls = new LabelledField("null-share", "Nulls (%)");
    private final LabelledField size = new LabelledField("size", "Text or blob bytes").prompting("A short label");
    private final LabelledField length = new LabelledField("length", "Collection length").prompting("3");
    private final Label meaning = Labels.hint("");

    /** @param earlier the columns on which this one may depend */
    RecipeForm(Recipe recipe, List<Identifier> earlier, Runnable changed) {
        name = recipe.name();
        type = new TypeBox("recipe-type", recipe.type());
        distribution = new DistributionFields(recipe.distribution());
        earlier.forEach(column -> dependsOn.with(column.text(), column));
        dependsOn.choose(recipe.dependsOn());
        nulls.showing(BigDecimal.valueOf(recipe.nullShare()).movePointRight(2).doubleValue());
        size.showing(recipe.size());
        length.showing(recipe.length());

        Runnable edited = () -> {
            explain();
            changed.run();
        };
        Fields spread = new Fields(edited);
        distribution.addTo(spread);
        Fields shape = new Fields(edited);
        shape.add("Type", type);
        shape.add("Depends on", dependsOn);
        List.of(nulls, size, length).forEach(shape::add);
        explain();
        getStyleClass().add("recipe");
        getChildren().addAll(spread, shape, meaning);
    }

    private void explain() {
        Identifier parent = dependsOn.chosen();
        meaning.setText(parent == null ? "" : distribution.meaningOfDependence(parent.text()));
    }

    /** The recipe as the form now has it, or a {@link Refusal} that names the column. */
    Recipe recipe() {
        try {
            double nullShare = nulls.isBlank()
                    ? 0
                    : BigDecimal.valueOf(nulls.number()).movePointLeft(2).doubleValue();
            return new Recipe(
                    name,
                    type.type(),
                    distribution.distribution(),
                    dependsOn.chosen(),
                    nullShare,
                    size.countIfAny(),
                    length.countIfAny());
        } catch (Refusal refused) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "In the column " + name + ": " + refused.diagnostic().message(),
                    "");
        }
    }
}
