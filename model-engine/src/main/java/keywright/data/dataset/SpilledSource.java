package keywright.data.dataset;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.concurrent.Memo;
import keywright.data.parsing.TextColumns;
import keywright.data.parsing.TypedColumn;
import keywright.language.diagnostics.Amounts;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.columns.ColumnJoiner;
import keywright.storage.columns.ColumnSplitter;
import keywright.storage.spill.SpillFile.Extent;
import org.jspecify.annotations.Nullable;

/**
 * The records of a file that does not fit in memory. Its size and its columns' values are those of the sample. Types and
 * misfits are those of the whole file, whose typed values it gives a {@link #chunk} at a time.
 */
final class SpilledSource implements RecordSource {
    /** Whole numbers that may have more digits than a double. */
    private static final Set<CqlType> LONG_NUMBERS = Set.of(NativeType.BIGINT, NativeType.VARINT);

    private record TypedPlace(int place, CqlType type) {}

    private record Converted(Extent values, @Nullable TypeMismatch misfit) {}

    /** @param remark on the value that gave the column another type than the sample shows */
    private record Inferred(CqlType type, Optional<String> remark) {}

    private final SpilledText text;
    private final FileSource sample;
    /** By chunk. */
    private final Map<TypedPlace, AtomicReferenceArray<@Nullable Converted>> converted = new ConcurrentHashMap<>();

    private final Map<Integer, Memo<Inferred>> inferred = new ConcurrentHashMap<>();

    SpilledSource(SpilledText text, FileSource sample) {
        this.text = text;
        this.sample = sample;
    }

    SpilledText text() {
        return text;
    }

    @Override
    public Optional<FileSource> file() {
        return Optional.of(sample);
    }

    @Override
    public int size() {
        return sample.size();
    }

    @Override
    public List<Identifier> names() {
        return sample.names();
    }

    @Override
    public Optional<Identifier> find(Identifier name) {
        return sample.find(name);
    }

    @Override
    public CqlType naturalType(Identifier name) {
        return inferred(names().indexOf(name)).type();
    }

    private Inferred inferred(int place) {
        return inferred.computeIfAbsent(place, absent -> new Memo<>()).get(() -> infer(place));
    }

    /** Where chunks differ in their types, one of each type stands for the rest. So does one whose numbers no double holds. */
    private Inferred infer(int place) {
        NavigableMap<Integer, CqlType> types = new ConcurrentSkipListMap<>();
        passOver(place, chunk -> {
            TextColumns column = textOf(chunk, place);
            if (column.hasValues(0)) {
                types.put(chunk, column.inferredType(0));
                convert(chunk, place, column.inferredType(0), () -> column);
            }
        });
        CqlType ofSample = sample.naturalType(names().get(place));
        if (types.values().stream().allMatch(ofSample::equals)) {
            return new Inferred(ofSample, Optional.empty());
        }
        Map<CqlType, Integer> firstOfType = new HashMap<>();
        types.forEach((chunk, type) -> firstOfType.putIfAbsent(type, chunk));
        Set<Integer> examples = new TreeSet<>(firstOfType.values());
        if (firstOfType.containsKey(NativeType.DOUBLE)) {
            types.keySet().stream()
                    .filter(chunk -> LONG_NUMBERS.contains(types.get(chunk)))
                    .filter(chunk -> !textOf(chunk, place).holds(0, NativeType.DOUBLE))
                    .findFirst()
                    .ifPresent(examples::add);
        }
        return inferredFrom(List.copyOf(examples), place);
    }

    private Inferred inferredFrom(List<Integer> chunks, int place) {
        ColumnJoiner joiner = new ColumnJoiner();
        chunks.forEach(chunk -> joiner.add(ByteBuffer.wrap(ColumnSplitter.whole(text.text(chunk, place)))));
        TextColumns joined = sample.columns().otherRecords(place, joiner.build(), record -> placeAmong(chunks, record));
        CqlType type = joined.inferredType(0);
        return new Inferred(type, type == NativeType.TEXT ? joined.remark(0, null) : Optional.empty());
    }

