package keywright.data.dataset;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.concurrent.Memo;
import keywright.data.model.Quantity;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;

/** Tells the user of the columns that a dataset leaves empty, and of its records and values that do not reach a table. */
public final class Omissions {
    private final TableData data;
    private final ColumnFeed source;
    private final Memo<List<String>> notes = new Memo<>();

    Omissions(TableData data, ColumnFeed source) {
        this.data = data;
        this.source = source;
    }

    /** The table's columns for which the dataset has nothing. They are unset in every row. */
    public List<Column> unfilled() {
        return data.table().columns().stream()
                .filter(column -> !source.fills(column))
                .toList();
    }

    /** The {@link #unfilled} columns outside the key that production is taken to write, as nothing says otherwise. */
    public List<Column> unmeasured() {
        return data.table().valueColumns().stream()
                .filter(column -> !source.fills(column) && !(data.origin(column.id()) instanceof Origin.Dropped))
                .filter(column -> data.entity()
                        .attribute(data.origin(column.id()).source())
                        .flatMap(attribute -> attribute.fact(Quantity.NULL_SHARE))
                        .filter(share -> share.value() == 1)
                        .isEmpty())
                .toList();
    }

    /** Says what the {@link #unmeasured} columns do to the table's sizes, if it has any. */
    public Optional<String> sizeCaveat() {
        return Optional.of(unmeasured())
                .filter(lacked -> !lacked.isEmpty())
                .map(lacked -> "The data has no column " + Column.names(lacked) + " for "
                        + data.table().qualifiedName()
                        + ", so measured sizes are too low. A forecast adds the size that "
                        + data.entity().name()
                        + " states for it, or assumes one. If it is never written, make its share of nulls 100%.");
    }

    /** Sentences on the records and the values that do not reach the table. */
    public List<String> sentences() {
        Stream<String> records = data.keyless().stream()
                .map(lacking -> "Left out for want of a key: " + Amounts.count(lacking.records(), "record")
                        + ". The first has no " + lacking.column() + ", at " + lacking.firstPlace() + ".");
        Stream<String> empty = unfilled().stream()
                .map(column -> "The data has no column " + column.name() + ", so the sizes leave it out.");
        return Stream.of(records, data.misfits().stream().map(TypeMismatch::message), empty)
                .flatMap(sentences -> sentences)
                .toList();
    }

    /** The dataset's own notes, and then the {@link #sentences} under the table's name. */
    public List<String> notes() {
        return notes.get(() -> Stream.concat(
                        source.records().notes().stream(),
                        sentences().stream().map(omission -> data.table().qualifiedName() + ": " + omission))
                .toList());
    }
}
