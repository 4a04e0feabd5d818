package keywright.conformance;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import keywright.conformance.benchmark.EngineScaling;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "engine-scaling",
        showDefaultValues = true,
        description = "Time statements whose cost could grow with a table or a row, beside plain ones that do as much.")
final class EngineScalingCommand implements Callable<Integer> {
    @Option(names = "--rows", split = ",", description = "The sizes of the table or the collection.")
    private List<Integer> sizes = List.of(30_000, 300_000);

    @Option(names = "--only", description = "Time only the cases whose names contain this.")
    private String only = "";

    @Override
    public Integer call() throws IOException {
        new EngineScaling(sizes, only).measure(System.out::println);
        return 0;
    }
}
