package keywright.text.log;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.storage.records.TextLines;

/** Reads the text of {@code nodetool tablestats} and {@code tablehistograms}, and of {@code cfstats} and {@code cfhistograms}. */
public final class NodetoolOutput {
    private static final Pattern FIELD = Pattern.compile("([^:]{1,80}?)\\h*+:\\h*+(.*)");
    private static final Pattern HISTOGRAMS = Pattern.compile("(\\w++)/([\\w.]++) histograms");
    private static final Pattern MAXIMA = Pattern.compile("Max\\h.*\\h(\\d{1,18})\\h++(\\d{1,18})");
    private static final Pattern AMOUNT = Pattern.compile("(\\d{1,18}(?:[.,]\\d++)?)\\h*+(?:bytes|B|([KMGT])i?B)?");

    private final Map<String, TableStatistics> tables = new LinkedHashMap<>();
    private String keyspace = "";

    /** Empty within an index's figures. */
    private String table = "";

    private NodetoolOutput() {}

    /** By keyspace and table, with a dot between them. Where several nodes give a figure, it is the largest. */
    public static Map<String, TableStatistics> read(List<Path> files) {
        NodetoolOutput output = new NodetoolOutput();
        for (Path file : files) {
            output.table = "";
            try (TextLines lines = TextLines.of(file)) {
                for (String line = lines.next(); line != null; line = lines.next()) {
                    output.take(line.replaceAll("\\h++", " ").strip());
                }
            }
        }
        output.tables.values().removeIf(TableStatistics.NONE::equals);
        return output.tables;
    }

    private void take(String line) {
        Matcher histograms = HISTOGRAMS.matcher(line);
        Matcher maxima = MAXIMA.matcher(line);
        Matcher field = FIELD.matcher(line);
        if (histograms.matches()) {
            table = histograms.group(1) + "." + histograms.group(2);
        } else if (maxima.matches()) {
            add(new TableStatistics(0, 0, amount(maxima.group(1)), amount(maxima.group(2)), 0));
        } else if (field.matches()) {
            takeField(field.group(1).toLowerCase(Locale.ROOT), field.group(2));
        }
    }

    private void takeField(String name, String value) {
        switch (name) {
            case "keyspace" -> keyspace = value;
            case "table", "column family" -> table = value.contains(".") ? value : keyspace + "." + value;
            case "table (index)" -> table = "";
            case "number of partitions (estimate)", "number of keys (estimate)" ->
                add(new TableStatistics(amount(value), 0, 0, 0, 0));
            case "compacted partition mean bytes", "compacted row mean size" ->
                add(new TableStatistics(0, amount(value), 0, 0, 0));
            case "compacted partition maximum bytes", "compacted row maximum size" ->
                add(new TableStatistics(0, 0, amount(value), 0, 0));
            case "maximum tombstones per slice (last five minutes)" ->
                add(new TableStatistics(0, 0, 0, 0, amount(value)));
            default -> {}
        }
    }

    private void add(TableStatistics figures) {
        if (!table.isEmpty()) {
            tables.merge(table, figures, TableStatistics::orLarger);
        }
    }

    /** 0 for what is no amount, such as NaN or -1. Cassandra's KB has 1,024 bytes, as its KiB has. */
    private static long amount(String text) {
        Matcher amount = AMOUNT.matcher(text);
        if (!amount.matches()) {
            return 0;
        }
        int power = amount.group(2) == null ? 0 : "KMGT".indexOf(amount.group(2)) + 1;
        return Math.round(Double.parseDouble(amount.group(1).replace(',', '.')) * Math.pow(1024, power));
    }
}
