package keywright.advice.key;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import keywright.advice.query.FedTable;
import keywright.data.dataset.Records;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Column;
import keywright.language.schema.Ids;
import keywright.language.schema.Table;
import keywright.workspace.Snapshot;

/** What a search knows of the columns that a key could take: from a sample, or from facts. */
interface ColumnEvidence {
    /** Empty for a table without an entity. Throws a {@link Refusal} if no record has all of the outline's columns. */
    static Optional<ColumnEvidence> of(Snapshot snapshot, FedTable source, TrialKey outline) {
        return snapshot.project().entityOf(source.table().id()).map(entity -> {
            Ids ids = snapshot.unusedIds();
            Table table = source.table();
            for (Records.Field field : KeyTarget.spareFields(snapshot, source)) {
                table = table.withColumn(new Column(ids.nextColumn(), field.name(), field.type(), false));
            }
            FedTable wide = new FedTable(table, source.feed());
            return entity.sample() == null
                    ? new FactEvidence(snapshot, wide, entity)
                    : KeyEvidence.of(snapshot, wide, entity, outline);
        });
    }

    /** The table, with its entity's other columns. */
    FedTable table();

    /** The endings that tell the outline's rows apart, the most natural first. */
    List<List<TrialKey.Ordered>> endings(TrialKey outline, Optional<Column> clock);

    /** Whether some columns tell all records apart by design, as an id does, and not only as it happens. */
    boolean identifies(List<Column> columns);

    boolean isAlwaysSet(Column column);

    /** How many different values a column has. */
    double variety(Column column);

    /** The precision of a column of times: a day, if they are all midnights. */
    Duration tick(Column time);

    /** The seconds from the earliest to the latest value of a column of times. */
    double secondsCovered(Column time);
}
