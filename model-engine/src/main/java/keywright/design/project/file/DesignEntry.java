package keywright.design.project.file;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.Feed;
import keywright.design.project.Deployment;
import keywright.design.project.Project;
import keywright.language.schema.Descriptions;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import org.jspecify.annotations.Nullable;

/** Keyspaces and queries: the project's own, which stand at the top of the file, or the deployed ones. */
record DesignEntry(List<KeyspaceEntry> keyspaces, List<SavedQuery> queries) {
    static DesignEntry of(Project project) {
        return new DesignEntry(
                project.schema().keyspaces().stream()
                        .map(keyspace -> KeyspaceEntry.of(keyspace, project))
                        .toList(),
                project.queries());
    }

    /** The check is given the entity and the {@code forEach} of each feed and each query's cause. */
    Deployment read(BiConsumer<String, @Nullable String> check, DocumentPath place) {
        place.field("keyspaces").requireDistinct(keyspaces, KeyspaceEntry::name);
        place.field("queries").requireDistinct(queries, SavedQuery::name);
        IdReader ids = new IdReader(tables());
        Schema schema =
                new Schema(place.field("keyspaces").readEach(keyspaces, (keyspace, at) -> keyspace.read(ids, at)));
        return new Deployment(
                schema,
                readFeeds(schema, check, place),
                place.field("queries").readEach(queries, (query, at) -> caused(query, check)));
    }

    /** Takes the schema that was read from this entry. */
    Descriptions readDescriptions(Schema schema) {
        Map<Descriptions.Part, String> texts = new HashMap<>();
        List<Table> tables = schema.tables();
        List<TableEntry> entries = tables().toList();
        for (int place = 0; place < entries.size(); place++) {
            entries.get(place).describe(tables.get(place), texts);
        }
        return new Descriptions(texts);
    }

    Stream<TableEntry> tables() {
        return keyspaces.stream().flatMap(keyspace -> keyspace.tables().stream());
    }

    static DocumentPath placeOfTable(DocumentPath design, int keyspace, int table) {
        return design.field("keyspaces").item(keyspace).field("tables").item(table);
    }

    private static SavedQuery caused(SavedQuery query, BiConsumer<String, @Nullable String> check) {
        SavedQuery.Cause cause = query.cause();
        if (cause != null) {
            check.accept(cause.entity(), cause.forEach());
        }
        return query;
    }

    private Map<TableId, Feed> readFeeds(
            Schema schema, BiConsumer<String, @Nullable String> check, DocumentPath place) {
        Map<TableId, Feed> feeds = new HashMap<>();
        for (int k = 0; k < keyspaces.size(); k++) {
            Keyspace keyspace = schema.keyspaces().get(k);
            List<TableEntry> tables = keyspaces.get(k).tables();
            for (int t = 0; t < tables.size(); t++) {
                Feed feed = tables.get(t).feed();
                if (feed != null) {
                    placeOfTable(place, k, t).field("feed").read(() -> {
                        check.accept(feed.entity(), feed.forEach());
                        return feed;
                    });
                    feeds.put(keyspace.tables().get(t).id(), feed);
                }
            }
        }
        return feeds;
    }
}
