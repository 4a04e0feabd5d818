package keywright.network.server;

import com.datastax.oss.protocol.internal.response.event.SchemaChangeEvent;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Outcome;
import keywright.engine.system.QueryTraces;
import keywright.language.schema.Schema;
import keywright.network.server.learn.QueryLog;
import keywright.workspace.Sandbox;

/** What all connections share: the engine, the prepared statements, what has been learned, and who is connected. */
final class ServedNode {
    private final Sandbox sandbox;
    private final QueryLog log;
    private final PreparedStatements prepared = new PreparedStatements();
    private final QueryTraces traces = new QueryTraces();
    private final Set<ClientConnection> connections = ConcurrentHashMap.newKeySet();

    ServedNode(Sandbox sandbox) {
        this.sandbox = sandbox;
        log = new QueryLog(sandbox);
    }

    Engine engine() {
        return sandbox.engine();
    }

    QueryLog log() {
        return log;
    }

    PreparedStatements prepared() {
        return prepared;
    }

    QueryTraces traces() {
        return traces;
    }

    Set<ClientConnection> connections() {
        return connections;
    }

    /** Runs DDL, and tells the clients that listen. The first event is handed to the caller too, if there is any. */
    synchronized Outcome changeSchema(Supplier<Outcome> statement, Consumer<SchemaChangeEvent> first) {
        Schema before = engine().schema();
        Outcome outcome = statement.get();
        if (outcome instanceof Outcome.SchemaChanged changed) {
            sandbox.forgetDroppedSince(before);
            List<SchemaChangeEvent> events = SchemaEvents.between(before, changed.schema());
            events.stream().findFirst().ifPresent(first);
            connections.forEach(connection -> events.forEach(connection::announce));
        }
        return outcome;
    }
}
