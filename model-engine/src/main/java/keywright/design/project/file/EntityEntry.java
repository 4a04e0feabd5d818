package keywright.design.project.file;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import keywright.data.model.AbsentValues;
import keywright.data.model.DataFile;
import keywright.data.model.DeleteStyle;
import keywright.data.model.Entity;
import keywright.data.model.Facts;
import keywright.data.model.Generation;
import keywright.data.model.Generator;
import keywright.data.model.Quantity;
import keywright.data.model.RingSample;
import keywright.data.model.Sample;
import keywright.data.parsing.TimeSpan;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** An entity. Each {@link JsonNode} is a fact, as {@link FactSpelling} has it. */
record EntityEntry(
        @Required String name,
        @Nullable String description,
        boolean proposed,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Identifier> identity,

        @Nullable JsonNode count,
        @Nullable JsonNode perSecond,
        @Nullable JsonNode peakPerSecond,
        @Nullable Identifier time,
        @Nullable JsonNode keep,
        @Nullable EditsEntry edits,
        @Nullable DeletesEntry deletes,
        @Nullable AbsentValues nulls,
        List<ParentEntry> parents,
        List<AttributeEntry> attributes,
        @Nullable DataFile file,
        boolean sampled,
        boolean complete,
        @Nullable RingSample ring,
        @Nullable GeneratorEntry generator) {
    record EditsEntry(@Nullable JsonNode share, @Nullable JsonNode perSecond) {
        static @Nullable EditsEntry of(Facts facts) {
            EditsEntry entry = new EditsEntry(
                    FactSpelling.of(facts, Quantity.EDITED_SHARE), FactSpelling.of(facts, Quantity.EDITS_PER_SECOND));
            return entry.share == null && entry.perSecond == null ? null : entry;
        }

        Facts read(DocumentPath place) {
            return new FactSpelling(place)
                    .read("share", Quantity.EDITED_SHARE, share)
                    .read("perSecond", Quantity.EDITS_PER_SECOND, perSecond)
                    .facts();
        }
    }

    record DeletesEntry(
            DeleteStyle.@Nullable Scope scope,
            DeleteStyle.@Nullable Order order,
            @Nullable JsonNode share,
            @Nullable JsonNode perSecond) {
        static @Nullable DeletesEntry of(Entity entity) {
            DeleteStyle style = entity.deleteStyle();
            DeletesEntry entry = new DeletesEntry(
                    style == null ? null : style.scope(),
                    style == null ? null : style.order(),
                    FactSpelling.of(entity.facts(), Quantity.DELETED_SHARE),
                    FactSpelling.of(entity.facts(), Quantity.DELETES_PER_SECOND));
            return entry.share == null && entry.perSecond == null ? null : entry;
        }

        Entity addTo(Entity entity, DocumentPath place) {
            Facts facts = new FactSpelling(place)
                    .read("share", Quantity.DELETED_SHARE, share)
                    .read("perSecond", Quantity.DELETES_PER_SECOND, perSecond)
                    .facts();
            if (facts.equals(Facts.NONE)) {
                throw place.mistake("\"deletes\" needs a \"share\" or a \"perSecond\".");
            }
            DeleteStyle usual = DeleteStyle.usualFor(facts);
            return entity.withFacts(entity.facts().updatedBy(facts))
                    .withDeleteStyle(new DeleteStyle(
                            requireNonNullElse(scope, usual.scope()), requireNonNullElse(order, usual.order())));
        }
    }

    /** What is left out takes the default of a {@link Generator}. */
    record GeneratorEntry(
            long seed,
            int rows,
            @Nullable String start,
            @Nullable TimeSpan span) {
        static GeneratorEntry of(Generation generation) {
            return new GeneratorEntry(generation.seed(), generation.rows(), generation.start(), generation.span());
        }

        Generation read() {
            Generator usual = Generator.of(List.of());
            return Generation.of(new Generator(
                    seed,
                    rows,
                    requireNonNullElse(start, usual.start()),
                    requireNonNullElse(span, usual.span()),
                    List.of()));
        }
    }

    static EntityEntry of(Entity entity) {
        Facts facts = entity.facts();
        Sample sample = entity.sample();
        Generation generation = entity.generation();
        return new EntityEntry(
                entity.name(),
                entity.description().isEmpty() ? null : entity.description(),
                entity.proposed(),
                entity.identity(),
                FactSpelling.of(facts, Quantity.COUNT),
                FactSpelling.of(facts, Quantity.PER_SECOND),
                FactSpelling.of(facts, Quantity.PEAK_PER_SECOND),
                entity.time(),
                FactSpelling.of(facts, Quantity.KEEP),
                EditsEntry.of(facts),
                DeletesEntry.of(entity),
                entity.nulls() == AbsentValues.UNSET ? null : entity.nulls(),
                entity.parents().stream().map(ParentEntry::of).toList(),
                entity.attributes().stream().map(AttributeEntry::of).toList(),
                entity.file(),
                sample != null && sample.coverage() == Sample.Coverage.RANDOM,
                entity.complete(),
                entity.ring(),
                generation == null ? null : GeneratorEntry.of(generation));
    }

    Entity read(DocumentPath place) {
        Facts facts = new FactSpelling(place)
                .read("count", Quantity.COUNT, count)
                .read("perSecond", Quantity.PER_SECOND, perSecond)
                .read("peakPerSecond", Quantity.PEAK_PER_SECOND, peakPerSecond)
                .read("keep", Quantity.KEEP, keep)
                .facts();
        Entity entity = new Entity(
                name,
                requireNonNullElse(description, ""),
                identity,
                time,
                edits == null ? facts : facts.updatedBy(edits.read(place.field("edits"))),
                place.field("parents").readEach(parents, ParentEntry::read),
                place.field("attributes").readEach(attributes, AttributeEntry::read),
                requireNonNullElse(nulls, AbsentValues.UNSET),
                null,
                sample(place),
                generator == null ? null : generator.read().withComplete(complete),
                proposed);
        place.field("attributes").read(() -> Optional.ofNullable(entity.generator()));
        return deletes == null ? entity : deletes.addTo(entity, place.field("deletes"));
    }

    private @Nullable Sample sample(DocumentPath place) {
        if (file == null && (sampled || ring != null)) {
            throw place.mistake("\"sampled\" and \"ring\" describe a \"file\", and " + name + " has none.");
        }
        if (sampled && complete) {
            throw place.mistake("The file of " + name + " cannot be both \"sampled\" and \"complete\".");
        }
        Sample.Coverage partial = sampled ? Sample.Coverage.RANDOM : Sample.Coverage.PERIOD;
        return file == null ? null : new Sample(file, complete ? Sample.Coverage.COMPLETE : partial, ring);
    }
}
