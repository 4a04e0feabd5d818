package keywright.app.window;

import atlantafx.base.theme.Styles;
import javafx.animation.PauseTransition;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import keywright.app.ui.Job;

/** The oldest job that has run long enough to be noticed, with its progress and a way to cancel it. */
final class JobIndicator extends HBox {
    private static final Duration NOTICEABLE = Duration.millis(350);

    private final ObservableList<Job> jobs;
    private final PauseTransition patience = new PauseTransition(NOTICEABLE);

    JobIndicator(ObservableList<Job> jobs) {
        this.jobs = jobs;
        getStyleClass().add("job");
        patience.setOnFinished(event -> show(jobs.get(0)));
        jobs.addListener((ListChangeListener<Job>) this::follow);
    }

    private void follow(ListChangeListener.Change<? extends Job> change) {
        while (change.next()) {
            if (change.getFrom() == 0) {
                getChildren().clear();
                patience.stop();
            }
        }
        if (!jobs.isEmpty() && getChildren().isEmpty()) {
            patience.play();
        }
    }

    private void show(Job job) {
        ProgressBar bar = new ProgressBar();
        bar.getStyleClass().add(Styles.SMALL);
        bar.progressProperty().bind(job.progress());
        Hyperlink cancel = new Hyperlink("Cancel");
        cancel.setMinWidth(USE_PREF_SIZE);
        cancel.setOnAction(event -> {
            cancel.setDisable(true);
            job.cancel();
        });
        getChildren().setAll(new Label(job.title()), bar, cancel);
    }
}
