package keywright.engine.execute;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import keywright.engine.plan.MistakenTimeUnit;
import keywright.engine.plan.WritePlan;
import keywright.engine.rows.RowSnapshot;
import keywright.engine.rows.TableMutation;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.ListType;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import keywright.storage.store.GcGrace;
import keywright.storage.store.Key;
import keywright.storage.store.Mutation;
import keywright.storage.store.Partition;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;
import org.jspecify.annotations.Nullable;

/** Finds, in writes that have just been stored, the harm that Cassandra does without a word. It reads only written rows. */
final class SilentDamage {
    private final RowSnapshot stored;
    private final long now;
    private final Set<String> warnings;

    /** A row, or with no clustering a whole partition. */
    private record Address(
            TableId table, Key partition, @Nullable Key clustering) {}

    private SilentDamage(RowSnapshot stored, long now, Set<String> warnings) {
        this.stored = stored;
        this.now = now;
        this.warnings = warnings;
    }

    /** Takes the mutations in the order of their statements. */
    static void report(
            List<BoundWrite> writes, List<TableMutation> mutations, Engine engine, long now, Set<String> warnings) {
        boolean mayHarm = writes.size() > 1;
        boolean ownTimes = false;
        for (BoundWrite write : writes) {
            boolean ownTime = write.plan().stamp().timestamp() != null;
            ownTimes |= ownTime;
            mayHarm |= ownTime || write.plan().kind() == WritePlan.Kind.UPDATE;
            if (ownTime || writes.size() > 1) {
                MistakenTimeUnit.of(write.deletion().timestamp())
                        .ifPresent(unit -> warnings.add(unit.consequence() + " " + unit.advice()));
            }
        }
        if (mayHarm) {
            new SilentDamage(engine.written().snapshot(), now, warnings)
                    .check(mutations, writes.size() > 1 && !ownTimes);
        }
    }

    /** Goes backwards, since a write that a later statement of its batch undoes was meant to be undone. */
    private void check(List<TableMutation> mutations, boolean shareTimestamp) {
        Set<Address> writtenLater = new HashSet<>();
        for (int i = mutations.size() - 1; i >= 0; i--) {
            Table table = mutations.get(i).table();
            Mutation mutation = mutations.get(i).mutation();
            Address whole = new Address(table.id(), mutation.partition(), null);
            ExistingPartition partition = new ExistingPartition(
                    stored.of(table).partition(mutation.partition()),
                    new GcGrace(now, table.options().gcGraceSeconds()));
            for (Row written : mutation.rows()) {
                boolean isLast = writtenLater.add(new Address(table.id(), mutation.partition(), written.clustering()))
                        && !writtenLater.contains(whole);
                if (table.hasCounters()) {
                    checkCounters(table, written, partition);
                } else if (shareTimestamp && isLast) {
                    checkTie(table, written, partition);
                }
                checkExpiry(table, written, partition);
                checkLists(table, written, partition);
            }
            if (!mutation.deletion().isNone() || !mutation.rangeTombstones().isEmpty()) {
                writtenLater.add(whole);
            }
        }
    }

    private void checkTie(Table table, Row written, ExistingPartition existing) {
        boolean beaten = false;
        boolean showsCell = false;
        for (Cell cell : written.cells()) {
            if (cell.isLive(now)) {
                List<Cell> kept = existing.lastCells(written.clustering(), cell.column(), 1);
                showsCell |= !kept.isEmpty();
                beaten |= cell.path().equals(Key.EMPTY) && (kept.isEmpty() || winsTie(kept.get(0), cell));
            }
        }
        // Reading the whole row comes last, since it may hold a large collection.
        boolean deleted = written.isLive(now)
                && !showsCell
                && !existing.row(written.clustering()).isLive(now);
        if (deleted || beaten) {
            warnings.add(
                    "A write of this batch to " + table.name()
                            + " was lost to an earlier statement. The statements of a batch share one"
                            + " timestamp: a delete wins the tie, and of two values the greater. Give the write a later USING TIMESTAMP.");
        }
    }

    /** A cell that has a later timestamp was not written by this batch. */
    private static boolean winsTie(Cell kept, Cell written) {
        return kept.timestamp() == written.timestamp() && !kept.value().equals(written.value());
    }

    private void checkCounters(Table table, Row written, ExistingPartition existing) {
        if (written.isLive(now)
                && existing.partition()
                        .filter(partition -> wasDeleted(written, partition))
                        .isPresent()) {
            warnings.add("This counter of " + table.name()
                    + " has been deleted. On a cluster it may now stay deleted, start from 0, or go on"
                    + " from its old value. To reset a counter, subtract its value.");
        }
    }

    private boolean wasDeleted(Row written, Partition partition) {
        Slice slice = Slice.of(written.clustering().order());
        Iterator<Row> rows = partition.rows(slice, false);
        Row raw = rows.hasNext() ? rows.next() : Row.EMPTY;
        return !partition.deletion().isNone()
                || !partition.rangeTombstones(slice).isEmpty()
                || !raw.deletion().isNone()
                || written.cells().stream().anyMatch(cell -> raw.liveCell(cell.column(), now) == null);
    }

    private void checkExpiry(Table table, Row written, ExistingPartition existing) {
        if (written.liveness().isNone()
                && existing.liveness(written.clustering()).isExpiring()
                && written.cells().stream()
                        .anyMatch(
                                cell -> !cell.isTombstone() && !cell.liveness().isExpiring())) {
            warnings.add("This row of " + table.name()
                    + " was inserted with a TTL, and the UPDATE has none. What it wrote will keep the"
                    + " row for ever, with nulls in the columns that expire.");
        }
    }

    private void checkLists(Table table, Row written, ExistingPartition existing) {
        for (Column column : table.columns()) {
            List<Bytes> added =
                    column.type() instanceof ListType && column.type().isMultiCell()
                            ? valuesOf(column, written)
                            : List.of();
            if (!added.isEmpty()
                    && existing.lastCells(written.clustering(), column.id().value(), 2 * added.size()).stream()
                            .map(Cell::value)
                            .toList()
                            .equals(Stream.concat(added.stream(), added.stream())
                                    .toList())) {
                warnings.add("The list " + column.name()
                        + " now ends with the same elements twice. A write to a list is stored again"
                        + " each time that it is sent, a retry too.");
            }
        }
    }

    private List<Bytes> valuesOf(Column column, Row row) {
        return row.liveCells(column.id().value(), now).stream().map(Cell::value).toList();
    }
}
