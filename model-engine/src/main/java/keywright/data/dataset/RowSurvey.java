package keywright.data.dataset;

import static java.util.stream.Collectors.toSet;

import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;

/**
 * What a part of a table's rows must know of all of them, to be sized and read as if they were together.
 *
 * @param earliest the first write time, in microseconds, and {@code latest} the last
 * @param setColumns those in which some row has a value
 * @param unsetColumns those in which some row has none
 */
record RowSurvey(
        int rows,
        Optional<Keyless> keyless,
        boolean isDated,
        long earliest,
        long latest,
        Set<ColumnId> setColumns,
        Set<ColumnId> unsetColumns) {

    static RowSurvey of(TableData chunk) {
        WriteTimes times = chunk.writeTimes();
        return new RowSurvey(
                chunk.size(),
                chunk.keyless(),
                times.areKnown(),
                times.earliest(),
                times.latest(),
                columnsWhere(chunk, chunk::isEverSet),
                columnsWhere(chunk, column -> !chunk.isAlwaysSet(column)));
    }

    private static Set<ColumnId> columnsWhere(TableData chunk, Predicate<Column> test) {
        return chunk.table().columns().stream().filter(test).map(Column::id).collect(toSet());
    }

    RowSurvey followedBy(RowSurvey next) {
        RowSurvey one = isDated ? this : next;
        RowSurvey other = next.isDated ? next : one;
        return new RowSurvey(
                rows + next.rows,
                Stream.concat(keyless.stream(), next.keyless.stream()).reduce(Keyless::followedBy),
                one.isDated,
                Math.min(one.earliest, other.earliest),
                Math.max(one.latest, other.latest),
                union(setColumns, next.setColumns),
                union(unsetColumns, next.unsetColumns));
    }

    private static Set<ColumnId> union(Set<ColumnId> some, Set<ColumnId> others) {
        return Stream.concat(some.stream(), others.stream()).collect(toSet());
    }
}
