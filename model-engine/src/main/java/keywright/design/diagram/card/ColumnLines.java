package keywright.design.diagram.card;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.design.diagram.card.CardLine.Entry;
import keywright.design.edits.KeyZone;
import keywright.language.schema.Column;
import keywright.language.schema.Direction;
import keywright.language.schema.Mask;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.types.NativeType;
import org.jspecify.annotations.Nullable;

/** Makes the line for a column, with its marks in Chebotko's notation. */
final class ColumnLines {
    private ColumnLines() {}

    static Entry of(Table table, Column column, KeyZone zone, @Nullable Feed feed) {
        Origin origin = feed == null ? null : feed.origin(column.name());
        String derivation = origin == null || origin instanceof Origin.Copy ? "" : origin.toString();
        Map<String, String> marks = marks(table, column, zone);
        return new Entry(
                zone,
                column.id(),
                column.name().text(),
                derivation,
                column.type().toString(),
                String.join(" ", marks.keySet()),
                marks.values().stream().filter(words -> !words.isEmpty()).collect(joining(", ")));
    }

    /** Each mark, with its meaning in words where the type does not say it. */
    private static Map<String, String> marks(Table table, Column column, KeyZone zone) {
        Map<String, String> marks = new LinkedHashMap<>();
        if (zone == KeyZone.PARTITION_KEY) {
            marks.put("K", "partition key");
        } else if (zone == KeyZone.CLUSTERING) {
            PrimaryKey key = table.key();
            boolean ascends =
                    key.clustering().get(key.clusteringPosition(column.id())).direction() == Direction.ASC;
            marks.put(ascends ? "C↑" : "C↓", ascends ? "clustering ascending" : "clustering descending");
        }
        if (column.isStatic()) {
            marks.put("S", "static");
        }
        if (column.type() == NativeType.COUNTER) {
            marks.put("++", "");
        }
        if (!table.indexesOn(column.id()).isEmpty()) {
            marks.put("IDX", "indexed");
        }
        Mask mask = column.mask();
        if (mask != null) {
            marks.put("MASK", "masked with " + mask.function() + "(" + String.join(", ", mask.arguments()) + ")");
        }
        return marks;
    }
}
