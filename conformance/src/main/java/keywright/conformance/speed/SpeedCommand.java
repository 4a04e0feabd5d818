package keywright.conformance.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import keywright.conformance.node.ScratchFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Progress goes to standard error, and the tables to standard output. */
@Command(
        name = "speed",
        showDefaultValues = true,
        description =
                "Time Keywright beside DuckDB and CQLSSTableWriter, on data of several shapes, and time its other work.")
public final class SpeedCommand implements Callable<Integer> {

    @Option(names = "--records", split = ",", description = "The sizes of the data.")
    private List<Integer> sizes = List.of(100_000, 1_000_000, 10_000_000);

    @Option(names = "--shapes", split = ",", description = "The kinds of data.")
    private List<String> names =
            ShapeGroup.everyShape().stream().map(DataShape::name).toList();

    @Option(names = "--seed", description = "What the data is made from.")
    private long seed = 1;

    @Option(names = "--launcher", description = "The command that runs Keywright.")
    private Path command = Path.of(".", "keywright");

    @Option(names = "--parts", split = ",", description = "Of ${COMPLETION-CANDIDATES}. LAUNCH needs Xvfb.")
    private Set<Part> parts = EnumSet.allOf(Part.class);

    private enum Part {
        PEERS,
        DATA,
        SPILL,
        SCHEMA,
        MODEL,
        LAUNCH
    }

    @Override
    public Integer call() throws IOException, InterruptedException, SQLException {
        if (parts.contains(Part.MODEL)) {
            ModelTimings.print(System.out);
        }
        if (!Set.of(Part.MODEL).containsAll(parts)) {
            timeLaunched(new Launcher(command));
        }
        return 0;
    }

    private void timeLaunched(Launcher launcher) throws IOException, InterruptedException, SQLException {
        StandaloneTimings chores = new StandaloneTimings(launcher, System.out);
        if (parts.contains(Part.PEERS)) {
            race(launcher);
        }
        if (parts.contains(Part.DATA)) {
            chores.printDataWork(sizes, seed);
        }
        if (parts.contains(Part.SPILL)) {
            compareSpilled(launcher);
        }
        try (ScratchFolder folder = new ScratchFolder()) {
            if (parts.contains(Part.SCHEMA)) {
                chores.printSchemaWork(folder.path());
            }

            if (parts.contains(Part.LAUNCH)) {
                new Launches(launcher, folder.path(), System.out).print();
            }
        }
    }

    private List<DataShape> shapes() {
        return ShapeGroup.everyShape().stream()
                .filter(shape -> names.contains(shape.name()))
                .toList();
    }

    private void compareSpilled(Launcher launcher) throws IOException, InterruptedException {
        SpillComparison comparison = new SpillComparison(launcher, System.out);
        comparison.printHead();
        for (DataShape shape : shapes()) {
            try (ScratchFolder folder = new ScratchFolder()) {
                comparison.compare(shape, shape.write(folder.path(), Collections.max(sizes), seed));
            }
        }
    }

    private void race(Launcher launcher) throws IOException, InterruptedException, SQLException {
        List<Race> races = new ArrayList<>();
        for (int records : sizes) {
            for (DataShape shape : shapes()) {
                System.err.println(shape.name() + ", " + records + " records");
                try (ScratchFolder folder = new ScratchFolder()) {
                    races.add(Race.run(shape, records, shape.write(folder.path(), records, seed), launcher));
                }
            }
        }
        new RaceTables(races, System.out).print();
    }
}
