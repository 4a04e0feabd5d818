package keywright.advice.migration;

/**
 * One step of a migration.
 *
 * @param description what it does and what to beware of, in plain sentences; it may hold users' names
 * @param cql one statement with its semicolon, or empty if the step is not done in CQL
 * @param command a line for a shell, or empty
 * @param destroysData whether this very step discards stored values
 * @param wayBack how to undo it, in plain sentences; only the steps that replace a table say
 */
public record MigrationStep(
        Stage stage, String description, String cql, String command, boolean destroysData, String wayBack) {
    /** The stages, in their order. Each can be carried out without those after it. */
    public enum Stage {
        /** Loses nothing, on any cluster. */
        SAFE,
        /** Destroys data, or has to wait for a step that does. It runs only when the user asks. */
        DESTRUCTIVE,
        /** Needs a person, or has to wait for a step that does. It is never run for the user. */
        MANUAL
    }

    static MigrationStep statement(Stage stage, String description, String cql) {
        return new MigrationStep(stage, description, cql, "", false, "");
    }

    static MigrationStep manual(String description) {
        return statement(Stage.MANUAL, description, "");
    }

    static MigrationStep command(String description, String command) {
        return new MigrationStep(Stage.MANUAL, description, "", command, false, "");
    }

    MigrationStep destroying() {
        return new MigrationStep(stage, description, cql, command, true, wayBack);
    }

    MigrationStep withWayBack(String way) {
        return new MigrationStep(stage, description, cql, command, destroysData, way);
    }

    /** This step as a manual one, with the reason after its description. */
    MigrationStep leftToAPerson(String reason) {
        return new MigrationStep(Stage.MANUAL, description + " " + reason, cql, command, destroysData, wayBack);
    }

    /** Whether a program may run it, given whether the user lets data be destroyed. */
    public boolean runs(boolean mayDestroy) {
        return stage == Stage.SAFE || (stage == Stage.DESTRUCTIVE && mayDestroy);
    }
}
