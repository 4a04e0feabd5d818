package keywright.analysis.partition;

import java.util.List;
import java.util.stream.IntStream;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Token;
import keywright.storage.Bytes;

/**
 * The key of one partition.
 *
 * @param values one for each column of the table's partition key
 * @param texts the same values, as they are shown to the user
 */
public record PartitionKey(List<Bytes> values, List<String> texts, long token) {
    public PartitionKey {
        values = List.copyOf(values);
        texts = List.copyOf(texts);
    }

    public static PartitionKey of(Table table, List<Bytes> values) {
        List<Column> columns = table.partitionKey();
        List<String> texts = IntStream.range(0, values.size())
                .mapToObj(index -> columns.get(index).type().display(values.get(index)))
                .toList();
        return new PartitionKey(values, texts, Token.of(values));
    }

    /** {@code Texas}, or {@code (acme, 2026-03-01)} for a key of several columns. */
    @Override
    public String toString() {
        return texts.size() == 1 ? texts.get(0) : "(" + String.join(", ", texts) + ")";
    }
}
