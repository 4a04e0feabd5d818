package keywright.design.project.file;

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
import keywright.data.dataset.Dataset;
import keywright.data.dataset.Feed;
import keywright.design.project.CanvasLayout;
import keywright.design.project.FindingPolicy;
import keywright.design.project.Position;
import keywright.design.project.Project;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.TableId;
import keywright.storage.project.ProjectJson;
import org.jspecify.annotations.Nullable;

/** The whole file. */
record ProjectDocument(
        int formatVersion,
        List<KeyspaceEntry> keyspaces,
        List<Dataset> datasets,
        List<SavedQuery> queries,
        @Nullable Cluster cluster,
        Map<Threshold, Double> limits,
        List<WaiverEntry> waivers,
        Map<String, Position> layout) {

    static ProjectDocument of(Project project) {
        Schema schema = project.schema();
        return new ProjectDocument(
                ProjectJson.FORMAT_VERSION,
                schema.keyspaces().stream()
                        .map(keyspace -> KeyspaceEntry.of(keyspace, project))
                        .toList(),
                project.datasets(),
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
        DocumentPath.ROOT.field("datasets").requireDistinct(datasets, Dataset::name);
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
                datasets,
                readFeeds(schema),
                queries,
                cluster == null ? Cluster.DEFAULT : cluster,
                policy);
        return project.withLayout(LayoutEntry.read(layout, project));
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

    private Map<TableId, Feed> readFeeds(Schema schema) {
        Map<TableId, Feed> feeds = new HashMap<>();
        for (int k = 0; k < keyspaces.size(); k++) {
            Keyspace keyspace = schema.keyspaces().get(k);
            List<TableEntry> tables = keyspaces.get(k).tables();
            for (int t = 0; t < tables.size(); t++) {
                Feed feed = tables.get(t).feed();
                if (feed != null) {
                    requireDataset(feed, placeOfTable(k, t).field("feed"));
                    feeds.put(keyspace.tables().get(t).id(), feed);
                }
            }
        }
        return feeds;
    }

    private void requireDataset(Feed feed, DocumentPath place) {
        if (datasets.stream().noneMatch(dataset -> dataset.name().equals(feed.dataset()))) {
            throw place.mistake("There is no dataset named " + feed.dataset() + ".");
        }
    }
}
