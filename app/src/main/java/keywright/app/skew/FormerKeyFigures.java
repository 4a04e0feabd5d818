package keywright.app.skew;

import java.util.Optional;
import keywright.design.charts.TableCharts;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.workspace.Review;
import keywright.workspace.TableReport;

/** A table's figures under its previous key, to compare with. */
record FormerKeyFigures(TableId table, TrialKey formerKey, TableCharts.Figures former) {
    /** The change between two reviews; or the one known before, for as long as its table's key and records stay. */
    static Optional<FormerKeyFigures> after(Optional<FormerKeyFigures> known, Review earlier, Review later) {
        for (Table table : later.project().schema().tables()) {
            TableId id = table.id();
            Optional<TableCharts.Figures> former = earlier.table(id).flatMap(TableReport::charted);
            if (former.isPresent()
                    && !keyOf(earlier.project(), id).equals(keyOf(later.project(), id))
                    && hasSameRecords(id, earlier, later)) {
                return keyOf(earlier.project(), id).map(key -> new FormerKeyFigures(id, key, former.get()));
            }
        }
        return known.filter(change -> hasSameRecords(change.table(), earlier, later)
                && !keyOf(later.project(), change.table()).equals(Optional.of(change.formerKey())));
    }

    private static boolean hasSameRecords(TableId id, Review earlier, Review later) {
        return earlier.project().entityOf(id).equals(later.project().entityOf(id))
                && earlier.project().model().equals(later.project().model())
                && earlier.project().cluster().equals(later.project().cluster());
    }

    private static Optional<TrialKey> keyOf(Project project, TableId id) {
        return project.schema().table(id).map(table -> TrialKey.of(table, project.feed(id)));
    }
}
