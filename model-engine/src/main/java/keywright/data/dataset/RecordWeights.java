package keywright.data.dataset;

import java.util.List;
import keywright.storage.columns.Dictionary;
import keywright.storage.columns.ValueColumn;

/** The memory that it takes to hold each record and to try a key on it, if it shares no value with another. */
final class RecordWeights {
    private static final int OF_RECORD = 64;

    /** Its code, and its place in a dictionary. */
    private static final int OF_VALUE = 8;

    private RecordWeights() {}

    static int[] of(List<? extends ValueColumn> columns, int records) {
        int[] weights = new int[records];
        int ofEach = OF_RECORD;
        for (ValueColumn column : columns) {
            Dictionary values = column.dictionary();
            if (column.unsetCount() == 0 && values.fixedLength() != Dictionary.VARIABLE) {
                ofEach += OF_VALUE + values.fixedLength();
            } else {
                column.forEachSet(
                        0, records, record -> weights[record] += OF_VALUE + values.length(column.code(record)));
            }
        }
        for (int record = 0; record < records; record++) {
            weights[record] += ofEach;
        }
        return weights;
    }
}
