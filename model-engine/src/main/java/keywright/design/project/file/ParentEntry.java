package keywright.design.project.file;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import keywright.data.model.Facts;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** An entity's parent. {@code as} is one name, or a list of them. */
record ParentEntry(
        @Required String entity,

        @JsonFormat(
                with = {
                    JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY,
                    JsonFormat.Feature.WRITE_SINGLE_ELEM_ARRAYS_UNWRAPPED
                })
        List<Identifier> as,

        boolean proposed,
        @Nullable JsonNode largest,
        @Nullable JsonNode largestShare,
        @Nullable JsonNode typical,
        @Nullable JsonNode within) {
    static ParentEntry of(Parent parent) {
        Facts facts = parent.facts();
        return new ParentEntry(
                parent.entity(),
                parent.as(),
                parent.proposed(),
                FactSpelling.of(facts, Quantity.LARGEST),
                FactSpelling.of(facts, Quantity.LARGEST_SHARE),
                FactSpelling.of(facts, Quantity.TYPICAL),
                FactSpelling.of(facts, Quantity.WITHIN));
    }

    Parent read(DocumentPath place) {
        Facts facts = new FactSpelling(place)
                .read("largest", Quantity.LARGEST, largest)
                .read("largestShare", Quantity.LARGEST_SHARE, largestShare)
                .read("typical", Quantity.TYPICAL, typical)
                .read("within", Quantity.WITHIN, within)
                .facts();
        return new Parent(entity, as, facts, proposed);
    }
}
