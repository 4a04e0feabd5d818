package keywright.app.ui;

import java.util.List;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import keywright.workspace.OpenQuestion;
import keywright.workspace.Snapshot;

/** The ranked assumptions of a project. They are worked out after each review, so that they never delay a verdict. */
public final class OpenQuestions implements AutoCloseable {
    private final ReadOnlyObjectWrapper<List<OpenQuestion>> ranked = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyBooleanWrapper upToDate = new ReadOnlyBooleanWrapper();
    private final Background.Lane lane;
    private final Subscription following;

    public OpenQuestions(Workbench workbench) {
        lane = workbench.background().lane("Weighing the assumptions");
        following = workbench.reviewingProperty().subscribe(reviewing -> {
            Snapshot snapshot = workbench.snapshot();
            upToDate.set(false);
            if (reviewing) {
                lane.cancel();
            } else if (!workbench.review().project().hasSameDesignAs(snapshot.project())) {
                // The review was stopped, and the questions would start it again.
                ranked.set(List.of());
            } else {
                lane.run(job -> snapshot.questions(), found -> {
                    ranked.set(found);
                    upToDate.set(true);
                });
            }
        });
    }

    /** Those that change most come first. While a review is under way, they are of an earlier project. */
    public ObservableValue<List<OpenQuestion>> rankedProperty() {
        return ranked.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> upToDateProperty() {
        return upToDate.getReadOnlyProperty();
    }

    @Override
    public void close() {
        following.unsubscribe();
        lane.close();
    }
}
