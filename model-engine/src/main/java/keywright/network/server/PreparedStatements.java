package keywright.network.server;

import com.datastax.oss.protocol.internal.Message;
import com.datastax.oss.protocol.internal.response.error.Unprepared;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keywright.engine.plan.Plan;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;

/** The statements that clients have prepared, by id, shared by all connections. The least used make room for new ones. */
final class PreparedStatements {
    /** In characters of CQL. A parsed and planned statement takes some hundred times that in bytes. */
    private static final long CAPACITY = 2_000_000;

    /**
     * A statement, and its tables as they were when it was prepared.
     *
     * @param hasChangedColumns whether some client may hold other result columns under the same id
     */
    record Entry(Bytes id, ClientStatement statement, List<Table> tables, Bytes resultId, boolean hasChangedColumns) {}

    /** The statement of a request is not here, or is out of date. The client must prepare it again. */
    static final class NotPrepared extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final byte[] id;

        private NotPrepared(byte[] id) {
            super("The statement must be prepared again.", null, false, false);
            this.id = id;
        }

        Message toMessage() {
            return new Unprepared(getMessage(), id);
        }
    }

    private final Map<Bytes, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);
    private long size;

    /** A driver that prepares a statement again expects the same id, so that depends only on the text and its keyspace. */
    synchronized Entry add(ClientStatement statement, Plan plan) {
        Identifier keyspace =
                statement.isFullyQualified() ? null : statement.prepared().keyspace();
        Bytes id = ResultMessages.digest((keyspace == null ? "" : keyspace + "\n") + statement.cql());
        Bytes resultId = ResultMessages.idOf(ResultMessages.columnsOf(plan));
        Entry old = entries.remove(id);
        boolean changed =
                old != null && (old.hasChangedColumns() || !old.resultId().equals(resultId));
        size += old == null ? statement.cql().length() : 0;
        for (Iterator<Entry> eldest = entries.values().iterator(); size > CAPACITY && eldest.hasNext(); ) {
            size -= eldest.next().statement().cql().length();
            eldest.remove();
        }
        Entry entry = new Entry(id, statement, plan.tables(), resultId, changed);
        entries.put(id, entry);
        return entry;
    }

    /** Throws {@link NotPrepared} if it is unknown, or if one of its tables has changed. */
    synchronized Entry get(byte[] id, Schema schema) {
        Entry entry = entries.get(Bytes.wrap(id));
        if (entry == null || !entry.tables().stream().allMatch(table -> isCurrent(table, schema))) {
            throw new NotPrepared(id);
        }
        return entry;
    }

    private static boolean isCurrent(Table table, Schema schema) {
        return Names.isSystemKeyspace(table.keyspace())
                || schema.keyspace(table.keyspace())
                        .flatMap(keyspace -> keyspace.table(table.id()))
                        .filter(table::equals)
                        .isPresent();
    }
}
