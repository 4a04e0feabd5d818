package keywright.advice.key;

import static java.util.Comparator.comparing;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.advice.query.FedTable;
import keywright.analysis.forecast.Forecaster;
import keywright.data.dataset.Origin;
import keywright.data.model.Distribution;
import keywright.data.model.Entity;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Column;
import keywright.language.schema.Direction;
import keywright.language.types.NativeType;
import keywright.workspace.Snapshot;

/** What the facts of an entity without a sample say of a key's columns. */
final class FactEvidence implements ColumnEvidence {
    private final FedTable table;
    private final Entity entity;

    private final Forecaster forecaster;

    /** Its rows are the entity's instances, whatever the table's key is today. */
    FactEvidence(Snapshot snapshot, FedTable table, Entity entity) {
        this.table = table;
        this.entity = entity;

        forecaster = snapshot.forecasterOfInstances(table.table());
    }

    private List<Column> columnsOf(Stream<Origin> parts) {
        return parts.flatMap(part -> table.column(part).stream()).toList();
    }

    @Override
    public FedTable table() {
        return table;
    }

    /** The identity if there is one; and else an id, today's key, or a new id. */
    @Override
    public List<List<TrialKey.Ordered>> endings(TrialKey outline, Optional<Column> clock) {
        List<Column> taken = columnsOf(outline.parts());
        List<Column> today = table.table().keyColumns().stream()
                .filter(column -> !table.isDerived(column) || table.part(column) instanceof Origin.NewId)
                .toList();
        List<Column> identity = entity.identity().stream()
                .flatMap(column -> table.holding(column).stream())
                .toList();
        Stream<List<Column>> ids = table.table().columns().stream()
                .filter(column -> identity.isEmpty()
                        && column.type() instanceof NativeType
                        && !column.isStatic()
                        && isAlwaysSet(column))
                .filter(column -> today.contains(column) || IdentitySearch.isNamedAsId(column))
                .sorted(comparing(column -> !today.contains(column)))
                .map(List::of);
        Optional<List<Column>> natural = Stream.of(Stream.of(identity), ids, Stream.of(concat(today, identity)))
                .flatMap(Function.identity())
                .filter(ending -> forecaster.identifies(concat(taken, ending)))
                .findFirst();
        Optional<Column> lead =
                clock.filter(time -> outline.clustering().isEmpty() && (identity.isEmpty() || today.contains(time)));
        if (natural.isPresent()) {
            boolean needsRows = !forecaster.identifies(taken);
            return List.of(RowIdentity.inOrder(
                    table,
                    outline,
                    concat(lead.filter(time -> needsRows).stream().toList(), natural.get())));
        }
        return List.of(clock.map(time -> Stream.concat(
                                RowIdentity.inOrder(
                                        table, outline, lead.stream().toList())
                                        .stream(),
                                Stream.of(new TrialKey.Ordered(
                                        new Origin.NewId(table.source(time.name())), Direction.ASC)))
                        .toList())
                .orElseGet(() -> RowIdentity.inOrder(table, outline, today)));
    }

    private static List<Column> concat(List<Column> first, List<Column> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    @Override
    public boolean identifies(List<Column> columns) {
        return forecaster.identifies(columns);
    }

    @Override
    public boolean isAlwaysSet(Column column) {
        return forecaster.valuesOf(column).orElseThrow().nullShare() == 0;
    }

    @Override
    public double variety(Column column) {
        return forecaster.groupedBy(List.of(column)).orElseThrow().groups();
    }

    @Override
    public Duration tick(Column time) {
        return Duration.ofMillis(entity.attribute(table.source(time.name()))
                .map(attribute -> attribute.recipe() instanceof Distribution.Clock clock
                        ? clock.precision().millis()
                        : 1)
                .orElse(1));
    }

    @Override
    public double secondsCovered(Column time) {
        return forecaster.history();
    }
}
