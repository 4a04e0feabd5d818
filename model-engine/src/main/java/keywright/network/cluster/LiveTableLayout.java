package keywright.network.cluster;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import keywright.data.dataset.CsvRowWriter;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Records.Field;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.model.RingSample;
import keywright.data.parsing.ValueFormat;
import keywright.data.parsing.ValueFormat.DecimalMark;
import keywright.data.parsing.ValueFormat.EpochUnit;
import keywright.language.schema.Column;
import keywright.language.schema.Names;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.ByteSize;
import keywright.storage.Bytes;
import keywright.storage.records.ColumnNames;
import keywright.storage.records.FileLayout;
import keywright.storage.records.RecordWriter;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a live table's rows as a data file: a field for each column and, where cells have write times, one more
 * for the latest of them.
 */
final class LiveTableLayout {
    private static final FileLayout LAYOUT =
            new FileLayout(",", "UTF-8", 0, true, null, FileLayout.Escape.DOUBLED, true, false, null);
    private static final ValueFormat SPELLING =
            new ValueFormat(List.of(""), null, DecimalMark.POINT, EpochUnit.MILLISECONDS, null);

    private final List<Column> columns;
    private final int keyLength;
    private final List<Column> timed;
    private final List<Field> fields = new ArrayList<>();

    LiveTableLayout(Table table) {
        columns = table.inSelectOrder();
        keyLength = table.partitionKey().size();
        // Counters have no write time, nor collections before Cassandra 4.1. A static cell's is not its row's.
        timed = table.valueColumns().stream()
                .filter(column -> !column.type().isMultiCell() && column.type() != NativeType.COUNTER)
                .filter(column -> !column.isStatic())
                .toList();
        columns.forEach(column -> addField(column.name().text(), column.type()));
        if (!timed.isEmpty()) {
            addField("write_time", NativeType.TIMESTAMP);
        }
    }

    /** Under a name that a file's reader leaves as it is. */
    private void addField(String heading, CqlType type) {
        String plain = ColumnNames.plain(heading);
        Identifier name = Names.free(
                plain.isEmpty() ? "column" : plain,
                taken -> fields.stream().map(Field::name).anyMatch(taken::equals));
        fields.add(new Field(name, type));
    }

    List<String> selectors() {
        return Stream.concat(
                        columns.stream().map(column -> column.name().toString()),
                        timed.stream().map(column -> "writetime(" + column.name() + ")"))
                .toList();
    }

    /** Writes the header, and gives what writes the rows of the {@link #selectors}. */
    TableScan.Sink start(Writer out) throws IOException {
        CsvRowWriter writer = new CsvRowWriter(new RecordWriter(out, ",", RecordWriter.Audience.PROGRAM), fields, null);
        writer.writeHeader();
        return row -> writer.write(timed.isEmpty() ? row : withLatestTime(row));
    }

    private List<@Nullable Bytes> withLatestTime(List<@Nullable Bytes> row) {
        OptionalLong micros = row.subList(columns.size(), row.size()).stream()
                .filter(Objects::nonNull)
                .mapToLong(Values::toLong)
                .max();
        List<@Nullable Bytes> record = new ArrayList<>(row.subList(0, columns.size()));
        record.add(micros.isPresent() ? Values.ofLong(Math.floorDiv(micros.getAsLong(), 1000)) : null);
        return record;
    }

    Optional<Identifier> timeColumn() {
        return timed.isEmpty()
                ? Optional.empty()
                : Optional.of(fields.get(columns.size()).name());
    }

    RingSample sample(double ringShare, Optional<ByteSize> largest) {
        return new RingSample(
                ringShare,
                fields.stream().limit(keyLength).map(Field::name).toList(),
                largest.map(ByteSize::bytes).orElse(null));
    }

    Entity entity(String name, Path file) {
        Map<Identifier, CqlType> types = new LinkedHashMap<>();
        fields.forEach(field -> types.put(field.name(), field.type()));
        return Entity.of(name, new DataFile(file.toAbsolutePath().normalize().toString(), LAYOUT, SPELLING, null))
                .withTypes(types);
    }

    /** A feed in which each column that the live table has too draws on its field. Derived columns stay derived. */
    Feed feed(Table designed, Optional<Feed> former, String entity) {
        Feed feed = Feed.of(entity);
        for (Column column : designed.columns()) {
            Origin before = former.orElse(feed).origin(column.name());
            feed = feed.with(
                    column.name(),
                    fieldOf(column.name()).<Origin>map(Origin.Copy::new).orElse(before));
        }
        return feed;
    }

    private Optional<Identifier> fieldOf(Identifier column) {
        int place = columns.stream().map(Column::name).toList().indexOf(column);
        return place < 0 ? Optional.empty() : Optional.of(fields.get(place).name());
    }
}
