package keywright.language.expression.function;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.JsonOutput;
import keywright.language.types.NativeType;
import keywright.language.types.TimeUuids;
import keywright.language.types.Token;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** The functions of the {@code system} keyspace, apart from operators and the conversions that are named after a type. */
public enum NativeFunction {
    TOKEN,
    TO_JSON,
    FROM_JSON,
    MIN,
    MAX,
    MAP_KEYS,
    MAP_VALUES,
    COLLECTION_COUNT,
    COLLECTION_MIN,
    COLLECTION_MAX,
    COLLECTION_SUM,
    COLLECTION_AVG,
    MASK_NULL,
    MASK_DEFAULT,
    MASK_REPLACE,
    MASK_INNER,
    MASK_OUTER,
    MASK_HASH,
    SIMILARITY_COSINE,
    SIMILARITY_EUCLIDEAN,
    SIMILARITY_DOT_PRODUCT,
    COUNT,
    COUNT_ROWS,
    SUM,
    AVG,
    ABS,
    EXP,
    LOG,
    LOG10,
    ROUND,
    UUID,
    NOW,
    CURRENT_TIMEUUID,
    CURRENT_TIMESTAMP,
    CURRENT_DATE,
    CURRENT_TIME,
    MIN_TIMEUUID,
    MAX_TIMEUUID,
    TO_DATE,
    TO_TIMESTAMP,
    TO_UNIX_TIMESTAMP,
    FLOOR;

    /** The generic functions, whose signature is made from the argument types of each call. */
    private static final Set<NativeFunction> GENERIC = EnumSet.range(TOKEN, SIMILARITY_DOT_PRODUCT);

    /** Those that also answer to their names from before Cassandra 5.0, which have no underscores. */
    private static final Set<NativeFunction> RENAMED = EnumSet.of(
            TO_JSON,
            FROM_JSON,
            CURRENT_TIMEUUID,
            CURRENT_TIMESTAMP,
            CURRENT_DATE,
            CURRENT_TIME,
            MIN_TIMEUUID,
            MAX_TIMEUUID,
            TO_DATE,
            TO_TIMESTAMP,
            TO_UNIX_TIMESTAMP);

    private static final Map<String, NativeFunction> BY_NAME = byName();
    private static final Pattern TO_BLOB = Pattern.compile("([a-z]+)(?:_as_blob|asblob)");
    private static final Pattern FROM_BLOB = Pattern.compile("(?:blob_as_|blobas)([a-z]+)");
    private static final Pattern CAST = Pattern.compile("cast_as_([a-z]+)");

    private static Map<String, NativeFunction> byName() {
        Map<String, NativeFunction> names = new HashMap<>();
        for (NativeFunction function : values()) {
            names.put(function.toString(), function);
        }
        RENAMED.forEach(function -> names.put(function.toString().replace("_", ""), function));
        return Map.copyOf(names);
    }

    /**
     * The overloads that a call may mean: none if nothing built in has its name. A generic function throws a {@link
     * Refusal} if it cannot take the arguments.
     */
    public static List<Signature> candidates(CallSite call) {
        NativeFunction function = BY_NAME.get(call.name());
        if (function != null) {
            return function.overloads(call);
        }
        return Operators.isOperator(call.name()) ? Operators.named(call.name()) : conversions(call.name());
    }

    public static boolean takesCollection(String name) {
        return EnumSet.range(MAP_KEYS, COLLECTION_AVG).contains(BY_NAME.get(name));
    }

