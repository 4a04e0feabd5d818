package keywright.app.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keywright.data.dataset.DraftTables;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.parsing.ValueFormat;
import keywright.language.cql.Cql;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.storage.records.ColumnNames;
import keywright.storage.records.FileLayout;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a data file, for where the file itself leaves a doubt. */
final class ReadingOptions {
    @Option(
            names = "--type",
            paramLabel = "COLUMN=TYPE",
            description = "A column's CQL type, in place of the inferred one.")
    private Map<String, String> types = new LinkedHashMap<>();

    @Option(names = "--separator", paramLabel = "S", description = "What stands between fields, such as ';' or tab.")
    private @Nullable String separator;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The file's character set.")
    private @Nullable String encoding;

    @Option(names = "--skip-lines", paramLabel = "N", description = "Lines above the header.")
    private @Nullable Integer skipLines;

    @Option(names = "--header", negatable = true, description = "Whether the first record names the columns.")
    private @Nullable Boolean header;

    @Option(names = "--columns", split = ",", paramLabel = "NAME", description = "Names for a file without a header.")
    private @Nullable List<String> columns;

    @Option(
            names = "--escape",
            paramLabel = "doubled|backslash|none",
            description = "How a quote is written inside a field.")
    private FileLayout.@Nullable Escape escape;

    @Option(names = "--verbatim", description = "Keep spaces around fields, and read \"\" as empty text.")
    private boolean verbatim;

    @Option(names = "--skip-bad-records", description = "Leave out records with too few or too many fields.")
    private boolean skipBadRecords;

    @Option(
            names = "--records",
            paramLabel = "PATH",
            description = "The array of records in a JSON object, such as data.items; or . for the object itself.")
    private @Nullable String records;

    @Option(names = "--null", paramLabel = "TEXT", description = "A text that stands for no value.")
    private @Nullable List<String> nulls;

    @Option(names = "--date-order", paramLabel = "dmy|mdy|ymd", description = "How to read a date such as 01/02/2024.")
    private ValueFormat.@Nullable DateOrder dateOrder;

    @Option(names = "--decimal-mark", paramLabel = "point|comma", description = "What stands before a fraction.")
    private ValueFormat.@Nullable DecimalMark decimalMark;

    @Option(
            names = "--epoch-unit",
            paramLabel = "UNIT",
            description = "What a time written as a number counts: seconds, milliseconds, microseconds or nanoseconds.")
    private ValueFormat.@Nullable EpochUnit epochUnit;

    @Option(names = "--time-zone", paramLabel = "ZONE", description = "The zone of times that do not settle their own.")
    private @Nullable String timeZone;

    Entity entityOf(Path file) {
        FileLayout layout = new FileLayout(
                separator, encoding, skipLines, header, columns, escape, verbatim, skipBadRecords, records);
        ValueFormat spelling = new ValueFormat(nulls, dateOrder, decimalMark, epochUnit, timeZone);
        Map<Identifier, CqlType> stated = new LinkedHashMap<>();
        types.forEach(
                (column, type) -> stated.put(new Identifier(ColumnNames.plain(column)), Cql.parseType(type, null)));
        return Entity.of(DraftTables.nameFor(file), new DataFile(file.toString(), layout, spelling, null))
                .withTypes(stated);
    }
}
