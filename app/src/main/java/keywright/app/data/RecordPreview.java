package keywright.app.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import keywright.data.dataset.DataColumn;
import keywright.data.dataset.Records;
import keywright.data.model.Entity;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.StorageException;

/**
 * The first records of a dataset, ready to show.
 *
 * @param problems what stands in the way of reading it, or some of its values
 */
record RecordPreview(int records, List<Column> columns, List<String> problems, List<String> notes) {
    static final RecordPreview NONE = new RecordPreview(0, List.of(), List.of(), List.of());
    private static final int RECORDS = 5000;
    private static final int SHOWN = 100;
    private static final int LONGEST_SHOWN = 80;

    /**
     * One column.
     *
     * @param cells the first values; empty where there is none
     * @param spread how its values are spread over the sample
     */
    record Column(Identifier name, CqlType type, List<Optional<String>> cells, String spread) {
        static Column of(Identifier name, DataColumn values) {
            List<Optional<String>> cells = IntStream.range(0, Math.min(SHOWN, values.size()))
                    .mapToObj(row -> values.value(row).map(value -> shown(values.type(), value)))
                    .toList();
            return new Column(name, values.type(), cells, spreadOf(values));
        }
    }

    /** Reads or generates, so it is not for the JavaFX thread. */
    static RecordPreview of(Entity entity) {
        return attempt(() -> {
            Records records = first(entity);
            List<String> problems = new ArrayList<>();
            List<Column> columns = records.fields(entity).stream()
                    .map(field -> column(records, field, problems))
                    .toList();
            List<String> notes = new ArrayList<>(records.notes());
            notes.addAll(records.remarks(entity));
            return new RecordPreview(records.size(), columns, problems, notes);
        });
    }

    static Records first(Entity entity) {
        return Records.preview(entity, RECORDS);
    }

    /** A sample, or one that only says why there is none. */
    static RecordPreview attempt(Supplier<RecordPreview> work) {
        try {
            return work.get();
        } catch (Refusal | StorageException refused) {
            return new RecordPreview(0, List.of(), List.of(String.valueOf(refused.getMessage())), List.of());
        }
    }

    private static Column column(Records records, Records.Field field, List<String> problems) {
        try {
            DataColumn values = records.column(field.name(), field.type());
            values.misfit().ifPresent(misfit -> problems.add(misfit.message()));
            return Column.of(field.name(), values);
        } catch (Refusal doubt) {
            problems.add(doubt.diagnostic().message());
            Column written = Column.of(field.name(), records.column(field.name(), NativeType.TEXT));
            return new Column(field.name(), field.type(), written.cells(), "as written");
        }
    }

    private static String shown(CqlType type, Bytes value) {
        String text = type.display(value);
        String start = text.length() <= LONGEST_SHOWN ? text : text.substring(0, LONGEST_SHOWN) + "…";
        return start.replaceAll("\\p{Cc}", " ");
    }

    private static String spreadOf(DataColumn values) {
        int[] counts = values.frequencies();
        int most = Arrays.stream(counts).max().orElse(0);
        if (most <= 1) {
            return most == 0 ? "no values" : "all different";
        }
        return Amounts.count(counts.length, "value") + ", top " + Amounts.percent((double) most / values.size());
    }
}
