package keywright.advice.query;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.language.schema.Direction;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/**
 * A read, as one describes it who does not write CQL.
 *
 * @param equal the columns whose values the application knows
 * @param range the column that it bounds at both ends
 * @param limit the most rows that it wants
 */
public record ReadDescription(
        Table from, List<Identifier> equal, Optional<Identifier> range, Optional<Order> order, OptionalInt limit) {
    /** How the rows are sorted. */
    public record Order(Identifier column, Direction direction) {}

    public String cql() {
        List<String> tests = new ArrayList<>();
        equal.forEach(column -> tests.add(column + " = ?"));
        range.ifPresent(column -> tests.add(column + " >= ? AND " + column + " < ?"));
        return "SELECT * FROM " + from.name()
                + (tests.isEmpty() ? "" : " WHERE " + String.join(" AND ", tests))
                + order.map(by -> " ORDER BY " + by.column() + (by.direction() == Direction.DESC ? " DESC" : ""))
                        .orElse("")
                + (limit.isPresent() ? " LIMIT " + limit.getAsInt() : "")
                + ";";
    }

    /** The query, under a name that says what it asks by if it is given none. */
    public SavedQuery query(String name) {
        String by = Stream.of(equal.stream(), range.stream(), order.map(Order::column).stream())
                .flatMap(columns -> columns)
                .distinct()
                .map(Identifier::text)
                .collect(joining(", "));
        return new SavedQuery(name.isBlank() ? "By " + by : name.strip(), cql(), from.keyspace());
    }
}
