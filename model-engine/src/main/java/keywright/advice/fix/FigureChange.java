package keywright.advice.fix;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.advice.DuplicationCost;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.ReadWork;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.partition.TableAnalysis;
import keywright.engine.plan.AccessPath;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.TableId;
import keywright.workspace.Review;
import keywright.workspace.Snapshot;
import keywright.workspace.TableReport;

/** One figure, before a fix and after it. */
public record FigureChange(String figure, String before, String after) {
    /** The figures of a table's key. */
    static Stream<FigureChange> ofTable(Review before, Review after, TableId table) {
        Sides<TableReport> reports = new Sides<>(before.table(table), after.table(table));
        Sides<KeyMetrics> figures = reports.map(TableReport::metrics);
        long held = reports.before().map(FigureChange::rows).orElse(0L);
        long left = reports.after().map(FigureChange::rows).orElse(0L);
        return Stream.of(
                        Optional.of(new FigureChange("Rows held", Amounts.count(held), Amounts.count(left)))
                                .filter(change -> left < held),
                        figures.change("Rows lost", KeyMetrics::loss),
                        figures.change(
                                "Largest partition", known -> known.largest().toString()),
                        figures.change("Hottest partition", known -> Amounts.percent(known.hottestShare())))
                .flatMap(Optional::stream);
    }

    private static long rows(TableReport report) {
        return report.analysis()
                .map(TableAnalysis::rows)
                .or(() -> report.forecast().map(future -> future.rows().rounded()))
                .orElse(0L);
    }

    /** The work of a saved read, at its dearest. */
    static Stream<FigureChange> ofQuery(Snapshot before, Snapshot after, String query) {
        Sides<ReadEstimate> estimates = new Sides<>(estimate(before, query), estimate(after, query));
        Sides<ReadWork> work = estimates.map(estimate -> estimate.atFullSize().map(ReadEstimate.Cases::worst));
        return Stream.of(
                        work.change("Rows read", known -> Amounts.brief((double) known.rowsRead())),
                        work.change("Tombstones", known -> Amounts.brief((double) known.tombstones())),
                        estimates.change("Partitions read", FigureChange::partitions),
                        estimates.change("Nodes asked", known -> Amounts.count(known.nodes())))
                .flatMap(Optional::stream);
    }

    private static String partitions(ReadEstimate estimate) {
        if (estimate.partitions().isPresent()) {
            return Amounts.count(estimate.partitions().getAsLong());
        }
        return estimate.access() == AccessPath.FULL_SCAN ? "all" : "by index";
    }

    private static Optional<ReadEstimate> estimate(Snapshot snapshot, String query) {
        return snapshot.project().query(query).flatMap(snapshot.statements()::estimate);
    }

    /** The price of the copies of a table's dataset. */
    static Stream<FigureChange> ofCopies(Review before, Review after, TableId table) {
        Sides<DuplicationCost> copies =
                new Sides<>(DuplicationCost.of(before, table), DuplicationCost.of(after, table));
        return Stream.of(
                        copies.change("Writes a record", known -> Amounts.count(known.writes())),
                        copies.change(
                                "Bytes a record", known -> known.recordBytes().toString()),
                        copies.change("Disk in all", known -> known.disk().toString()))
                .flatMap(Optional::stream);
    }

    private record Sides<T>(Optional<T> before, Optional<T> after) {
        <U> Sides<U> map(Function<T, Optional<U>> part) {
            return new Sides<>(before.flatMap(part), after.flatMap(part));
        }

        /** Empty unless it is known on both sides, and differs. */
        Optional<FigureChange> change(String figure, Function<T, String> spelling) {
            return before.flatMap(
                            old -> after.map(now -> new FigureChange(figure, spelling.apply(old), spelling.apply(now))))
                    .filter(change -> !change.before().equals(change.after()));
        }
    }
}
