package keywright.network.server.learn;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.analysis.findings.Finding;
import keywright.data.model.Consistency;
import keywright.engine.execute.ReadCost;

/**
 * A query that clients have sent.
 *
 * @param cql without values, and with the keyspace of each table
 * @param count how often it was sent. Further pages of a read do not count.
 * @param failures how many of those were refused
 * @param rate runs a second, over about the last ten seconds
 * @param levels the consistency levels that it ran at
 * @param cost what all its runs have read together; empty for a write
 * @param findings the worst first
 */
public record LearnedQuery(
        String cql,
        long count,
        long failures,
        double rate,
        Set<Consistency> levels,
        Optional<ReadCost> cost,
        Instant lastSeen,
        List<Finding> findings) {}
