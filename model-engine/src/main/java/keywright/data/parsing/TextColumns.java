package keywright.data.parsing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.columns.ValueColumn;
import keywright.storage.records.TextTable;
import org.jspecify.annotations.Nullable;

/**
 * Gives the columns of a file their meaning. Columns are known by their place. Any thread may use it.
 *
 * <p>Unless the null markers are given, {@code NA}, {@code null} and their like are no value in a column of numbers or
 * dates, but text in a column of text, where only {@code \N} is no value.
 */
public final class TextColumns {
    private static final String ALWAYS_NULL = "\\N";
    private static final List<String> COMMON_MARKERS = List.of("NA", "N/A", "#N/A", "NULL", "null");

    private final List<TextColumn> columns = new ArrayList<>();
    private final @Nullable List<String> givenNulls;
    /** Whether the format has a null of its own, as JSON and Parquet do. */
    private final boolean hasOwnNull;

    /** Messages say where a record stands in the words of {@code places}. */
    public TextColumns(TextTable table, ValueFormat spelling, IntFunction<String> places) {
        String separator = table.layout().separator();
        List<String> given = spelling.nulls();
        givenNulls = given;
        hasOwnNull = separator == null;
        Predicate<String> isNull =
                given == null ? DistinctTexts::isUsualNull : text -> text.isEmpty() || given.contains(text);
        List<DistinctTexts> all = table.columns().stream()
                .map(column -> new DistinctTexts(column.text().dictionary(), isNull))
                .toList();
        for (DistinctTexts own : all) {
            Notation notation = new Notation(own, all, spelling, separator);
            columns.add(new TextColumn(table.columns().get(columns.size()), own, notation, places));
        }
    }

    private TextColumns(TextColumns whole, TextColumn only) {
        givenNulls = whole.givenNulls;
        hasOwnNull = whole.hasOwnNull;
        columns.add(only);
    }

    /** Other records of one column, as column 0. Their numbers and dates are taken to be spelled as they are here. */
    public TextColumns otherRecords(int place, ValueColumn text, IntFunction<String> places) {
        return new TextColumns(this, columns.get(place).otherRecords(text, places));
    }

    /** Whether a column has a text that does not stand for a missing number or date. */
    public boolean hasValues(int place) {
        return columns.get(place).hasValues();
    }

    /** Whether a type holds all of a column's values as they are written. */
    public boolean holds(int column, NativeType type) {
        return columns.get(column).holds(type);
    }

    /** The first type that holds all of a column's values as they are written. */
    public CqlType inferredType(int column) {
        return columns.get(column).inferredType();
    }

    /**
     * A sentence on what may surprise in a column: why it is no number or date, or that two of its values are near twins.
     *
     * @param given its type, if that is not inferred
     */
    public Optional<String> remark(int place, @Nullable CqlType given) {
        TextColumn column = columns.get(place);
        if (given == null) {
            return column.remark()
                    .or(() -> column.inferredType() == NativeType.TEXT ? keptMarker(column) : Optional.empty());
        }
        return given == NativeType.TEXT ? column.nearTwins().or(() -> keptMarker(column)) : Optional.empty();
    }

    private Optional<String> keptMarker(TextColumn column) {
        return COMMON_MARKERS.stream()
                .filter(marker -> givenNulls == null && !hasOwnNull && holds(column, marker))
                .filter(marker -> columns.stream()
                        .anyMatch(other -> holds(other, marker) && other.inferredType() != NativeType.TEXT))
                .findFirst()
                .map(column::keptMarker);
    }

    /**
     * Reads the file's own text as a type. Throws a {@link keywright.language.diagnostics.Refusal} if a value can be read in two
     * ways.
     */
    public TypedColumn read(int place, CqlType type) {
        TextColumn column = columns.get(place);
        if (type != NativeType.TEXT && type != NativeType.ASCII) {
            return column.read(type);
        }
        return column.readString(type, nullsAmongText());
    }

    private List<String> nullsAmongText() {
        if (givenNulls != null) {
            return givenNulls.stream().filter(marker -> !marker.isEmpty()).toList();
        }
        return hasOwnNull ? List.of() : List.of(ALWAYS_NULL);
    }

    private static boolean holds(TextColumn column, String text) {
        return column.text().dictionary().find(Bytes.utf8(text)).isPresent();
    }
}
