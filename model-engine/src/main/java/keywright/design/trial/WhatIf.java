package keywright.design.trial;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import keywright.analysis.forecast.FactSheet;
import keywright.analysis.ring.Cluster;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.data.model.Unit;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Names;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.language.schema.TableOptions;
import org.jspecify.annotations.Nullable;

/**
 * Changes to try on a whole design, to see what they do to its capacity.
 *
 * @param traffic what every rate is multiplied by
 * @param ttl for every table that gains rows with time, unless its own is shorter
 * @param replicationFactor for every keyspace, in each datacenter that it has
 * @param anotherDatacenter one more that is like the first, and has as many replicas
 */
public record WhatIf(double traffic, Optional<Duration> ttl, OptionalInt replicationFactor, boolean anotherDatacenter) {
    public static final WhatIf NOTHING = new WhatIf(1, Optional.empty(), OptionalInt.empty(), false);

    private static final double MOST_TRAFFIC = 1e6;
    private static final int MOST_REPLICAS = 100;
    private static final List<Quantity> RATES = List.of(
            Quantity.PER_SECOND, Quantity.PEAK_PER_SECOND, Quantity.EDITS_PER_SECOND, Quantity.DELETES_PER_SECOND);

    public WhatIf {
        require(
                traffic > 0 && traffic <= MOST_TRAFFIC,
                "The traffic must be above 0, and at most a million times the model's.");
        require(
                ttl.stream().allMatch(kept -> kept.toSeconds() > 0 && kept.toSeconds() <= TableOptions.LONGEST_TTL),
                "A TTL must be from a second to 20 years.");
        require(
                replicationFactor.stream().allMatch(factor -> factor > 0 && factor <= MOST_REPLICAS),
                "A replication factor must be from 1 to " + MOST_REPLICAS + ".");
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new Refusal(ErrorCode.INVALID_INPUT, problem, "");
        }
    }

    /** Reads {@code 10}, {@code 10x} or {@code 10×}. */
    public static double parseTraffic(String text) {
        return Unit.COUNT.parse(text.replaceFirst("[xX×]$", ""));
    }

    public WhatIf withTraffic(double times) {
        return new WhatIf(times, ttl, replicationFactor, anotherDatacenter);
    }

    public WhatIf withTtl(Optional<Duration> kept) {
        return new WhatIf(traffic, kept, replicationFactor, anotherDatacenter);
    }

    public WhatIf withReplicationFactor(OptionalInt factor) {
        return new WhatIf(traffic, ttl, factor, anotherDatacenter);
    }

    public WhatIf withAnotherDatacenter(boolean added) {
        return new WhatIf(traffic, ttl, replicationFactor, added);
    }

    /** The edit also states the horizon, which a TTL would otherwise move. */
    public Edit at(Duration horizon) {
        return new Edit("Try a change", (project, ids) -> {
            Project tried =
                    project.withModel(project.model().with(FactKey.HORIZON, Fact.stated((double) horizon.toSeconds())));
            tried = traffic == 1 ? tried : busier(tried);
            tried = ttl.isEmpty() ? tried : expiring(tried, ttl.get().toSeconds());
            tried = replicationFactor.isEmpty() ? tried : replicated(tried, this::withFactor);
            return anotherDatacenter ? extended(tried) : tried;
        });
    }

    private Project busier(Project project) {
        ApplicationModel model = project.model();
        FactSheet sheet = new FactSheet(model);
        for (Entity entity : project.entities()) {
            for (Quantity rate : RATES) {
                Optional<Fact> known = sheet.fact(FactKey.of(entity, rate), null);
                if (known.isPresent()) {
                    Fact fact = known.get();
                    model = model.with(
                            FactKey.of(entity, rate),
                            new Fact(
                                    fact.value() * traffic,
                                    fact.low() * traffic,
                                    fact.high() * traffic,
                                    fact.source()));
                }
            }
        }
        return project.withModel(model)
                .withQueries(project.queries().stream()
                        .map(query -> query.withRates(scaled(query.rate()), scaled(query.peakRate())))
                        .toList());
    }

    private @Nullable Double scaled(@Nullable Double rate) {
        return rate == null ? null : rate * traffic;
    }

    private static Project expiring(Project project, long seconds) {
        Schema schema = project.schema();
        for (Table table : project.schema().tables()) {
            int own = table.options().defaultTimeToLive();
            boolean grows = project.entityOf(table.id())
                    .filter(entity -> entity.facts().has(Quantity.PER_SECOND) || entity.time() != null)
                    .isPresent();
            if (grows && !table.isView() && !table.hasCounters() && (own == 0 || own > seconds)) {
                schema = schema.with(schema.keyspaceOf(table)
                        .withTable(table.withOptions(
                                table.options().with(TableOption.DEFAULT_TIME_TO_LIVE, Long.toString(seconds)))));
            }
        }
        return project.withSchema(schema);
    }

    private static Project replicated(Project project, UnaryOperator<Replication> change) {
        return project.withSchema(new Schema(project.schema().keyspaces().stream()
                .map(keyspace -> keyspace.withReplication(change.apply(keyspace.replication())))
                .toList()));
    }

    private Replication withFactor(Replication replication) {
        if (replication instanceof Replication.Simple) {
            return new Replication.Simple(replicationFactor.orElseThrow());
        }
        SortedMap<String, Integer> factors = new TreeMap<>(replication.factors());
        factors.replaceAll((datacenter, old) -> old == 0 ? 0 : replicationFactor.orElseThrow());
        return new Replication.NetworkTopology(factors);
    }

    private static Project extended(Project project) {
        List<Cluster.Datacenter> datacenters = new ArrayList<>(project.cluster().datacentersFor(project.schema()));
        if (datacenters.isEmpty()) {
            return project;
        }
        Cluster.Datacenter first = datacenters.get(0);
        String name = Names.free(
                        first.name(),
                        taken -> datacenters.stream()
                                .anyMatch(each -> each.name().equals(taken.text())))
                .text();
        datacenters.add(new Cluster.Datacenter(name, first.nodes(), first.racks(), first.diskPerNode()));
        return replicated(project, replication -> {
                    if (replication instanceof Replication.Simple simple) {
                        return Replication.NetworkTopology.everywhere(simple.factor());
                    }
                    SortedMap<String, Integer> factors = new TreeMap<>(replication.factors());
                    factors.put(name, ((Replication.NetworkTopology) replication).factorIn(first.name()));
                    return new Replication.NetworkTopology(factors);
                })
                .withCluster(project.cluster()
                        .reshaped(datacenters, project.cluster().vnodes()));
    }
}
