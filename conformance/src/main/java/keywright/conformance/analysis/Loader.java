package keywright.conformance.analysis;

import static java.util.stream.Collectors.joining;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.BoundStatementBuilder;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import keywright.data.dataset.TableData;
import keywright.data.model.AbsentValues;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.storage.Bytes;

/** Writes a dataset's records to a real node as the analysis takes them to be written: one by one, at their own times. */
final class Loader {
    private static final int IN_FLIGHT = 64;

    private Loader() {}

    static void load(TableData data, CqlSession session) {
        Table table = data.table();
        List<Column> key = table.keyColumns();
        List<Column> columns =
                Stream.concat(table.valueColumns().stream(), key.stream()).toList();
        PreparedStatement write = session.prepare(
                table.hasCounters()
                        ? "UPDATE " + table.name() + " SET " + each(table.valueColumns(), "%1$s = %1$s + ?", ", ")
                                + " WHERE " + each(key, "%s = ?", " AND ")
                        : "INSERT INTO " + table.name() + " (" + Column.names(columns) + ") VALUES ("
                                + each(columns, "?", ", ") + ")");
        List<CompletableFuture<?>> pending = new ArrayList<>();
        for (int record = 0; record < data.size(); record++) {
            pending.add(session.executeAsync(bind(write, columns, data, record).build())
                    .toCompletableFuture());
            if (pending.size() == IN_FLIGHT || record == data.size() - 1) {
                pending.forEach(CompletableFuture::join);
                pending.clear();
            }
        }
    }

    private static String each(List<Column> columns, String pattern, String separator) {
        return columns.stream().map(column -> pattern.formatted(column.name())).collect(joining(separator));
    }

    private static BoundStatementBuilder bind(
            PreparedStatement write, List<Column> columns, TableData data, int record) {
        BoundStatementBuilder bound = write.boundStatementBuilder()
                .setQueryTimestamp(data.writeTimes().micros(record));
        for (int index = 0; index < columns.size(); index++) {
            Bytes value = data.column(columns.get(index).id()).coded().value(record);
            if (value != null || data.entity().nulls() == AbsentValues.BOUND) {
                bound = bound.setBytesUnsafe(index, value == null ? null : value.buffer());
            }
        }
        return bound;
    }
}
