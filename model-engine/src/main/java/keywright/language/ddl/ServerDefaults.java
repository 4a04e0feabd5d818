package keywright.language.ddl;

import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import keywright.language.schema.Replication;
import keywright.language.schema.TableId;
import keywright.language.types.Values;

/** What a server adds to a design when it stores it. The embedded engine poses as one node with default settings. */
final class ServerDefaults {
    private static final String DATACENTER = "datacenter1";

    private ServerDefaults() {}

    static UUID id(TableId table) {
        return UUID.nameUUIDFromBytes(Values.ofLong(table.value()).array());
    }

    /**
     * The replication options as a server stores them: a factor that names no datacenter is given to this node's
     * datacenter.
     */
    static SortedMap<String, String> factors(Replication replication) {
        SortedMap<String, Integer> factors = new TreeMap<>(replication.factors());
        if (replication instanceof Replication.NetworkTopology topology) {
            factors.put(DATACENTER, topology.factorIn(DATACENTER));
            factors.remove(Replication.FACTOR);
            factors.values().removeIf(factor -> factor == 0);
        }
        SortedMap<String, String> texts = new TreeMap<>();
        factors.forEach((name, factor) -> texts.put(name, factor.toString()));
        return texts;
    }
}
