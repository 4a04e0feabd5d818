package keywright.design.project;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Waiver;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.ring.Cluster;
import keywright.data.dataset.Feed;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Entity;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Descriptions;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a user has designed and described. Every edit makes a new one. When a table, entity or query goes,
 * the withers drop whatever referred to it.
 *
 * @param model the paths of its samples are absolute here, and relative in the project's file
 * @param feeds the entity that each table holds, for the tables that have one
 */
public record Project(
        Schema schema,
        CanvasLayout layout,
        ApplicationModel model,
        Map<TableId, Feed> feeds,
        List<SavedQuery> queries,
        Cluster cluster,
        FindingPolicy policy,
        Deployment deployed,
        Descriptions descriptions) {
    public static final Project EMPTY = new Project(
            Schema.EMPTY,
            CanvasLayout.EMPTY,
            ApplicationModel.EMPTY,
            Map.of(),
            List.of(),
            Cluster.DEFAULT,
            FindingPolicy.DEFAULT,
            Deployment.NONE,
            Descriptions.NONE);

    public Project {
        feeds = Map.copyOf(feeds);
        queries = List.copyOf(queries);
    }

    public List<Entity> entities() {
        return model.entities();
    }

    public Optional<Entity> entity(String name) {
        return model.entity(name);
    }

    public Optional<Feed> feed(TableId table) {
        return Optional.ofNullable(feeds.get(table));
    }

    public Optional<Entity> entityOf(TableId table) {
        return feed(table).map(Feed::entity).flatMap(this::entity);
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
        feeds.forEach((id, feed) -> newSchema.table(id).ifPresent(after -> {
            Table before = schema.table(id).orElse(after);
            followed.put(id, before.equals(after) ? feed : feed.following(before, after));
        }));
        return new Project(
                        newSchema,
                        layout,
                        model,
                        followed,
                        queries,
                        cluster,
                        policy,
                        deployed,
                        descriptions.within(newSchema))
                .tidied();
    }

    public Project withLayout(CanvasLayout newLayout) {
        return new Project(schema, newLayout, model, feeds, queries, cluster, policy, deployed, descriptions);
    }

    /** Whether the two differ at most in their layout, on which no analysis depends. */
    public boolean hasSameDesignAs(Project other) {
        return withLayout(other.layout).equals(other);
    }

    /** With another model. Feeds and causes that name an entity which it lacks are dropped. */
    public Project withModel(ApplicationModel newModel) {
        Set<String> gone = entities().stream().map(Entity::name).collect(toCollection(HashSet::new));
        newModel.entities().forEach(entity -> gone.remove(entity.name()));
        return new Project(schema, layout, newModel, feeds, queries, cluster, policy, deployed, descriptions)
                .following(name -> gone.contains(name) ? Optional.empty() : Optional.of(name));
    }

    public Project withEntities(List<Entity> newEntities) {
        return withModel(model.withEntities(newEntities));
    }

    public Project withNewEntity(Entity entity) {
        List<Entity> more = new ArrayList<>(entities());
        more.add(entity);
        return withEntities(more);
    }

    /** With an entity in place of the one that had this name. What refers to it follows if it has a new name. */
    public Project withEntity(String name, Entity replacement) {
        CanvasLayout moved =
                layout.renaming(new CanvasElement.OfEntity(name), new CanvasElement.OfEntity(replacement.name()));
        return new Project(
                        schema,
                        moved,
                        model.changing(name, old -> replacement),
                        feeds,
                        queries,
                        cluster,
                        policy,
                        deployed,
                        descriptions)
                .following(old -> Optional.of(old.equals(name) ? replacement.name() : old));
    }

    /** With each reference to an entity renamed, or dropped if the entity has no new name. */
    private Project following(Function<String, Optional<String>> newNames) {
        UnaryOperator<@Nullable String> each =
                old -> Optional.ofNullable(old).flatMap(newNames).orElse(null);
        Map<TableId, Feed> followed = new HashMap<>();
        feeds.forEach((table, feed) -> newNames.apply(feed.entity())
                .ifPresent(name -> followed.put(
                        table, feed.withEntity(name).withFanOut(feed.fanOut(), each.apply(feed.forEach())))));
        List<SavedQuery> caused = queries.stream()
                .map(query -> query.withCause(Optional.ofNullable(query.cause())
                        .flatMap(cause -> newNames.apply(cause.entity())
                                .map(name -> new SavedQuery.Cause(name, cause.times(), each.apply(cause.forEach()))))
                        .orElse(null)))
                .toList();
        Deployment followedToo =
                deployed.isEmpty() ? deployed : Deployment.of(asDeployed().following(newNames));
        return new Project(schema, layout, model, followed, caused, cluster, policy, followedToo, descriptions)
                .tidied();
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

    public Project withFeeds(Map<TableId, Feed> newFeeds) {
        return new Project(schema, layout, model, newFeeds, queries, cluster, policy, deployed, descriptions);
    }

    public Project withQueries(List<SavedQuery> newQueries) {
        requireDistinct(newQueries.stream().map(SavedQuery::name).toList());
        return new Project(schema, layout, model, feeds, newQueries, cluster, policy, deployed, descriptions).tidied();
    }

    public Project withCluster(Cluster newCluster) {
        return new Project(schema, layout, model, feeds, queries, newCluster, policy, deployed, descriptions);
    }

    public Project withDeployed(Deployment newDeployed) {
        return new Project(schema, layout, model, feeds, queries, cluster, policy, newDeployed, descriptions);
    }

    public Project withDescriptions(Descriptions texts) {
        return new Project(schema, layout, model, feeds, queries, cluster, policy, deployed, texts.within(schema));
    }

    /** The deployed design under today's model and cluster. */
    public Project asDeployed() {
        return new Project(
                        deployed.schema(),
                        layout,
                        model,
                        deployed.feeds(),
                        deployed.queries(),
                        cluster,
                        policy,
                        Deployment.NONE,
                        Descriptions.NONE)
                .tidied();
    }

    public Project withLimits(Thresholds limits) {
        return new Project(
                schema,
                layout,
                model,
                feeds,
                queries,
                cluster,
                new FindingPolicy(limits, waivers()),
                deployed,
                descriptions);
    }

    public Project withWaivers(List<Waiver> waivers) {
        return new Project(
                schema,
                layout,
                model,
                feeds,
                queries,
                cluster,
                new FindingPolicy(limits(), waivers),
                deployed,
                descriptions);
    }

    private Project tidied() {
        return withLayout(layout.keeping(this::has))
                .withWaivers(waivers().stream().filter(this::hasSubjectOf).toList());
    }

    public boolean has(CanvasElement element) {
        if (element instanceof CanvasElement.OfEntity entity) {
            return entity(entity.name()).isPresent();
        }
        if (element instanceof CanvasElement.OfTable table) {
            return schema.table(table.id()).isPresent();
        }
        if (element instanceof CanvasElement.OfType type) {
            return schema.keyspace(type.keyspace())
                    .flatMap(keyspace -> keyspace.type(type.name()))
                    .isPresent();
        }
        if (element instanceof CanvasElement.OfGroup group) {
            return !layout.tablesIn(group, schema).isEmpty();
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

    private static void requireDistinct(List<String> names) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new Refusal(
                        ErrorCode.DUPLICATE_NAME,
                        "There is already a query named " + name + ".",
                        "Choose another name.");
            }
        }
    }
}
