package keywright.design.project.file;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.data.dataset.Feed;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Descriptions;
import keywright.language.schema.Direction;
import keywright.language.schema.Keyspace;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.schema.Trigger;
import keywright.language.schema.View;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * A table or a materialized view. It need not be legal, since a draft is saved like any other table.
 *
 * @param clustering each a column's name, and perhaps {@code ASC} or {@code DESC}
 */
record TableEntry(
        @Nullable Long id,
        @Required Identifier name,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        String description,

        @Nullable ViewEntry view,
        List<Identifier> partitionKey,
        List<String> clustering,
        List<ColumnEntry> columns,
        Map<String, JsonNode> options,
        Map<String, String> vendorOptions,
        boolean compactStorage,
        List<IndexEntry> indexes,
        List<TriggerEntry> triggers,
        List<ColumnEntry.Dropped> droppedColumns,
        @Nullable Feed feed) {
    private static final Pattern DIRECTED = Pattern.compile("(?is)(.*\\S)\\s+(ASC|DESC)");

    record TriggerEntry(@Required Identifier name, @Required String using) {}

    static TableEntry of(Table table, Project project) {
        View view = table.view();
        return new TableEntry(
                table.id().value(),
                table.name(),
                project.descriptions().of(table),
                view == null
                        ? null
                        : ViewEntry.of(view, project.schema().table(view.base()).orElseThrow()),
                table.partitionKey().stream().map(Column::name).toList(),
                table.key().clustering().stream()
                        .map(part -> spell(part, table))
                        .toList(),
                table.columns().stream()
                        .map(column ->
                                ColumnEntry.of(column, project.descriptions().of(table, column)))
                        .toList(),
                OptionEntries.of(table.options()),
                table.options().vendorOptions().values(),
                table.options().compactStorage(),
                table.indexes().stream()
                        .map(index -> IndexEntry.of(index, table))
                        .toList(),
                table.triggers().stream()
                        .map(trigger -> new TriggerEntry(trigger.name(), trigger.className()))
                        .toList(),
                table.droppedColumns().stream().map(ColumnEntry.Dropped::of).toList(),
                project.feed(table.id()).orElse(null));
    }

    private static String spell(PrimaryKey.Clustering part, Table table) {
        return table.column(part.column()).name() + (part.direction() == Direction.DESC ? " DESC" : "");
    }

    /** The table. The keyspace has its types and, if this is a view, its base. */
    Table read(Keyspace keyspace, IdReader ids, DocumentPath place) {
        IdReader.OfTable own = ids.table(keyspace.name(), this, place);
        Table bare = new Table(own.id(), keyspace.name(), name, List.of(), PrimaryKey.NONE);
        place.field("columns").requireDistinct(columns, ColumnEntry::name);
        Table filled = view == null ? withOwnColumns(bare, keyspace, own, place) : asView(bare, view, keyspace, place);
        Table table = withKey(filled, place)
                .withOptions(OptionEntries.read(options, place.field("options"))
                        .withCompactStorage(compactStorage)
                        .withVendorOptions(OptionEntries.readVendors(vendorOptions, place.field("vendorOptions"))))
                .withIndexes(place.field("indexes").readEach(indexes, (index, at) -> index.read(filled)))
                .withTriggers(triggers.stream()
                        .map(trigger -> new Trigger(trigger.name(), trigger.using()))
                        .toList());
        for (ColumnEntry.Dropped dropped : droppedColumns) {
            table = table.withDroppedColumn(dropped.read());
        }
        return table;
    }

    private Table withOwnColumns(Table table, Keyspace keyspace, IdReader.OfTable ids, DocumentPath place) {
        return table.withColumns(place.field("columns")
                .readEach(columns, (column, at) -> column.read(ids.column(column, at), keyspace)));
    }

    private Table asView(Table table, ViewEntry definition, Keyspace keyspace, DocumentPath place) {
        Table base = keyspace.table(definition.base())
                .filter(found -> !found.isView())
                .orElseThrow(() -> place.field("view").mistake("The keyspace has no table " + definition.base() + "."));
        return table.withView(definition.read(base, place.field("view")))
                .withColumns(place.field("columns")
                        .readEach(
                                columns,
                                (column, at) -> column.read(
                                        columnOf(base, column.name()).id(), keyspace)));
    }

    private Table withKey(Table table, DocumentPath place) {
        List<ColumnId> partition = place.field("partitionKey")
                .readEach(partitionKey, (column, at) -> columnOf(table, column).id());
        PrimaryKey key = new PrimaryKey(
                partition, place.field("clustering").readEach(clustering, (part, at) -> readClustering(part, table)));
        // Rekeying checks the key. Its other effects are not wanted: a view keeps a static column that makes it
        // illegal.
        return table.withKey(ColumnEdits.rekey(table, key).key());
    }

    private static PrimaryKey.Clustering readClustering(String part, Table table) {
        Matcher directed = DIRECTED.matcher(part.strip());
        boolean stated = directed.matches();
        Column column = columnOf(table, CqlSpellings.identifier(stated ? directed.group(1) : part));
        return new PrimaryKey.Clustering(
                column.id(), stated ? Direction.valueOf(directed.group(2).toUpperCase(Locale.ROOT)) : Direction.ASC);
    }

    static Column columnOf(Table table, Identifier name) {
        return table.column(name)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.UNKNOWN_COLUMN, "The table " + table.name() + " has no column " + name + ".", ""));
    }

    /** Adds the descriptions of the table that was read from this entry, and of its columns. */
    void describe(Table table, Map<Descriptions.Part, String> texts) {
        texts.put(Descriptions.Part.of(table.id()), requireNonNullElse(description, ""));
        for (ColumnEntry column : columns) {
            texts.put(
                    Descriptions.Part.of(
                            table.id(), columnOf(table, column.name()).id()),
                    requireNonNullElse(column.description(), ""));
        }
    }

    boolean lacksIds() {
        return id == null || columns.stream().anyMatch(column -> column.id() == null);
    }
}
