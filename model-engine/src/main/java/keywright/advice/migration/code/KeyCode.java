package keywright.advice.migration.code;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import keywright.advice.migration.ComputedColumn;
import keywright.data.dataset.Origin;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;

/** The functions that compute a table's buckets and shards and list them for a read, in one language. */
public abstract sealed class KeyCode permits JavaKeyCode, PythonKeyCode, GoKeyCode {
    static final String PURPOSE =
            "The buckets and shards of a table's key, as Keywright computes them. All times are in UTC.";

    /** From the start of a UUID's clock to 1970, in its ticks of 100 ns. */
    static final String UUID_EPOCH = "0x01B21DD213814000";

    /** A file for each language; none if there is nothing to compute. */
    public static List<GeneratedFile> of(List<ComputedColumn> columns) {
        List<KeyFunction> functions = KeyFunction.of(columns);
        return columns.isEmpty()
                ? List.of()
                : List.of(
                        new JavaKeyCode().file(functions),
                        new PythonKeyCode().file(functions),
                        new GoKeyCode().file(functions));
    }

    private GeneratedFile file(List<KeyFunction> functions, List<String> checks) {
        return file(
                functions.stream()
                        .map(function -> function.origin() instanceof Origin.Shard shard
                                ? shard(function, shard.count())
                                : bucket(function))
                        .toList(),
                String.join("\n", checks),
                checks.size());
    }

    final GeneratedFile file(List<KeyFunction> functions) {
        List<String> checks = new ArrayList<>();
        for (KeyFunction function : functions) {
            for (Bytes input : function.testInputs()) {
                checks.add(check(
                        valueName(function) + "(" + literal(function.input(), input) + ")",
                        literal(function.output(), function.computed().valueFor(input))));
            }
            if (function.origin() instanceof Origin.Bucket) {
                KeyFunction.Walk walk = function.testWalk();
                checks.add(check(
                        walkName(function) + "(" + literal(NativeType.TIMESTAMP, walk.first()) + ", "
                                + literal(NativeType.TIMESTAMP, walk.last()) + ")",
                        list(
                                function.output(),
                                walk.buckets().stream()
                                        .map(bucket -> literal(function.output(), bucket))
                                        .collect(joining(", ")))));
            }
        }
        return file(functions, checks);
    }

    /** A string as all three languages spell it. */
    static String quoted(String text) {
        return text.chars().mapToObj(KeyCode::escaped).collect(joining("", "\"", "\""));
    }

    private static String escaped(int character) {
        if (character == '"' || character == '\\') {
            return "\\" + (char) character;
        }
        if (character < ' ') {
            return "\\%03o".formatted(character);
        }
        return character > '~' ? "\\u%04x".formatted(character) : Character.toString(character);
    }

    abstract GeneratedFile file(List<String> definitions, String checks, int checkCount);

    abstract String bucket(KeyFunction function);

    abstract String shard(KeyFunction function, int count);

    abstract String valueName(KeyFunction function);

    abstract String walkName(KeyFunction function);

    abstract String check(String call, String expected);

    abstract String literal(NativeType type, Bytes value);

    abstract String list(NativeType element, String elements);
}
