package keywright.app.data;

import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import keywright.app.ui.Labels;
import keywright.data.model.AbsentValues;
import keywright.data.model.Contradiction;
import keywright.data.model.DeleteStyle;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Quantity;
import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** How production differs from a dataset: how fast it writes, how long it keeps, and what it deletes. */
final class LoadForm extends VBox {
    private static final String UNKNOWN = "Not known";

    private final LabelledField rate = new LabelledField("rate", "Writes a second").prompting(UNKNOWN);
    private final LabelledField peak = new LabelledField("peak", "At the peak").prompting("The same");
    private final Choice<Identifier> timeColumn = new Choice<Identifier>("time-column").with("None", null);
    private final LabelledField retention = new LabelledField("retention", "Kept for").prompting("For ever");
    private final Choice<AbsentValues> nulls = new Choice<AbsentValues>("absent-values")
            .with("Left unset", AbsentValues.UNSET)
            .with("Bound as null", AbsentValues.BOUND);
    private final Choice<DeleteStyle.Scope> deletes = new Choice<DeleteStyle.Scope>("deletes")
            .with("Nothing", null)
            .with("A row", DeleteStyle.Scope.ROW)
            .with("A range of rows", DeleteStyle.Scope.RANGE)
            .with("A partition", DeleteStyle.Scope.PARTITION);
    private final Choice<DeleteStyle.Order> order = new Choice<DeleteStyle.Order>("delete-order")
            .with("The oldest", DeleteStyle.Order.OLDEST)
            .with("At random", DeleteStyle.Order.RANDOM);
    private final LabelledField deleteRate = new LabelledField("delete-rate", "Deletes a second");
    private final CheckBox complete = new CheckBox("These are all the records that there will be");

    LoadForm(Entity entity) {
        fill(entity);
        complete.setId("complete");
        complete.setSelected(entity.complete());
        getStyleClass().add("load");
        getChildren()
                .addAll(
                        group(
                                "Writes",
                                writes(),
                                "With a rate and a time column, the records are projected to production: how large each partition grows, and how hot it runs."),
                        group(
                                "Retention and nulls",
                                keeping(),
                                "Write a time as 90d, 12h or 2y. A null that is bound writes a tombstone; a value that is left unset writes nothing."),
                        group(
                                "Deletes",
                                deleting(),
                                "Each delete leaves a tombstone, which reads step over until the table's grace has passed."),
                        group("Extent", complete, "Otherwise they count as a sample of something larger."));
    }

    private void fill(Entity entity) {
        rate.showing(amount(entity, Quantity.PER_SECOND));
        peak.showing(amount(entity, Quantity.PEAK_PER_SECOND));
        timeColumn.choose(entity.time());
        retention.showing(entity.fact(Quantity.KEEP)
                .map(kept -> new TimeSpan(Math.round(kept.value())))
                .orElse(null));
        nulls.choose(entity.nulls());
        entity.deletes().ifPresent(style -> {
            deletes.choose(style.scope());
            order.choose(style.order());
        });
        deleteRate.showing(amount(entity, Quantity.DELETES_PER_SECOND));
    }

    private static @Nullable Double amount(Entity entity, Quantity quantity) {
        return entity.fact(quantity).map(Fact::value).orElse(null);
    }

    /** A fact that is left as it was keeps its source. */
    private static Entity with(Entity entity, Quantity quantity, LabelledField field) {
        Fact typed = field.isBlank() ? null : quantity.parse(field.getText());
        return typed != null && Objects.equals(amount(entity, quantity), typed.value())
                ? entity
                : entity.with(quantity, typed);
    }

    private static Node group(String title, Node fields, String hint) {
        VBox group = new VBox(Labels.section(title), fields, Labels.hint(hint));
        group.getStyleClass().add("group");
        return group;
    }

    private Node writes() {
        Fields fields = new Fields(() -> {});
        fields.add(rate);
        fields.add(peak);
        fields.add("Time column", timeColumn);
        return fields;
    }

    private Node keeping() {
        Fields fields = new Fields(() -> {});
        fields.add(retention);
        fields.add("Absent values are", nulls);
        return fields;
    }

    private Node deleting() {
        Fields fields = new Fields(() -> {});
        fields.add("A DELETE removes", deletes);
        for (Node box : List.of(fields.add("Which first", order), fields.add(deleteRate))) {
            box.disableProperty().bind(deletes.valueProperty().map(option -> option.value() == null));
        }
        return fields;
    }

    /** Offers these as the time column. One that was chosen and is not among them is given up. */
    void offerColumns(List<Identifier> columns) {
        Identifier chosen = timeColumn.chosen();
        timeColumn.choose(null).getItems().removeIf(option -> option.value() != null);
        columns.forEach(column -> timeColumn.with(column.text(), column));
        timeColumn.choose(chosen != null && columns.contains(chosen) ? chosen : null);
    }

    /** A dataset under this load, or a {@link keywright.language.diagnostics.Refusal}. */
    Entity applyTo(Entity entity) {
        Entity loaded = with(
                        with(with(entity, Quantity.PER_SECOND, rate), Quantity.PEAK_PER_SECOND, peak),
                        Quantity.KEEP,
                        retention)
                .withTime(timeColumn.chosen())
                .withNulls(nulls.required())
                .withComplete(complete.isSelected());
        Contradiction.refuseAmong(loaded);
        DeleteStyle.Scope scope = deletes.chosen();
        if (scope == null) {
            return loaded.with(Quantity.DELETES_PER_SECOND, null)
                    .with(Quantity.DELETED_SHARE, null)
                    .withDeleteStyle(null);
        }
        if (deleteRate.isBlank() && !loaded.facts().has(Quantity.DELETED_SHARE)) {
            throw new Refusal(ErrorCode.MISSING_INPUT, "Deletes need a rate.", "Say how many run a second.");
        }
        return with(loaded, Quantity.DELETES_PER_SECOND, deleteRate)
                .withDeleteStyle(new DeleteStyle(scope, order.required()));
    }
}
