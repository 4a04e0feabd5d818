package keywright.conformance.database;

import com.datastax.oss.driver.api.core.DriverException;
import com.datastax.oss.driver.api.core.cql.ColumnDefinitions;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.servererrors.AlreadyExistsException;
import java.util.List;
import java.util.stream.StreamSupport;
import keywright.network.cluster.DriverTypes;

/**
 * What the protocol carried for one statement, besides its rows.
 *
 * @param metadata of the prepared statement; empty if it was not prepared
 * @param error the kind of error, with the fields that the driver shows; empty if there was none
 */
public record Exchange(String metadata, String error) {
    static final Exchange NONE = new Exchange("", "");

    static Exchange of(PreparedStatement prepared) {
        return new Exchange(
                "markers " + describe(prepared.getVariableDefinitions()) + ", partition key "
                        + prepared.getPartitionKeyIndices() + ", columns "
                        + describe(prepared.getResultSetDefinitions()),
                "");
    }

    Exchange failedWith(DriverException failure) {
        String fields = failure instanceof AlreadyExistsException ? ": " + failure.getMessage() : "";
        return new Exchange(metadata, failure.getClass().getSimpleName() + fields);
    }

    /** A statement that fails may do so when it is prepared or when it runs. */
    public boolean agreesWith(Exchange other) {
        return error.equals(other.error)
                && (metadata.equals(other.metadata) || metadata.isEmpty() || other.metadata.isEmpty());
    }

    private static List<String> describe(ColumnDefinitions columns) {
        return StreamSupport.stream(columns.spliterator(), false)
                .map(column -> column.getKeyspace() + "." + column.getTable() + "." + column.getName() + " "
                        + DriverTypes.toKeywright(column.getType()))
                .toList();
    }

    @Override
    public String toString() {
        return (metadata + " " + error).strip();
    }
}
