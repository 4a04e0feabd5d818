package keywright.analysis.forecast;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import keywright.analysis.partition.KeyShape;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Attribute;
import keywright.data.model.Distribution;
import keywright.data.model.Entity;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import org.jspecify.annotations.Nullable;

/**
 * What the columns of a table are to its entity, and which of them determine which: an identity determines its
 * attributes and its parents, and they theirs. No amount enters here, so it holds under any assumptions.
 */
final class Dimensions {
    /** Stands for one write of one instance, under a name that no column can have. */
    private static final Identifier WRITE = new Identifier("\0write");

    private static final double MILLISECOND = 0.001;
    private static final double DAY = 86_400;

    /**
     * Some columns, less those that the others determine.
     *
     * @param width of the narrowest time among them, in seconds; infinite if there is none
     * @param ofWriteTime whether that time is known to be when the instance is written
     * @param identifies whether they tell every write from every other
     */
    record Grouping(
            List<Origin> parts,
            List<Dimension> dimensions,
            double width,
            boolean ofWriteTime,
            List<Origin.Shard> shards,
            boolean identifies) {}

    private final ApplicationModel model;
    private final Table table;
    private final Feed feed;
    private final List<Dimension.Instance> instances = new ArrayList<>();
    private final Map<Identifier, Dimension.Value> values = new LinkedHashMap<>();
    private final FunctionalDependencies dependencies = new FunctionalDependencies();
    private final Map<Identifier, Double> ticks = new HashMap<>();
    private final Dimension.Instance own;
    private final Optional<Dimension.Instance> sibling;
    private final Optional<Parent> shared;
    private final List<Dimension.Instance> parents;
    private final boolean fansOut;
    private final Map<List<Origin>, Grouping> groupings = new ConcurrentHashMap<>();

    /** @param forEach the entity or collection that each instance is written for; null if there is none */
    Dimensions(
            ApplicationModel model, Table table, Feed feed, Entity entity, @Nullable String forEach, boolean fansOut) {
        this.model = model;
        this.table = table;
        this.feed = feed;
        this.fansOut = fansOut;
        own = add(entity, null, null, entity.identity());
        sibling = Optional.ofNullable(forEach)
                .flatMap(model::entity)
                .map(other -> add(other, null, null, other.identity()));
        shared = sibling.flatMap(other -> FactSheet.sharedParent(entity, other.entity(), table, feed));
        addAncestors();
        parents = instances.stream()
                .filter(instance -> instance.child() != null && instance.child().isOwn())
                .toList();
        shared.ifPresent(this::join);
        claimColumns(forEach);
        values.values().forEach(this::addDependencies);
    }

    private Dimension.Instance add(
            Entity entity, Dimension.@Nullable Instance child, @Nullable Parent relation, List<Identifier> columns) {
        Dimension.Instance instance =
                new Dimension.Instance(Dimension.Instance.mark(instances.size()), entity, child, relation, columns);
        instances.add(instance);
        if (!columns.isEmpty()) {
            dependencies.add(Set.copyOf(columns), instance.mark());
            columns.forEach(column -> dependencies.add(Set.of(instance.mark()), column));
        }
        return instance;
    }

    /** Nearest first. Two paths that end in the same columns lead to the same instance, as to one tenant. */
    private void addAncestors() {
        for (int next = 0; next < instances.size(); next++) {
            Dimension.Instance child = instances.get(next);
            for (Parent relation : child.entity().parents()) {
                Entity parent = model.existing(relation.entity());
                List<Identifier> columns = relation.columns(parent);
                Dimension.Instance ancestor = instances.stream()
                        .filter(known ->
                                known.entity().equals(parent) && known.columns().equals(columns))
                        .findFirst()
                        .orElseGet(() -> add(parent, child, relation, columns));
                if (!isNamesake(child, ancestor)) {
                    dependencies.add(Set.of(child.mark()), ancestor.mark());
                }
            }
        }
    }

    /** The parent that the sibling shares is one instance, whatever each of them calls it. */
    private void join(Parent ofSibling) {
        Entity parent = model.existing(ofSibling.entity());
        Dimension.Instance ours = Stream.concat(Stream.of(own), parents().stream())
                .filter(known -> known.entity().equals(parent))
                .findFirst()
                .orElseThrow();
        instances.stream()
                .filter(known ->
                        known.entity().equals(parent) && known.columns().equals(ofSibling.columns(parent)))
                .forEach(theirs -> {
                    dependencies.add(Set.of(ours.mark()), theirs.mark());
                    dependencies.add(Set.of(theirs.mark()), ours.mark());
                });
    }

    /** A like is identified by a post and a user, so the user who wrote the post must be another one. */
    private boolean isNamesake(Dimension.Instance child, Dimension.Instance ancestor) {
        Set<Identifier> both = new HashSet<>(child.columns());
        both.addAll(ancestor.columns());
        return !child.columns().containsAll(own.columns()) && both.containsAll(own.columns());
    }

