package keywright.advice.migration;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import keywright.advice.migration.MigrationStep.Stage;
import keywright.design.project.Project;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Schema;

/** The steps from one design to another, in the order in which to take them. */
public record Migration(List<MigrationStep> steps) {
    public Migration {
        steps = List.copyOf(steps);
    }

    /** Between two schemas, whose tables and columns are matched by name. */
    public static Migration between(Schema before, Schema after) {
        return between(Project.EMPTY.withSchema(before), Project.EMPTY.withSchema(after), Matching.NAME);
    }

    /** Between two projects, whose feeds also tell when a bucket or a shard is computed in another way. */
    public static Migration between(Project before, Project after, Matching matching) {
        TargetSchema goal = new TargetSchema(before, after, matching);
        MigrationBuilder rehearsal = new MigrationBuilder(goal.start());
        advance(goal, rehearsal, Stage.SAFE);
        advance(goal, rehearsal, Stage.DESTRUCTIVE);
        goal.handiwork().forEach(rehearsal::add);
        advance(goal, rehearsal, Stage.MANUAL);
        rehearsal.addRefused();
        VendorSteps.leave(goal.schema(), rehearsal);
        goal.renamings().ifPresent(rehearsal::add);
        return new Migration(rehearsal.steps());
    }

    /** A second pass finds what the first one freed, such as a function that no longer masks a column. */
    private static void advance(TargetSchema goal, MigrationBuilder rehearsal, Stage stage) {
        for (int pass = 0; pass < 2; pass++) {
            rehearsal.beginPass(stage);
            new KeyspaceSteps(goal, rehearsal).take();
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
