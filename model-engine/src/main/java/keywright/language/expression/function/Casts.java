package keywright.language.expression.function;

import static keywright.language.types.NativeType.ASCII;
import static keywright.language.types.NativeType.BLOB;
import static keywright.language.types.NativeType.BOOLEAN;
import static keywright.language.types.NativeType.COUNTER;
import static keywright.language.types.NativeType.DATE;
import static keywright.language.types.NativeType.DECIMAL;
import static keywright.language.types.NativeType.INET;
import static keywright.language.types.NativeType.TEXT;
import static keywright.language.types.NativeType.TIME;
import static keywright.language.types.NativeType.TIMESTAMP;
import static keywright.language.types.NativeType.TIMEUUID;
import static keywright.language.types.NativeType.UUID;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;

/** {@code CAST}, which converts a value, and the blob conversions, which only relabel its bytes. */
public final class Casts {
    private static final List<NativeType> ALSO_SPELLED = List.of(BOOLEAN, INET, UUID, TIMEUUID, TIMESTAMP, DATE, TIME);

    private Casts() {}

    /** An overload for each other type that can be cast to this one. */
    public static List<Signature> to(NativeType target) {
        if (target.isString()) {
            Stream<NativeType> ascii = target == TEXT ? Stream.of(ASCII) : Stream.empty();
            return Stream.concat(Stream.concat(Numbers.TYPES.stream(), ALSO_SPELLED.stream()), ascii)
                    .map(source -> Signature.unary(source, target, value -> spell(source, value)))
                    .toList();
        }
        if (target.isNumber() && target != COUNTER) {
            return Numbers.TYPES.stream()
                    .filter(source -> source != target)
                    .map(source ->
                            Signature.unary(source, target, value -> convert(Numbers.read(source, value), target)))
                    .toList();
        }
        return target == DATE || target == TIMESTAMP ? TimeFunctions.conversionsTo(target) : List.of();
    }

    private static Bytes spell(NativeType type, Bytes value) {
        String text = type.display(value);
        return Bytes.utf8(type == TIMESTAMP ? text.replace(' ', 'T') : text);
    }

    private static Bytes convert(Number number, NativeType target) {
        boolean keepsItsDigits = target == DECIMAL && Double.isFinite(number.doubleValue());
        return Numbers.write(target, keepsItsDigits ? new BigDecimal(number.toString()) : number);
    }

    static List<Signature> toBlob(NativeType source) {
        return List.of(Signature.of(List.of(source), BLOB, arguments -> arguments.get(0)));
    }

    static List<Signature> fromBlob(NativeType target) {
        return List.of(Signature.unary(BLOB, target, value -> {
            target.validate(value);
            return value;
        }));
    }
}
