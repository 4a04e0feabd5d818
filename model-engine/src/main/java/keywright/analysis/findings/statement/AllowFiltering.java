package keywright.analysis.findings.statement;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.cost.ReadWork;
import keywright.analysis.findings.check.FixKind;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.forecast.KeyMetrics;
import keywright.engine.plan.AccessPath;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;
import keywright.storage.ByteSize;

/** A read throws away rows that the key could not rule out. How much that matters depends on its scope and hit rate. */
public final class AllowFiltering implements StatementCheck {
    private static final double MOST = 0.5;

    /** How many rows the filter is tried on and how many it keeps, with the words that say how this is known. */
    private record Sifting(String opening, long read, long kept, double hitRate) {}

    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts
                .read()
                .filter(read -> read.filtering().isAllowed())
                .map(read -> judge(read, facts, limits))
                .stream()
                .toList();
    }

    private static Verdict judge(ReadPlan read, StatementFacts facts, Thresholds limits) {
        if (!read.filtering().isRequired()) {
            return new Verdict(
                            Severity.INFO,
                            "ALLOW FILTERING is not needed",
                            "Cassandra would run this query without ALLOW FILTERING.",
                            "Remove it, so that it cannot hide a scan when the query or the table changes.",
                            0)
                    .fixedOnlyBy(FixKind.REMOVE_ALLOW_FILTERING);
        }
        Optional<Sifting> sifting = sifting(read, facts);
        return read.partitions().isNamed()
                ? withinPartition(read, sifting, facts, limits)
                : acrossPartitions(read, sifting, facts, limits);
    }

    private static Verdict withinPartition(
            ReadPlan read, Optional<Sifting> sifting, StatementFacts facts, Thresholds limits) {
        Optional<ByteSize> large = facts.tableFacts()
                .flatMap(table -> KeyMetrics.of(table.analysis(), table.forecast()))
                .map(KeyMetrics::largest)
                .filter(size -> size.exceeds(limits.size(Threshold.PARTITION_WARNING_MEGABYTES)));
        boolean harmless = large.isEmpty() || read.rows().namesRows(read.table()) || endsEarly(read, sifting);
        String message = "The query tests " + filtered(read) + " row by row, inside the partitions that it names."
                + measured(sifting);
        return harmless
                ? new Verdict(Severity.INFO, "Filters inside a partition", message, "", waste(sifting)).withoutFix()
                : new Verdict(
                        Severity.WARNING,
                        "Filters a large partition",
                        message + " The largest partition holds " + large.get() + ".",
                        "Move " + filtered(read) + " into the key of a table for this query, or index it with SAI.",
                        waste(sifting));
    }

    private static Verdict acrossPartitions(
            ReadPlan read, Optional<Sifting> sifting, StatementFacts facts, Thresholds limits) {
        String scope = switch (read.access()) {
            case INDEX -> "all that its index finds";
            case TOKEN_RANGE -> "a token range";
            default -> "the whole table";
        };
        String title = "Filters " + scope;
        String message = "The query on " + read.table().qualifiedName() + " tests " + filtered(read)
                + " row by row, over " + scope + "." + measured(sifting) + facts.tableSize();
        if (facts.isTableKnownSmall(limits)) {
            return new Verdict(Severity.INFO, title, message, "On so small a table it does no harm.", waste(sifting))
                    .withoutFix();
        }
        if (endsEarly(read, sifting)) {
            return new Verdict(
                            Severity.INFO,
                            title,
                            message,
                            "Most rows match, so its LIMIT ends the scan soon.",
                            waste(sifting))
                    .withoutFix();
        }
        if (read.access() == AccessPath.TOKEN_RANGE && sifting.isEmpty()) {
            // The queries of a job that walks the ring are kept or waived together.
            return new Verdict(
                            Severity.WARNING,
                            title,
                            "The query tests its conditions row by row, over a token range." + facts.tableSize(),
                            "A job that walks the whole table may afford that. For anything else, create a table that is keyed for the query.",
                            0)
                    .asShared();
        }
        boolean large = facts.tableFacts()
                .filter(table -> table.rowsAtLeast() >= limits.get(Threshold.LARGE_TABLE_ROWS))
                .isPresent();
        boolean wasteful = sifting.filter(run -> run.hitRate() < limits.share(Threshold.LOW_HIT_RATE_PERCENT))
                .isPresent();
        return new Verdict(
                        large && wasteful ? Severity.ERROR : Severity.WARNING,
                        title,
                        message,
                        "Create a table that is keyed for this query, or index " + filtered(read) + " with SAI."
                                + (read.tests().anyMatch(test -> test.operator() == Operator.IN)
                                        ? " No index serves IN, so ask for one value at a time."
                                        : ""),
                        waste(sifting))
                .asShared();
    }

    private static boolean endsEarly(ReadPlan read, Optional<Sifting> sifting) {
        return read.limit().isPresent()
                && sifting.filter(run -> run.hitRate() >= MOST).isPresent();
    }

    /** What a run showed, or else what the data says that one would. */
    private static Optional<Sifting> sifting(ReadPlan read, StatementFacts facts) {
        return facts.cost()
                .filter(run -> !read.aggregates())
                .map(run -> new Sifting(
                        "It read", run.rowsScanned(), run.returned(), (double) run.returned() / run.rowsScanned()))
                .or(() -> facts.estimate()
                        .flatMap(estimate -> estimate.onSample()
                                .map(cases -> estimated("On the data it would read", cases.typical()))
                                .or(() -> estimate.inProduction()
                                        .map(cases -> estimated("In production it would read", cases.typical())))))
                .filter(run -> run.read() > 0);
    }

    private static Sifting estimated(String opening, ReadWork work) {
        return new Sifting(opening, work.rowsRead(), Math.round(work.rowsRead() * work.hitRate()), work.hitRate());
    }

    /** The rows read for each that is kept. */
    private static double waste(Optional<Sifting> sifting) {
        return sifting.map(run -> (double) run.read() / Math.max(1, run.kept())).orElse(0.0);
    }

    private static String measured(Optional<Sifting> sifting) {
        return sifting.map(run -> " " + run.opening() + " " + Amounts.count(run.read(), "row") + " to keep "
                        + Amounts.count(run.kept()) + ", a hit rate of " + Amounts.percent(run.hitRate()) + ".")
                .orElse("");
    }

    private static String filtered(ReadPlan read) {
        List<Restriction> tests = read.filtering().filters().isEmpty()
                ? read.tests().toList()
                : read.filtering().filters();
        // Without its partition key, a slice too is found only by going through every partition.
        List<Column> columns = (tests.isEmpty()
                        ? Stream.concat(read.rows().prefix().stream(), read.rows().range().stream())
                        : tests.stream())
                .flatMap(test -> test.columns().stream())
                .distinct()
                .toList();
        return columns.isEmpty() ? "its conditions" : Column.names(columns);
    }
}
