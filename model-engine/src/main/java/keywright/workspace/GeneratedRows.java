package keywright.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import keywright.analysis.forecast.FactSheet;
import keywright.analysis.subset.SubsetPlan;
import keywright.concurrent.LruCache;
import keywright.concurrent.Memo;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Records;
import keywright.data.generate.Blueprint;
import keywright.data.generate.HeldInstances;
import keywright.data.generate.InstanceRun;
import keywright.data.generate.Instances;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Distribution;
import keywright.data.model.Entity;
import keywright.data.model.Parent;
import keywright.data.model.Recipe;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** The rows that are generated for the entities of a project. Each entity's are made when first needed. Thread-safe. */
final class GeneratedRows {
    private static final int SELECTIONS_KEPT = 32;

    private final SubsetPlan plan;
    private final Function<Entity, Records> recorded;
    private final Map<String, Memo<Instances>> instances = new ConcurrentHashMap<>();
    private final LruCache<Selection, Records> tables = new LruCache<>();

    /**
     * What one table takes of its entity's instances.
     *
     * @param latest the share of them that its default TTL leaves
     * @param apart the key's column that tells the rows of a fan-out apart
     */
    private record Selection(Feed feed, double latest, Optional<Recipe> apart, Optional<Parent> sharedParent) {}

    GeneratedRows(SubsetPlan plan, Function<Entity, Records> recorded) {
        this.plan = plan;
        this.recorded = recorded;
    }

    static SubsetPlan planOf(Project project) {
        Map<String, Map<Identifier, CqlType>> held = new HashMap<>();
        for (Table table : project.schema().tables()) {
            project.feed(table.id()).ifPresent(feed -> {
                Entity entity = project.model().existing(feed.entity());
                List<Identifier> ofSibling = Optional.ofNullable(feed.forEach())
                        .flatMap(project::entity)
                        .map(project.model()::columnsOf)
                        .orElse(List.of());
                Optional<Identifier> apart = apart(table, feed, project).map(Recipe::name);
                for (Column column : table.columns()) {
                    if (feed.origin(column.name()) instanceof Origin.Copy copy
                            && !apart.equals(Optional.of(copy.source()))
                            && (!ofSibling.contains(copy.source())
                                    || project.model().columnsOf(entity).contains(copy.source()))) {
                        held.computeIfAbsent(feed.entity(), none -> new LinkedHashMap<>())
                                .putIfAbsent(copy.source(), column.type());
                    }
                }
            });
        }
        return SubsetPlan.of(project.model(), held);
    }

    /** The first column of a fanned-out table's key that the entity does not list, unless a sibling fills it. */
    private static Optional<Recipe> apart(Table table, Feed feed, Project project) {
        String each = feed.forEach();
        if (each == null ? feed.fanOut() == null : project.entity(each).isPresent()) {
            return Optional.empty();
        }
        List<Identifier> listed = project.model().columnsOf(project.model().existing(feed.entity()));
        return table.keyColumns().stream()
                .filter(column ->
                        feed.origin(column.name()) instanceof Origin.Copy copy && !listed.contains(copy.source()))
                .map(column ->
                        Recipe.of(feed.origin(column.name()).source(), column.type(), new Distribution.Sequence(1)))
                .findFirst();
    }

    SubsetPlan plan() {
        return plan;
    }

    /** Empty unless the table's entity has generated instances. */
    Optional<Records> of(Table table, Feed feed, Project project) {
        Blueprint blueprint = plan.blueprints().get(feed.entity());
        if (blueprint == null) {
            return Optional.empty();
        }
        ApplicationModel model = project.model();
        Entity entity = model.existing(feed.entity());
        double ttl = table.options().defaultTimeToLive();
        boolean expires = ttl > 0 && new FactSheet(model).population(entity).perSecond() > 0;
        Selection selection = new Selection(
                feed.withColumns(Map.of()),
                expires ? Math.min(1, ttl / (double) blueprint.own().span().seconds()) : 1,
                apart(table, feed, project),
                Optional.ofNullable(feed.forEach())
                        .flatMap(model::entity)
                        .flatMap(sibling -> FactSheet.sharedParent(entity, sibling, table, feed)));
        return Optional.of(tables.get(selection, SELECTIONS_KEPT, () -> Records.of(rows(selection, model))));
    }

    private Instances rows(Selection selection, ApplicationModel model) {
        Feed feed = selection.feed();
        HeldInstances rows =
                HeldInstances.of(instancesOf(feed.entity()), requireNonNullElse(feed.share(), 1.0), selection.latest());
        String each = feed.forEach();
        if (each == null) {
            return feed.fanOut() == null ? rows : rows.repeated(feed.fanOut(), selection.apart());
        }
        if (model.entity(each).isEmpty()) {
            return rows.forEachElement(new Identifier(each), selection.apart());
        }
        if (!plan.blueprints().containsKey(each) && !plan.recorded().containsKey(each)) {
            return rows;
        }
        Entity entity = model.existing(feed.entity());
        List<Identifier> theirs = selection
                .sharedParent()
                .map(shared -> shared.columns(model.existing(shared.entity())))
                .orElse(List.of());
        List<Identifier> ours = selection
                .sharedParent()
                .map(shared -> entity.parents().stream()
                        .filter(parent -> parent.entity().equals(shared.entity())
                                && !shared.entity().equals(entity.name()))
                        .findFirst()
                        .map(parent -> parent.columns(model.existing(parent.entity())))
                        .orElse(entity.identity()))
                .orElse(List.of());
        Entity sampled = plan.recorded().get(each);
        return rows.forEach(
                sampled == null ? instancesOf(each) : recorded.apply(sampled).asInstances(sampled, theirs),
                ours,
                theirs);
    }

    private Instances instancesOf(String name) {
        return instances.computeIfAbsent(name, none -> new Memo<>()).get(() -> {
            Entity entity = plan.recorded().get(name);
            if (entity == null) {
                return new InstanceRun(requireNonNull(plan.blueprints().get(name)), this::instancesOf);
            }
            Instances records = recorded.apply(entity).asInstances(entity, entity.identity());
            if (records.size() == 0) {
                throw new Refusal(
                        ErrorCode.NO_DATA, "The sample of " + name + " has no records for others to belong to.", "");
            }
            return records;
        });
    }
}
