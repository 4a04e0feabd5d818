package keywright.language.expression.function;

import java.util.Map;
import java.util.function.Function;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.Values;
import keywright.storage.Bytes;

/** The functions of one collection. */
final class CollectionFunctions {
    private CollectionFunctions() {}

    static Signature keys(CallSite call) {
        MapType map = map(call);
        return Signature.unary(map, new SetType(map.key(), true), value -> side(value, Map.Entry::getKey));
    }

    static Signature values(CallSite call) {
        MapType map = map(call);
        return Signature.unary(map, new ListType(map.value(), true), value -> side(value, Map.Entry::getValue));
    }

    private static MapType map(CallSite call) {
        if (call.typeOf(0, null) instanceof MapType map) {
            return map;
        }
        throw call.needs("a map");
    }

    private static Bytes side(Bytes map, Function<Map.Entry<Bytes, Bytes>, Bytes> side) {
        return CompositeValues.list(
                CompositeValues.entries(map).stream().map(side).toList());
    }

    static Signature count(CallSite call) {
        CqlType type = call.typeOf(0, null);
        if (!type.isCollection()) {
            throw call.needs("a list, a set or a map");
        }
        return Signature.unary(type, NativeType.INT, value -> Values.ofInt(CompositeValues.size(value)));
    }

    /** Runs an aggregate over the elements. */
    static Signature fold(CallSite call, Function<CqlType, Signature> aggregateOf) {
        CqlType type = call.typeOf(0, null);
        if (!(type instanceof ListType || type instanceof SetType)) {
            throw call.needs("a list or a set");
        }
        Signature aggregate = aggregateOf.apply(type.innerTypes().get(0));
        return Signature.unary(type, aggregate.result(), value -> {
            Accumulator accumulator = ((Signature.Aggregate) aggregate.body()).start();
            CompositeValues.elements(value).forEach(accumulator::add);
            return accumulator.result();
        });
    }

    static Signature foldNumbers(CallSite call, Function<NativeType, Signature> aggregateOf) {
        return fold(call, element -> {
            if (element instanceof NativeType scalar && scalar.isNumber()) {
                return aggregateOf.apply(scalar);
            }
            throw call.needs("a list or a set of numbers");
        });
    }
}
