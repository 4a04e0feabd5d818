package keywright.conformance.analysis;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.TableAnalysis;
import keywright.conformance.node.ScratchFolder;
import keywright.data.dataset.Records;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.language.schema.Table;
import keywright.storage.ByteSize;

/** The largest partition of a whole audit log, and what two samples of it foretold. */
record ProjectionComparison(String key, ByteSize whole, Estimate fromOnePercent, Estimate fromFirstTenth) {
    private static final List<String> KEYS = List.of(
            "((tenant), at, id)",
            "((service), at, id)",
            "((user), at, id)",
            "((tenant, shard), at, id)",
            "((tenant, month), at, id)",
            "((tenant, day), at, id)",
            "((day), at, id)",
            "((hour), at, id)",
            "((tenant, hour), at, id)",
            "((user, day), at, id)");

    static List<ProjectionComparison> run(int records, long seed) throws IOException {
        AnalysisFixture evaluator = new AnalysisFixture();
        List<Table> tables = IntStream.range(0, KEYS.size())
                .mapToObj(index -> AuditLog.table(evaluator, "t" + index, KEYS.get(index)))
                .toList();
        SplittableRandom random = new SplittableRandom(seed).split();
        List<TableAnalysis> whole = analyses(evaluator, tables, records, seed, record -> true);
        List<TableAnalysis> thinned = analyses(evaluator, tables, records, seed, record -> random.nextInt(100) == 0);
        List<TableAnalysis> early = analyses(evaluator, tables, records, seed, record -> record < records / 10);
        return IntStream.range(0, KEYS.size())
                .mapToObj(index -> new ProjectionComparison(
                        KEYS.get(index),
                        whole.get(index).sizes().max(),
                        evaluator.forecast(thinned.get(index)).largest().bytes(),
                        evaluator.forecast(early.get(index)).largest().bytes()))
                .toList();
    }

    private static List<TableAnalysis> analyses(
            AnalysisFixture evaluator, List<Table> tables, int records, long seed, IntPredicate kept)
            throws IOException {
        try (ScratchFolder folder = new ScratchFolder()) {
            Entity sample = AuditLog.entity(AuditLog.write(folder.path().resolve("audit.csv"), records, seed, kept));
            Entity rated = sample.stating(Quantity.PER_SECOND, (double) records / AuditLog.SPAN.toSeconds())
                    .stating(Quantity.KEEP, (double) AuditLog.SPAN.toSeconds());
            Records loaded = Records.load(sample, progress -> {});
            return tables.stream()
                    .map(table -> evaluator.analyze(table, Optional.of(AuditLog.data(table, rated, loaded))))
                    .toList();
        }
    }

    double error(Estimate estimate) {
        return estimate.value() / whole.bytes() - 1;
    }

    /** Within a tenth or, where it is given as a range, inside that. */
    boolean holds(Estimate estimate) {
        boolean inside = estimate.low() <= whole.bytes() && whole.bytes() <= estimate.high();
        return Math.abs(error(estimate)) <= 0.1 || (estimate.isRange() && inside);
    }
}
