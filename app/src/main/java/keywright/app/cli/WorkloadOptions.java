package keywright.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import keywright.data.model.Contradiction;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.data.model.Sample;
import keywright.design.project.Project;
import keywright.design.proposal.EntityTable;
import keywright.design.proposal.ModelProposal;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import keywright.storage.records.ColumnNames;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How production differs from the data. Each option that is given overrides what a project says. */
final class WorkloadOptions {
    @Option(names = "--time", paramLabel = "COLUMN", description = "The column that says when each record was written.")
    private @Nullable String time;

    @Option(
            names = "--rate",
            paramLabel = "N",
            description = "Writes a second in production. With --time, it gives a projection.")
    private @Nullable String rate;

    @Option(names = "--peak", paramLabel = "N", description = "Writes a second at the busiest moment.")
    private @Nullable String peak;

    @Option(names = "--keep", paramLabel = "SPAN", description = "How long a record is kept, such as 90d or 12h.")
    private @Nullable String keep;

    @Option(names = "--complete", description = "The data is all there will be, and not a sample.")
    private boolean complete;

    @Option(
            names = "--sampled",
            description = "The records are a random sample of production's: the same keys, each busier.")
    private boolean sampled;

    @Option(
            names = "--count",
            paramLabel = "COLUMN=N",
            description = "Production has N values of this column, such as user=5M. It may be repeated.")
    private List<String> counts = new ArrayList<>();

    @Option(names = "--nodes", paramLabel = "N", description = "Nodes in each datacenter. The default is 6.")
    private @Nullable Integer nodes;

    @Option(
            names = "--rf",
            paramLabel = "N",
            description = "The replication factor. The default is the keyspace's, or 3.")
    private @Nullable Integer factor;

    Project applyTo(Project project) {
        if ((nodes != null && nodes < 1) || (factor != null && factor < 1)) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "--nodes and --rf must be at least 1.", "");
        }
        if (sampled && complete) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, "The records cannot be both --sampled and --complete.", "Leave one out.");
        }
        Project loaded = project.withEntities(project.entities().stream()
                .map(entity -> isMeant(entity, project) ? applyTo(entity) : entity)
                .toList());
        for (String count : counts) {
            loaded = CountOption.parse(count).applyTo(loaded);
        }
        List<Keyspace> keyspaces = project.schema().keyspaces();
        if (factor != null) {
            int copies = factor;
            loaded = loaded.withSchema(new Schema(keyspaces.stream()
                    .map(keyspace -> keyspace.withReplication(with(copies, keyspace.replication())))
                    .toList()));
        }
        if (nodes != null && !keyspaces.isEmpty()) {
            loaded = loaded.withCluster(
                    project.cluster().withNodes(nodes, keyspaces.get(0).replication()));
        }
        return loaded;
    }

    /** Where all entities are guesses, the options describe those that are taken to keep coming. */
    private static boolean isMeant(Entity entity, Project project) {
        return !ModelProposal.isOnlyGuessed(entity)
                || (project.entities().stream().allMatch(ModelProposal::isOnlyGuessed)
                        && EntityTable.tablesOf(project, entity).findAny().isPresent()
                        && entity.keepsComing());
    }

    private Entity applyTo(Entity entity) {
        Entity loaded = entity.withComplete(complete || entity.complete());
        Sample sample = loaded.sample();
        if (sampled && sample != null) {
            loaded = loaded.withSample(sample.withCoverage(Sample.Coverage.RANDOM));
        }
        if (time != null) {
            loaded = loaded.withTime(new Identifier(ColumnNames.plain(time)));
        }
        if (rate != null) {
            loaded = loaded.with(Quantity.PER_SECOND, Quantity.PER_SECOND.parse(rate));
        }
        if (rate != null || peak != null) {
            loaded = loaded.with(Quantity.PEAK_PER_SECOND, peak == null ? null : Quantity.PEAK_PER_SECOND.parse(peak));
            Contradiction.refuseAmong(loaded);
        }
        return keep == null ? loaded : loaded.with(Quantity.KEEP, Quantity.KEEP.parse(keep));
    }

    private static Replication with(int copies, Replication replication) {
        if (replication instanceof Replication.NetworkTopology topology) {
            SortedMap<String, Integer> factors = new TreeMap<>(topology.factors());
            factors.replaceAll((datacenter, old) -> copies);
            return new Replication.NetworkTopology(factors);
        }
        return new Replication.Simple(copies);
    }
}
