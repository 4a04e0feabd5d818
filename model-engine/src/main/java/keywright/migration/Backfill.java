package keywright.migration;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import keywright.dataset.Origin;
import keywright.schema.Column;
import keywright.types.Identifier;
import keywright.types.NativeType;

/** Tells a person how to move the values of a live table or column into the one that replaces it. */
final class Backfill {
    private final Succession succession;
    private final String from;
    private final String to;

    Backfill(Succession succession) {
        this.succession = succession;
        from = succession.before().qualifiedName();
        to = succession.after().qualifiedName();
    }

    List<Step> ofTable() {
        boolean counters =
                succession.before().hasCounters() || succession.after().hasCounters();
        String writes = counters
                ? "Pause the writes to " + from + ". A counter can only be added to, so a copy cannot run beside them."
                : "Make the application send every write and delete to " + to + " as well as to " + from + ".";
        String copy = counters
                ? "Copy each row once, and never retry a counter's increment blindly: it would count twice."
                : "Copy every row with its WRITETIME and TTL, so that the copy overwrites no newer write.";
        StringJoiner backfill = new StringJoiner(" ")
                .add("Backfill " + to + " from " + from + ".")
                .add(copy);
        succession.after().columns().forEach(column -> addInstructions(column, backfill));
        addLosses(backfill);
        return List.of(
                Step.manual(writes),
                Step.manual(backfill.toString()),
                Step.manual("Cut over: check " + to + " against " + from + ", move the reads to it, and then "
                        + (counters ? "resume the writes there." : "stop writing to the old table.")));
    }

    Step ofColumn(Column column) {
        Identifier old = succession.source(column).orElseThrow().name();
        String how = column.type() == NativeType.COUNTER
                ? "Pause the writes, add each row's " + old + " to its " + column.name() + " once"
                : "Write to both, backfill " + column.name() + " from " + old + " with its WRITETIME and TTL";
        return Step.manual("In " + to + ", " + old + " becomes " + column.name()
                + ", and Cassandra renames only the columns of a primary key. " + how
                + ", and then cut over to " + column.name() + ".");
    }

    private void addInstructions(Column column, StringJoiner text) {
        Optional<Origin> derivation = succession.newDerivation(column);
        Column old = succession.source(column).orElse(null);
        boolean inKey = succession.after().key().contains(column.id());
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
        if (inKey && !succession.before().key().contains(old.id())) {
            text.add("A row whose " + old.name() + " is null needs a value, since a key has no nulls.");
        }
        if (column.isStatic() && !old.isStatic()) {
            text.add("Choose one " + column.name() + " for each partition.");
        }
    }

    private void addLosses(StringJoiner text) {
        if (!succession.leavingKey().isEmpty()) {
            text.add("Rows that differ only in " + Column.names(succession.leavingKey())
                    + " will overwrite each other.");
        }
        if (!succession.abandoned().isEmpty()) {
            text.add("The values of " + Column.names(succession.abandoned()) + " have no place in the new table.");
        }
    }
}
