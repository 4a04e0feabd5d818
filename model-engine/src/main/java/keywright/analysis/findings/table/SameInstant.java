package keywright.analysis.findings.table;

import java.util.List;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.data.dataset.Feed;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.NativeType;

/** The key ends in a timestamp and leaves out an id that the rows have. Where no rate is known, this says at which rate they collide. */
public final class SameInstant implements TableCheck {
    private static final double LOSS = 0.01;

    /** With a Poisson mean of m writes to a millisecond, about m / 2 of them are lost. */
    private static final double PER_SECOND = 2 * LOSS * 1_000;

    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        Table table = facts.table();
        List<Column> clustering = table.clusteringColumns();
        if (facts.isSizeKnown()
                || facts.analysis().isPresent()
                || facts.feed().filter(Feed::keepsLatest).isPresent()
                || facts.forecast()
                        .filter(future -> future.collidingShare().value() >= OverwrittenRows.NOTICEABLE)
                        .isPresent()
                || clustering.isEmpty()
                || clustering.get(clustering.size() - 1).type() != NativeType.TIMESTAMP
                || clustering.stream().anyMatch(SameInstant::isUuid)) {
            return List.of();
        }
        return table.valueColumns().stream()
                .filter(column -> !column.isStatic() && isUuid(column))
                .limit(1)
                .map(id -> new Verdict(
                                Severity.INFO,
                                "Rows of one instant overwrite each other",
                                "The key of " + table.name() + " ends in a timestamp, and does not hold " + id.name()
                                        + ". Two writes in one millisecond make one row, which loses "
                                        + Amounts.percent(LOSS) + " of them at "
                                        + Phrases.writesToOnePartition(PER_SECOND, table) + ".",
                                "Add " + id.name() + " as the last clustering column, if it tells the rows apart.",
                                0)
                        .withoutFix())
                .toList();
    }

    private static boolean isUuid(Column column) {
        return column.type() == NativeType.UUID || column.type() == NativeType.TIMEUUID;
    }
}
