package keywright.app.cluster;

import javafx.scene.control.ComboBox;
import keywright.app.data.LabelledField;
import keywright.app.ui.FormDialog;
import keywright.data.model.Consistency;
import keywright.language.diagnostics.Amounts;
import keywright.network.cluster.JobLimits;

/** The rate and the consistency level of a long job. */
final class JobLimitFields {
    private final LabelledField rate = new LabelledField("rate", "Rows a second");
    private final ComboBox<Consistency> consistency = new ComboBox<>();

    JobLimitFields(JobLimits offered) {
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

    JobLimits read() {
        return new JobLimits(rate.count(), consistency.getValue());
    }
}
