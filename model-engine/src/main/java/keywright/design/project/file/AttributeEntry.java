package keywright.design.project.file;

import com.fasterxml.jackson.databind.JsonNode;
import keywright.data.model.Attribute;
import keywright.data.model.Distribution;
import keywright.data.model.Facts;
import keywright.data.model.Quantity;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** An entity's attribute. */
record AttributeEntry(
        @Required Identifier name,
        @Nullable CqlType type,
        @Nullable JsonNode size,
        @Nullable JsonNode largestSize,
        @Nullable JsonNode nullShare,
        @Nullable JsonNode values,
        @Nullable JsonNode largestShare,
        boolean unique,
        @Nullable JsonNode length,
        @Nullable JsonNode appendsPerSecond,
        @Nullable Identifier dependsOn,
        @Nullable Distribution distribution) {
    static AttributeEntry of(Attribute attribute) {
        Facts facts = attribute.facts();
        return new AttributeEntry(
                attribute.name(),
                attribute.type(),
                FactSpelling.of(facts, Quantity.SIZE),
                FactSpelling.of(facts, Quantity.LARGEST_SIZE),
                FactSpelling.of(facts, Quantity.NULL_SHARE),
                FactSpelling.of(facts, Quantity.VALUES),
                FactSpelling.of(facts, Quantity.COMMONEST_SHARE),
                attribute.unique(),
                FactSpelling.of(facts, Quantity.LENGTH),
                FactSpelling.of(facts, Quantity.APPENDS_PER_SECOND),
                attribute.dependsOn(),
                attribute.recipe());
    }

    Attribute read(DocumentPath place) {
        Facts facts = new FactSpelling(place)
                .read("size", Quantity.SIZE, size)
                .read("largestSize", Quantity.LARGEST_SIZE, largestSize)
                .read("nullShare", Quantity.NULL_SHARE, nullShare)
                .read("values", Quantity.VALUES, values)
                .read("largestShare", Quantity.COMMONEST_SHARE, largestShare)
                .read("length", Quantity.LENGTH, length)
                .read("appendsPerSecond", Quantity.APPENDS_PER_SECOND, appendsPerSecond)
                .facts();
        return new Attribute(name, type, facts, unique, dependsOn, distribution);
    }
}
