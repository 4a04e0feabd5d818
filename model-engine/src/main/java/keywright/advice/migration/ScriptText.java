package keywright.advice.migration;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import keywright.advice.migration.MigrationStep.Stage;
import keywright.language.schema.SchemaCql;

/** Writes a migration as a script, a paragraph for each step. */
final class ScriptText {
    /** As many words as fit on a line of 100 columns, or else one word. */
    private static final Pattern LINE = Pattern.compile("\\S.{0,93}(?=\\s|$)|\\S+");

    private ScriptText() {}

    static String of(Migration migration, boolean mayDestroy) {
        StringJoiner script = new StringJoiner("\n\n", "", "\n").add(SchemaCql.comment(migration.summary()));
        int number = 0;
        for (Stage stage : Stage.values()) {
            List<MigrationStep> steps = migration.in(stage);
            if (!steps.isEmpty()) {
                script.add(SchemaCql.comment("==== " + heading(stage, mayDestroy) + " ===="));
            }
            for (MigrationStep step : steps) {
                script.add(paragraph(++number, step, mayDestroy));
            }
        }
        return script.toString();
    }

    private static String heading(Stage stage, boolean mayDestroy) {
        return switch (stage) {
            case SAFE -> "Safe steps";
            case DESTRUCTIVE -> mayDestroy ? "Destructive steps" : "Destructive steps, commented out";
            case MANUAL -> "Manual steps: take them yourself, in this order";
        };
    }

    private static String paragraph(int number, MigrationStep step, boolean mayDestroy) {
        String marks =
                (step.stage() == Stage.MANUAL ? "MANUAL. " : "") + (step.destroysData() ? "DESTROYS DATA. " : "");
        StringJoiner lines =
                new StringJoiner("\n").add(SchemaCql.comment(wrapped(number + ". " + marks + step.description())));
        if (!step.wayBack().isEmpty()) {
            lines.add(SchemaCql.comment("   " + wrapped("Way back: " + step.wayBack())));
        }
        if (!step.command().isEmpty()) {
            lines.add(SchemaCql.comment("$ " + step.command()));
        }
        if (!step.cql().isEmpty()) {
            lines.add(step.runs(mayDestroy) ? step.cql() : SchemaCql.comment(step.cql()));
        }
        return lines.toString();
    }

    private static String wrapped(String text) {
        return LINE.matcher(text).results().map(line -> line.group()).collect(joining("\n   "));
    }
}
