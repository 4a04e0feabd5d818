package keywright.data.parsing;

import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import keywright.concurrent.Memo;
import keywright.data.parsing.ScalarReader.Conversion;
import keywright.data.parsing.ValueFormat.DecimalMark;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.columns.ValueColumn;
import keywright.storage.records.StoredType;
import keywright.storage.records.TextTable;
import org.jspecify.annotations.Nullable;

/** One column of a file, and what its texts are as values of a type. */
final class TextColumn {
    private final TextTable.Column source;
    private final DistinctTexts texts;
    private final Notation notation;
    private final TypeInference inference;
    private final IntFunction<String> places;
    private final Memo<CqlType> inferredType = new Memo<>();
    /** Inference has to read every value, so it leaves them here for the first who asks for that type. */
    private final AtomicReference<@Nullable Reading> inferred = new AtomicReference<>();

    private record Reading(CqlType type, ValueColumn values) {}

    TextColumn(TextTable.Column source, DistinctTexts texts, Notation notation, IntFunction<String> places) {
        this.source = source;
        this.texts = texts;
        this.notation = notation;
        this.places = places;
        inference = new TypeInference(texts, notation);
    }

    TextColumn otherRecords(ValueColumn text, IntFunction<String> theirPlaces) {
        return new TextColumn(
                new TextTable.Column(source.name(), text, source.quoted(), source.stored()),
                new DistinctTexts(text.dictionary(), texts.isNull()),
                notation,
                theirPlaces);
    }

    boolean hasValues() {
        return texts.stream().findAny().isPresent();
    }

    boolean holds(NativeType type) {
        return inference.holdsAll(type);
    }

    ValueColumn text() {
        return source.text();
    }

    CqlType inferredType() {
        return inferredType.get(() -> {
            if (source.stored() != null) {
                return typeOf(source.stored());
            }
            Optional<NativeType> time = source.quoted() ? Optional.empty() : inference.numberedTime(source.name());
            if (time.isPresent()) {
                return time.get();
            }
            NativeType scalar = inference.type(source.quoted(), this::readsExactly);
            return scalar == NativeType.TEXT ? CollectionInference.of(texts).orElse(scalar) : scalar;
        });
    }

    private static NativeType typeOf(StoredType stored) {
        return switch (stored) {
            case BOOLEAN -> NativeType.BOOLEAN;
            case INT8 -> NativeType.TINYINT;
            case INT16 -> NativeType.SMALLINT;
            case INT32 -> NativeType.INT;
            case INT64 -> NativeType.BIGINT;
            case UNSIGNED_INT64 -> NativeType.VARINT;
            case FLOAT -> NativeType.FLOAT;
            case DOUBLE -> NativeType.DOUBLE;
            case DECIMAL -> NativeType.DECIMAL;
            case DATE -> NativeType.DATE;
            case TIME -> NativeType.TIME;
            case TIMESTAMP -> NativeType.TIMESTAMP;
            case UUID -> NativeType.UUID;
            case BYTES -> NativeType.BLOB;
        };
    }

    /** Whether every text is written as a value of a type. If so, it keeps the values. */
    private boolean readsExactly(NativeType type) {
        Conversion exact = inference.exactly(type);
        // Canonical numbers share one decimal mark. Only a number that is not canonical starts a search for the other.
        BooleanSupplier mixesMarks = () -> TypeInference.NUMBERS.contains(type) && notation.mixesMarks();
        Conversion rest = text -> mixesMarks.getAsBoolean() ? null : exact.read(text);
        AtomicBoolean failed = new AtomicBoolean();
        try {
            ValueColumn values = map(
                    type, notation::likelyMark, code -> failed.get() ? null : exactly(rest, texts.get(code), failed));
            inferred.set(failed.get() ? null : new Reading(type, values));
            return !failed.get();
        } catch (Ambiguity askedWhenRead) {
            return inference.holdsAll(type);
        }
    }

    private @Nullable Bytes exactly(Conversion exact, String text, AtomicBoolean failed) {
        if (texts.isNull().test(text)) {
            return null;
        }
        Bytes value = exact.read(text);
        if (value == null) {
            failed.set(true);
        }
        return value;
    }

    /** The column's values, each read from its bytes where it is canonical, and else in the general way. */
    private ValueColumn map(CqlType type, Supplier<@Nullable DecimalMark> mark, ValueColumn.Mapping general) {
        CanonicalText scalars = type instanceof NativeType scalar ? canonical(scalar, mark) : null;
        if (scalars != null) {
            return text().convert(scalars.length(), scalars.reader(), general);
        }
        CanonicalCollections collections = notation.givenNulls().stream().anyMatch(TextColumn::isLikeCollection)
                ? null
                : CanonicalCollections.of(type);
        return text().convert(code -> {
            Bytes value = collections == null ? null : collections.read(texts.dictionary(), code);
            return value != null ? value : general.apply(code);
        });
    }

