package keywright.analysis.subset;

import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keywright.analysis.forecast.FactSheet;
import keywright.data.generate.Blueprint;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Entity;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/**
 * What is generated for a model. Each entity that the user has described gets instances, and so do its ancestors, unless
 * they have records of their own. One that is only proposed gets none, since nobody asked for rows in its tables.
 *
 * @param recorded the entities with records of their own that blueprints or tables draw on
 */
public record SubsetPlan(Map<String, Blueprint> blueprints, Map<String, Entity> recorded) {
    /** Takes, for each entity, the columns that its tables copy, with their types there. */
    public static SubsetPlan of(ApplicationModel model, Map<String, Map<Identifier, CqlType>> held) {
        Map<String, Entity> recorded = new HashMap<>();
        Set<String> wanted = new HashSet<>();
        for (Entity entity : model.entities()) {
            if (entity.hasRecords()) {
                recorded.put(entity.name(), entity);
            } else if (!entity.proposed() || entity.generation() != null) {
                model.lineageOf(entity).forEach(ancestor -> wanted.add(ancestor.name()));
            }
        }
        List<Entity> generated = model.entities().stream()
                .filter(entity -> wanted.contains(entity.name()) && !entity.hasRecords())
                .toList();
        FactSheet sheet = new FactSheet(model);
        Blueprints blueprints = new Blueprints(sheet, new SubsetSizes(sheet, generated), held);
        return new SubsetPlan(generated.stream().collect(toMap(Entity::name, blueprints::of)), Map.copyOf(recorded));
    }
}
