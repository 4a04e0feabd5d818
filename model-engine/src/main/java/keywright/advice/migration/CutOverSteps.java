package keywright.advice.migration;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import keywright.data.dataset.Origin;
import keywright.language.schema.Column;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/** Tells a person how to move the values of a live table or column into the one that replaces it. */
final class Backfill {
    private final TableChange tableChange;
    private final String from;
    private final String to;

    Backfill(TableChange tableChange) {
        this.tableChange = tableChange;
        from = tableChange.before().qualifiedName();
        to = tableChange.after().qualifiedName();
    }

    List<MigrationStep> ofTable() {
        boolean counters =
                tableChange.before().hasCounters() || tableChange.after().hasCounters();
        String writes = counters
                ? "Pause the writes to " + from + ". A counter can only be added to, so a copy cannot run beside them."
                : "Make the application send every write and delete to " + to + " as well as to " + from + ".";
        String copy = counters
                ? "Copy each row once, and never retry a counter's increment blindly: it would count twice."
                : "Copy every row with its WRITETIME and TTL, so that the copy overwrites no newer write.";
        StringJoiner backfill = new StringJoiner(" ")
                .add("Backfill " + to + " from " + from + ".")
                .add(copy);
        tableChange.after().columns().forEach(column -> addInstructions(column, backfill));
        addLosses(backfill);
        return List.of(
                MigrationStep.manual(writes),
                MigrationStep.manual(backfill.toString()),
                MigrationStep.manual("Cut over: check " + to + " against " + from + ", move the reads to it, and then "
                        + (counters ? "resume the writes there." : "stop writing to the old table.")));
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
            if (inKey) {
                text.add("Give each row a value for " + column.name() + ", which is new in the key.");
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
