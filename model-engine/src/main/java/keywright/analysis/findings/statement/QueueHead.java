package keywright.analysis.findings.statement;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.cost.ScanDirection;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.forecast.Write;
import keywright.analysis.forecast.WriteList;
import keywright.data.model.DeleteStyle;
import keywright.engine.plan.ReadPlan;
import keywright.language.diagnostics.Amounts;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.schema.Column;
import keywright.language.schema.Table;

/**
 * What can be said of tombstones where no load gives their number: a read starts at the old end of a partition whose rows
 * are deleted one by one. That is how a queue is read, but also a list from which a row goes now and then. A warning
 * needs more signs of a queue: rows that come in turn, in a table that is named as one.
 */
final class QueueHead {
    private QueueHead() {}

    static Optional<Verdict> judge(ReadPlan read, TableFacts facts, Thresholds limits) {
        boolean fromTheHead = read.partitions().isNamed()
                && !read.filtering().usesIndex()
                && ScanDirection.of(read)
                        .filter(heading -> !heading.newestFirst() && !heading.skipsOld())
                        .isPresent();
        if (!fromTheHead || !losesRowsOneByOne(facts) || facts.table().options().gcGraceSeconds() == 0) {
            return Optional.empty();
        }
        boolean inTime = ScanDirection.inTime(read, facts.shape()).isPresent();
        boolean limited = read.limit().isPresent();
        boolean inTurn = inTime || ScanDirection.alongNumbers(read).isPresent();
        boolean queue = isNamed(Meaning.QUEUE, facts.table());
        if ((inTime && (queue || facts.writes().deletedShare() > 0))
                || (inTurn && limited && (queue || isNamed(Meaning.WORK, facts.table())))) {
            return Optional.of(verdict(Severity.WARNING, facts.table(), limits));
        }
        return (inTime && limited) || (inTurn && queue)
                ? Optional.of(verdict(Severity.INFO, facts.table(), limits))
                : Optional.empty();
    }

    /** A load that is projected has been counted instead. A range delete covers the tombstones of the rows in it. */
    private static boolean losesRowsOneByOne(TableFacts facts) {
        WriteList writes = facts.writes();
        if (writes.deletedShare() > 0) {
            return facts.forecaster().addedPerSecond() == 0
                    && writes.deleteOrder().equals(Optional.of(DeleteStyle.Order.OLDEST));
        }
        return writes.deletions().contains(Write.Reach.ROWS)
                && !writes.deletions().contains(Write.Reach.RANGE);
    }

    private static boolean isNamed(Meaning meaning, Table table) {
        return Stream.concat(
                        Stream.of(table.name()), table.partitionKey().stream().map(Column::name))
                .anyMatch(name -> NameHints.of(name).mentions(meaning));
    }

    private static Verdict verdict(Severity severity, Table table, Thresholds limits) {
        Duration grace = Duration.ofSeconds(table.options().gcGraceSeconds());
        return new Verdict(
                severity,
                severity == Severity.INFO ? "May read past deleted rows" : "Reads a queue from its head",
                "Rows of " + table.name()
                        + " are deleted one by one, and the query starts at the oldest, so it steps over a"
                        + " tombstone for each that went in the last " + Amounts.duration(grace)
                        + ". Cassandra warns above "
                        + Amounts.count(Math.round(limits.get(Threshold.TOMBSTONES_WARNING)))
                        + " in a partition, and gives up above "
                        + Amounts.count(Math.round(limits.get(Threshold.TOMBSTONES_ERROR))) + ".",
                "Read from a cursor, and delete whole ranges or buckets. Give the table data, a write rate and its deletes"
                        + " to see how soon reads fail.",
                0);
    }
}
