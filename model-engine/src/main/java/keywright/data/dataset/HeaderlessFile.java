package keywright.data.dataset;

import java.util.List;
import java.util.stream.IntStream;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.storage.records.FileLayout;

/** Names the columns of a file that has no header after those of a table. */
public final class HeaderlessFile {
    private static final int SAMPLE = 1000;

    private HeaderlessFile() {}

    /**
     * The file, unchanged if it has a header or names for its columns. Otherwise they are the table's columns, either as
     * they are declared or in the order of {@code SELECT *}, which {@code COPY TO} and DSBulk follow: whichever suits the
     * first values better, and the second if both do. Throws a {@link Refusal} if the two would give different keys.
     */
    public static DataFile named(DataFile file, Table table) {
        if (file.layout().columns() != null || Boolean.TRUE.equals(file.layout().header())) {
            return file;
        }
        List<Column> declared = table.columns();
        DataFile asDeclared = withNames(file, declared);
        Records sample = Records.preview(Entity.of("sample", asDeclared), SAMPLE);
        FileLayout found = sample.found().orElseThrow().layout();
        if (!Boolean.FALSE.equals(found.header())) {
            return file;
        }
        List<Column> selected = table.inSelectOrder();
        int advantage = misfits(sample, selected) - misfits(sample, declared);
        int keySize = table.key().columns().size();
        if (advantage == 0 && !declared.subList(0, keySize).equals(selected.subList(0, keySize))) {
            throw new Refusal(
                    ErrorCode.INVALID_DATA,
                    file.path() + " has no header, and its columns could be in the order in which " + table.name()
                            + " declares them or in that of SELECT *.",
                    "Name them in order (--columns).");
        }
        return withNames(file, advantage > 0 ? declared : selected);
    }

    private static DataFile withNames(DataFile file, List<Column> columns) {
        List<String> names =
                columns.stream().map(column -> column.name().text()).toList();
        return file.withLayout(file.layout().withColumns(names));
    }

    /** The number of columns whose values do not suit the type that this order gives them. */
    private static int misfits(Records sample, List<Column> order) {
        return (int) IntStream.range(0, order.size())
                .filter(place -> !fits(sample, place, order.get(place)))
                .count();
    }

    private static boolean fits(Records sample, int place, Column column) {
        try {
            return sample.column(sample.names().get(place), column.type())
                    .misfit()
                    .isEmpty();
        } catch (Refusal ambiguous) {
            return false;
        }
    }
}
