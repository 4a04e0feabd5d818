package keywright.data.dataset;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.records.ColumnNames;

/**
 * The dataset that a table draws on.
 *
 * @param columns by the name of the table's column; one that is not here takes the dataset's column of its own name
 * @param keepsLatest whether the table is meant to keep only the latest record for each key
 */
public record Feed(String dataset, Map<Identifier, Origin> columns, boolean keepsLatest) {
    public Feed {
        if (requireNonNullElse(dataset, "").isBlank()) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A table's feed needs the name of a dataset.", "");
        }
        columns = Collections.unmodifiableMap(new LinkedHashMap<>(requireNonNullElse(columns, Map.of())));
    }

    public static Feed of(String dataset) {
        return new Feed(dataset, Map.of(), false);
    }

    /**
     * A feed in which each of a table's columns takes the dataset's column of its name. Headings lose their case and
     * punctuation when they are read, so {@code "userId"} takes {@code userid}.
     */
    public static Feed byName(String dataset, List<Identifier> offered, Table table) {
        Feed feed = of(dataset);
        for (Column column : table.columns()) {
            Identifier plain = new Identifier(ColumnNames.plain(column.name().text()));
            if (!offered.contains(column.name()) && offered.contains(plain)) {
                feed = feed.with(column.name(), new Origin.Copy(plain));
            }
        }
        return feed;
    }

    public Origin origin(Identifier column) {
        return columns.getOrDefault(column, new Origin.Copy(column));
    }

    public Feed with(Identifier column, Origin origin) {
        Map<Identifier, Origin> mapped = new LinkedHashMap<>(columns);
        if (origin.equals(new Origin.Copy(column))) {
            mapped.remove(column);
        } else {
            mapped.put(column, origin);
        }
        return new Feed(dataset, mapped, keepsLatest);
    }

    public Feed withDataset(String name) {
        return new Feed(name, columns, keepsLatest);
    }

    public Feed withKeepsLatest(boolean latest) {
        return new Feed(dataset, columns, latest);
    }

    /** This feed after a change to its table: a renamed column keeps its data, and a dropped one is forgotten. */
    public Feed following(Table before, Table after) {
        Map<ColumnId, Identifier> oldNames = new LinkedHashMap<>();
        before.columns().forEach(column -> oldNames.put(column.id(), column.name()));
        Feed next = new Feed(dataset, Map.of(), keepsLatest);
        for (Column column : after.columns()) {
            Identifier oldName = oldNames.get(column.id());
            if (oldName != null) {
                next = next.with(column.name(), origin(oldName));
            } else if (before.column(column.name()).isEmpty()) {
                next = next.with(column.name(), origin(column.name()));
            }
        }
        return next;
    }
}
