package keywright.data.dataset;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAlias;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.records.ColumnNames;
import keywright.text.log.TableStatistics;
import org.jspecify.annotations.Nullable;

/**
 * The entity that a table holds.
 *
 * @param columns by the name of the table's column; one that is not here takes the entity's column of its own name
 * @param keepsLatest whether the table is meant to keep only the latest instance for each key
 * @param share of the instances that the table holds; null for all
 * @param fanOut the rows that each instance writes; null for one
 * @param forEach another entity: there is a row for each of those that share a parent with the instance, as for each
 *     membership of a message's channel. Or an attribute: there is a row for each element of that collection.
 */
public record Feed(
        @JsonAlias("dataset") String entity,
        Map<Identifier, Origin> columns,
        boolean keepsLatest,
        @Nullable Double share,
        @Nullable Double fanOut,
        @Nullable String forEach,
        @Nullable OnNodes onNodes) {

    /** What nodetool said of the table, which holds for as long as the table keeps that partition key. */
    public record OnNodes(List<Identifier> partitionKey, TableStatistics figures) {
        public OnNodes {
            if (partitionKey == null || figures == null) {
                throw new Refusal(ErrorCode.INVALID_INPUT, "A feed's onNodes needs a partitionKey and figures.", "");
            }
            partitionKey = List.copyOf(partitionKey);
        }
    }

    public Feed {
        if (requireNonNullElse(entity, "").isBlank()) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A table's feed needs the name of an entity.", "");
        }
        if (share != null && !(share > 0 && share <= 1)) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A feed's share must lie above 0, and be at most 1.", "");
        }
        if (fanOut != null && !(fanOut > 0 && fanOut <= WIDEST_FAN_OUT)) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A feed's fan-out must lie above 0, and be at most 1B.", "");
        }
        columns = Collections.unmodifiableMap(new LinkedHashMap<>(requireNonNullElse(columns, Map.of())));
    }

    private static final double WIDEST_FAN_OUT = 1e9;

    public static Feed of(String entity) {
        return new Feed(entity, Map.of(), false, null, null, null, null);
    }

    /**
     * A feed in which each of a table's columns takes the dataset's column of its name. Headings lose their case and
     * punctuation when they are read, so {@code "userId"} and {@code user_id} both take {@code userid}.
     */
    public static Feed byName(String entity, List<Identifier> offered, Table table) {
        Feed feed = of(entity);
        List<String> names = offered.stream().map(Identifier::text).toList();
        for (Column column : table.columns()) {
            Optional<String> found = ColumnNames.find(column.name().text(), names);
            if (found.isPresent()) {
                feed = feed.with(column.name(), new Origin.Copy(new Identifier(found.get())));
            }
        }
        return feed;
    }

    public Origin origin(Identifier column) {
        return columns.getOrDefault(column, new Origin.Copy(column));
    }

    /** Throws a {@link Refusal} if a column of the table has a type that cannot hold what is derived for it. */
    public void requireSuitable(Table table) {
        table.columns().forEach(column -> DerivedValues.requireSuitable(origin(column.name()), column.type()));
    }

    public Feed with(Identifier column, Origin origin) {
        Map<Identifier, Origin> mapped = new LinkedHashMap<>(columns);
        if (origin.equals(new Origin.Copy(column))) {
            mapped.remove(column);
        } else {
            mapped.put(column, origin);
        }
        return withColumns(mapped);
    }

    public Feed withColumns(Map<Identifier, Origin> origins) {
        return new Feed(entity, origins, keepsLatest, share, fanOut, forEach, onNodes);
    }

    public Feed withShare(@Nullable Double held) {
        return new Feed(entity, columns, keepsLatest, held, fanOut, forEach, onNodes);
    }

    public Feed withFanOut(@Nullable Double rows, @Nullable String each) {
        return new Feed(entity, columns, keepsLatest, share, rows, each, onNodes);
    }

    public Feed withStatistics(Table table, TableStatistics figures) {
        return new Feed(entity, columns, keepsLatest, share, fanOut, forEach, new OnNodes(keyOf(table), figures));
    }

    /** What nodetool said of the table under the partition key that it has now. */
    public Optional<TableStatistics> statistics(Table table) {
        return Optional.ofNullable(onNodes)
                .filter(known -> known.partitionKey().equals(keyOf(table)))
                .map(OnNodes::figures);
    }

    private static List<Identifier> keyOf(Table table) {
        return table.partitionKey().stream().map(Column::name).toList();
    }

    public Feed withEntity(String name) {
        return new Feed(name, columns, keepsLatest, share, fanOut, forEach, onNodes);
    }

    public Feed withKeepsLatest(boolean latest) {
        return new Feed(entity, columns, latest, share, fanOut, forEach, onNodes);
    }

    /** This feed after a change to its table: a renamed column keeps its data, and a dropped one is forgotten. */
    public Feed following(Table before, Table after) {
        Map<ColumnId, Identifier> oldNames = new LinkedHashMap<>();
        before.columns().forEach(column -> oldNames.put(column.id(), column.name()));
        Feed next = withColumns(Map.of());
        for (Column column : after.columns()) {
            Identifier oldName = oldNames.get(column.id());
            if (oldName != null) {
                next = next.with(column.name(), origin(oldName));
            } else if (after.droppedColumn(column.name()).isPresent()) {
                next = next.with(column.name(), new Origin.Dropped(column.name()));
            } else if (before.column(column.name()).isEmpty()) {
                next = next.with(column.name(), origin(column.name()));
            }
        }
        return next;
    }
}
