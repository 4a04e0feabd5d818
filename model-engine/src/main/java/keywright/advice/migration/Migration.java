package keywright.advice.migration;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import keywright.advice.migration.MigrationStep.Stage;
import keywright.data.dataset.Feed;
import keywright.design.project.Project;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;

/**
 * The steps from one design to another, in the order in which to take them.
 *
 * @param before the design that it starts from
 * @param keyChanges the tables that are replaced by new ones
 */
public record Migration(Project before, List<MigrationStep> steps, List<KeyChange> keyChanges) {
    public Migration {
        steps = List.copyOf(steps);
        keyChanges = List.copyOf(keyChanges);
    }

    /** Between two schemas, whose tables and columns are matched by name. */
    public static Migration between(Schema before, Schema after) {
        return between(Project.EMPTY.withSchema(before), Project.EMPTY.withSchema(after), Matching.NAME);
    }

    /** Between two projects, for a server with default settings. */
    public static Migration between(Project before, Project after, Matching matching) {
        return of(new DesignChange(before, after, matching));
    }

    /** For a server with default settings. */
    public static Migration of(DesignChange change) {
        return of(change, ServerProfile.holding(change.before().schema()));
    }

    /** From what a cluster has to a design. An option that the design does not state stays as the cluster has it. */
    public static Migration onCluster(Schema live, ServerProfile server, Project design) {
        Project completed = design.withSchema(OptionSteps.completed(design.schema(), live));
        return of(new DesignChange(asDeployed(live, design.asDeployed()), completed, Matching.NAME), server);
    }

    /** A cluster cannot tell its queries, or how its buckets and shards are computed, but the deployed design can. */
    private static Project asDeployed(Schema live, Project deployed) {
        Project project = Project.EMPTY.withSchema(live).withQueries(deployed.queries());
        for (Table table : live.tables()) {
            Optional<Feed> feed = deployed.schema()
                    .keyspace(table.keyspace())
                    .flatMap(keyspace -> keyspace.table(table.name()))
                    .flatMap(namesake -> deployed.feed(namesake.id()));
            project = feed.isPresent() ? project.withFeed(table.id(), feed.get()) : project;
        }
        return project;
    }

    private static Migration of(DesignChange change, ServerProfile server) {
        TargetSchema target = new TargetSchema(change);
        MigrationBuilder builder = new MigrationBuilder(target.start(), server);
        List<MigrationStep> replication = target.start().keyspaces().stream()
                .flatMap(live -> target.schema().keyspace(live.name()).stream()
                        .flatMap(wanted -> ReplicationSteps.of(live, wanted.replication()).stream()))
                .toList();
        replication.stream().filter(step -> step.stage() == Stage.SAFE).forEach(builder::add);
        advance(target, builder, Stage.SAFE);
        advance(target, builder, Stage.DESTRUCTIVE);
        replication.stream().filter(step -> step.stage() == Stage.MANUAL).forEach(builder::add);
        advance(target, builder, Stage.MANUAL);
        target.manualSteps().forEach(builder::add);
        builder.cutOver();
        advance(target, builder, Stage.MANUAL);
        builder.addRefused();
        VendorSteps.leave(target.schema(), builder);
        target.renamings().ifPresent(builder::add);
        return new Migration(change.before(), builder.steps(), target.keyChanges());
    }

    /** A second pass finds what the first one freed, such as a function that no longer masks a column. */
    private static void advance(TargetSchema target, MigrationBuilder builder, Stage stage) {
        for (int pass = 0; pass < 2; pass++) {
            builder.beginPass(stage);
            new KeyspaceSteps(target, builder).take();
        }
    }

    /** The steps that a program may run, given whether the user lets data be destroyed. Each has a statement. */
    public List<MigrationStep> runnable(boolean mayDestroy) {
        return steps.stream().filter(step -> step.runs(mayDestroy)).toList();
    }

    /** A script in which all but the {@linkplain #runnable runnable} steps are comments. */
    public String script(boolean mayDestroy) {
        return ScriptText.of(this, mayDestroy);
    }

    /** How many steps there are of each stage, as a sentence. */
    public String summary() {
        if (steps.isEmpty()) {
            return "The schemas are the same: there is nothing to migrate.";
        }
        StringJoiner counts = new StringJoiner(", ", Amounts.count(steps.size(), "step") + ": ", ".");
        for (Stage stage : Stage.values()) {
            int count = in(stage).size();
            if (count > 0) {
                counts.add(Amounts.count(count) + " " + stage.name().toLowerCase(Locale.ROOT));
            }
        }
        return counts.toString();
    }

    public List<MigrationStep> in(Stage stage) {
        return steps.stream().filter(step -> step.stage() == stage).toList();
    }
}
