package keywright.data.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import keywright.concurrent.Cancellation;
import keywright.concurrent.Workers;
import keywright.language.schema.Column;
import keywright.language.types.NativeType;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Dictionary;
import keywright.storage.store.PartitionSource;
import org.jspecify.annotations.Nullable;

/**
 * Writes what a scan of a table would return, straight from its dataset's columns. It makes no stored rows, spells a
 * repeated value once, and spells batches of rows on several threads while the next partitions are sorted.
 */
public final class BaseRowExport {
    private static final int CELLS_IN_BATCH = 1 << 14;
    private static final int BATCHES_UNDER_WAY = 2 * Runtime.getRuntime().availableProcessors();

    /** The spellings of a column are kept if it has no more values than this, and none longer than the second figure. */
    private static final int MOST_SPELLINGS = 1 << 17;

    private static final int LONGEST_SPELLED = 100;

    /** A long value counts as a cell for each so many bytes. */
    private static final int BYTES_OF_CELL = 256;

    private final BaseRows base;
    private final TableData data;
    private final RowMaker maker;
    private final List<Column> columns;
    private final List<CodedColumn> withLongValues;

    /** Some rows, each of which is the records in a range of {@link BaseRows#records}. */
    private record Batch(IntList starts, IntList ends) {}

    private BaseRowExport(BaseRows base, List<Column> columns) {
        this.base = base;
        this.columns = columns;
        data = base.data();
        maker = new RowMaker(data);
        withLongValues = columns.stream()
                .map(column -> data.column(column.id()).coded())
                .filter(values -> values.dictionary().lengths().longest() >= BYTES_OF_CELL)
                .toList();
    }

    /** Empty unless the rows are those of a dataset in memory and nothing else, and none of the columns is static. */
    public static Optional<BaseRowExport> of(PartitionSource rows, List<Column> columns) {
        return rows instanceof BaseRows base && columns.stream().noneMatch(Column::isStatic)
                ? Optional.of(new BaseRowExport(base, columns))
                : Optional.empty();
    }

    /** Writes the rows as UTF-8, in the spelling of a writer whose fields are the columns, and counts them. */
    public long writeTo(OutputStream out, CsvRowWriter format) throws IOException {
        List<Speller> spellers = IntStream.range(0, columns.size())
                .mapToObj(place -> new Speller(format, place))
                .toList();
        Deque<Workers.Pending<byte[]>> underWay = new ArrayDeque<>();
        long count = 0;
        try {
            BaseRows.RowRanges rows = base.rowRanges();
            for (Batch batch = next(rows); !batch.starts().isEmpty(); batch = next(rows)) {
                Batch own = batch;
                count += own.starts().size();
                underWay.add(Workers.COMMON.start(
                        () -> lines(own, spellers, format.records().separator())));
                if (underWay.size() > BATCHES_UNDER_WAY) {
                    if (!underWay.getFirst().isDone()) {
                        // The other threads take the oldest batches, so this one takes the newest and does not wait.
                        underWay.getLast().join();
                    }
                    out.write(underWay.remove().join());
                }
            }
            while (!underWay.isEmpty()) {
                out.write(underWay.remove().join());
            }
        } finally {
            underWay.forEach(Workers.Pending::close);
        }
        return count;
    }

    /** A batch ends sooner where values are long. */
    private Batch next(BaseRows.RowRanges rows) {
        Cancellation.check();
        Batch batch = new Batch(new IntArrayList(), new IntArrayList());
        long cells = 0;
        while (cells < CELLS_IN_BATCH && rows.advance()) {
            batch.starts().add(rows.start());
            batch.ends().add(rows.end());
            cells += columns.size() + longBytes(rows.start(), rows.end()) / BYTES_OF_CELL;
        }
        return batch;
    }

    /** The most that one row can take in the columns that have long values. */
    private long longBytes(int start, int end) {
        long bytes = 0;
        for (CodedColumn values : withLongValues) {
            for (int place = start; place < end; place++) {
                int code = values.code(base.records()[place]);
                bytes += code == CodedColumn.UNSET ? 0 : values.dictionary().length(code);
            }
        }
        return bytes;
    }

    private byte[] lines(Batch batch, List<Speller> spellers, String separator) {
        String[][] fields =
                spellers.stream().map(speller -> speller.fields(batch)).toArray(String[][]::new);
        int length = 0;
        for (String[] column : fields) {
            for (String field : column) {
                length += field.length() + separator.length();
            }
        }
        StringBuilder text = new StringBuilder(length);
        for (int row = 0; row < batch.starts().size(); row++) {
            text.append(fields[0][row]);
            for (int place = 1; place < fields.length; place++) {
                text.append(separator).append(fields[place][row]);
            }
            text.append('\n');
        }
        return text.toString().getBytes(UTF_8);
    }

    /** Spells one column. Threads that spell the same value at once store the same text. */
    private final class Speller {
        private final CsvRowWriter format;
        private final int place;
        private final Column column;
        private final CodedColumn values;
        private final @Nullable String[] spellings;

        Speller(CsvRowWriter format, int place) {
            this.format = format;
            this.place = place;
            column = columns.get(place);
            values = data.column(column.id()).coded();
            Dictionary distinct = values.dictionary();
            boolean kept =
                    distinct.size() <= MOST_SPELLINGS && distinct.lengths().longest() <= LONGEST_SPELLED;
            spellings = new String[kept ? distinct.size() : 0];
        }

        String[] fields(Batch batch) {
            int[] records = base.records();
            String[] fields = new String[batch.starts().size()];
            if (column.type().isMultiCell() || column.type() == NativeType.COUNTER) {
                Arrays.setAll(
                        fields,
                        row -> format.field(
                                place,
                                maker.value(
                                        column,
                                        records,
                                        batch.starts().getInt(row),
                                        batch.ends().getInt(row))));
                return fields;
            }
            boolean inKey = data.table().key().contains(column.id());
            int[] sources = new int[fields.length];
            for (int row = 0; row < sources.length; row++) {
                int start = batch.starts().getInt(row);
                int end = batch.ends().getInt(row);
                sources[row] = inKey || end - start == 1 ? records[start] : maker.winner(column, records, start, end);
            }
            int[] codes = values.codesOf(sources);
            if (spellings.length == 0) {
                values.dictionary().prefetch(codes);
            }
            Arrays.setAll(fields, row -> field(codes[row]));
            return fields;
        }

        private String field(int code) {
            if (code == CodedColumn.UNSET) {
                return format.field(place, null);
            }
            String known = code < spellings.length ? spellings[code] : null;
            if (known == null) {
                known = format.field(place, values.dictionary().get(code));
                if (code < spellings.length) {
                    spellings[code] = known;
                }
            }
            return known;
        }
    }
}
