package keywright.data.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;
import keywright.data.dataset.Records.Field;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.parsing.ValueFormat;
import keywright.data.parsing.ValueFormat.DecimalMark;
import keywright.data.parsing.ValueFormat.EpochUnit;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import keywright.storage.records.ColumnNames;
import keywright.storage.records.ExpectedKeys;
import keywright.storage.records.FileLayout;
import keywright.storage.records.RecordWriter;
import keywright.storage.records.RecordWriter.Audience;

/** The files of {@code COPY TO} and {@code COPY FROM}. As in cqlsh, fields go by their order, and are taken as written. */
public final class CopyFormat {
    private static final Set<String> KNOWN =
            Set.of("header", "delimiter", "null", "nullval", "escape", "skiprows", "encoding");
    /** They tune cqlsh's traffic with a cluster, and change no value. */
    private static final Set<String> TUNING = Set.of("""
            chunksize consistencylevel ingestrate maxattempts maxbatchsize maxinflightmessages maxrequests \
            minbatchsize numprocesses pagesize pagetimeout preparedstatements reportfrequency requesttimeout""".split(" "));

    private final Map<String, String> options;

    /** Throws a {@link Refusal} at an option that would change the values and is not understood. */
    public CopyFormat(Map<String, String> options) {
        for (String name : new TreeSet<>(options.keySet())) {
            if (!KNOWN.contains(name) && !TUNING.contains(name)) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "Keywright's COPY has no option " + name + ".",
                        "It takes HEADER, DELIMITER, NULL, ESCAPE, SKIPROWS and ENCODING.");
            }
        }
        if (!options.getOrDefault("skiprows", "0").matches("\\d{1,9}")
                || !Set.of("\\", "\"").contains(options.getOrDefault("escape", "\\"))) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, "SKIPROWS must be a count, and ESCAPE a backslash or a double quote.", "");
        }
        this.options = Map.copyOf(options);
    }

    /** Starts a file, with a header if one was asked for. */
    public CsvRowWriter writer(Appendable out, List<Field> fields) throws IOException {
        FileLayout layout = layout();
        if (!Charset.forName(requireNonNullElse(layout.encoding(), "UTF-8")).equals(UTF_8)) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "COPY TO writes only UTF-8.", "Leave ENCODING out.");
        }
        Audience audience = layout.escape() == FileLayout.Escape.BACKSLASH ? Audience.CQLSH : Audience.PROGRAM;
        CsvRowWriter writer = new CsvRowWriter(
                new RecordWriter(out, requireNonNullElse(layout.separator(), ","), audience),
                fields,
                noValue().isEmpty() ? null : noValue());
        if (hasHeader()) {
            writer.writeHeader();
        }
        return writer;
    }

    /** A file's columns, one for each field. Throws a {@link Refusal} if any value does not fit. */
    public List<DataColumn> read(Path file, List<Field> fields, DoubleConsumer progress) {
        List<String> names = fields.stream().map(field -> field.name().text()).toList();
        FileLayout layout = layoutOf(file, names);
        boolean byCqlsh = options.containsKey("delimiter") || !";".equals(layout.separator());
        ValueFormat exact = new ValueFormat(
                List.of(noValue()), null, byCqlsh ? DecimalMark.POINT : null, EpochUnit.MILLISECONDS, null);
        DataFile source = new DataFile(file.toString(), layout, exact, null);
        Records records = Records.load(Entity.of("copy", source), ExpectedKeys.MANY, progress);
        if (records.names().size() != fields.size()) {
            throw new Refusal(
                    ErrorCode.INVALID_DATA,
                    file + " has " + records.names().size() + " columns, not " + fields.size() + ": "
                            + records.names().stream().map(Identifier::text).collect(joining(", ")) + ".",
                    "Name the columns that it has, in their order, after the table.");
        }
        List<DataColumn> columns = new ArrayList<>();
        for (Identifier name : inFieldOrder(file, records, fields)) {
            DataColumn column = records.column(name, fields.get(columns.size()).type());
            if (column.misfit().isPresent()) {
                throw new Refusal(ErrorCode.INVALID_DATA, column.misfit().get().message(), "Nothing was copied.");
            }
            columns.add(column);
        }
        return columns;
    }

    /** A header that names every column shows the rest of the layout, unless the options rule one out. */
    private FileLayout layoutOf(Path file, List<String> names) {
        boolean mayHaveHeader = hasHeader() || (!options.containsKey("header") && names.size() > 1);
        FileLayout stated = layout().withSeparator(options.get("delimiter"));
        Optional<FileLayout> shown = mayHaveHeader && !options.containsKey("skiprows")
                ? CopyHeader.find(file, stated, names)
                : Optional.empty();
        return shown.orElseGet(() -> layout().withColumns(names));
    }

    /** A header that names the same columns in another order is believed. One that moves only some is a doubt. */
    private static List<Identifier> inFieldOrder(Path file, Records records, List<Field> fields) {
        List<String> found = records.names().stream().map(Identifier::text).toList();
        List<Integer> places = fields.stream()
                .map(field -> ColumnNames.find(field.name().text(), found)
                        .map(found::indexOf)
                        .orElse(-1))
                .toList();
        if (!places.contains(-1)) {
            boolean distinct = Set.copyOf(places).size() == places.size();
            return distinct ? places.stream().map(records.names()::get).toList() : records.names();
        }
        for (int place = 0; place < places.size(); place++) {
            if (places.get(place) >= 0 && places.get(place) != place) {
                throw new Refusal(
                        ErrorCode.INVALID_DATA,
                        "The header of " + file + " has " + fields.get(place).name() + " in another place, and no "
                                + fields.get(places.indexOf(-1)).name() + ".",
                        "Name the table's columns in the order of the file, after the table.");
            }
        }
        return records.names();
    }

    private boolean hasHeader() {
        return Boolean.parseBoolean(options.get("header"));
    }

    /** SKIPROWS counts from below the header. */
    private FileLayout layout() {
        int skippedRecords = Integer.parseInt(options.getOrDefault("skiprows", "0"));
        return FileLayout.DETECTED
                .withSeparator(options.getOrDefault("delimiter", ","))
                .withEncoding(options.getOrDefault("encoding", "UTF-8"))
                .withSkipLines(skippedRecords > 0 && hasHeader() ? skippedRecords + 1 : skippedRecords)
                .withHeader(skippedRecords == 0 && hasHeader())
                .withEscape(
                        "\"".equals(options.get("escape")) ? FileLayout.Escape.DOUBLED : FileLayout.Escape.BACKSLASH)
                .withVerbatim(true);
    }

    private String noValue() {
        return options.getOrDefault("null", options.getOrDefault("nullval", ""));
    }
}
