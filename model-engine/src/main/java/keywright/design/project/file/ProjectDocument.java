package keywright.design.project.file;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.ring.Cluster;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Quantity;
import keywright.design.project.CanvasLayout;
import keywright.design.project.Deployment;
import keywright.design.project.FindingPolicy;
import keywright.design.project.Position;
import keywright.design.project.Project;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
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
        List<GroupEntry> groups,
        boolean keysOnly,
        Map<String, Position> layout,
        Map<String, Position> keysLayout,
        @Nullable DesignEntry deployed) {

    static ProjectDocument of(Project project) {
        Schema schema = project.schema();
        return new ProjectDocument(
                ProjectJson.FORMAT_VERSION,
                FactSpelling.of(project.model().facts(), Quantity.HORIZON),
                FactSpelling.of(project.model().facts(), Quantity.GROWTH),
                project.entities().stream().map(EntityEntry::of).toList(),
                DesignEntry.of(project).keyspaces(),
                List.of(),
                project.queries(),
                project.cluster().equals(Cluster.DEFAULT) ? null : project.cluster(),
                project.limits().changed(),
                project.waivers().stream()
                        .map(waiver -> WaiverEntry.of(waiver, schema))
                        .toList(),
                GroupEntry.of(project),
                project.layout().keysOnly(),
                LayoutEntry.of(project.layout().positions(), project),
                LayoutEntry.of(project.layout().keyPositions(), project),
                project.deployed().isEmpty() ? null : DesignEntry.of(project.asDeployed()));
    }

    Project read() {
        ApplicationModel model = readModel();
        Deployment design = design().read(model::requireFanOut, DocumentPath.ROOT);
        Schema schema = design.schema();
        FindingPolicy policy = new FindingPolicy(
                DocumentPath.ROOT.field("limits").read(() -> new Thresholds(limits)),
                DocumentPath.ROOT.field("waivers").readEach(waivers, (waiver, at) -> waiver.read(schema)));
        Project project = new Project(
                schema,
                CanvasLayout.EMPTY,
                model,
                design.feeds(),
                design.queries(),
                cluster == null ? Cluster.DEFAULT : cluster,
                policy,
                readDeployed(model),
                design().readDescriptions(schema));
        return project.withLayout(new CanvasLayout(
                LayoutEntry.read(layout, project),
                LayoutEntry.read(keysLayout, project),
                GroupEntry.read(groups, schema, DocumentPath.ROOT.field("groups")),
                keysOnly));
    }

    /** A deployed table may fan out over an attribute that the model has lost since. */
    private Deployment readDeployed(ApplicationModel model) {
        return deployed == null
                ? Deployment.NONE
                : deployed.read(
                        (entity, forEach) -> model.requireFanOut(entity, null), DocumentPath.ROOT.field("deployed"));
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
                    return DesignEntry.placeOfTable(
                            DocumentPath.ROOT,
                            schema.keyspaces().indexOf(keyspace),
                            keyspace.tables().indexOf(table));
                })
                .orElse(DocumentPath.ROOT);
    }

    boolean lacksIds() {
        return design().tables().anyMatch(TableEntry::lacksIds);
    }

    private DesignEntry design() {
        return new DesignEntry(keyspaces, queries);
    }
}
