package keywright.network.server;

import com.datastax.oss.driver.api.core.uuid.Uuids;
import com.datastax.oss.protocol.internal.Message;
import com.datastax.oss.protocol.internal.request.Execute;
import com.datastax.oss.protocol.internal.request.Prepare;
import com.datastax.oss.protocol.internal.request.Query;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import keywright.engine.execute.ReadCost;
import keywright.engine.system.QueryTraces;
import keywright.language.diagnostics.Amounts;
import org.jspecify.annotations.Nullable;

/** Writes the trace of a request, which its client then reads from {@code system_traces}. */
final class RequestTraces {
    private RequestTraces() {}

    /** Returns the trace's id. */
    static UUID record(
            ServedNode node,
            Message request,
            @Nullable ClientStatement statement,
            Instant started,
            @Nullable ReadCost cost) {
        UUID id = Uuids.timeBased();
        Map<String, String> parameters =
                statement == null ? Map.of() : Map.of("query", Response.shortened(statement.cql()));
        List<String> events = cost == null
                ? List.of("Carried out by Keywright")
                : List.of(
                        "Scanned " + Amounts.count(cost.rowsScanned(), "row") + " in "
                                + Amounts.count(cost.partitions(), "partition"),
                        // Tools look for Cassandra's words here.
                        "Read " + cost.liveRows() + " live rows and " + cost.tombstones() + " tombstone cells");
        Duration duration = Duration.between(started, node.engine().now());
        node.traces().add(new QueryTraces.Traced(id, started, duration, kindOf(request), parameters, events));
        return id;
    }

    private static String kindOf(Message request) {
        if (request instanceof Query) {
            return "Execute CQL3 query";
        }
        if (request instanceof Execute) {
            return "Execute CQL3 prepared query";
        }
        return request instanceof Prepare ? "Preparing CQL3 query" : "Execute batch of CQL3 queries";
    }
}
