package keywright.design.summary;

import java.util.List;
import java.util.Optional;
import keywright.analysis.forecast.ChildCounts;
import keywright.analysis.forecast.FactSheet;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.data.model.Unit;
import keywright.language.types.Identifier;

/** How an entity's instances are shared out among the instances of one parent. */
public final class RelationSummary {
    private final EntitySummary child;
    private final Parent parent;
    private final FactSheet sheet;

    RelationSummary(EntitySummary child, Parent parent, FactSheet sheet) {
        this.child = child;
        this.parent = parent;
        this.sheet = sheet;
    }

    public Entity child() {
        return child.entity();
    }

    public Parent parent() {
        return parent;
    }

    /** What the child calls the parent: {@code author} for the column {@code author_id}. */
    public String noun() {
        return parent.as().isEmpty() ? parent.entity() : parent.role().replaceFirst("(?<=.)_id$|(?<=.{4})id$", "");
    }

    /** The child's name for the parent's last identity column, if the parent has an identity. */
    public Optional<Identifier> column() {
        return parent.columns(sheet.model().existing(parent.entity())).stream().reduce((earlier, later) -> later);
    }

    public FactKey key(Quantity quantity) {
        return FactKey.of(child.entity(), parent, quantity);
    }

    public Optional<Fact> fact(Quantity quantity) {
        return child.fact(key(quantity));
    }

    /** The quantity in which the largest is given: a share of all children, or else their number. */
    public Quantity largestAs() {
        return fact(Quantity.LARGEST_SHARE).isPresent() ? Quantity.LARGEST_SHARE : Quantity.LARGEST;
    }

    /** Whether the relation, or the size of its largest parent, is a guess. */
    public boolean isAssumed() {
        return parent.proposed() || fact(largestAs()).filter(Fact::isAssumed).isPresent();
    }

    /** How many children each parent has at the horizon. Empty if the child's sample answers, and not its facts. */
    public Optional<ChildCounts> counts() {
        return child.entity().sample() == null
                ? Optional.of(sheet.childCounts(child.entity(), parent))
                : Optional.empty();
    }

    /** A line or two, to stand on the relation's line. */
    public List<String> label() {
        Quantity quantity = largestAs();
        Optional<String> largest = fact(quantity).map(fact -> EntitySummary.spelled(quantity, fact));
        if (largest.isEmpty()) {
            return List.of("for each " + noun());
        }
        if (quantity == Quantity.LARGEST_SHARE) {
            return List.of("busiest " + noun(), "takes " + largest.get());
        }
        String most = "at most " + largest.get();
        return fact(Quantity.WITHIN)
                .filter(within -> !within.isAssumed())
                .map(within -> List.of(most, "within " + EntitySummary.spelled(Quantity.WITHIN, within)))
                .orElseGet(() -> List.of(
                        (child().sample() == null ? Unit.COUNT.format(sheet.meanChildren(child(), parent)) + " " : "")
                                + "for each " + noun(),
                        most));
    }
}
