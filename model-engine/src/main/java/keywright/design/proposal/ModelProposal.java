package keywright.design.proposal;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.data.dataset.Feed;
import keywright.data.model.Attribute;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Facts;
import keywright.data.model.Parent;
import keywright.design.project.Project;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;

/**
 * The model that a schema suggests. Every table with a key and no entity gets one, which is marked as proposed. An entity
 * that is still just as it was proposed follows its tables; one that the user has touched in any way stays as it is.
 */
public final class ModelProposal {
    /** In a larger schema an edit proposes anew only for the tables that it changed, which keeps it quick. */
    private static final int MOST_TABLES_REGROUPED = 200;

    private ModelProposal() {}

    /** With an entity for each table that lacks one. The entities that it has stay as they are. */
    public static Project completing(Project project) {
        return proposing(project, Set.of());
    }

    /** Without the guessed entities that no table holds any longer, and that no other entity belongs to. */
    public static Project pruned(Project project) {
        Set<String> idle = project.entities().stream().map(Entity::name).collect(toCollection(HashSet::new));
        project.feeds().values().forEach(feed -> idle.remove(feed.entity()));
        Set<String> gone = guessed(project, idle);
        return project.withEntities(project.entities().stream()
                .filter(entity -> !gone.contains(entity.name()))
                .toList());
    }

    /** The project after a change to its schema, with a model that follows the change. */
    public static Project following(Project before, Project after) {
        Set<TableId> changed = changedTables(before.schema(), after.schema());
        if (changed.isEmpty()) {
            return after;
        }
        Set<String> loose =
                guessed(before, before.entities().stream().map(Entity::name).collect(toSet()));
        if (after.schema().tables().size() > MOST_TABLES_REGROUPED) {
            loose = guessed(
                    before,
                    changed.stream()
                            .flatMap(table -> before.feed(table).stream())
                            .map(Feed::entity)
                            .collect(toSet()));
        }
        return proposing(after, loose.isEmpty() ? loose : untouched(before, loose));
    }

    private static Set<TableId> changedTables(Schema before, Schema after) {
        Map<TableId, Table> gone =
                before.tables().stream().collect(toMap(Table::id, table -> table, (one, other) -> one, HashMap::new));
        Set<TableId> changed = new HashSet<>();
        for (Table table : after.tables()) {
            Table old = gone.remove(table.id());
            boolean same = old != null
                    && old.name().equals(table.name())
                    && old.key().equals(table.key())
                    && old.columns().equals(table.columns());
            if (!same) {
                changed.add(table.id());
            }
        }
        changed.addAll(gone.keySet());
        return changed;
    }

    /** Those of some entities of which nothing is known, and on which nothing else rests. */
    private static Set<String> guessed(Project project, Set<String> among) {
        Set<String> guessed = project.entities().stream()
                .filter(entity -> among.contains(entity.name()) && isOnlyGuessed(entity))
                .map(Entity::name)
                .collect(toCollection(HashSet::new));
        project.queries().stream()
                .flatMap(query -> Stream.ofNullable(query.cause()))
                .forEach(
                        cause -> guessed.removeIf(name -> name.equals(cause.entity()) || name.equals(cause.forEach())));
        project.feeds().values().forEach(feed -> guessed.remove(feed.forEach()));
        boolean shrank = true;
        while (shrank) {
            shrank = guessed.removeAll(project.entities().stream()
                    .filter(entity -> !guessed.contains(entity.name()))
                    .flatMap(entity -> entity.parents().stream().map(Parent::entity))
                    .collect(toSet()));
        }
        return guessed;
    }

    /** Whether it was proposed, and nothing has been stated or measured of it since. */
    public static boolean isOnlyGuessed(Entity entity) {
        Stream<Facts> facts = Stream.of(
                        Stream.of(entity.facts()),
                        entity.parents().stream().map(Parent::facts),
                        entity.attributes().stream().map(Attribute::facts))
                .flatMap(Function.identity());
        return entity.proposed()
                && entity.sample() == null
                && entity.generation() == null
                && entity.parents().stream().allMatch(Parent::proposed)
                && facts.flatMap(some -> some.known().values().stream()).allMatch(Fact::isAssumed);
    }

    /** A feed bears no mark of who set it, so one that the proposal would not give again is the user's. */
    private static Set<String> untouched(Project project, Set<String> loose) {
        Project again = proposing(project, loose);
        Set<String> untouched = new HashSet<>(loose);
        project.feeds().forEach((table, feed) -> {
            if (!again.feed(table).equals(Optional.of(feed))) {
                untouched.remove(feed.entity());
            }
        });
        return guessed(project, untouched);
    }

    /** @param loose the entities to propose anew */
    private static Project proposing(Project project, Set<String> loose) {
        Map<String, List<Table>> held = new HashMap<>();
        List<TableReading> readings = new ArrayList<>();
        Map<TableId, Feed> feeds = new HashMap<>();
        for (Table table : project.schema().tables()) {
            Optional<Feed> kept = project.feed(table.id()).filter(feed -> !loose.contains(feed.entity()));
            if (kept.isPresent()) {
                feeds.put(table.id(), kept.get());
                held.computeIfAbsent(kept.get().entity(), none -> new ArrayList<>())
                        .add(table);
            } else if (!table.isDraft() && !table.isView()) {
                readings.add(TableReading.of(table));
            }
        }
        if (readings.isEmpty() && loose.isEmpty()) {
            return project;
        }
        List<EntityDraft> settled = project.entities().stream()
                .filter(entity -> !loose.contains(entity.name()))
                .map(entity -> EntityDraft.settled(entity, project, held.getOrDefault(entity.name(), List.of())))
                .toList();
        Relations relations = new Relations(TableGrouping.of(settled, readings));
        ProposedEntities.complete(relations);
        for (EntityDraft draft : relations.drafts()) {
            draft.tables().forEach(reading -> feeds.put(reading.table().id(), draft.feed(reading)));
        }
        return project.withEntities(
                        relations.drafts().stream().map(EntityDraft::entity).toList())
                .withFeeds(feeds);
    }
}
