package keywright.data.dataset;

import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Dictionary;

/** Finds the records whose primary key Cassandra would refuse. */
record KeyGaps(Table table, Function<ColumnId, CodedColumn> columns) {
    private static final int LONGEST_KEY_PART = 0xFFFF;

    BitSet records() {
        BitSet lacking = new BitSet();
        for (ColumnId id : table.key().columns()) {
            CodedColumn values = columns.apply(id);
            int[] codes = values.codes();
            boolean allSuit = suitsKey(id, values.dictionary().lengths());
            boolean mayLack = values.unsetCount() > 0 || !allSuit;
            for (int record = 0; mayLack && record < codes.length; record++) {
                if (allSuit ? codes[record] == UNSET : lacks(id, values, codes[record])) {
                    lacking.set(record);
                }
            }
        }
        return lacking;
    }

    /** The first column of the key that one of those records lacks. */
    Identifier lackedBy(int record) {
        return table.keyColumns().stream()
                .filter(column -> lacks(
                        column.id(),
                        columns.apply(column.id()),
                        columns.apply(column.id()).code(record)))
                .findFirst()
                .orElseThrow()
                .name();
    }

    private boolean lacks(ColumnId id, CodedColumn values, int code) {
        int length = code == UNSET ? 0 : values.dictionary().length(code);
        return code == UNSET || !suitsKey(id, new Dictionary.Lengths(length, length));
    }

    /** Cassandra refuses an empty partition key, and a part of a key whose length does not fit in 16 bits. */
    private boolean suitsKey(ColumnId id, Dictionary.Lengths lengths) {
        return lengths.longest() <= LONGEST_KEY_PART
                && (lengths.shortest() > 0 || !table.key().partition().equals(List.of(id)));
    }
}
