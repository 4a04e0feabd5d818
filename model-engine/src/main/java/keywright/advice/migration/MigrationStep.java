package keywright.advice.migration;

/**
 * One step of a migration.
 *
 * @param description what it does and what to beware of, in plain sentences; it may hold users' names
 * @param cql one statement with its semicolon, or empty if the step is not done in CQL
 * @param destroysData whether this very statement discards stored values
 */
public record MigrationStep(Stage stage, String description, String cql, boolean destroysData) {
    /** The stages, in their order. Each can be carried out without those after it. */
    public enum Stage {
        /** Loses nothing. */
        SAFE,
        /** Destroys data, or has to wait for a step that does. It runs only when the user asks. */
        DESTRUCTIVE,
        /** Needs a person, or has to wait for a step that does. It is never run for the user. */
        MANUAL
    }

    static MigrationStep manual(String description) {
        return new MigrationStep(Stage.MANUAL, description, "", false);
    }

    /** Whether a program may run it, given whether the user lets data be destroyed. */
    public boolean runs(boolean mayDestroy) {
        return stage == Stage.SAFE || (stage == Stage.DESTRUCTIVE && mayDestroy);
    }
}
