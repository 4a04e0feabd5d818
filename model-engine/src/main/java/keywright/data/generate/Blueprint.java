package keywright.data.generate;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.data.model.Generator;
import keywright.data.model.Recipe;
import keywright.language.types.Identifier;

/**
 * All that decides the instances that are generated for an entity.
 *
 * @param own makes the columns that come from no parent, and says how many instances there are and over what time
 * @param clock the column that holds the time of writing, unless a recipe makes it
 * @param serial the identity's column that counts up within the rest of the identity, if there is one
 * @param identity the columns that must tell instances apart; empty if one of them does so by itself
 * @param parents in the order in which they are chosen
 */
public record Blueprint(
        Generator own,
        Optional<Recipe> clock,
        Optional<Identifier> serial,
        List<Identifier> identity,
        List<Link> parents) {
    /**
     * How the instances are shared out among those of a parent.
     *
     * @param references the child's columns that identify the parent
     * @param offered the parent's name for each of those, and for each column by which it refers to its own ancestors.
     *     Two parents that offer one column are chosen so that they agree in it.
     * @param most the children of the busiest parent
     * @param others the relative sizes of all parents, the busiest first
     * @param withinSeconds the time in which a parent gets its children; infinite if it lasts
     */
    public record Link(
            String entity,
            List<Identifier> references,
            Map<Identifier, Identifier> offered,
            int most,
            List<Band> others,
            double withinSeconds) {
        /** The parent's names for some of the offered columns. */
        List<Identifier> inParent(List<Identifier> columns) {
            return columns.stream()
                    .map(column -> requireNonNull(offered.get(column)))
                    .toList();
        }

        List<Identifier> sharedWith(Link other) {
            return offered.keySet().stream()
                    .filter(other.offered::containsKey)
                    .sorted(Comparator.comparing(Identifier::text))
                    .toList();
        }
    }

    /** So many parents, each with about so many children. */
    public record Band(double parents, double children) {}
}