    private String placeAmong(List<Integer> chunks, int record) {
        int size = text.sizeOf(chunks.get(0));
        return record < size
                ? text.placeOf(chunks.get(0), record)
                : placeAmong(chunks.subList(1, chunks.size()), record - size);
    }

    private void passOver(int place, IntConsumer chunks) {
        double columns = names().size();
        text.pass(text.chunkCount(), place / columns, (place + 1) / columns, chunks);
    }

    private TextColumns textOf(int chunk, int place) {
        return sample.columns().otherRecords(place, text.text(chunk, place), record -> text.placeOf(chunk, record));
    }

    private Converted convert(int chunk, int place, CqlType type) {
        return convert(chunk, place, type, () -> textOf(chunk, place));
    }

    /** Two threads that want the same chunk at once both convert it, to the same result. */
    private Converted convert(int chunk, int place, CqlType type, Supplier<TextColumns> texts) {
        AtomicReferenceArray<@Nullable Converted> chunks = converted.computeIfAbsent(
                new TypedPlace(place, type), absent -> new AtomicReferenceArray<>(text.chunkCount()));
        Converted known = chunks.get(chunk);
        if (known == null) {
            TypedColumn typed = texts.get().read(0, type);
            known = new Converted(
                    text.disk().append(ColumnSplitter.whole(typed.values().coded())),
                    TypeMismatch.of(names().get(place), type, typed, record -> text.placeOf(chunk, record)));
            chunks.set(chunk, known);
        }
        return known;
    }

    @Override
    public DataColumn column(Identifier name, CqlType type) {
        int place = names().indexOf(name);
        passOver(place, chunk -> convert(chunk, place, type));
        TypeMismatch misfit = IntStream.range(0, text.chunkCount())
                .mapToObj(
                        chunk -> Optional.ofNullable(convert(chunk, place, type).misfit()))
                .flatMap(Optional::stream)
                .reduce(TypeMismatch::followedBy)
                .orElse(null);
        return new DataColumn(type, sample.column(name, type).coded(), misfit);
    }

    @Override
    public String placeOf(int record) {
        return sample.placeOf(record);
    }

    @Override
    public List<String> notes() {
        String spilled =
                sample.name() + " does not fit in memory. Counts, sizes and query results are exact. Peak heat,"
                        + " compression and query costs are estimates from " + Amounts.count(size()) + " of its "
                        + Amounts.count(text.size(), "record") + ".";
        return Stream.concat(Stream.of(spilled), sample.notes().stream()).toList();
    }

    @Override
    public Optional<String> remark(Identifier name, @Nullable CqlType given) {
        if (given != null) {
            return sample.remark(name, given);
        }
        Inferred whole = inferred(names().indexOf(name));
        return whole.type().equals(sample.naturalType(name)) ? sample.remark(name, null) : whole.remark();
    }

    RecordSource chunk(int chunk) {
        return new RecordSource() {
            @Override
            public int size() {
                return text.sizeOf(chunk);
            }

            @Override
            public int first() {
                return text.firstOf(chunk);
            }

            @Override
            public List<Identifier> names() {
                return sample.names();
            }

            @Override
            public Optional<Identifier> find(Identifier name) {
                return sample.find(name);
            }

            @Override
            public CqlType naturalType(Identifier name) {
                return SpilledSource.this.naturalType(name);
            }

            @Override
            public DataColumn column(Identifier name, CqlType type) {
                Extent values = convert(chunk, names().indexOf(name), type).values();
                return new DataColumn(type, ColumnJoiner.readCoded(text.disk().read(values)), null);
            }

            @Override
            public String placeOf(int record) {
                return text.placeOf(chunk, record);
            }
        };
    }
}
