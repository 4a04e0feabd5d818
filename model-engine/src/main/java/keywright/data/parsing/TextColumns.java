package keywright.data.parsing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.records.TextTable;
import org.jspecify.annotations.Nullable;

/**
 * Gives the columns of a file their meaning. Columns are known by their place. Any thread may use it.
 *
 * <p>Unless the null markers are given, {@code NA}, {@code null} and their like are no value in a column of numbers or
 * dates, but text in a column of text, where only {@code \N} is no value. The exception is a file that has no empty
 * field and writes such a marker among its numbers or dates: that marker is then no value anywhere.
 */
public final class TextColumns {
    private static final String ALWAYS_NULL = "\\N";
    private static final List<String> FILE_WIDE_NULLS = List.of("NA", "N/A", "#N/A", "NULL", "null");

    private final List<TextColumn> columns = new ArrayList<>();
    private final @Nullable List<String> givenNulls;
    private final boolean isJson;

    /** Messages say where a record stands in the words of {@code places}. */
    public TextColumns(TextTable table, ValueFormat spelling, IntFunction<String> places) {
        String separator = table.layout().separator();
        List<String> given = spelling.nulls();
        givenNulls = given;
        isJson = separator == null;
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

    /** The first type that holds all of a column's values as they are written. */
    public CqlType inferredType(int column) {
        return columns.get(column).inferredType();
    }

    /** A sentence on a column's inferred type: why it is no number or date, or that two of its values are near twins. */
    public Optional<String> remark(int column) {
        return columns.get(column).remark();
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
        return column.readString(type, nullsAmongText(column).toList());
    }

    private Stream<String> nullsAmongText(TextColumn column) {
        if (givenNulls != null || isJson) {
            return givenNulls == null ? Stream.empty() : givenNulls.stream().filter(marker -> !marker.isEmpty());
        }
        return Stream.concat(
                Stream.of(ALWAYS_NULL),
                FILE_WIDE_NULLS.stream().filter(marker -> holds(column, marker) && isFileWide(marker)));
    }

    private boolean isFileWide(String marker) {
        return columns.stream().allMatch(column -> column.text().unsetCount() == 0)
                && columns.stream()
                        .anyMatch(column -> holds(column, marker) && column.inferredType() != NativeType.TEXT);
    }

    private static boolean holds(TextColumn column, String text) {
        return column.text().dictionary().find(Bytes.utf8(text)).isPresent();
    }
}
