package keywright.workspace;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.forecast.Write;
import keywright.engine.plan.WritePlan;
import keywright.language.schema.Column;
import keywright.language.schema.Table;

/** Spells out, as a statement, a write that only the model's facts tell of. */
final class ImpliedWrites {
    private ImpliedWrites() {}

    static SavedQuery asQuery(Table table, Write write) {
        String verb = switch (write.effect()) {
            case ADDS -> "Write ";
            case EDITS -> "Edit ";
            case DELETES -> "Delete from ";
        };
        double rate = write.perSecond().orElseThrow();
        return new SavedQuery(verb + table.name().text(), cql(table, write), table.keyspace())
                .withRates(rate, write.peakFactor() > 1 ? rate * write.peakFactor() : null);
    }

    private static String cql(Table table, Write write) {
        if (write.effect() == Write.Effect.DELETES) {
            return "DELETE FROM " + table.name()
                    + where(table, write.statement().deletion().orElse(Write.Reach.ROWS));
        }
        if (write.statement().kind() == WritePlan.Kind.INSERT
                || table.valueColumns().isEmpty()) {
            return "INSERT INTO " + table.name() + " (" + Column.names(table.columns()) + ") VALUES ("
                    + String.join(", ", Collections.nCopies(table.columns().size(), "?")) + ")";
        }
        String changes = table.valueColumns().stream()
                .map(column -> column.name() + (table.hasCounters() ? " = " + column.name() + " + ?" : " = ?"))
                .collect(joining(", "));
        return "UPDATE " + table.name() + " SET " + changes + where(table, Write.Reach.ROWS);
    }

    private static String where(Table table, Write.Reach reach) {
        Stream<String> fixed = (reach == Write.Reach.ROWS ? table.keyColumns() : table.partitionKey())
                .stream().map(column -> column.name() + " = ?");
        Stream<String> range = table.clusteringColumns().stream()
                .limit(reach == Write.Reach.RANGE ? 1 : 0)
                .map(column -> column.name() + " < ?");
        return Stream.concat(fixed, range).collect(joining(" AND ", " WHERE ", ""));
    }
}
