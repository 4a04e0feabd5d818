package keywright.app.editor;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.TextField;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FormDialog;
import keywright.app.ui.Labels;
import keywright.engine.plan.Plan;
import keywright.engine.plan.ReadPlan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Marker;
import keywright.language.schema.Column;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.workspace.Review;
import keywright.workspace.TableReport;
import org.jspecify.annotations.Nullable;

/** Asks for the values of a statement's bind markers, and offers those given last time, or some from the data. */
final class BindPrompt {
    private static final int LONGEST_QUOTE = 240;

    private final Dialogs dialogs;
    private final Map<String, String> lastGiven = new HashMap<>();

    BindPrompt(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    /** The values are passed on by marker index. Nothing is passed on if the user cancels. */
    void ask(ScriptRun.NeedsValues statement, Review review, Consumer<Map<Integer, @Nullable Bytes>> then) {
        FormDialog form = dialogs.form("Values for the bind markers", "Run")
                .wide(Labels.paragraph(Labels.oneLine(statement.cql(), LONGEST_QUOTE), "mono", "muted"));
        Map<Marker, TextField> fields = new LinkedHashMap<>();
        Map<String, String> offered = largestPartition(statement.plan(), review);
        offered.putAll(lastGiven);
        for (Marker marker : statement.markers()) {
            String label = labelOf(marker, statement.markers());
            TextField field = new TextField(offered.getOrDefault(label, ""));
            fields.put(marker, field);
            form.field(label, field, marker.type() + (marker.type() instanceof NativeType ? "" : ", as JSON"));
        }
        form.show(() -> {
            Map<Integer, @Nullable Bytes> values = new HashMap<>();
            fields.forEach((marker, field) -> values.put(marker.index(), value(marker, field.getText())));
            fields.forEach((marker, field) -> lastGiven.put(labelOf(marker, statement.markers()), field.getText()));
            then.accept(values);
        });
    }

    /** Its name, numbered from the second time that it comes up, as in the two ends of a range. */
    private static String labelOf(Marker marker, List<Marker> all) {
        long earlier = all.stream()
                .filter(other -> other.index() < marker.index() && other.name().equals(marker.name()))
                .count();
        return earlier == 0 ? marker.name() : marker.name() + " (" + (earlier + 1) + ")";
    }

    /** For a read, the key of its table's largest partition, by column name: the value most worth trying. */
    private static Map<String, String> largestPartition(Plan plan, Review review) {
        Map<String, String> key = new HashMap<>();
        if (plan instanceof ReadPlan read) {
            List<Column> columns = read.table().partitionKey();
            review.table(read.table().id())
                    .filter(report -> report.table().equals(read.table()))
                    .flatMap(TableReport::analysis)
                    .flatMap(analysis -> analysis.largest().stream().findFirst())
                    .ifPresent(partition -> IntStream.range(0, columns.size())
                            .forEach(i -> key.put(
                                    columns.get(i).name().text(),
                                    partition.key().texts().get(i))));
        }
        return key;
    }

    /** Text may be typed bare or as a literal. Only as a literal can it be empty, or the word null. */
    private static @Nullable Bytes value(Marker marker, String typed) {
        String text = typed.strip();
        if (text.isEmpty()) {
            throw new Refusal(
                    ErrorCode.UNBOUND_MARKER,
                    marker.name() + " has no value.",
                    "Type one, or null, or '' for empty text.");
        }
        boolean quoted = text.length() > 1 && text.startsWith("'") && text.endsWith("'");
        try {
            return text.equalsIgnoreCase("null")
                    ? null
                    : marker.type()
                            .parse(quoted ? text.substring(1, text.length() - 1).replace("''", "'") : text);
        } catch (Refusal refusal) {
            throw new Refusal(
                    ErrorCode.INVALID_VALUE,
                    marker.name() + ": " + refusal.diagnostic().problem(),
                    refusal.diagnostic().advice());
        }
    }
}