    /** A column belongs to the farthest instance that it identifies, or else to the nearest that lists it. */
    private void claimColumns(@Nullable String forEach) {
        for (Dimension.Instance instance : instances) {
            List<Identifier> identity = instance.entity().identity();
            for (int place = 0; place < instance.columns().size(); place++) {
                Identifier column = instance.columns().get(place);
                values.put(column, value(column, instance, place < identity.size() ? identity.get(place) : column));
            }
        }
        for (Dimension.Instance instance : instances) {
            Stream.concat(
                            Stream.ofNullable(instance.entity().time()),
                            instance.entity().attributes().stream().map(Attribute::name))
                    .filter(column -> !values.containsKey(column)
                            && !instance.entity().identity().contains(column))
                    .filter(column -> !column.text().equals(forEach))
                    .forEach(column -> {
                        values.put(column, value(column, instance, column));
                        dependencies.add(Set.of(instance.mark()), column);
                    });
        }
        dependencies.add(Set.of(WRITE), own.mark());
        if (sibling.isPresent()) {
            dependencies.add(Set.of(WRITE), sibling.get().mark());
            dependencies.add(Set.of(own.mark(), sibling.get().mark()), WRITE);
        } else if (!fansOut) {
            dependencies.add(Set.of(own.mark()), WRITE);
        }
        table.columns().forEach(this::claimUnlisted);
    }

    /** What the model does not list belongs to the write. In the key, it tells apart the rows of a fan-out. */
    private void claimUnlisted(Column column) {
        Identifier source = feed.origin(column.name()).source();
        if (values.containsKey(source)) {
            return;
        }
        Dimension.Value value = value(source, own, source);
        values.put(source, value);
        dependencies.add(Set.of(WRITE), source);
        List<ColumnId> key = table.key().columns();
        if (fansOut && sibling.isEmpty() && key.contains(column.id())) {
            dependencies.add(Set.of(own.mark(), source), WRITE);
        }
        if (own.columns().isEmpty() && key.get(key.size() - 1).equals(column.id())) {
            dependencies.add(
                    table.keyColumns().stream()
                            .map(part -> feed.origin(part.name()).source())
                            .collect(toSet()),
                    WRITE);
        }
        if (key.contains(column.id()) && feed.origin(column.name()) instanceof Origin.Copy) {
            KeyShape.guess(table)
                    .parts()
                    .filter(part -> part.column().equals(column) && part.role() == KeyShape.Role.TIME)
                    .forEach(part -> ticks.put(source, part.width().toMillis() * MILLISECOND));
        }
    }

    private Dimension.Value value(Identifier column, Dimension.Instance owner, Identifier ownName) {
        Attribute attribute = owner.entity().attribute(ownName).orElse(Attribute.named(ownName));
        CqlType type = table.columns().stream()
                .filter(held -> feed.origin(held.name()).equals(new Origin.Copy(column)))
                .map(Column::type)
                .findFirst()
                .orElse(attribute.type());
        return new Dimension.Value(column, owner, attribute, type);
    }

    private void addDependencies(Dimension.Value value) {
        Attribute attribute = value.attribute();
        Identifier parent = attribute.dependsOn();
        if (isUnique(value)) {
            dependencies.add(
                    parent == null ? Set.of(value.mark()) : Set.copyOf(List.of(parent, value.mark())),
                    value.owner().mark());
        } else if (parent != null && isFixedBy(attribute)) {
            dependencies.add(Set.of(parent), value.mark());
        } else if (parent != null) {
            dependencies.add(Set.of(value.mark()), parent);
        } else if (attribute.fact(Quantity.VALUES).isEmpty()) {
            tickOf(value).ifPresent(tick -> ticks.merge(value.mark(), tick, Math::max));
        }
    }

    /** Whether each value of the attribute that it depends on has only one of its own. */
    static boolean isFixedBy(Attribute attribute) {
        return attribute
                .fact(Quantity.VALUES)
                .filter(count -> count.value() == 1)
                .isPresent();
    }

    /** An id that nothing else is known of is made anew for each instance, unless the table gathers rows under it. */
    private boolean isUnique(Dimension.Value value) {
        Attribute attribute = value.attribute();
        if (attribute.unique() || attribute.fact(Quantity.VALUES).isPresent()) {
            return attribute.unique();
        }
        boolean isId = value.type() == NativeType.UUID || value.type() == NativeType.TIMEUUID;
        if (attribute.recipe() != null) {
            return attribute.recipe() instanceof Distribution.Sequence || isId;
        }
        Entity owner = value.owner().entity();
        boolean gathersRows = !table.key().clustering().isEmpty()
                && table.partitionKey().stream()
                        .anyMatch(column -> feed.origin(column.name()).equals(new Origin.Copy(value.mark())));
        return value.type() == NativeType.TIMEUUID
                && (attribute.name().equals(owner.time()) || (owner.identity().isEmpty() && !gathersRows));
    }

