package keywright.workspace;

import keywright.engine.rows.RowSnapshot;
import keywright.language.schema.Ids;

/**
 * What the embedded engine holds at one moment, beside the project.
 *
 * @param rows what CQL has written
 * @param now the engine's time, in seconds
 * @param lastId the highest id that has been given out
 */
record EngineState(RowSnapshot rows, long now, long lastId) {
    EngineState withIdsUpTo(long id) {
        return new EngineState(rows, now, Math.max(lastId, id));
    }

    Ids unusedIds() {
        return new Ids(lastId);
    }
}
