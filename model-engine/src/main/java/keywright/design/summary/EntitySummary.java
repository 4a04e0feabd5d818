package keywright.design.summary;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import keywright.analysis.forecast.FactSheet;
import keywright.data.dataset.Feed;
import keywright.data.model.ApplicationModel;
import keywright.data.model.ColumnOwner;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.design.proposal.EntityTable;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** An entity as its card and its sentences present it. It takes no longer for a billion instances than for ten. */
public final class EntitySummary {
    private final Project project;
    private final Entity entity;
    private final FactSheet sheet;
    private final Supplier<List<Table>> tables;

    public EntitySummary(Project project, Entity entity) {
        this(project, entity, () -> EntityTable.tablesOf(project, entity).toList());
    }

    private EntitySummary(Project project, Entity entity, Supplier<List<Table>> tables) {
        this.project = project;
        this.tables = tables;
        this.entity = entity;
        sheet = new FactSheet(project.model());
    }

    /** Of all entities, with one pass over the tables. */
    public static List<EntitySummary> ofEach(Project project) {
        Map<Optional<String>, List<Table>> held = project.schema().tables().stream()
                .collect(groupingBy(table -> project.feed(table.id()).map(Feed::entity)));
        return project.entities().stream()
                .map(entity -> new EntitySummary(
                        project, entity, () -> held.getOrDefault(Optional.of(entity.name()), List.of())))
                .toList();
    }

    public Entity entity() {
        return entity;
    }

    /** A fact of the model or, failing that, what a forecast assumes. Nothing is assumed where a sample answers. */
    public Optional<Fact> fact(FactKey key) {
        if (entity.sample() != null) {
            return project.model().fact(key);
        }
        return sheet.fact(
                key, key.quantity().owner() == Quantity.Owner.ATTRIBUTE ? typeOf(new Identifier(key.part())) : null);
    }

    public Optional<Fact> fact(Quantity quantity) {
        return fact(FactKey.of(entity, quantity));
    }

    /** Its rate or else its count, such as {@code 3,000/s}. A question mark follows an assumption. */
    public String size() {
        return Stream.of(Quantity.PER_SECOND, Quantity.COUNT)
                .flatMap(quantity -> fact(quantity).map(known -> spelled(quantity, known)).stream())
                .findFirst()
                .orElse(entity.sample() == null ? "" : "a sample");
    }

    public double countAtHorizon() {
        return sheet.count(entity);
    }

    /** In seconds after launch. */
    public double horizon() {
        return sheet.horizon(sheet.population(entity).lifetime());
    }

    public List<RelationSummary> relations() {
        return entity.parents().stream()
                .map(parent -> new RelationSummary(this, parent, sheet))
                .toList();
    }

    public List<Table> tables() {
        return tables.get();
    }

    /** Those that the model lists, and then those that only its tables have. */
    public List<EntityColumn> columns() {
        ApplicationModel model = project.model();
        List<Entity> parents = entity.parents().stream()
                .map(parent -> model.existing(parent.entity()))
                .toList();
        Map<Identifier, CqlType> stored = EntityTable.typesIn(tables().stream(), project);
        Stream<Identifier> inTables = stored.keySet().stream()
                .filter(column -> parents.stream()
                        .allMatch(parent -> parent.attribute(column).isEmpty()));
        return Stream.concat(model.columnsOf(entity).stream(), inTables)
                .distinct()
                .map(column -> new EntityColumn(
                        column,
                        Objects.requireNonNullElseGet(stored.get(column), () -> typeOf(column)),
                        entity.identity().contains(column),
                        ColumnOwner.chain(model, entity, column).size() > 1))
                .toList();
    }

    /** Whether a table copies a column, or derives one of its own from it. */
    public boolean isStored(Identifier column) {
        return tables().stream()
                .anyMatch(table -> table.columns().stream()
                        .map(held -> project.feed(table.id())
                                .orElseThrow()
                                .origin(held.name())
                                .source())
                        .anyMatch(column::equals));
    }

    private CqlType typeOf(Identifier column) {
        return EntityTable.typeOf(project, entity, column);
    }

    static String spelled(Quantity quantity, Fact fact) {
        return quantity.unit().format(fact.value()) + (fact.isAssumed() ? "?" : "");
    }
}
