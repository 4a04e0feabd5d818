package keywright.advice.migration;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keywright.data.dataset.Origin;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/**
 * A table that a migration replaces by a new one, most often for another key.
 *
 * @param after under the name that it gets on the cluster, and with the id that it has in the new design
 * @param fillings for each new column that the old table can fill, how; the origins name the old table's columns
 * @param computed the new table's buckets and shards
 */
public record KeyChange(Table before, Table after, Map<Identifier, Origin> fillings, List<ComputedColumn> computed) {
    public KeyChange {
        fillings = Collections.unmodifiableMap(new LinkedHashMap<>(fillings));
        computed = List.copyOf(computed);
    }

    static KeyChange of(TableChange change) {
        Map<Identifier, Origin> fillings = new LinkedHashMap<>();
        for (Column column : change.after().columns()) {
            change.filling(column).ifPresent(origin -> fillings.put(column.name(), origin));
        }
        return new KeyChange(change.before(), change.after(), fillings, change.computedColumns());
    }

    /** Whether the rows can be copied without help from the application. */
    public boolean canBeBackfilled() {
        return !before.hasCounters()
                && !after.hasCounters()
                && after.keyColumns().stream().map(Column::name).allMatch(fillings::containsKey);
    }

    /** Whether the rows of one old partition may go to several new ones. */
    boolean splitsPartitions() {
        List<Identifier> oldKey =
                before.partitionKey().stream().map(Column::name).toList();
        return after.partitionKey().stream()
                .map(column -> fillings.get(column.name()))
                .anyMatch(origin -> origin == null || !oldKey.contains(origin.source()));
    }

    /** Whether the new key draws on a column that the old table lets an update change. */
    boolean keysByChangingValue() {
        List<Identifier> changing =
                before.valueColumns().stream().map(Column::name).toList();
        return after.keyColumns().stream()
                .map(column -> fillings.get(column.name()))
                .anyMatch(origin -> origin != null && changing.contains(origin.source()));
    }

    /** The line that runs one of Keywright's commands on the two tables. */
    String command(String name, String... options) {
        List<String> words = new ArrayList<>(
                List.of("keywright", name, "--from", before.qualifiedName(), "--to", after.qualifiedName()));
        fillings.forEach((column, origin) -> {
            if (!origin.equals(new Origin.Copy(column))) {
                words.addAll(List.of("--column", column + "=" + origin));
            }
        });
        words.addAll(List.of("--host", "HOST"));
        words.addAll(List.of(options));
        return ShellWords.join(words.toArray(String[]::new));
    }
}
