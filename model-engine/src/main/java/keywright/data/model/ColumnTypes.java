package keywright.data.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;

/** The types of an entity's columns, where no table and no sample gives them. */
public record ColumnTypes(ApplicationModel model) {
    /** The type that the entity or the parent that owns the column states, or else the usual one for its name and role. */
    public CqlType of(Entity entity, Identifier column) {
        List<Attribute> same = new ArrayList<>();
        boolean isTime = false;
        boolean identifies = false;
        for (ColumnOwner owner : ColumnOwner.chain(model, entity, column)) {
            owner.entity().attribute(owner.column()).ifPresent(same::add);
            isTime |= owner.column().equals(owner.entity().time());
            identifies = owner.entity().identity().equals(List.of(owner.column()));
        }
        CqlType usual = usual(NameHints.of(column), isTime, identifies, same);
        return same.stream()
                .map(Attribute::type)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(usual);
    }

    private static CqlType usual(NameHints name, boolean isTime, boolean identifies, List<Attribute> described) {
        boolean isId = name.endsIn(Meaning.OPAQUE_ID);
        if (isTime) {
            return identifies || isId ? NativeType.TIMEUUID : NativeType.TIMESTAMP;
        }
        if (described.stream().anyMatch(attribute -> attribute.facts().has(Quantity.LENGTH))) {
            return new SetType(NativeType.TEXT, false);
        }
        if (described.stream().anyMatch(attribute -> attribute.facts().has(Quantity.SIZE))) {
            return NativeType.TEXT;
        }
        return isId ? NativeType.UUID : name.endsIn(Meaning.INSTANT) ? NativeType.TIMESTAMP : NativeType.TEXT;
    }
}