    public static boolean isGeneric(String name) {
        return GENERIC.contains(BY_NAME.get(name));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private List<Signature> overloads(CallSite call) {
        return switch (this) {
            case TOKEN -> List.of(Signature.of(call.partitionKey(), NativeType.BIGINT, NativeFunction::token));
            case TO_JSON -> List.of(toJson(call.typeOf(0, null)));
            case FROM_JSON -> List.of(fromJson(call.receiver()));
            case MIN -> List.of(Aggregates.min(call.typeOf(0, call.receiver())));
            case MAX -> List.of(Aggregates.max(call.typeOf(0, call.receiver())));
            case MAP_KEYS -> List.of(CollectionFunctions.keys(call));
            case MAP_VALUES -> List.of(CollectionFunctions.values(call));
            case COLLECTION_COUNT -> List.of(CollectionFunctions.count(call));
            case COLLECTION_MIN -> List.of(CollectionFunctions.fold(call, Aggregates::min));
            case COLLECTION_MAX -> List.of(CollectionFunctions.fold(call, Aggregates::max));
            case COLLECTION_SUM -> List.of(CollectionFunctions.foldNumbers(call, Aggregates::sum));
            case COLLECTION_AVG -> List.of(CollectionFunctions.foldNumbers(call, Aggregates::average));
            case MASK_NULL -> List.of(MaskingFunctions.toNull(call));
            case MASK_DEFAULT -> List.of(MaskingFunctions.toDefault(call));
            case MASK_REPLACE -> List.of(MaskingFunctions.replace(call));
            case MASK_INNER -> List.of(MaskingFunctions.partial(call, true));
            case MASK_OUTER -> List.of(MaskingFunctions.partial(call, false));
            case MASK_HASH -> List.of(MaskingFunctions.hash(call));
            case SIMILARITY_COSINE -> List.of(Similarity.COSINE.signature(call));
            case SIMILARITY_EUCLIDEAN -> List.of(Similarity.EUCLIDEAN.signature(call));
            case SIMILARITY_DOT_PRODUCT -> List.of(Similarity.DOT_PRODUCT.signature(call));
            case COUNT -> List.of(Aggregates.count(List.of(NativeType.BLOB)));
            case COUNT_ROWS -> List.of(Aggregates.count(List.of()));
            case SUM -> Numbers.TYPES.stream().map(Aggregates::sum).toList();
            case AVG -> Numbers.TYPES.stream().map(Aggregates::average).toList();
            case ABS -> MathFunction.ABS.overloads();
            case EXP -> MathFunction.EXP.overloads();
            case LOG -> MathFunction.LOG.overloads();
            case LOG10 -> MathFunction.LOG10.overloads();
            case ROUND -> MathFunction.ROUND.overloads();
            case UUID -> fresh(NativeType.UUID, FunctionContext::nextUuid);
            case NOW, CURRENT_TIMEUUID -> fresh(NativeType.TIMEUUID, FunctionContext::nextTimeuuid);
            case CURRENT_TIMESTAMP -> current(NativeType.TIMESTAMP);
            case CURRENT_DATE -> current(NativeType.DATE);
            case CURRENT_TIME -> current(NativeType.TIME);
            case MIN_TIMEUUID -> TimeFunctions.timeuuidAt(TimeUuids::firstAt);
            case MAX_TIMEUUID -> TimeFunctions.timeuuidAt(TimeUuids::lastAt);
            case TO_DATE -> TimeFunctions.monotonicConversionsTo(NativeType.DATE);
            case TO_TIMESTAMP -> TimeFunctions.monotonicConversionsTo(NativeType.TIMESTAMP);
            case TO_UNIX_TIMESTAMP -> TimeFunctions.monotonicConversionsTo(NativeType.BIGINT);
            case FLOOR -> FloorFunctions.overloads();
        };
    }

    private static List<Signature> conversions(String name) {
        return typeIn(name, TO_BLOB)
                .map(Casts::toBlob)
                .or(() -> typeIn(name, FROM_BLOB).map(Casts::fromBlob))
                .or(() -> typeIn(name, CAST).map(Casts::to))
                .orElse(List.of());
    }

    private static Optional<NativeType> typeIn(String name, Pattern form) {
        Matcher matcher = form.matcher(name);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        String spelling = matcher.group(1).equals("varchar") ? "text" : matcher.group(1);
        return Stream.of(NativeType.values())
                .filter(type -> type != NativeType.BLOB && type.toString().equals(spelling))
                .findFirst();
    }

    private static List<Signature> current(NativeType type) {
        return fresh(type, moment -> TimeFunctions.at(type, moment.epochMillis()));
    }

    private static List<Signature> fresh(NativeType type, Signature.Volatile body) {
        return List.of(new Signature(List.of(), type, body));
    }

    private static @Nullable Bytes token(List<@Nullable Bytes> arguments) {
        List<Bytes> key = new ArrayList<>(arguments.size());
        for (Bytes component : arguments) {
            if (component == null) {
                return null;
            }
            key.add(component);
        }
        return Values.ofLong(Token.of(key));
    }

    private static Signature toJson(CqlType type) {
        return Signature.of(List.of(type), NativeType.TEXT, arguments -> {
            Bytes value = arguments.get(0);
            return Bytes.utf8(
                    JsonOutput.selected(type, value == null || Signature.meansNothing(type, value) ? null : value));
        });
    }

    private static Signature fromJson(@Nullable CqlType receiver) {
        if (receiver == null) {
            throw new Refusal(
                    ErrorCode.AMBIGUOUS_TYPE,
                    "from_json cannot be selected, since nothing says what type it should give.",
                    "Use it for a value in INSERT, UPDATE or WHERE.");
        }
        return Signature.unary(NativeType.TEXT, receiver, json -> {
            try {
                return receiver.fromJson(json.toUtf8());
            } catch (Refusal unreadable) {
                throw new Refusal(
                        ErrorCode.FUNCTION_FAILED,
                        unreadable.diagnostic().problem(),
                        unreadable.diagnostic().advice());
            }
        });
    }
}
