package keywright.design.project.file;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.ring.Cluster;
import keywright.data.dataset.Feed;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Quantity;
import keywright.design.project.CanvasLayout;
import keywright.design.project.FindingPolicy;
import keywright.design.project.Position;
import keywright.design.project.Project;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.TableId;
import keywright.storage.project.ProjectJson;
import org.jspecify.annotations.Nullable;

/**
 * The whole file.
 *
 * @param datasets format 1's; they are read as entities, and never written
 */
record ProjectDocument(
        int formatVersion,
        @Nullable JsonNode horizon,
        @Nullable JsonNode growth,
        List<EntityEntry> entities,
        List<KeyspaceEntry> keyspaces,
        List<DatasetEntry> datasets,
        List<SavedQuery> queries,
        @Nullable Cluster cluster,
        Map<Threshold, Double> limits,
        List<WaiverEntry> waivers,
        Map<String, Position> layout) {

    static ProjectDocument of(Project project) {
        Schema schema = project.schema();
        return new ProjectDocument(
                ProjectJson.FORMAT_VERSION,
                FactSpelling.of(project.model().facts(), Quantity.HORIZON),
                FactSpelling.of(project.model().facts(), Quantity.GROWTH),
                project.entities().stream().map(EntityEntry::of).toList(),
                schema.keyspaces().stream()
                        .map(keyspace -> KeyspaceEntry.of(keyspace, project))
                        .toList(),
                List.of(),
                project.queries(),
                project.cluster().equals(Cluster.DEFAULT) ? null : project.cluster(),
                project.limits().changed(),
                project.waivers().stream()
                        .map(waiver -> WaiverEntry.of(waiver, schema))
                        .toList(),
                LayoutEntry.of(project));
    }

    Project read() {
        DocumentPath.ROOT.field("keyspaces").requireDistinct(keyspaces, KeyspaceEntry::name);
        ApplicationModel model = readModel();
        DocumentPath.ROOT.field("queries").requireDistinct(queries, SavedQuery::name);
        IdReader ids = new IdReader(tables());
        Schema schema = new Schema(
                DocumentPath.ROOT.field("keyspaces").readEach(keyspaces, (keyspace, at) -> keyspace.read(ids, at)));
        FindingPolicy policy = new FindingPolicy(
                DocumentPath.ROOT.field("limits").read(() -> new Thresholds(limits)),
                DocumentPath.ROOT.field("waivers").readEach(waivers, (waiver, at) -> waiver.read(schema)));
        Project project = new Project(
                schema,
                CanvasLayout.EMPTY,
                model,
                readFeeds(schema, model),
                DocumentPath.ROOT.field("queries").readEach(queries, (query, at) -> caused(query, model)),
                cluster == null ? Cluster.DEFAULT : cluster,
                policy);
        return project.withLayout(LayoutEntry.read(layout, project));
    }

    private ApplicationModel readModel() {
        DocumentPath ofDatasets = DocumentPath.ROOT.field("datasets");
        DocumentPath ofEntities = DocumentPath.ROOT.field("entities");
        if (!datasets.isEmpty() && (formatVersion > 1 || !entities.isEmpty())) {
            throw ofDatasets.mistake("\"datasets\" belong to format 1. Format 2 has \"entities\" in their place.");
        }
        ofDatasets.requireDistinct(datasets, DatasetEntry::name);
        ofEntities.requireDistinct(entities, EntityEntry::name);
        ApplicationModel model = new ApplicationModel(
                datasets.isEmpty()
                        ? ofEntities.readEach(entities, EntityEntry::read)
                        : ofDatasets.readEach(datasets, DatasetEntry::read),
                new FactSpelling(DocumentPath.ROOT)
                        .read("horizon", Quantity.HORIZON, horizon)
                        .read("growth", Quantity.GROWTH, growth)
                        .facts());
        ofEntities.readEach(
                model.entities(),
                (entity, place) -> place.field("parents").readEach(entity.parents(), (parent, at) -> {
                    model.requireUsable(entity, parent);
                    return parent;
                }));
        return model;
    }

    private static SavedQuery caused(SavedQuery query, ApplicationModel model) {
        SavedQuery.Cause cause = query.cause();
        if (cause != null) {
            model.requireFanOut(cause.entity(), cause.forEach());
        }
        return query;
    }

    static DocumentPath placeOf(Subject subject, Project project) {
        Optional<SavedQuery> query = subject.query().flatMap(project::query);
        if (query.isPresent()) {
            return DocumentPath.ROOT.field("queries").item(project.queries().indexOf(query.get()));
        }
        Schema schema = project.schema();
        return subject.table()
                .flatMap(schema::table)
                .map(table -> {
                    Keyspace keyspace = schema.keyspaceOf(table);
                    return placeOfTable(
                            schema.keyspaces().indexOf(keyspace),
                            keyspace.tables().indexOf(table));
                })
                .orElse(DocumentPath.ROOT);
    }

    private static DocumentPath placeOfTable(int keyspace, int table) {
        return DocumentPath.ROOT
                .field("keyspaces")
                .item(keyspace)
                .field("tables")
                .item(table);
    }

    boolean lacksIds() {
        return tables().anyMatch(TableEntry::lacksIds);
    }

    private Stream<TableEntry> tables() {
        return keyspaces.stream().flatMap(keyspace -> keyspace.tables().stream());
    }

    private Map<TableId, Feed> readFeeds(Schema schema, ApplicationModel model) {
        Map<TableId, Feed> feeds = new HashMap<>();
        for (int k = 0; k < keyspaces.size(); k++) {
            Keyspace keyspace = schema.keyspaces().get(k);
            List<TableEntry> tables = keyspaces.get(k).tables();
            for (int t = 0; t < tables.size(); t++) {
                Feed feed = tables.get(t).feed();
                if (feed != null) {
                    placeOfTable(k, t).field("feed").read(() -> {
                        model.requireFanOut(feed.entity(), feed.forEach());
                        return feed;
                    });
                    feeds.put(keyspace.tables().get(t).id(), feed);
                }
            }
        }
        return feeds;
    }
}
