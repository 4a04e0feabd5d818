package keywright.data.model;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;

/**
 * Recipes for some records, which are written one after another over a stretch of time.
 *
 * @param start the day on which the first record is written, as {@code 2025-01-31}
 * @param span the time from the first record to the last
 */
public record Generator(long seed, int rows, String start, TimeSpan span, List<Recipe> columns) {
    public static final int MOST_ROWS = 100_000_000;

    private static final int DEFAULT_ROWS = 100_000;
    private static final String DEFAULT_START = "2025-01-01";
    private static final TimeSpan DEFAULT_SPAN = TimeSpan.days(30);

    public Generator {
        rows = rows == 0 ? DEFAULT_ROWS : rows;
        start = requireNonNullElse(start, DEFAULT_START);
        span = requireNonNullElse(span, DEFAULT_SPAN);
        columns = List.copyOf(requireNonNullElse(columns, List.of()));
        if (rows < 0 || rows > MOST_ROWS) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "A generator makes between 1 and " + Amounts.count(MOST_ROWS, "record") + ".",
                    "Set a write rate to see what more would do.");
        }
        midnight(start);
        requireOrderly(columns);
    }

    /** A generator of these columns, with the defaults for all else. */
    public static Generator of(List<Recipe> columns) {
        return new Generator(1, DEFAULT_ROWS, DEFAULT_START, DEFAULT_SPAN, columns);
    }

    private static void requireOrderly(List<Recipe> columns) {
        Set<Identifier> earlier = new HashSet<>();
        for (Recipe column : columns) {
            if (column.dependsOn() != null && !earlier.contains(column.dependsOn())) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        column.name() + " depends on " + column.dependsOn() + ", which is not a column before it.",
                        "A column can depend only on an earlier one.");
            }
            if (!earlier.add(column.name())) {
                throw new Refusal(
                        ErrorCode.DUPLICATE_NAME, "The generator has two columns named " + column.name() + ".", "");
            }
        }
    }

    private static long midnight(String day) {
        try {
            LocalDate date = LocalDate.parse(day);
            if (date.getYear() >= 1600 && date.getYear() <= 4999) {
                return date.atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli();
            }
            throw new Refusal(ErrorCode.INVALID_INPUT, "A generator starts between the years 1600 and 4999.", "");
        } catch (DateTimeParseException e) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "'" + day + "' is not a day.", "Write it as 2025-01-31.");
        }
    }

    public long startMillis() {
        return midnight(start);
    }

    public Optional<Recipe> column(Identifier name) {
        return columns.stream().filter(column -> column.name().equals(name)).findFirst();
    }

    public Generator withRows(int count) {
        return new Generator(seed, count, start, span, columns);
    }

    public Generator withTime(String firstDay, TimeSpan length) {
        return new Generator(seed, rows, firstDay, length, columns);
    }

    public Generator withColumns(List<Recipe> recipes) {
        return new Generator(seed, rows, start, span, recipes);
    }
}
