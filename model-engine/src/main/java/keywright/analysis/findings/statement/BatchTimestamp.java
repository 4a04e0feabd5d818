package keywright.analysis.findings.statement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.findings.workload.KeyIndex;
import keywright.analysis.findings.workload.KeyPattern;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.ColumnOperation;
import keywright.engine.plan.Comparisons;
import keywright.engine.plan.WritePlan;
import keywright.language.cql.tree.Batch;
import keywright.language.expression.CompiledTerm;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** The statements of a batch share one timestamp, so their order decides nothing. */
public final class BatchTimestamp implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        if (!(facts.plan() instanceof BatchPlan batch) || batch.kind() == Batch.Kind.COUNTER) {
            return List.of();
        }
        Map<Moment, List<WritePlan>> simultaneous = new LinkedHashMap<>();
        for (WritePlan write : batch.writes()) {
            CompiledTerm own = write.stamp().timestamp();
            if (own == null || own.isConstant()) {
                Moment moment = new Moment(write.table().id(), own == null ? null : own.constant());
                simultaneous
                        .computeIfAbsent(moment, unused -> new ArrayList<>())
                        .add(write);
            }
        }
        return simultaneous.values().stream()
                .flatMap(writes -> Stream.concat(deletedWrites(writes).stream(), tiedCell(writes).stream()))
                .max(Comparator.comparing(Verdict::severity))
                .stream()
                .toList();
    }

    /** A delete that follows the write wins, as its author expects. One that precedes it wins too. */
    private static List<Verdict> deletedWrites(List<WritePlan> writes) {
        Map<Reach, KeyIndex<Integer>> deletes = new LinkedHashMap<>();
        for (int position = 0; position < writes.size(); position++) {
            WritePlan write = writes.get(position);
            for (Reach reach : reachOf(write)) {
                deletes.computeIfAbsent(reach, unused -> new KeyIndex<>()).add(KeyPattern.of(write), position);
            }
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (int position = 0; position < writes.size(); position++) {
            WritePlan write = writes.get(position);
            int own = position;
            List<KeyPattern> rows = KeyPattern.of(write);
            deletes.forEach((reach, positions) -> positions
                    .overlapping(reach.covers(write) ? rows : List.of())
                    .filter(earlier -> earlier < own)
                    .map(writes::get)
                    .filter(delete -> mayBeInRange(rows, delete))
                    .forEach(delete -> verdicts.add(deleteWins(delete, write))));
        }
        return verdicts;
    }

    private static List<Reach> reachOf(WritePlan write) {
        if (write.deletesRows()) {
            return List.of(new Reach(write.rows().isAll(), null));
        }
        return write.changes().stream()
                .filter(change -> change.part().isWhole() && !change.addsValue())
                .filter(change -> change.kind() == ColumnOperation.Kind.DELETE
                        || (change.kind() == ColumnOperation.Kind.SET && !change.rewritesCollection()))
                .map(change -> new Reach(false, change.column()))
                .toList();
    }

    private static boolean mayBeInRange(List<KeyPattern> rows, WritePlan delete) {
        return rows.stream()
                .anyMatch(row -> delete.rows().range().stream().allMatch(bound -> {
                    Bytes value = row.literals().get(bound.column().id());
                    return value == null
                            || KeyPattern.literalsOf(bound).stream()
                                    .allMatch(limit ->
                                            Comparisons.holds(bound.column().type(), value, bound.operator(), limit));
                }));
    }

    /** Deleting one bound row and writing another is how a row is moved, and harms only if it stays where it is. */
    private static Verdict deleteWins(WritePlan delete, WritePlan write) {
        List<Column> compared = Stream.of(
                        delete.partitions().key(),
                        delete.rows().prefix(),
                        delete.rows().range())
                .flatMap(List::stream)
                .flatMap(test -> test.columns().stream())
                .toList();
        boolean certain = delete.markers().isEmpty()
                && delete.rows().range().stream()
                        .noneMatch(bound -> KeyPattern.literalsOf(bound).isEmpty())
                && KeyPattern.of(delete)
                        .get(0)
                        .spellsOut(compared.subList(
                                0,
                                delete.partitions().key().size() + delete.rows().fixedColumns()))
                && KeyPattern.of(write).get(0).spellsOut(compared);
        boolean replaces = !delete.namesRows() || !delete.deletesRows();
        Severity ifBound = replaces ? Severity.WARNING : Severity.INFO;
        return new Verdict(
                certain ? Severity.ERROR : ifBound,
                "The batch's delete beats its write",
                "The batch deletes from " + write.table().name()
                        + " and then writes to it. Its statements share one timestamp, and a"
                        + " delete wins a tie, so " + (certain ? "" : "whenever both have the same key, ")
                        + "the write is lost.",
                "Give the write a later USING TIMESTAMP than the delete, or send the two one after the other.");
    }

    /** Bound keys are taken to differ, as they do when a batch repeats one statement. */
    private static Optional<Verdict> tiedCell(List<WritePlan> writes) {
        Map<CellAddress, CompiledTerm> values = new HashMap<>();
        for (WritePlan write : writes) {
            for (KeyPattern row : KeyPattern.of(write)) {
                for (ColumnOperation change : write.changes()) {
                    Column column = change.column();
                    List<Column> key = column.isStatic()
                            ? write.table().partitionKey()
                            : write.table().keyColumns();
                    CompiledTerm value = change.value();
                    if (value == null || !setsWholeValue(change) || !row.spellsOut(key)) {
                        continue;
                    }
                    CompiledTerm earlier = values.put(new CellAddress(row.only(key), column), value);
                    if (earlier != null && differ(earlier, value)) {
                        return Optional.of(tie(write.table(), column));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static boolean setsWholeValue(ColumnOperation change) {
        return change.kind() == ColumnOperation.Kind.SET && change.part().isWhole() && change.addsValue();
    }

    private static boolean differ(CompiledTerm one, CompiledTerm other) {
        return one.isConstant() && other.isConstant() && !Objects.equals(one.constant(), other.constant());
    }

    private static Verdict tie(Table table, Column column) {
        return new Verdict(
                Severity.WARNING,
                "The batch writes " + column.name() + " twice",
                "The batch gives " + column.name() + " two values in one row of " + table.name()
                        + ". Its statements share one timestamp, so "
                        + (column.type().isMultiCell()
                                ? "the two are merged."
                                : "the greater value wins, and not the later one."),
                "Write each cell once, or give each statement its own USING TIMESTAMP.");
    }

    /** A table, and the timestamp that writes to it spell out; null for the batch's own. */
    private record Moment(TableId table, @Nullable Bytes timestamp) {}

    private record CellAddress(KeyPattern row, Column column) {}

    /**
     * What a delete takes away.
     *
     * @param column null for whole rows
     */
    private record Reach(boolean wholePartition, @Nullable Column column) {
        boolean covers(WritePlan write) {
            Stream<Column> written =
                    write.changes().stream().filter(ColumnOperation::addsValue).map(ColumnOperation::column);
            if (column != null) {
                return written.anyMatch(column::equals);
            }
            return (write.kind() == WritePlan.Kind.INSERT && write.namesRows())
                    || written.anyMatch(cell -> wholePartition || !cell.isStatic());
        }
    }
}
