package keywright.workspace;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Stream;
import keywright.analysis.cost.PlannedQuery;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.ReadWork;
import keywright.analysis.cost.ReplicaOperations;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.Write;
import keywright.concurrent.Cancellation;
import keywright.data.dataset.Origin;
import keywright.data.model.ColumnOwner;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.engine.plan.Plan;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.WritePlan;
import keywright.language.schema.Table;

/** Works out the {@link QueryCost}s of a snapshot. This may be slow, as its other questions are. */
public final class QueryCosts {
    private static final double ROWS_IN_AN_OPERATION = 100;

    private final Snapshot snapshot;
    private final Project project;
    private final PlannedWorkload workload;

    QueryCosts(Snapshot snapshot, PlannedWorkload workload) {
        this.snapshot = snapshot;
        this.project = snapshot.project();
        this.workload = workload;
    }

    /** Those of the saved queries, and then those of the writes that only the model tells of. */
    public List<QueryCost> all() {
        return Stream.concat(
                        workload.saved().stream().map(saved -> of(saved.query(), saved.plan(), false)),
                        project.schema().tables().stream()
                                .filter(table -> !table.isView())
                                .flatMap(this::implied))
                .toList();
    }

    /** That of a query which is not saved. */
    public QueryCost of(SavedQuery query) {
        return of(query, workload.plan(query), false);
    }

    private QueryCost of(SavedQuery query, Plan plan, boolean implied) {
        Cancellation.check();
        Optional<ReadEstimate> estimate =
                plan instanceof ReadPlan ? snapshot.statements().estimate(query) : Optional.empty();
        OptionalDouble rate = query.rate() == null ? rateFromModel(query, plan) : OptionalDouble.of(query.rate());
        return new QueryCost(
                query,
                implied,
                plan,
                estimate,
                partitions(query, plan, estimate),
                rate,
                operations(query, plan, estimate),
                plan.tables().stream().findFirst().flatMap(this::partitionOwner));
    }

    private static OptionalLong partitions(SavedQuery query, Plan plan, Optional<ReadEstimate> estimate) {
        if (plan instanceof ReadPlan read) {
            OptionalLong named = estimate.map(ReadEstimate::partitions).orElse(OptionalLong.empty());
            return named.isPresent() || !read.partitions().isNamed() ? named : OptionalLong.of(query.listValues());
        }
        return plan.writes().stream().mapToLong(write -> named(query, write)).reduce(Long::sum);
    }

    private static long named(SavedQuery query, WritePlan write) {
        return write.partitions().count().orElse(requireNonNullElse(query.listLength(), 1));
    }

    /** An operation reads a slice of a partition, so a long slice counts as several. */
    private OptionalDouble operations(SavedQuery query, Plan plan, Optional<ReadEstimate> estimate) {
        Optional<ReadWork> read = estimate.flatMap(ReadEstimate::atFullSize).map(ReadEstimate.Cases::typical);
        if (read.isEmpty() && plan.writes().isEmpty()) {
            return OptionalDouble.empty();
        }
        double operations = ReplicaOperations.of(
                        new PlannedQuery(query, plan), estimate, project.schema(), project.cluster())
                .total();
        double rowsEach = read.map(work ->
                        (double) (work.rowsRead() + work.tombstones()) / (double) Math.max(1, work.partitions()))
                .orElse(0.0);
        return OptionalDouble.of(operations * Math.max(1, rowsEach / ROWS_IN_AN_OPERATION));
    }

    /** A write without a rate runs as often as its table's entity needs it to. */
    private OptionalDouble rateFromModel(SavedQuery query, Plan plan) {
        return plan.tables().stream()
                .flatMapToDouble(table -> ratedWrites(table)
                        .filter(write -> write.statement().query().equals(Optional.of(query.name())))
                        .flatMapToDouble(write -> write.perSecond().stream())
                        .reduce(Double::sum)
                        .stream())
                .max();
    }

    /** A rate that is only assumed would pass for a share of the work, so it counts as unknown. */
    private Stream<Write> ratedWrites(Table table) {
        boolean known = project.entityOf(table.id())
                .flatMap(entity -> entity.fact(Quantity.PER_SECOND))
                .filter(rate -> !rate.isAssumed())
                .isPresent();
        return (known ? snapshot.forecaster(table) : Optional.<Forecaster>empty())
                .stream()
                        .flatMap(forecaster -> forecaster.writes().all().stream())
                        .filter(write -> write.perSecond().orElse(0) > 0);
    }

    private Stream<QueryCost> implied(Table table) {
        return ratedWrites(table)
                .filter(write -> write.statement().query().isEmpty())
                .map(write -> ImpliedWrites.asQuery(table, write))
                .map(query -> of(query, workload.plan(query), true));
    }

    private Optional<String> partitionOwner(Table table) {
        Optional<Entity> held = project.entityOf(table.id());
        if (held.isEmpty() || table.partitionKey().size() != 1) {
            return Optional.empty();
        }
        Origin origin = project.feed(table.id())
                .orElseThrow()
                .origin(table.partitionKey().get(0).name());
        return ColumnOwner.chain(project.model(), held.get(), origin.source()).stream()
                .filter(owner -> origin instanceof Origin.Copy
                        && owner.entity().identity().equals(List.of(owner.column())))
                .map(owner -> owner.entity().name())
                .findFirst();
    }
}
