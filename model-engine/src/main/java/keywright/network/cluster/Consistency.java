package keywright.network.cluster;

import com.datastax.oss.driver.api.core.DefaultConsistencyLevel;

/** How many replicas must answer, by Cassandra's own names. */
public enum Consistency {
    LOCAL_ONE,
    LOCAL_QUORUM,
    ONE,
    TWO,
    THREE,
    QUORUM,
    EACH_QUORUM,
    ALL,
    ANY,
    LOCAL_SERIAL,
    SERIAL;

    DefaultConsistencyLevel level() {
        return DefaultConsistencyLevel.valueOf(name());
    }
}
