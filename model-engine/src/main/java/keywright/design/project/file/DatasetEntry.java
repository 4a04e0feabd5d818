package keywright.design.project.file;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import keywright.data.model.AbsentValues;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.model.Facts;
import keywright.data.model.Generator;
import keywright.data.model.Quantity;
import keywright.data.model.RingSample;
import keywright.data.model.Sample;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** A dataset of format 1, which is read as an entity. Its file counts as a random sample, as it did then. */
record DatasetEntry(
        @Required String name,
        @Nullable DataFile file,
        @Nullable Generator generator,
        Map<Identifier, CqlType> types,
        boolean complete,
        @Nullable LoadEntry load,
        @Nullable RingSample ring) {
    record LoadEntry(
            @Nullable JsonNode writesPerSecond,
            @Nullable JsonNode peakWritesPerSecond,
            @Nullable Identifier timeColumn,
            @Nullable JsonNode retention,
            @Nullable AbsentValues nulls,
            EntityEntry.@Nullable DeletesEntry deletes) {
        Entity addTo(Entity entity, DocumentPath place) {
            Facts facts = new FactSpelling(place)
                    .read("writesPerSecond", Quantity.PER_SECOND, writesPerSecond)
                    .read("peakWritesPerSecond", Quantity.PEAK_PER_SECOND, peakWritesPerSecond)
                    .read("retention", Quantity.KEEP, retention)
                    .facts();
            Entity loaded = entity.withFacts(facts)
                    .withTime(timeColumn)
                    .withNulls(requireNonNullElse(nulls, AbsentValues.UNSET));
            return deletes == null ? loaded : deletes.addTo(loaded, place.field("deletes"));
        }
    }

    Entity read(DocumentPath place) {
        Entity entity = withRecords(place).withTypes(types).withComplete(complete);
        return load == null ? entity : load.addTo(entity, place.field("load"));
    }

    private Entity withRecords(DocumentPath place) {
        if (file != null && generator == null) {
            return Entity.named(name).withSample(new Sample(file, Sample.Coverage.RANDOM, ring));
        }
        if (generator != null && file == null) {
            return Entity.of(name, generator);
        }
        throw place.mistake("The dataset " + name + " needs a file or a generator, and not both.");
    }
}
