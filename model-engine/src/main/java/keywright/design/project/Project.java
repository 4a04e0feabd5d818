package keywright.design.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Waiver;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.ring.Cluster;
import keywright.data.dataset.Dataset;
import keywright.data.dataset.Feed;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.schema.TableId;

/**
 * Everything that a user has designed and described. Every edit makes a new one. When a table, dataset or query goes,
 * the withers drop whatever referred to it.
 *
 * @param datasets the paths of their files are absolute here, and relative in the project's file
 * @param feeds the dataset that each table draws on, for the tables that have one
 */
public record Project(
        Schema schema,
        CanvasLayout layout,
        List<Dataset> datasets,
        Map<TableId, Feed> feeds,
        List<SavedQuery> queries,
        Cluster cluster,
        FindingPolicy policy) {
    public static final Project EMPTY = new Project(
            Schema.EMPTY, CanvasLayout.EMPTY, List.of(), Map.of(), List.of(), Cluster.DEFAULT, FindingPolicy.DEFAULT);

    public Project {
        datasets = List.copyOf(datasets);
        feeds = Map.copyOf(feeds);
        queries = List.copyOf(queries);
    }

    public Optional<Dataset> dataset(String name) {
        return datasets.stream().filter(dataset -> dataset.name().equals(name)).findFirst();
    }

    public Optional<Feed> feed(TableId table) {
        return Optional.ofNullable(feeds.get(table));
    }

    public Optional<Dataset> datasetOf(TableId table) {
        return feed(table).map(Feed::dataset).flatMap(this::dataset);
    }

    public Optional<SavedQuery> query(String name) {
        return queries.stream().filter(query -> query.name().equals(name)).findFirst();
    }

    public Thresholds limits() {
        return policy.limits();
    }

    public List<Waiver> waivers() {
        return policy.waivers();
    }

    /** With another schema, in which a renamed column keeps its data. */
    public Project withSchema(Schema newSchema) {
        Map<TableId, Feed> followed = new HashMap<>();
        feeds.forEach((id, feed) -> newSchema
                .table(id)
                .ifPresent(after ->
                        followed.put(id, feed.following(schema.table(id).orElse(after), after))));
        return new Project(newSchema, layout, datasets, followed, queries, cluster, policy).tidied();
    }

    public Project withLayout(CanvasLayout newLayout) {
        return new Project(schema, newLayout, datasets, feeds, queries, cluster, policy);
    }

    public Project withDatasets(List<Dataset> newDatasets) {
        Set<String> names =
                distinct("dataset", newDatasets.stream().map(Dataset::name).toList());
        Map<TableId, Feed> kept = new HashMap<>(feeds);
        kept.values().removeIf(feed -> !names.contains(feed.dataset()));
        return new Project(schema, layout, newDatasets, kept, queries, cluster, policy);
    }

    public Project withNewDataset(Dataset dataset) {
        List<Dataset> more = new ArrayList<>(datasets);
        more.add(dataset);
        return withDatasets(more);
    }

    /** With a dataset in place of the one that had this name. Its tables follow if it has a new name. */
    public Project withDataset(String name, Dataset replacement) {
        Map<TableId, Feed> renamed = new HashMap<>(feeds);
        renamed.replaceAll((table, feed) -> feed.dataset().equals(name) ? feed.withDataset(replacement.name()) : feed);
        return withFeeds(renamed)
                .withDatasets(datasets.stream()
                        .map(dataset -> dataset.name().equals(name) ? replacement : dataset)
                        .toList());
    }

    public Project withFeed(TableId table, Feed feed) {
        Map<TableId, Feed> changed = new HashMap<>(feeds);
        changed.put(table, feed);
        return withFeeds(changed);
    }

    public Project withoutFeed(TableId table) {
        Map<TableId, Feed> fewer = new HashMap<>(feeds);
        fewer.remove(table);
        return withFeeds(fewer);
    }

    private Project withFeeds(Map<TableId, Feed> newFeeds) {
        return new Project(schema, layout, datasets, newFeeds, queries, cluster, policy);
    }

    public Project withQueries(List<SavedQuery> newQueries) {
        distinct("query", newQueries.stream().map(SavedQuery::name).toList());
        return new Project(schema, layout, datasets, feeds, newQueries, cluster, policy).tidied();
    }

    public Project withCluster(Cluster newCluster) {
        return new Project(schema, layout, datasets, feeds, queries, newCluster, policy);
    }

    public Project withLimits(Thresholds limits) {
        return new Project(schema, layout, datasets, feeds, queries, cluster, new FindingPolicy(limits, waivers()));
    }

    public Project withWaivers(List<Waiver> waivers) {
        return new Project(schema, layout, datasets, feeds, queries, cluster, new FindingPolicy(limits(), waivers));
    }

    private Project tidied() {
        return withLayout(layout.keeping(this::has))
                .withWaivers(waivers().stream().filter(this::hasSubjectOf).toList());
    }

    public boolean has(CanvasElement element) {
        if (element instanceof CanvasElement.OfTable table) {
            return schema.table(table.id()).isPresent();
        }
        if (element instanceof CanvasElement.OfType type) {
            return schema.keyspace(type.keyspace())
                    .flatMap(keyspace -> keyspace.type(type.name()))
                    .isPresent();
        }
        if (element instanceof CanvasElement.OfKeyspace keyspace) {
            return schema.keyspace(keyspace.name()).isPresent();
        }
        return query(((CanvasElement.OfQuery) element).name()).isPresent();
    }

    private boolean hasSubjectOf(Waiver waiver) {
        return (waiver.table() == null || schema.table(waiver.table()).isPresent())
                && (waiver.query() == null || query(waiver.query()).isPresent());
    }

    private static Set<String> distinct(String kind, List<String> names) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new Refusal(
                        ErrorCode.DUPLICATE_NAME,
                        "There is already a " + kind + " named " + name + ".",
                        "Choose another name.");
            }
        }
        return seen;
    }
}
