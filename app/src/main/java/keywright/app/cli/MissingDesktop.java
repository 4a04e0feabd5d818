package keywright.app.cli;

import java.util.Locale;
import java.util.Optional;

/** Explains why JavaFX failed to start: no display, or no GTK. Only the exception's message tells them apart. */
final class MissingDesktop {
    private static final String NO_DISPLAY = """
            Keywright cannot open its window: there is no display. Run it in a desktop session, connect with 'ssh -X', or use \
            a virtual display ('apt-get install xvfb', then 'xvfb-run keywright').""";
    private static final String NO_GTK = """
            Keywright cannot open its window: GTK 3 is missing. Install it with 'apt-get install libgtk-3-0 libxtst6' (Debian, \
            Ubuntu) or 'dnf install gtk3' (Fedora).""";

    private MissingDesktop() {}

    /** What is missing and how to get it; empty if the failure has another cause. */
    static Optional<String> explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            String message = String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT);
            if (message.contains("unable to open display")) {
                return Optional.of(NO_DISPLAY);
            }
            if (message.contains("gtk") || message.contains("libglass")) {
                return Optional.of(System.getenv("DISPLAY") == null ? NO_GTK + "\n" + NO_DISPLAY : NO_GTK);
            }
        }
        return Optional.empty();
    }
}
