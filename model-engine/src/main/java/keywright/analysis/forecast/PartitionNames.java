package keywright.analysis.forecast;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import keywright.analysis.partition.PartitionKey;
import keywright.data.dataset.Origin;
import keywright.data.parsing.ValueReader;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;

/** Names the partitions that the facts foresee, such as "the busiest channel". */
record PartitionNames(Table table, Dimensions dimensions, Factors factors, Dimensions.Grouping grouping) {
    /** The partition whose values have these ranks, from 0, along its dimensions. A recipe may name them. */
    PartitionKey of(List<Integer> ranks) {
        long token = new SplittableRandom(ranks.hashCode()).nextLong();
        List<Dimension> by = grouping.dimensions();
        if (by.isEmpty() || grouping.identifies()) {
            String text = !by.isEmpty()
                    ? "one " + nameOf(by.get(0))
                    : Double.isFinite(grouping.width()) ? "the current bucket" : "one shard";
            return PartitionKey.foreseen(text, "of " + text, token);
        }
        Map<Identifier, String> named = new HashMap<>();
        List<String> texts = new ArrayList<>();
        List<String> phrases = new ArrayList<>();
        List<Dimension> inKeyOrder = new ArrayList<>(by);
        inKeyOrder.sort(comparing(this::placeInKey));
        for (Dimension dimension : inKeyOrder) {
            int rank = ranks.get(by.indexOf(dimension));
            List<String> names = factors.of(dimension).names();
            if (rank < names.size()) {
                named.put(dimension.mark(), names.get(rank));
                texts.add(names.get(rank));
                phrases.add(nameOf(dimension) + " = " + names.get(rank));
            } else {
                String text = rank == 0 ? "the busiest " + nameOf(dimension) : nameOf(dimension) + " no. " + (rank + 1);
                texts.add(text);
                phrases.add(text);
            }
        }
        PartitionKey foreseen =
                PartitionKey.foreseen(String.join(", ", texts), "of " + String.join(" and ", phrases), token);
        return named.isEmpty() ? foreseen : real(named).orElse(foreseen);
    }

    private int placeInKey(Dimension dimension) {
        List<Identifier> columns = table.partitionKey().stream()
                .map(column -> dimensions.origin(column).source())
                .toList();
        return dimension instanceof Dimension.Instance instance
                ? instance.columns().stream().mapToInt(columns::indexOf).max().orElse(0)
                : columns.indexOf(dimension.mark());
    }

    /** The key itself, if each of its columns has a name that suits its type. */
    private Optional<PartitionKey> real(Map<Identifier, String> names) {
        List<Bytes> values = new ArrayList<>();
        try {
            for (Column column : table.partitionKey()) {
                String name = dimensions.origin(column) instanceof Origin.Copy copy ? names.get(copy.source()) : null;
                if (name == null) {
                    return Optional.empty();
                }
                values.add(ValueReader.parse(name, column.type()));
            }
        } catch (Refusal unfit) {
            return Optional.empty();
        }
        return Optional.of(PartitionKey.of(table, values));
    }

    private static String nameOf(Dimension dimension) {
        if (dimension instanceof Dimension.Instance instance) {
            return instance.relation() == null
                    ? instance.entity().name()
                    : instance.relation().role();
        }
        return dimension.mark().text();
    }
}