    /** The step of the clock that a column follows, if it is a time. */
    private static OptionalDouble tickOf(Dimension.Value value) {
        double finest = value.type() == NativeType.DATE ? DAY : MILLISECOND;
        if (value.attribute().recipe() instanceof Distribution.Clock clock) {
            return OptionalDouble.of(Math.max(finest, clock.precision().millis() * MILLISECOND));
        }
        boolean isTime = value.attribute().name().equals(value.owner().entity().time())
                || ((value.type() == NativeType.TIMESTAMP || value.type() == NativeType.DATE)
                        && !NameHints.of(value.mark()).mentions(Meaning.BIRTH));
        return isTime ? OptionalDouble.of(finest) : OptionalDouble.empty();
    }

    Dimension.Instance own() {
        return own;
    }

    /** The sibling's relation to the parent that it shares with the table's own entity. */
    Optional<Parent> shared() {
        return shared;
    }

    Optional<Dimension.Instance> sibling() {
        return sibling;
    }

    /** Those of the table's own entity. */
    List<Dimension.Instance> parents() {
        return parents;
    }

    Optional<Dimension.Value> value(Identifier column) {
        return Optional.ofNullable(values.get(column));
    }

    /** The instance that a column alone identifies, or else the column itself. */
    Optional<Dimension> dimension(Identifier column) {
        return value(column).map(value -> value.owner().columns().equals(List.of(column)) ? value.owner() : value);
    }

    Origin origin(Column column) {
        return feed.origin(column.name());
    }

    boolean determines(Dimension one, Dimension other) {
        return dependencies.determines(one.mark(), other.mark());
    }

    /** The nearest dimension that each of two determines, as two paths may lead to one tenant. */
    Optional<Dimension> common(Dimension one, Dimension other) {
        return all().filter(dimension -> determines(one, dimension) && determines(other, dimension))
                .findFirst();
    }

    private Stream<Dimension> all() {
        return Stream.concat(instances.stream(), values.values().stream());
    }

    Grouping groupingBy(List<Column> columns) {
        List<Origin> parts = new ArrayList<>();
        for (Column column : columns) {
            parts.add(origin(column));
        }
        return grouping(parts);
    }

    Grouping grouping(List<Origin> parts) {
        return groupings.computeIfAbsent(parts, this::reduce);
    }

    private Grouping reduce(List<Origin> parts) {
        List<Identifier> columns = parts.stream()
                .filter(part -> part instanceof Origin.Copy || part instanceof Origin.NewId)
                .map(Dimensions::markOf)
                .toList();
        Set<Identifier> known = dependencies.closure(columns);
        List<Dimension> kept = all().filter(dimension -> dimension instanceof Dimension.Instance
                        ? known.contains(dimension.mark())
                        : columns.contains(dimension.mark()) && !ticks.containsKey(dimension.mark()))
                .collect(toCollection(ArrayList::new));
        for (int place = kept.size() - 1; place >= 0; place--) {
            Dimension dimension = kept.remove(place);
            if (!dependencies.closure(marks(kept)).contains(dimension.mark())) {
                kept.add(place, dimension);
            }
        }
        Set<Identifier> timeless = dependencies.closure(marks(kept));
        List<Origin> times = parts.stream()
                .filter(part -> !timeless.contains(part.source()) && Double.isFinite(width(part)))
                .toList();
        return new Grouping(
                parts,
                List.copyOf(kept),
                times.stream().mapToDouble(this::width).min().orElse(Double.POSITIVE_INFINITY),
                times.stream().allMatch(part -> isWriteTime(part.source())),
                parts.stream()
                        .filter(part -> part instanceof Origin.Shard && !known.contains(markOf(part.input())))
                        .map(Origin.Shard.class::cast)
                        .toList(),
                known.contains(WRITE));
    }

    private static Identifier markOf(Origin part) {
        return part instanceof Origin.NewId ? WRITE : part.source();
    }

    private static List<Identifier> marks(List<Dimension> dimensions) {
        return dimensions.stream().map(Dimension::mark).toList();
    }

    /** For how many seconds a part keeps one value; infinite if it is no time. */
    double width(Origin part) {
        if (part instanceof Origin.Bucket bucket) {
            return Math.max((double) bucket.width().toSeconds(), ticks.getOrDefault(part.source(), 0.0));
        }
        return part instanceof Origin.Copy
                ? ticks.getOrDefault(part.source(), Double.POSITIVE_INFINITY)
                : Double.POSITIVE_INFINITY;
    }

    private boolean isWriteTime(Identifier column) {
        return value(column)
                .filter(value -> value.attribute().recipe() instanceof Distribution.Clock
                        || (column.equals(value.owner().entity().time()) && isContemporary(value.owner())))
                .isPresent();
    }

    /** Whether the table's rows are written soon after an instance, as an order's lines are after the order. */
    private static boolean isContemporary(Dimension.Instance instance) {
        Dimension.Instance child = instance.child();
        Parent relation = instance.relation();
        return (child == null || relation == null)
                ? instance.isOwn()
                : relation.facts().has(Quantity.WITHIN) && isContemporary(child);
    }
}
