package keywright.data.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.language.types.Identifier;

/** A column, under the name that one entity has for it. */
public record ColumnOwner(Entity entity, Identifier column) {
    /** The column itself, then the parent's column that it refers to, and so on up to the entity that it identifies. */
    public static List<ColumnOwner> chain(ApplicationModel model, Entity entity, Identifier column) {
        List<ColumnOwner> chain = new ArrayList<>();
        Optional<ColumnOwner> next = Optional.of(new ColumnOwner(entity, column));
        while (next.isPresent() && !chain.contains(next.get())) {
            chain.add(next.get());
            next = next.get().inParent(model);
        }
        return List.copyOf(chain);
    }

    private Optional<ColumnOwner> inParent(ApplicationModel model) {
        for (Parent relation : entity.parents()) {
            Entity parent = model.existing(relation.entity());
            int place = relation.columns(parent).indexOf(column);
            if (place >= 0 && place < parent.identity().size()) {
                return Optional.of(new ColumnOwner(parent, parent.identity().get(place)));
            }
        }
        return Optional.empty();
    }
}
