package keywright.app.ui;

import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.util.Subscription;
import keywright.language.diagnostics.Refusal;
import keywright.storage.StorageException;

/** Where panes tell the user what happened, and what went wrong. */
public final class Notices {
    private final Signal<Notice> shown = new Signal<>();
    private final Signal<Notice> withdrawn = new Signal<>();

    public void show(Notice notice) {
        shown.send(notice);
    }

    /** Takes a notice away, if it is still on show. */
    public void withdraw(Notice notice) {
        withdrawn.send(notice);
    }

    /** Shows a refusal or file trouble in its own words. Anything else is a bug, and is logged too. */
    public void failed(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            show(Notice.warning(refusal.diagnostic().message()));
            return;
        }
        if (failure instanceof StorageException) {
            show(Notice.error(String.valueOf(failure.getMessage())));
            return;
        }
        Logger.getLogger("keywright").log(Level.SEVERE, "Unexpected failure", failure);
        String cause = failure instanceof OutOfMemoryError ? "ran out of memory" : "failed unexpectedly: " + failure;
        show(Notice.error("Keywright " + cause + ". Your work is kept. The Help menu leads to the log."));
    }

    public Subscription subscribe(Consumer<Notice> listener) {
        return shown.subscribe(listener);
    }

    public Subscription subscribeToWithdrawals(Consumer<Notice> listener) {
        return withdrawn.subscribe(listener);
    }
}
