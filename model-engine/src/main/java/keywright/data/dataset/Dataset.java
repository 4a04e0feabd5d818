package keywright.data.dataset;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import keywright.data.generate.Generator;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * Where some records come from, and how production differs from them. It has a file or a generator, never both.
 *
 * @param types the columns whose type is not the one that would be inferred
 * @param complete whether these are all the records there will be, and not a sample of something larger
 * @param ring null unless these are whole partitions from a part of a live table's ring
 */
public record Dataset(
        String name,
        @Nullable DataFile file,
        @Nullable Generator generator,
        Map<Identifier, CqlType> types,
        boolean complete,
        Load load,
        @Nullable RingSample ring) {
    public Dataset {
        if (requireNonNullElse(name, "").isBlank()) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A dataset needs a name.", "");
        }
        if ((file == null) == (generator == null)) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, "The dataset " + name + " needs a file or a generator, and not both.", "");
        }
        types = Collections.unmodifiableMap(new LinkedHashMap<>(requireNonNullElse(types, Map.of())));
        load = requireNonNullElse(load, Load.UNKNOWN);
    }

    public static Dataset of(String name, DataFile file) {
        return new Dataset(name, file, null, Map.of(), false, Load.UNKNOWN, null);
    }

    public static Dataset of(String name, Generator generator) {
        return new Dataset(name, null, generator, Map.of(), false, Load.UNKNOWN, null);
    }

    /** Whether the {@link Records} loaded for another dataset serve for this one too. */
    public boolean hasSameRecordsAs(Dataset other) {
        return Objects.equals(file, other.file) && Objects.equals(generator, other.generator);
    }

    public Dataset withName(String newName) {
        return new Dataset(newName, file, generator, types, complete, load, ring);
    }

    public Dataset withFile(DataFile newFile) {
        return new Dataset(name, newFile, null, types, complete, load, ring);
    }

    public Dataset withGenerator(Generator newGenerator) {
        return new Dataset(name, null, newGenerator, types, complete, load, null);
    }

    public Dataset withTypes(Map<Identifier, CqlType> newTypes) {
        return new Dataset(name, file, generator, newTypes, complete, load, ring);
    }

    public Dataset withComplete(boolean whole) {
        return new Dataset(name, file, generator, types, whole, load, ring);
    }

    public Dataset withLoad(Load newLoad) {
        return new Dataset(name, file, generator, types, complete, newLoad, ring);
    }

    public Dataset withRing(RingSample sampled) {
        return new Dataset(name, file, generator, types, complete, load, sampled);
    }
}
