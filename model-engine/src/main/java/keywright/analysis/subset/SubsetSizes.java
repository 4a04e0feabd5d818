package keywright.analysis.subset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keywright.analysis.forecast.FactSheet;
import keywright.data.model.Attribute;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Quantity;

/**
 * How many instances of each entity are generated: all of them, up to a cap. Where children are capped their parents are
 * cut down with them, so that a parent still has children.
 */
final class SubsetSizes {
    private static final int MOST = 100_000;
    /** Entities with large values get fewer instances, so that those values stay within so many bytes. */
    private static final double MOST_BYTES = 64e6;
    /** No parent is cut down below so many. */
    private static final int FEWEST_PARENTS = 1_000;

    private final FactSheet sheet;
    private final Map<String, List<Entity>> children = new HashMap<>();
    private final Map<String, Integer> known = new HashMap<>();

    SubsetSizes(FactSheet sheet, List<Entity> generated) {
        this.sheet = sheet;
        generated.forEach(child -> child.parents()
                .forEach(parent -> children.computeIfAbsent(parent.entity(), none -> new ArrayList<>())
                        .add(child)));
    }

    int of(Entity entity) {
        Integer size = known.get(entity.name());
        if (size == null) {
            // Stands in while it is worked out, should the entity be its own ancestor.
            known.put(entity.name(), capped(entity));
            size = entity.generation() == null
                    ? Math.min(capped(entity), needed(entity))
                    : entity.generation().rows();
            known.put(entity.name(), size);
        }
        return size;
    }

    /** The share of the entity's instances at the horizon that are generated. */
    double shareOf(Entity entity) {
        return Math.min(1, of(entity) / Math.max(1, Math.rint(sheet.count(entity))));
    }

    private int capped(Entity entity) {
        double bytes = entity.attributes().stream()
                .mapToDouble(attribute -> amount(attribute, Quantity.SIZE) * amount(attribute, Quantity.LENGTH))
                .sum();
        return (int) Math.max(1, Math.min(Math.rint(sheet.count(entity)), Math.min(MOST, MOST_BYTES / bytes)));
    }

    private static double amount(Attribute attribute, Quantity quantity) {
        return attribute.facts().get(quantity).map(Fact::value).orElse(1.0);
    }

    private int needed(Entity parent) {
        double share = children.getOrDefault(parent.name(), List.of()).stream()
                .filter(child -> !child.equals(parent))
                .mapToDouble(this::shareOf)
                .max()
                .orElse(1);
        return (int) Math.max(FEWEST_PARENTS, Math.ceil(sheet.count(parent) * share));
    }
}
