package keywright.data.dataset;

import static java.util.Objects.requireNonNull;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import keywright.concurrent.Memo;
import keywright.data.generate.GeneratorRun;
import keywright.data.generate.Instances;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.model.Generator;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.MemoryBudget;
import keywright.storage.records.BeyondMemoryException;
import keywright.storage.records.ExpectedKeys;

/**
 * A dataset's records, in memory. Any thread may use them. A column can be had in any type: each distinct value is
 * converted once, and the same {@link DataColumn} is given again for as long as there is memory to keep it.
 *
 * <p>Of a file that does not fit, only a random sample is in memory. {@link #size} and {@link #column} are then the
 * sample's, while {@link #total}, types and misfits are the whole file's.
 *
 * <p>Long work ends in a {@link java.util.concurrent.CancellationException} when its thread is interrupted.
 */
public final class Records {
    /** A column's name and type. */
    public record Field(Identifier name, CqlType type) {}

    private record View(Origin origin, CqlType sourceType, CqlType type) {}

    /** With less of the heap free than this, not even chunks of a file can be worked on. */
    private static final double LEAST_FREE_SHARE = 0.1;

    private final RecordSource content;
    private final Map<View, SoftReference<Memo<DataColumn>>> views = new ConcurrentHashMap<>();
    /** Keeps the latest view of each column from being collected: it costs the most to make again. */
    private final Map<Identifier, Memo<DataColumn>> pinned = new ConcurrentHashMap<>();

    private Records(RecordSource content) {
        this.content = content;
    }

    /**
     * Reads a dataset's file, or readies its generator. Throws a {@link keywright.storage.StorageException} if the file
     * cannot be read.
     *
     * @param progress is told the share of the work that is done, now and then, on the calling thread. Of a file that
     *     does not fit in memory it is also told of each later pass, on the thread that asked for that.
     */
    public static Records load(Entity entity, ExpectedKeys keys, DoubleConsumer progress) {
        try {
            return first(Integer.MAX_VALUE, entity, keys, progress);
        } catch (BeyondMemoryException tooLarge) {
            MemoryBudget memory = new MemoryBudget();
            long available = memory.available();
            if ((double) available < LEAST_FREE_SHARE * (double) memory.heap().bytes()) {
                throw tooLarge;
            }
            return spill(requireNonNull(entity.file()), available, progress);
        }
    }

    /** Reads a file into a temporary one, and keeps the work on it within so many bytes of memory. */
    public static Records spill(DataFile file, long memory, DoubleConsumer progress) {
        return new Records(FileSource.spill(file, memory, progress));
    }

    public static Records of(Instances generated) {
        return new Records(new InstanceSource(generated));
    }

    /** These records as the instances of an entity, whose columns have the given spellings. */
    public Instances asInstances(Entity entity, List<Identifier> spellings) {
        Map<Identifier, CqlType> types = new LinkedHashMap<>();
        fields(entity, spellings).forEach(field -> types.put(field.name(), field.type()));
        spellings.forEach(this::existing);
        return new Instances() {
            @Override
            public int size() {
                return Records.this.size();
            }

            @Override
            public Map<Identifier, CqlType> types() {
                return types;
            }

            @Override
            public CodedColumn column(Identifier name, CqlType type) {
                return Records.this.column(name, type).coded();
            }
        };
    }

    /** A quick look at a dataset: the start of its file, or a small run of its generator. */
    public static Records preview(Entity entity, int mostRecords) {
        return first(mostRecords, entity, ExpectedKeys.MANY, share -> {});
    }

    private static Records first(int count, Entity entity, ExpectedKeys keys, DoubleConsumer progress) {
        Generator generator = entity.generator();
        return new Records(
                generator != null
                        ? new GeneratedSource(new GeneratorRun(generator.withRows(Math.min(count, generator.rows()))))
                        : FileSource.read(requireNonNull(entity.file()), count, keys, progress));
    }

    /** What the reader passed over or took for granted, and whether the file has changed, as sentences to show. */
    public List<String> notes() {
        return content.notes();
    }

    /** Sentences on the inferred types: the odd value that made a column text, or two values that look alike. */
    public List<String> remarks(Entity entity) {
        return names().stream()
                .flatMap(name -> content.remark(name, givenType(name, entity).orElse(null)).stream())
                .toList();
    }

    /** As {@link #remarks}, for one column in a type that a table gives it. */
    public Optional<String> remark(Identifier name, CqlType type) {
        return content.remark(existing(name), type);
    }

