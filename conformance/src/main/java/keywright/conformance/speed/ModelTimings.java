package keywright.conformance.speed;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.conformance.node.ScratchFolder;
import keywright.data.dataset.Feed;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.edits.EntityDesign;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.TableId;
import keywright.text.importer.Importer;
import keywright.workspace.Resources;
import keywright.workspace.Workspace;

/** How soon a change to a model reaches the cards of its tables. The entities hold from a million to many billion rows. */
final class ModelTimings {
    private static final List<Integer> TABLES = List.of(10, 100);
    private static final int WARM_UP = 30;
    private static final int ROUNDS = 21;
    private static final String ENTITIES = """
            {"name": "customer_#", "identity": ["customer"], "count": "5M"},
            {"name": "order_#", "identity": ["id"], "time": "at", "perSecond": 3000, "peakPerSecond": 9000,
             "parents": [{"entity": "customer_#", "largestShare": 0.0001}], "attributes": [{"name": "note", "size": 80}]}""";
    /** Of the tables of an entity, one has findings, and one rests on an assumed skew. */
    private static final List<String> KEYS = List.of(
            "(id)",
            "((customer, day(at)), at DESC, id)",
            "(customer, at DESC, id)",
            "((status, hour(at), shard(id, 64)), id)",
            "((customer, month(at)), status, id)");

    private ModelTimings() {}

    static void print(PrintStream out) throws IOException {
        out.println("\n| Milliseconds until every card is current, median of " + ROUNDS + " | Tables | Elapsed |");
        out.println("| --- | ---: | ---: |");
        for (int tables : TABLES) {
            try (ScratchFolder folder = new ScratchFolder();
                    Workspace workspace = Workspace.untitled(
                            project(folder.path(), tables),
                            new Resources(InstantSource.system(), ForkJoinPool.commonPool()))) {
                TableId first = workspace.project().schema().tables().get(0).id();
                FactKey rate = new FactKey(Quantity.PER_SECOND, "order_0", "");
                Map<String, IntFunction<Edit>> changes = new LinkedHashMap<>();
                changes.put(
                        "Change the horizon",
                        round -> EntityDesign.state(FactKey.HORIZON, Quantity.HORIZON.parse(400 + round + "d")));
                changes.put("Change a rate", round -> EntityDesign.state(rate, Fact.stated(3_001.0 + round)));
                changes.put(
                        "Change a key",
                        round -> TrialKey.parse("((customer, shard(id, " + (2 + round) + ")), id)")
                                .on(first));
                changes.forEach(
                        (name, change) -> out.println("| " + name + " | " + tables + " | " + time(workspace, change)));
            }
        }
    }

    private static String time(Workspace workspace, IntFunction<Edit> change) {
        double[] elapsed = new double[WARM_UP + ROUNDS];
        for (int round = 0; round < elapsed.length; round++) {
            Edit edit = change.apply(round);
            elapsed[round] = 1e3
                    * Stopwatch.seconds(() -> {
                        workspace.edit(edit);
                        workspace.snapshot().review(share -> {}).statuses();
                    });
        }
        return String.format(Locale.ROOT, "%.0f |", median(elapsed));
    }

    private static double median(double[] times) {
        return Arrays.stream(times).skip(WARM_UP).sorted().toArray()[ROUNDS / 2];
    }

    /** Each table has a saved read. */
    private static Project project(Path folder, int tables) throws IOException {
        String entities = IntStream.range(0, tables / KEYS.size())
                .mapToObj(number -> ENTITIES.replace("#", "" + number))
                .collect(joining(","));
        Path file = Files.writeString(
                folder.resolve("model.keywright.json"), "{\"formatVersion\": 2, \"entities\": [" + entities + "]}");
        Ids ids = Ids.unique();
        StringBuilder script = new StringBuilder(
                "CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};");
        for (int table = 0; table < tables; table++) {
            script.append("CREATE TABLE shop.orders_")
                    .append(table)
                    .append(" (id timeuuid PRIMARY KEY, customer uuid, at timestamp, status text, note text);");
        }
        Schema schema = Importer.ofText("shop.cql", script.toString(), Schema.EMPTY, ids)
                .schema();
        Project project = ProjectFile.read(file).project().withSchema(schema);
        for (int table = 0; table < tables; table++) {
            TableId id = schema.tables().get(table).id();
            project = project.withFeed(id, Feed.of("order_" + table / KEYS.size()));
            project = TrialKey.parse(KEYS.get(table % KEYS.size())).on(id).applyTo(project, ids);
            project = QueryDesign.add(id).applyTo(project, ids);
        }
        return project;
    }
}
