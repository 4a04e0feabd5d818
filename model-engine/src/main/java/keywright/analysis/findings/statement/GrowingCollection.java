package keywright.analysis.findings.statement;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.findings.workload.WriteShape;
import keywright.analysis.forecast.CollectionChanges;
import keywright.analysis.forecast.GrownCollection;
import keywright.analysis.sstable.DescribedSizes;
import keywright.data.model.Population;
import keywright.engine.plan.ColumnOperation;
import keywright.engine.plan.WritePlan;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.storage.ByteSize;

/** A statement adds to a collection from which nothing takes away, so that one row grows for as long as it is written. */
public final class GrowingCollection implements StatementCheck {
    private static final String ADVICE =
            "Give each element a row of its own, under a clustering column and a time bucket.";

    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.judgeWrites(write -> write.plan().changes().stream()
                .map(ColumnOperation::column)
                .filter(column -> CollectionChanges.of(write.plan()).grown().contains(column.id()))
                .filter(column -> facts.writesTo(write.plan().table()).shapes().stream()
                        .noneMatch(other -> other.trimmed().contains(column.id())))
                .findFirst()
                .flatMap(column -> judge(column, write.plan(), facts, limits)));
    }

    private static Optional<Verdict> judge(Column column, WritePlan write, StatementFacts facts, Thresholds limits) {
        Optional<TableFacts> table =
                facts.tableFacts().filter(known -> known.table().equals(write.table()));
        Optional<DescribedSizes.ValueFacts> values =
                table.flatMap(known -> known.forecaster().valuesOf(column));
        if (values.filter(known -> known.appended() > 0).isPresent()) {
            return Optional.empty();
        }
        OptionalInt ttl = WriteShape.ttlOf(write);
        double seconds = Math.min(
                table.map(known -> known.forecaster().history()).orElse(Population.YEAR),
                ttl.orElse(0) == 0 ? Double.POSITIVE_INFINITY : ttl.getAsInt());
        double most = limits.get(Threshold.COLLECTION_ELEMENTS);
        boolean mayEnd = ttl.isEmpty()
                || facts.writesTo(write.table()).shapes().stream()
                        .anyMatch(other -> other.deletes() && other.changed().contains(column.id()));
        Optional<GrownCollection> grown = facts.rate()
                .flatMap(rate -> table.flatMap(known -> known.forecaster().grown().stream()
                                .filter(each -> each.column().equals(column))
                                .findFirst())
                        .or(() -> Optional.of(
                                        new GrownCollection(column, rate * seconds, rate * seconds, 0, seconds, mayEnd))
                                .filter(all -> CollectionChanges.of(write).oneRow())));
        if (grown.isEmpty()) {
            return Optional.of(unmeasured(column, write.table(), most, seconds))
                    .filter(note -> !write.markers().isEmpty());
        }
        return grown.filter(known -> known.inBusiestRow() > most).map(known -> measured(known, mayEnd));
    }

    private static Verdict measured(GrownCollection grown, boolean mayEnd) {
        String elements = Phrases.roughly(grown.inBusiestRow());
        String bytes =
                grown.bytesEach() == 0 ? "" : ", in " + new ByteSize(Math.round(grown.bytesInBusiestRow())) + ",";
        return new Verdict(
                mayEnd ? Severity.INFO : Severity.WARNING,
                grown.column().name() + " grows to " + elements + " elements",
                "Each run adds to " + grown.column().name()
                        + ", and nothing takes elements away. If each is new, the busiest row has about " + elements
                        + bytes
                        + " after " + Amounts.duration(Duration.ofSeconds(Math.round(grown.seconds())))
                        + (mayEnd ? ", unless it is deleted or expires before" : "")
                        + ". A collection is read whole, without paging.",
                ADVICE,
                grown.inBusiestRow());
    }

    private static Verdict unmeasured(Column column, Table table, double most, double seconds) {
        return new Verdict(
                        Severity.INFO,
                        column.name() + " only grows",
                        "Statements add to " + table.name() + "." + column.name()
                                + ", and none takes elements away. It passes "
                                + Amounts.count(Math.round(most), "element") + " within "
                                + Amounts.duration(Duration.ofSeconds(Math.round(seconds))) + " above "
                                + Phrases.writes(most / seconds) + " to one row.",
                        "Give the statement's rate and the number of rows to see whether it matters.",
                        0)
                .asShared();
    }
}
