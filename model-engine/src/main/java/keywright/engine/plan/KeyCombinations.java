package keywright.engine.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Bindings;
import keywright.language.schema.Column;
import keywright.storage.Bytes;

/** The keys that {@code =} and IN on successive columns name together. */
public final class KeyCombinations {
    /** The most partitions, or rows or slices, or the product of both, that the IN lists of one statement may name. */
    private static final int LIMIT = 100_000;

    private KeyCombinations() {}

    static boolean anyIn(List<Restriction> restrictions) {
        for (Restriction restriction : restrictions) {
            if (restriction.operator() == Operator.IN) {
                return true;
            }
        }
        return false;
    }

    static OptionalLong count(List<Restriction> restrictions) {
        double product = 1;
        for (Restriction restriction : restrictions) {
            OptionalInt count = restriction.candidates().count();
            if (count.isEmpty()) {
                return OptionalLong.empty();
            }
            product *= count.getAsInt();
        }
        return OptionalLong.of((long) product);
    }

    /** Each combination once, ascending by value. */
    static List<List<Bytes>> of(List<Restriction> restrictions, Bindings bindings) {
        return product(restrictions, restriction -> distinct(restriction, restriction.values(bindings)));
    }

    /** In the order of the IN lists, with their repeats. */
    static List<List<Bytes>> asWritten(List<Restriction> restrictions, Bindings bindings) {
        return product(restrictions, restriction -> restriction.values(bindings));
    }

    private static List<List<Bytes>> product(
            List<Restriction> restrictions, Function<Restriction, Collection<List<Bytes>>> choicesOf) {
        List<List<Bytes>> combinations = List.of(List.of());
        for (Restriction restriction : restrictions) {
            Collection<List<Bytes>> choices = choicesOf.apply(restriction);
            checkProduct(combinations.size(), choices.size());
            List<List<Bytes>> longer = new ArrayList<>(combinations.size() * choices.size());
            for (List<Bytes> start : combinations) {
                for (List<Bytes> choice : choices) {
                    longer.add(joined(start, choice));
                }
            }
            if (longer.isEmpty()) {
                return longer;
            }
            combinations = longer;
        }
        return combinations;
    }

    /** Refuses to pair each of so many choices with each of so many others, if that passes the limit. */
    public static void checkProduct(int some, int others) {
        if ((long) some * others > LIMIT) {
            throw new Refusal(
                    ErrorCode.LIMIT_EXCEEDED,
                    "The IN lists of this statement name more than 100,000 combinations of values.",
                    "Split it into several statements, or use a range.");
        }
    }

    static List<Bytes> joined(List<Bytes> start, List<Bytes> rest) {
        if (start.isEmpty()) {
            return rest;
        }
        List<Bytes> whole = new ArrayList<>(start);
        whole.addAll(rest);
        return whole;
    }

    private static Collection<List<Bytes>> distinct(Restriction restriction, List<List<Bytes>> choices) {
        if (choices.size() < 2) {
            return choices;
        }
        Set<List<Bytes>> sorted = new TreeSet<>((left, right) -> compare(restriction.columns(), left, right));
        sorted.addAll(choices);
        return sorted;
    }

    private static int compare(List<Column> columns, List<Bytes> left, List<Bytes> right) {
        int comparison = 0;
        for (int i = 0; comparison == 0 && i < columns.size(); i++) {
            comparison = columns.get(i).type().compare(left.get(i), right.get(i));
        }
        return comparison;
    }
}
