package keywright.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import keywright.advice.migration.ComputedColumn;
import keywright.advice.migration.code.GeneratedFile;
import keywright.advice.migration.code.KeyCode;
import keywright.conformance.node.ScratchFolder;
import keywright.data.dataset.Origin;
import keywright.language.schema.Column;
import keywright.language.schema.Ids;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import picocli.CommandLine.Command;

@Command(
        name = "key-code",
        description = "Run the code of a migration package in Java, Python and Go, for every kind of bucket and shard."
                + " It needs python3 and go.")
final class KeyCodeCommand implements Callable<Integer> {
    private static final List<String> ORIGINS = List.of(
            "minute(x)",
            "hour(x)",
            "day(x)",
            "week(x)",
            "month(x)",
            "year(x)",
            "bucket(x, 90s)",
            "bucket(x, 6h)",
            "bucket(x, 10d)",
            "shard(x, 7)",
            "shard(x, 1000)");

    /** A zone that is half an hour off UTC, and changes its clocks, shows code that uses local time. */
    private static final String ZONE = "America/St_Johns";

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<ComputedColumn> columns = everyKind();
        System.out.println(columns.size() + " columns");
        boolean agree = true;
        for (GeneratedFile file : KeyCode.of(columns)) {
            Result result = run(file);
            System.out.println(file.title() + ": " + result.output().strip());
            agree &= result.passed();
        }
        return agree ? 0 : 1;
    }

    record Result(boolean passed, String output) {}

    /** Each origin, from and to each type that suits it. Shards go from any type to int, and from int to any type. */
    static List<ComputedColumn> everyKind() {
        List<ComputedColumn> columns = new ArrayList<>();
        Ids ids = new Ids(0);
        for (Origin origin : ORIGINS.stream().map(Origin::parse).toList()) {
            for (NativeType input : NativeType.values()) {
                for (NativeType output : NativeType.values()) {
                    boolean usualOutput = output == origin.defaultType().orElseThrow();
                    boolean usualInput =
                            input == (origin instanceof Origin.Shard ? NativeType.INT : NativeType.TIMESTAMP);
                    if (usualInput || usualOutput) {
                        Column column = new Column(
                                ids.nextColumn(), new Identifier("Key */ \"\\u000a " + columns.size()), output, false);
                        ComputedColumn.of(column, origin, input).ifPresent(columns::add);
                    }
                }
            }
        }
        return columns;
    }

    static Result run(GeneratedFile file) throws IOException, InterruptedException {
        List<String> runner = switch (file.title()) {
            case "Java" ->
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            case "Python" -> List.of("python3");
            default -> List.of("go", "run");
        };
        try (ScratchFolder folder = new ScratchFolder()) {
            Path source = Files.writeString(folder.path().resolve(file.name()), file.text());
            ProcessBuilder builder = new ProcessBuilder(
                    Stream.concat(runner.stream(), Stream.of(source.toString())).toList());
            builder.environment().put("TZ", ZONE);
            Process process = builder.redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Result(process.waitFor() == 0, output);
        }
    }
}
