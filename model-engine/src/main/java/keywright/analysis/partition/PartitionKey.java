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
 * @param values one for each column of the table's partition key; none if the partition is only foreseen
 * @param texts the same values, as they are shown to the user; for a foreseen one, what it is, such as
 *     {@code the busiest channel}
 * @param phrase names it after the word "partition": {@code tenant = acme}, or {@code of the busiest channel}; empty if
 *     it has values
 */
public record PartitionKey(List<Bytes> values, List<String> texts, long token, String phrase) {
    public PartitionKey {
        values = List.copyOf(values);
        texts = List.copyOf(texts);
    }

    public static PartitionKey of(Table table, List<Bytes> values) {
        List<Column> columns = table.partitionKey();
        List<String> texts = IntStream.range(0, values.size())
                .mapToObj(index -> columns.get(index).type().display(values.get(index)))
                .toList();
        return new PartitionKey(values, texts, Token.of(values), "");
    }

    /** A partition that the facts foresee, whose values nobody knows. Its place on the ring is arbitrary. */
    public static PartitionKey foreseen(String text, String phrase, long token) {
        return new PartitionKey(List.of(), List.of(text), token, phrase);
    }

    public boolean isForeseen() {
        return values.isEmpty();
    }

    /** {@code Texas}, or {@code (acme, 2026-03-01)} for a key of several columns. */
    @Override
    public String toString() {
        return texts.size() == 1 ? texts.get(0) : "(" + String.join(", ", texts) + ")";
    }
}