    /** The file as it was found: with its layout filled in, and the fingerprint of what was read. */
    public Optional<DataFile> found() {
        return content.file().map(FileSource::found);
    }

    /** Whether the file has been changed, moved or deleted since it was read. It asks the file system. */
    public boolean isStale() {
        return content.file().filter(FileSource::isStale).isPresent();
    }

    /** The records in memory. */
    public int size() {
        return content.size();
    }

    /** The records of the dataset, in memory or not. */
    public int total() {
        return spilled().map(SpilledText::size).orElse(size());
    }

    /** Whether all records are in memory, with room to try so many keys on them at once. */
    public boolean hasRoomToTry(int keys) {
        return spilled().isEmpty() && new MemoryBudget().surelyHas(MemoryBudget.WORKING_BYTES * size() * keys);
    }

    Optional<SpilledText> spilled() {
        return content instanceof SpilledSource source ? Optional.of(source.text()) : Optional.empty();
    }

    /** Something of each of the parts in which all records fit in memory, in no order. Parts may be worked on at once. */
    <T> List<T> ofEachPart(Function<Records, T> question) {
        Queue<T> answers = new ConcurrentLinkedQueue<>();
        spilled()
                .ifPresentOrElse(
                        text -> text.pass(
                                text.chunkCount(), 0, 1, number -> answers.add(question.apply(chunk(number)))),
                        () -> answers.add(question.apply(this)));
        return List.copyOf(answers);
    }

    /** Some consecutive records of a file that is {@link #spilled}. */
    Records chunk(int number) {
        return new Records(((SpilledSource) content).chunk(number));
    }

    /** The number that the first of them has in its file. */
    int firstNumber() {
        return content.first();
    }

    public List<Identifier> names() {
        return content.names();
    }

    /** Here and below, a name also finds a file's column that differs from it only in case and punctuation. */
    public boolean has(Identifier name) {
        return content.find(name).isPresent();
    }

    /** As {@link #fields(Entity)}, with each of these names in place of the column's own that it finds. */
    public List<Field> fields(Entity entity, List<Identifier> spellings) {
        Map<Identifier, Identifier> spelled = new HashMap<>();
        spellings.forEach(name -> content.find(name).ifPresent(own -> spelled.putIfAbsent(own, name)));
        return names().stream()
                .map(own -> new Field(spelled.getOrDefault(own, own), type(own, entity)))
                .toList();
    }

    /** Every column, with the type that the dataset gives it or else the one that its values have. */
    public List<Field> fields(Entity entity) {
        return names().stream().map(name -> new Field(name, type(name, entity))).toList();
    }

    /** The type that the dataset gives a column, or else the one that its values have. */
    public CqlType type(Identifier name, Entity entity) {
        Identifier own = existing(name);
        return givenType(own, entity).orElseGet(() -> content.naturalType(own));
    }

    private Optional<CqlType> givenType(Identifier own, Entity entity) {
        return Optional.ofNullable(entity.types().get(own))
                .or(() -> entity.types().entrySet().stream()
                        .filter(given -> content.find(given.getKey()).equals(Optional.of(own)))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    /** A column in a type. Throws {@link Refusal} if there is no such column, or if it can be read in two ways. */
    public DataColumn column(Identifier name, CqlType type) {
        Identifier own = existing(name);
        Memo<DataColumn> memo = memo(new View(new Origin.Copy(own), type, type));
        pinned.put(own, memo);
        return memo.get(() -> content.column(own, type));
    }

    /** A column that is derived from another, which is first read as {@code sourceType}. */
    DataColumn derived(Origin origin, CqlType sourceType, CqlType type, Supplier<DataColumn> derivation) {
        return memo(new View(origin, sourceType, type)).get(derivation);
    }

    /** Where a record stands, such as {@code line 17 of events.csv}. */
    public String placeOf(int record) {
        return content.placeOf(record);
    }

    private synchronized Memo<DataColumn> memo(View view) {
        SoftReference<Memo<DataColumn>> kept = views.get(view);
        Memo<DataColumn> memo = kept == null ? null : kept.get();
        if (memo == null) {
            memo = new Memo<>();
            views.put(view, new SoftReference<>(memo));
        }
        return memo;
    }

    private Identifier existing(Identifier name) {
        return content.find(name).orElseThrow(() -> {
            List<String> known = names().stream().map(Identifier::toString).toList();
            return new Refusal(
                    ErrorCode.UNKNOWN_COLUMN,
                    "The data has no column named " + name + ".",
                    "Its columns are " + String.join(", ", known) + ".");
        });
    }
}
