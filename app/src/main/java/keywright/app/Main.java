package keywright.app;

import keywright.app.cli.Terminal;
import keywright.app.cli.TopCommand;
import keywright.app.window.KeywrightWindow;

/** Runs a command, or opens the window. It is no {@code Application}, so that commands start without JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(args));
    }

    /** Returns the exit status. */
    static int run(String... args) {
        return TopCommand.execute(Terminal.system(), file -> KeywrightWindow.launch(file), args);
    }
}