    /** The quick reader for a type. Null if there is none, or if it would read a text that stands for no value. */
    private @Nullable CanonicalText canonical(NativeType type, Supplier<@Nullable DecimalMark> mark) {
        CanonicalText scalars = CanonicalText.of(type, notation, texts, mark);
        return scalars != null && notation.givenNulls().stream().allMatch(marker -> scalars.read(marker) == null)
                ? scalars
                : null;
    }

    private static boolean isLikeCollection(String text) {
        return text.startsWith("[") || text.startsWith("{");
    }

    Optional<String> remark() {
        return new InferenceNotes(texts, inference)
                .first(inferredType(), source.quoted())
                .map(remark -> sentence(remark.code(), remark.clause()));
    }

    Optional<String> nearTwins() {
        return new InferenceNotes(texts, inference).nearTwin().map(remark -> sentence(remark.code(), remark.clause()));
    }

    /** A sentence on a text that stays one here, although another column has it for no value. */
    String keptMarker(String marker) {
        int code = text().dictionary().find(Bytes.utf8(marker)).orElseThrow();
        return sentence(code, "is read as text. If it stands for no value, say so (--null " + marker + ")");
    }

    /** The column in any type but text and ascii. */
    TypedColumn read(CqlType type) {
        Reading ready = inferred.getAndSet(null);
        if (ready != null && ready.type().equals(type)) {
            return new TypedColumn(ready.values(), 0, 0, "");
        }
        ValueReader reader = new ValueReader(notation);
        BitSet unfit = new BitSet();
        try {
            ValueColumn values = map(type, notation::knownMark, code -> {
                String written = texts.get(code);
                return texts.isNull().test(written) ? null : orMarked(reader.read(written, type), code, unfit);
            });
            return typed(text(), values, unfit, type);
        } catch (Ambiguity doubt) {
            int code = Math.max(0, texts.firstFailing(text -> !text.contains(doubt.text())));
            throw new Refusal(ErrorCode.INVALID_DATA, sentence(code, doubt.doubt()), doubt.advice());
        }
    }

    /** Data frames write NaN for whatever is missing, so where a type has no NaN it is no value. */
    private @Nullable Bytes orMarked(@Nullable Bytes value, int code, BitSet unfit) {
        if (value == null && !texts.get(code).equalsIgnoreCase("nan")) {
            synchronized (unfit) {
                unfit.set(code);
            }
        }
        return value;
    }

    /** The column as text or ascii, less the texts that stand for no value. Older Parquet has strings as bare bytes. */
    TypedColumn readString(CqlType type, List<String> nullMarkers) {
        boolean fromBytes = source.stored() == StoredType.BYTES;
        ValueColumn whole = fromBytes ? read(NativeType.BLOB).values() : text();
        BitSet nulls = new BitSet();
        nullMarkers.forEach(marker -> nulls.or(whole.dictionary().findAll(Bytes.utf8(marker))));
        ValueColumn text = whole.unsetting(nulls);
        BitSet unfit = new BitSet();
        boolean isAscii = type == NativeType.ASCII;
        for (int code = 0; (isAscii || fromBytes) && code < text.dictionary().size(); code++) {
            Bytes value = text.dictionary().get(code);
            String decoded = value.toUtf8();
            unfit.set(code, !Bytes.utf8(decoded).equals(value) || (isAscii && decoded.length() < value.length()));
        }
        return typed(text, text.unsetting(unfit), unfit, type);
    }

    private static TypedColumn typed(ValueColumn text, ValueColumn values, BitSet unfit, CqlType type) {
        IntSummaryStatistics records = new IntSummaryStatistics();
        text.forEachSet(0, unfit.isEmpty() ? 0 : text.size(), record -> {
            if (unfit.get(text.code(record))) {
                records.accept(record);
            }
        });
        if (records.getCount() == 0) {
            return new TypedColumn(values, 0, 0, "");
        }
        String first = text.dictionary().get(text.code(records.getMin())).toUtf8();
        return new TypedColumn(values, (int) records.getCount(), records.getMin(), ValueReader.whyNot(first, type));
    }

    private String sentence(int code, String clause) {
        int record = IntStream.range(0, text().size())
                .filter(each -> text().code(each) == code)
                .findFirst()
                .orElseThrow();
        return "In the column %s, %s at %s %s."
                .formatted(source.name(), ValueReader.quoted(texts.get(code)), places.apply(record), clause);
    }
}
