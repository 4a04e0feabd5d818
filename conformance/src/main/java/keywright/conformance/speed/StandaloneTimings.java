package keywright.conformance.speed;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import keywright.conformance.node.ScratchFolder;

/** Times the work that has no peer, small and large. */
record StandaloneTimings(Launcher launcher, PrintStream out) {
    private static final List<Integer> TABLES = List.of(1, 1_000);
    private static final String NEWEST = "SELECT * FROM audit WHERE tenant = ? ORDER BY at DESC LIMIT 50";

    /** Commands on a schema, as whole processes. */
    void printSchemaWork(Path folder) throws IOException, InterruptedException {
        Timings timings = new Timings("tables");
        for (int tables : TABLES) {
            String schema = Schemas.write(folder, tables).toString();
            String grown = Schemas.write(folder, tables + 1).toString();
            timings.add("`check`", tables, launcher.seconds(List.of("check", schema)));
            timings.add("`run`", tables, launcher.seconds(List.of("run", schema)));
            timings.add("`diff`", tables, launcher.seconds(List.of("diff", schema, grown)));
            String project = folder.resolve(tables + ".keywright.json").toString();
            timings.add("`import`", tables, launcher.seconds(List.of("import", schema, "--output", project)));
            timings.add("`analyze`", tables, launcher.seconds(List.of("analyze", project)));
            timings.add("`capacity`", tables, launcher.seconds(List.of("capacity", project)));
            for (String format : List.of("cql", "svg", "html")) {
                timings.add(
                        "`export --format " + format + "`",
                        tables,
                        launcher.seconds(List.of("export", schema, "--format", format)));
            }
        }
        timings.print(out);
    }

    /** What the window does in the background with an audit log, in this process, and in this order. */
    void printDataWork(List<Integer> sizes, long seed) throws IOException {
        Timings timings = new Timings("rows");
        for (int records : sizes) {
            try (ScratchFolder folder = new ScratchFolder()) {
                Path file = DataShapes.AUDIT.write(folder.path(), records, seed);
                Stopwatch watch = new Stopwatch();
                try (LoadedFile loaded = new LoadedFile(file)) {
                    timings.add("Import the file, and chart a first key", records, watch.seconds());
                    loaded.adopt(DataShapes.AUDIT.keys().get(0));
                    time(loaded, folder.path(), (work, task) -> timings.add(work, records, Stopwatch.seconds(task)));
                }
            }
        }
        timings.print(out);
    }

    private interface Timer {
        void time(String work, Runnable task);
    }

    private static void time(LoadedFile loaded, Path folder, Timer timer) {
        timer.time(
                "The first query, of a partition",
                () -> loaded.run("SELECT * FROM audit WHERE tenant = 'tenant-500' LIMIT 100"));
        timer.time(
                "The first query of the largest partition",
                () -> loaded.run("SELECT * FROM audit WHERE tenant = 'tenant-1' LIMIT 100"));
        timer.time(
                "A later query",
                () -> loaded.run("SELECT * FROM audit WHERE tenant = 'tenant-1' AND at > '2025-02-01' LIMIT 100"));
        timer.time("Create an index, and find a rare value by it", () -> {
            loaded.run("CREATE INDEX ON audit (resource) USING 'sai'");
            loaded.run("SELECT * FROM audit WHERE resource = '/buckets/7/objects'");
        });
        timer.time(
                "Estimate the cost of a filtering query",
                () -> loaded.check("SELECT * FROM audit WHERE status = 500 ALLOW FILTERING"));
        timer.time("Advise a key for a tenant's newest rows", () -> loaded.advise(NEWEST));
        timer.time("Save the project", () -> loaded.save(folder.resolve("audit.keywright.json")));
        timer.time("Export every row with `COPY TO`", () -> loaded.run("COPY audit TO 'copy.csv'"));
    }
}
