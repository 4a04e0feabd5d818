package keywright.network.cluster;

import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import java.util.List;
import java.util.function.DoubleConsumer;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/** Statements that change a cluster's schema, to be run in their order. */
public record SchemaRollout(List<String> statements) {
    public SchemaRollout {
        statements = List.copyOf(statements);
    }

    /** Those that drop or truncate something, which the user must agree to. */
    public List<String> destructive() {
        return statements.stream()
                .filter(cql -> new StatementEffect(cql).danger().isPresent())
                .toList();
    }

    /**
     * Runs each once all nodes have the one before, and stops with a {@link Refusal} at the first that fails.
     *
     * @param agreed whether the user has agreed to the {@link #destructive} ones; if not, and there are any, none is run
     */
    public void applyTo(LiveCluster cluster, boolean agreed, DoubleConsumer progress) {
        cluster.connection().requireWritable();
        if (!agreed && !destructive().isEmpty()) {
            throw new Refusal(
                    ErrorCode.MISSING_INPUT, "The migration drops something, and that has not been agreed to.", "");
        }
        for (int done = 0; done < statements.size(); done++) {
            try {
                requireAgreement(cluster);
                cluster.startWriting(SimpleStatement.newInstance(statements.get(done)))
                        .await();
            } catch (Refusal refusal) {
                throw new Refusal(
                        ErrorCode.STOPPED_PARTWAY,
                        "The migration stopped at statement " + (done + 1) + " of " + statements.size()
                                + ". Those before it stay.",
                        refusal.diagnostic().message());
            }
            progress.accept((done + 1.0) / statements.size());
        }
        SchemaAgreement.await(cluster).ifPresent(obstacle -> {
            throw new Refusal(
                    ErrorCode.FAILED_ON_CLUSTER,
                    "Every statement of the migration has run, but not every node has the last one yet. " + obstacle,
                    "Wait before using what it changed.");
        });
    }

    /** Changes made while nodes disagree can leave them with different tables of one name. */
    private static void requireAgreement(LiveCluster cluster) {
        SchemaAgreement.await(cluster).ifPresent(obstacle -> {
            throw new Refusal(
                    ErrorCode.FAILED_ON_CLUSTER, obstacle, "Compare again when all nodes agree on the schema.");
        });
    }
}
