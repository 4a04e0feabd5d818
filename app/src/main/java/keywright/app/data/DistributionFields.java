package keywright.app.data;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import keywright.data.model.Distribution;
import keywright.data.model.Distribution.Clock;
import keywright.data.model.Distribution.Normal;
import keywright.data.model.Distribution.Precision;
import keywright.data.model.Distribution.Sequence;
import keywright.data.model.Distribution.Uniform;
import keywright.data.model.Distribution.Weighted;
import keywright.data.model.Distribution.Zipf;

/** The kind of a distribution, and those of its settings that the kind has. */
final class DistributionFields {
    private enum Kind {
        UNIFORM,
        ZIPF,
        NORMAL,
        WEIGHTED,
        SEQUENCE,
        CLOCK
    }

    private final Choice<Kind> kind = new Choice<Kind>("distribution")
            .with("Uniform", Kind.UNIFORM)
            .with("Zipf (skewed)", Kind.ZIPF)
            .with("Normal", Kind.NORMAL)
            .with("Weighted values", Kind.WEIGHTED)
            .with("Sequence", Kind.SEQUENCE)
            .with("Time of the write", Kind.CLOCK);
    private final LabelledField distinct = new LabelledField("distinct", "Distinct values").showing(1000);
    private final LabelledField exponent = new LabelledField("exponent", "Skew (exponent)").showing(1);
    private final LabelledField names = new LabelledField("names", "The most common values").prompting("acme, globex");
    private final LabelledField mean = new LabelledField("mean", "Mean").showing(100);
    private final LabelledField deviation = new LabelledField("deviation", "Standard deviation").showing(20);
    private final LabelledField weights = new LabelledField("weights", "Values and weights").showing("1=9, 2=1");
    private final LabelledField first = new LabelledField("first", "First number").showing(1);
    private final Choice<Precision> precision = new Choice<Precision>("precision")
            .with("Millisecond", Precision.MILLISECOND)
            .with("Second", Precision.SECOND)
            .with("Minute", Precision.MINUTE)
            .with("Hour", Precision.HOUR)
            .with("Day", Precision.DAY);
    private final Distribution original;
    private final String originalLists;

    DistributionFields(Distribution original) {
        this.original = original;
        kind.choose(fill(original));
        originalLists = names.getText() + weights.getText();
    }

    private Kind fill(Distribution distribution) {
        if (distribution instanceof Uniform uniform) {
            distinct.showing(uniform.distinct());
            return Kind.UNIFORM;
        }
        if (distribution instanceof Zipf zipf) {
            distinct.showing(zipf.distinct());
            exponent.showing(zipf.exponent());
            names.showing(String.join(", ", zipf.names()));
            return Kind.ZIPF;
        }
        if (distribution instanceof Normal normal) {
            mean.showing(normal.mean());
            deviation.showing(normal.deviation());
            return Kind.NORMAL;
        }
        if (distribution instanceof Weighted weighted) {
            weights.showing(weighted.values().entrySet().stream()
                    .map(DistributionFields::spelled)
                    .collect(joining(", ")));
            return Kind.WEIGHTED;
        }
        if (distribution instanceof Sequence sequence) {
            first.showing(sequence.first());
            return Kind.SEQUENCE;
        }
        precision.choose(((Clock) distribution).precision());
        return Kind.CLOCK;
    }

    private static String spelled(Map.Entry<String, Double> weighted) {
        return weighted.getKey() + "=" + LabelledField.plain(weighted.getValue());
    }

    void addTo(Fields fields) {
        fields.add("Distribution", kind);
        showFor(fields.add(distinct), Kind.UNIFORM, Kind.ZIPF);
        showFor(fields.add(exponent), Kind.ZIPF);
        showFor(wide(fields.add(names)), Kind.ZIPF);
        showFor(fields.add(mean), Kind.NORMAL);
        showFor(fields.add(deviation), Kind.NORMAL);
        showFor(wide(fields.add(weights)), Kind.WEIGHTED);
        showFor(fields.add(first), Kind.SEQUENCE);
        showFor(fields.add("Clock precision", precision), Kind.CLOCK);
    }

    private static Node wide(Node box) {
        box.getStyleClass().add("wide");
        return box;
    }

    private void showFor(Node box, Kind... kinds) {
        box.visibleProperty()
                .bind(kind.valueProperty().map(option -> List.of(kinds).contains(option.value())));
    }

    /** A list that was not touched is kept as it is, since a value in it may hold a comma. */
    Distribution distribution() {
        boolean untouched = originalLists.equals(names.getText() + weights.getText());
        return switch (kind.required()) {
            case UNIFORM -> new Uniform(distinct.count());
            case ZIPF ->
                new Zipf(
                        distinct.count(),
                        exponent.number(),
                        untouched && original instanceof Zipf zipf ? zipf.names() : names.items());
            case NORMAL -> new Normal(mean.number(), deviation.number());
            case WEIGHTED -> untouched && original instanceof Weighted ? original : Weighted.parse(weights.getText());
            case SEQUENCE -> new Sequence(first.whole());
            case CLOCK -> new Clock(precision.required());
        };
    }

    /** A sentence on what depending on another column means for this kind. */
    String meaningOfDependence(String parent) {
        return switch (kind.required()) {
            case UNIFORM, ZIPF -> "Each " + parent + " has this many values of its own.";
            case NORMAL, WEIGHTED -> "Each " + parent + " has one value, drawn once.";
            case SEQUENCE -> "It counts up within each " + parent + ".";
            case CLOCK -> "It is the time at which each " + parent + " first appears.";
        };
    }
}
