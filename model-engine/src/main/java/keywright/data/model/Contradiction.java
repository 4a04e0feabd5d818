package keywright.data.model;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/** Two facts that cannot both hold. Assumed facts contradict nothing: they give way. */
public record Contradiction(FactKey one, FactKey other, String message) {
    /** Rounded figures may be this far off. */
    private static final double SLACK = 1.005;

    public static List<Contradiction> in(ApplicationModel model) {
        return model.entities().stream()
                .flatMap(entity -> of(model, entity).stream())
                .toList();
    }

    /** Those that concern one entity's own facts, its parents or its attributes. */
    public static List<Contradiction> of(ApplicationModel model, Entity entity) {
        Search search = new Search(model, new ArrayList<>());
        search.check(entity);
        return List.copyOf(search.found);
    }

    /** Throws {@link Refusal} if an entity's rates contradict each other. */
    public static void refuseAmong(Entity entity) {
        Entity rates = Entity.named(entity.name())
                .with(Quantity.PER_SECOND, entity.fact(Quantity.PER_SECOND).orElse(null))
                .with(
                        Quantity.PEAK_PER_SECOND,
                        entity.fact(Quantity.PEAK_PER_SECOND).orElse(null));
        in(new ApplicationModel(List.of(rates), Facts.NONE)).stream()
                .findFirst()
                .ifPresent(found -> {
                    throw new Refusal(ErrorCode.INVALID_INPUT, found.message(), "Raise the peak, or leave it out.");
                });
    }

    /** An amount that follows from a fact, and how to name it in a sentence, which is seldom needed. */
    private record Claim(FactKey key, double amount, Supplier<String> wording) {
        String text() {
            return wording.get();
        }
    }

    private record Search(ApplicationModel model, List<Contradiction> found) {
        void check(Entity entity) {
            Optional<Claim> rate = claim(FactKey.of(entity, Quantity.PER_SECOND));
            notBelow(claim(FactKey.of(entity, Quantity.PEAK_PER_SECOND)), rate);
            if (entity.deletes()
                            .filter(style -> style.scope() == DeleteStyle.Scope.ROW)
                            .isPresent()
                    && !entity.facts().has(Quantity.COUNT)) {
                notBelow(rate, claim(FactKey.of(entity, Quantity.DELETES_PER_SECOND)));
            }
            entity.parents().forEach(parent -> check(entity, parent));
            entity.attributes().forEach(attribute -> check(entity, attribute));
        }

        private void check(Entity entity, Parent parent) {
            Optional<Claim> children = population(entity);
            Optional<Claim> parents = model.entity(parent.entity()).flatMap(this::population);
            Optional<Claim> largest = claim(FactKey.of(entity, parent, Quantity.LARGEST));
            Optional<Claim> share = claim(FactKey.of(entity, parent, Quantity.LARGEST_SHARE));
            notBelow(children, largest);
            notBelow(largest, claim(FactKey.of(entity, parent, Quantity.TYPICAL)));
            notBelow(largest, children.flatMap(all -> parents.map(among -> mean(all, among))));
            notBelow(share, parents.map(Search::evenShare));
            if (share.isPresent() && children.isPresent()) {
                Claim busiest = share.get();
                double most = busiest.amount() * children.get().amount();
                Supplier<String> inNumbers = () -> busiest.text() + ", which is " + Unit.COUNT.format(most);
                notBelow(
                        Optional.of(new Claim(busiest.key(), most, () -> inNumbers.get() + ",")),
                        claim(FactKey.of(entity, parent, Quantity.TYPICAL)));
                if (!parent.facts().has(Quantity.WITHIN)) {
                    notBelow(largest, Optional.of(new Claim(busiest.key(), most, inNumbers)));
                }
            }
            List<Parent> others = entity.parents().stream()
                    .filter(other -> !other.equals(parent))
                    .toList();
            if (others.size() == 1 && isIdentifiedByParents(entity)) {
                notBelow(model.entity(others.get(0).entity()).flatMap(this::population), largest);
            }
        }

        /** As a membership is: a channel then has no more of them than there are users. */
        private boolean isIdentifiedByParents(Entity entity) {
            return !entity.identity().isEmpty()
                    && entity.parents().stream()
                            .flatMap(parent -> parent.columns(model.existing(parent.entity())).stream())
                            .collect(toSet())
                            .containsAll(entity.identity());
        }

        private void check(Entity entity, Attribute attribute) {
            Function<Quantity, Optional<Claim>> of =
                    quantity -> attribute.facts().has(quantity)
                            ? claim(FactKey.of(entity, attribute.name(), quantity))
                            : Optional.empty();
            notBelow(of.apply(Quantity.LARGEST_SIZE), of.apply(Quantity.SIZE));
            notBelow(
                    of.apply(Quantity.COMMONEST_SHARE),
                    of.apply(Quantity.VALUES).map(Search::evenShare));
            if (attribute.unique()
                    && attribute.dependsOn() == null
                    && !attribute.facts().has(Quantity.NULL_SHARE)) {
                notBelow(of.apply(Quantity.VALUES), population(entity));
            }
        }

        private static Claim mean(Claim children, Claim parents) {
            double mean = children.amount() / Math.max(1, parents.amount());
            return new Claim(
                    children.key(),
                    mean,
                    () -> "the mean of " + Unit.COUNT.format(mean) + " that follows from " + children.text() + " and "
                            + parents.text());
        }

        private static Claim evenShare(Claim values) {
            double share = 1 / Math.max(1, values.amount());
            return new Claim(
                    values.key(),
                    share,
                    () -> "the even share of " + Unit.SHARE.format(share) + " that follows from " + values.text());
        }

        /** How many there are at the horizon, if that follows from what is known. */
        private Optional<Claim> population(Entity entity) {
            Optional<Claim> count = claim(FactKey.of(entity, Quantity.COUNT));
            Optional<Claim> rate = claim(FactKey.of(entity, Quantity.PER_SECOND));
            double kept = amount(FactKey.of(entity, Quantity.KEEP), Double.POSITIVE_INFINITY);
            double horizon = amount(FactKey.HORIZON, Double.isFinite(kept) ? kept : Population.YEAR);
            double alive = new Population(
                            count.map(Claim::amount).orElse(0.0),
                            rate.map(Claim::amount).orElse(0.0),
                            amount(FactKey.GROWTH, 0),
                            kept)
                    .at(horizon);
            return rate.or(() -> count)
                    .map(known -> new Claim(
                            known.key(),
                            alive,
                            () -> alive == known.amount()
                                    ? known.text()
                                    : known.text().replaceFirst("\\)$", "") + ", or " + Unit.COUNT.format(alive)
                                            + " after " + Unit.SPAN.format(horizon) + ")"));
        }

        private double amount(FactKey key, double otherwise) {
            return model.fact(key).map(Fact::value).orElse(otherwise);
        }

        private Optional<Claim> claim(FactKey key) {
            return model.fact(key)
                    .filter(fact -> !fact.isAssumed())
                    .map(fact -> new Claim(
                            key,
                            fact.value(),
                            () -> key + " (" + key.quantity().unit().format(fact.value()) + ")"));
        }

        private void notBelow(Optional<Claim> greater, Optional<Claim> lesser) {
            if (greater.isPresent()
                    && lesser.isPresent()
                    && greater.get().amount() * SLACK < lesser.get().amount()) {
                String message = "T" + greater.get().text().substring(1) + " is below "
                        + lesser.get().text() + ".";
                found.add(new Contradiction(greater.get().key(), lesser.get().key(), message));
            }
        }
    }
}
