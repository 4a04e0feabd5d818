package keywright.analysis.cost;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import keywright.analysis.partition.Basis;
import keywright.engine.plan.AccessPath;
import keywright.language.diagnostics.Amounts;

/**
 * What a read will touch, worked out without running it.
 *
 * @param partitions those that it names, with every bucket and shard that it walks for a quiet key; empty for a scan or a bound list
 * @param nodes the most that it may ask
 * @param datacenterNodes those of the datacenter that it runs in
 * @param onSample present when the table has rows
 * @param inProduction present when the table has a projection
 * @param assumptions a sentence for each thing that had to be assumed
 */
public record ReadEstimate(
        AccessPath access,
        OptionalLong partitions,
        BucketWalks walks,
        int nodes,
        int datacenterNodes,
        Optional<Cases> onSample,
        Optional<Cases> inProduction,
        List<String> assumptions) {
    /**
     * The work for a typical value of the bind markers, and for the dearest. Without markers, they are the same.
     *
     * @param tombstoneEstimates the tombstones that the dearest meets, the most first
     */
    public record Cases(ReadWork typical, ReadWork worst, List<TombstoneEstimate> tombstoneEstimates, Basis basis) {}

    /** {@code 1 of 6 nodes}, or {@code up to 3 of 6 nodes}. */
    public String nodesAsked() {
        return (nodes > 1 ? "up to " : "") + nodes + " of " + Amounts.count(datacenterNodes, "node");
    }

    /** In production if that is known, and otherwise on the sample. */
    public Optional<Cases> atFullSize() {
        return inProduction.or(() -> onSample);
    }
}
