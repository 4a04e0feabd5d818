package keywright.advice.migration;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import keywright.data.dataset.Origin;
import keywright.language.schema.Column;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/** Tells a person how to move the values of a live table or column into the one that replaces it. */
final class CutOverSteps {
    private final TableChange tableChange;
    private final String from;
    private final String to;

    CutOverSteps(TableChange tableChange) {
        this.tableChange = tableChange;
        from = tableChange.before().qualifiedName();
        to = tableChange.after().qualifiedName();
    }

    /** What lies between creating the new table and dropping the old one. */
    List<MigrationStep> ofTable(KeyChange change) {
        if (tableChange.before().hasCounters() || tableChange.after().hasCounters()) {
            return ofCounters();
        }
        String reads = change.computed().stream()
                        .anyMatch(column -> tableChange
                                .after()
                                .key()
                                .partition()
                                .contains(column.column().id()))
                ? " A read that spans buckets or shards asks each of them, and merges the rows."
                : "";
        return List.of(
                MigrationStep.manual(dualWrites(change))
                        .withWayBack("Stop writing to " + to + ". If you begin again later, truncate it first."),
                MigrationStep.command(
                                backfill("Begin once every instance of the application writes to both. Each value keeps"
                                        + " its write time and TTL, so the copy undoes no newer write or delete."),
                                change.command("backfill", "--allow-writes"))
                        .withWayBack("Stop it. It changes nothing in " + from + "."),
                MigrationStep.command(
                                "Verify that " + to + " has the rows of " + from + ", and no others. A difference"
                                        + " points to a write or a delete that reaches only one of them.",
                                change.command("verify"))
                        .withWayBack("There is nothing to undo."),
                MigrationStep.manual("Cut over: move the reads to " + to + ", and go on writing to both." + reads)
                        .withWayBack("Move the reads back. " + from + " still gets every write."),
                MigrationStep.manual("When the new reads have proved themselves, stop writing to " + from + ".")
                        .withWayBack("Write to both again, and copy back to " + from
                                + " the writes and deletes that it has missed."));
    }

    private String dualWrites(KeyChange change) {
        String writes = "Write to both: make the application send every write and delete to " + to + " as well as to "
                + from + ", with one timestamp and TTL, as a logged batch does."
                + (change.keysByChangingValue()
                        ? " A write that changes a value of the new key must also delete the row under the old value."
                        : "");
        return change.splitsPartitions()
                ? writes + " A delete of a partition or a range must name every new partition that could hold its"
                        + " rows, even one that is still empty: its tombstone keeps the backfill from bringing them back."
                : writes;
    }

    private List<MigrationStep> ofCounters() {
        return List.of(
                MigrationStep.manual("Pause the writes to " + from
                                + ". A counter can only be added to, so a copy cannot run beside them.")
                        .withWayBack("Resume them."),
                MigrationStep.manual(
                                backfill(
                                        "Copy each row once, and never retry a counter's increment blindly: it would count twice."))
                        .withWayBack("Truncate " + to + ", and resume the writes to " + from + "."),
                MigrationStep.manual("Cut over: check " + to + " against " + from
                                + ", move the reads to it, and then resume the writes there.")
                        .withWayBack("Pause the writes, and add to " + from + " what has been counted since."));
    }

    private String backfill(String how) {
        StringJoiner text = new StringJoiner(" ")
                .add("Backfill " + to + " from " + from + ".")
                .add(how);
        tableChange.after().columns().forEach(column -> addInstructions(column, text));
        addLosses(text);
        return text.toString();
    }

    MigrationStep ofColumn(Column column) {
        Identifier old = tableChange.source(column).orElseThrow().name();
        String how = column.type() == NativeType.COUNTER
                ? "Pause the writes, add each row's " + old + " to its " + column.name() + " once"
                : "Write to both, backfill " + column.name() + " from " + old + " with its WRITETIME and TTL";
        return MigrationStep.manual("In " + to + ", " + old + " becomes " + column.name()
                + ", and Cassandra renames only the columns of a primary key. " + how
                + ", and then cut over to " + column.name() + ".");
    }

    private void addInstructions(Column column, StringJoiner text) {
        Optional<Origin> derivation = tableChange.newDerivation(column);
        Column old = tableChange.source(column).orElse(null);
        boolean inKey = tableChange.after().key().contains(column.id());
        if (derivation.isPresent()) {
            text.add("Compute " + column.name() + " as " + derivation.get() + ".");
            return;
        }
        if (old == null) {
            if (inKey && tableChange.filling(column).isEmpty()) {
                text.add(
                        "Give each row a value for " + column.name() + ", which is new in the key. If it is a bucket or"
                                + " a shard of an old column, say so with --column; else the application must do the copying.");
            }
            return;
        }
        if (!old.name().equals(column.name())) {
            text.add("Take " + column.name() + " from " + old.name() + ".");
        }
        if (!TypeEvolution.spelledAlike(old.type(), column.type())) {
            text.add("Convert " + column.name() + " from " + old.type() + " to " + column.type() + ".");
        }
        if (inKey && !tableChange.before().key().contains(old.id())) {
            text.add("A row whose " + old.name() + " is null needs a value, since a key has no nulls.");
        }
        if (column.isStatic() && !old.isStatic()) {
            text.add("Choose one " + column.name() + " for each partition.");
        }
    }

    private void addLosses(StringJoiner text) {
        if (!tableChange.leavingKey().isEmpty()) {
            text.add("Rows that differ only in " + Column.names(tableChange.leavingKey())
                    + " will overwrite each other.");
        }
        if (!tableChange.abandoned().isEmpty()) {
            text.add("The values of " + Column.names(tableChange.abandoned()) + " have no place in the new table.");
        }
    }
}
