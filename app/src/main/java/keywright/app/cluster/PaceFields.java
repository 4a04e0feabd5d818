package keywright.app.cluster;

import javafx.scene.control.ComboBox;
import keywright.app.data.Entry;
import keywright.app.ui.FormDialog;
import keywright.cluster.Consistency;
import keywright.cluster.Pace;
import keywright.diagnostics.Amounts;

/** The rate and the consistency level of a long job. */
final class PaceFields {
    private final Entry rate = new Entry("rate", "Rows a second");
    private final ComboBox<Consistency> consistency = new ComboBox<>();

    PaceFields(Pace offered) {
        rate.showing(Amounts.count(offered.rowsPerSecond()));
        consistency
                .getItems()
                .setAll(
                        Consistency.LOCAL_ONE,
                        Consistency.LOCAL_QUORUM,
                        Consistency.ONE,
                        Consistency.QUORUM,
                        Consistency.ALL);
        consistency.setValue(offered.consistency());
    }

    void addTo(FormDialog form) {
        form.field("Rows a second", rate, "At most. A lower rate spares a busy cluster.")
                .field("Consistency", consistency);
    }

    Pace read() {
        return new Pace(rate.count(), consistency.getValue());
    }
}
