package keywright.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.data.dataset.Feed;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.engine.plan.WritePlan;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportedSchema;
import keywright.text.log.LoggedWorkload;
import keywright.text.log.NodeOutput;
import keywright.text.log.NodetoolOutput;
import keywright.text.log.TableStatistics;

/** What logs and nodetool tell of a design's tables. It holds no value of the application's. */
public final class NodeEvidence {
    /** Of a table's inserts, the least share that is taken to add a row. */
    private static final double FEWEST_NEW = 0.001;

    private final NodeFiles files;
    private final List<LoggedWorkload> workloads = new ArrayList<>();
    private final Map<String, TableStatistics> statistics = new HashMap<>();
    private final List<String> notes = new ArrayList<>();

    /** Reads the files, which may take long. */
    NodeEvidence(NodeFiles files, Schema schema) {
        this.files = files;
        if (!files.isEmpty() && schema.tables().isEmpty()) {
            throw new Refusal(
                    ErrorCode.MISSING_INPUT,
                    files.files().findFirst().orElseThrow() + " tells of tables, and the design has none.",
                    "Give the schema too: its CQL files, its repository or its project.");
        }
        files.byKind().forEach((kind, paths) -> {
            if (kind == NodeOutput.NODETOOL) {
                readStatistics(paths, schema);
            } else {
                readLogs(kind, paths, schema);
            }
        });
    }

    private void readLogs(NodeOutput kind, List<Path> paths, Schema schema) {
        LoggedWorkload workload = LoggedWorkload.read(kind, paths, schema);
        workloads.add(workload);
        notes.addAll(workload.notes());
        long runs = workload.queries().stream()
                .mapToLong(LoggedWorkload.Query::runs)
                .sum();
        String read = nameOf(paths) + ": Read " + Amounts.count(runs, "request");
        notes.add(
                workload.queries().stream().anyMatch(query -> query.rate() != null)
                        ? read + " over " + Amounts.duration(workload.covered())
                                + ". A node logs only what it coordinates, so rates are those of the nodes whose logs you give."
                        : read + ", in too short a time to give rates.");
    }

    private void readStatistics(List<Path> paths, Schema schema) {
        Map<String, TableStatistics> read = NodetoolOutput.read(paths);
        schema.tables()
                .forEach(table -> Optional.ofNullable(read.get(nodetoolName(table, schema, read.keySet())))
                        .ifPresent(figures -> statistics.put(table.qualifiedName(), figures)));
        notes.add(nameOf(paths) + ": Read the figures of " + Amounts.count(statistics.size(), "table")
                + " of the design. Nodetool has none for a table without SSTables.");
    }

    /** Scripts that name no keyspace get one with a made-up name, so there a table's own name must tell. */
    private static String nodetoolName(Table table, Schema schema, Set<String> listed) {
        String suffix = "." + table.name().text();
        List<String> namesakes = listed.stream()
                .filter(name -> name.endsWith(suffix))
                .filter(name -> {
                    Identifier keyspace = new Identifier(name.substring(0, name.length() - suffix.length()));
                    return !Names.isSystemKeyspace(keyspace)
                            && schema.keyspace(keyspace).isEmpty();
                })
                .toList();
        String own = table.keyspace().text() + suffix;
        return table.keyspace().equals(ImportedSchema.DEFAULT_KEYSPACE)
                        && !listed.contains(own)
                        && namesakes.size() == 1
                ? namesakes.get(0)
                : own;
    }

    private static String nameOf(List<Path> paths) {
        return paths.get(0) + (paths.size() > 1 ? " and " + Amounts.count(paths.size() - 1) + " more" : "");
    }

    boolean isEmpty() {
        return files.isEmpty();
    }

    /** The inputs that came from no node. */
    List<Path> others() {
        return files.others();
    }

    Stream<Path> files() {
        return files.files();
    }

    /** Sentences on what was read and what was left out. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    List<ImportedSchema.Unread> unread() {
        return workloads.stream()
                .flatMap(workload -> workload.unread().stream())
                .toList();
    }

    /** The project with these queries and facts. What the user has stated stays. */
    Project addedTo(Project project) {
        if (isEmpty()) {
            return project;
        }
        Project measured = LoggedQueries.addedTo(project, workloads);
        Map<FactKey, Double> learned = new HashMap<>();
        for (Table table : project.schema().tables()) {
            Optional<NodeFacts> facts = NodeFacts.of(project, table, learned);
            Optional<Feed> feed = project.feed(table.id());
            TableStatistics read = statistics.get(table.qualifiedName());
            if (read != null && feed.isPresent()) {
                TableStatistics figures = feed.get()
                        .statistics(table)
                        .map(old -> old.updatedBy(read))
                        .orElse(read);
                measured = measured.withFeed(table.id(), feed.get().withStatistics(table, figures));
                facts.ifPresent(known -> known.learn(figures));
            }
            facts.ifPresent(known -> workloads.forEach(
                    workload -> known.learnShares(workload.writtenShares().getOrDefault(table.id(), Map.of()))));
        }
        ApplicationModel model = project.model();
        for (Map.Entry<FactKey, Double> fact : learned.entrySet()) {
            model = model.learning(fact.getKey(), Fact.measured(fact.getValue()));
        }
        return withGrowth(measured.withModel(model));
    }

    /**
     * A count without a rate says that inserts only replace rows, which no node has said. So what nodetool counted is
     * assumed to grow by its inserts, and that becomes a question.
     */
    private static Project withGrowth(Project project) {
        PlannedWorkload workload = new PlannedWorkload(project);
        ApplicationModel model = project.model();
        for (Table table : project.schema().tables()) {
            Optional<Entity> counted = project.entityOf(table.id())
                    .filter(entity -> entity.sample() == null)
                    .filter(entity ->
                            entity.fact(Quantity.COUNT).map(Fact::source).equals(Optional.of(Fact.Source.MEASURED)));
            double inserts = workload.statementsOn(table.id()).writes().stream()
                    .filter(write -> write.kind() == WritePlan.Kind.INSERT)
                    .flatMapToDouble(write -> write.perSecond().stream())
                    .sum();
            if (counted.isPresent() && inserts > 0) {
                model = model.learning(
                        FactKey.of(counted.get(), Quantity.PER_SECOND),
                        Fact.assumed(inserts, inserts * FEWEST_NEW, inserts));
            }
        }
        return project.withModel(model);
    }
}
