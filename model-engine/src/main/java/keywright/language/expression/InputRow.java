package keywright.language.expression;

import java.util.List;
import keywright.language.schema.Column;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import org.jspecify.annotations.Nullable;

/** A row as selectors read it. It must stay as it is once given, since a group keeps its first row. */
public interface InputRow {
    /** The whole value of any column, a key column too. */
    @Nullable
    Bytes value(Column column);

    /** The time, in seconds, at which it was read. */
    long now();

    /** The live cells of a column outside the key, in the order of their paths. */
    List<Cell> liveCells(Column column);
}
