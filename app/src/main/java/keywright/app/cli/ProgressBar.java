package keywright.app.cli;

/** A bar on the last line of a terminal. Where nobody is watching, it draws nothing. */
final class ProgressBar implements AutoCloseable {
    private static final int LENGTH = 30;

    private final Terminal terminal;
    private final String title;
    private int drawn;

    ProgressBar(Terminal terminal, String title) {
        this.terminal = terminal;
        this.title = title;
    }

    /** Takes the share of the work that is done, from any thread. */
    synchronized void show(double share) {
        if (terminal.interactive()) {
            int filled = (int) (Math.min(share, 1) * LENGTH);
            String line = title + " [" + "#".repeat(filled) + " ".repeat(LENGTH - filled) + "]";
            terminal.err().append('\r').append(line).flush();
            drawn = line.length();
        }
    }

    /** Leaves the line empty for other output, until the bar is next shown. */
    synchronized void wipe() {
        if (drawn > 0) {
            terminal.err().append('\r').append(" ".repeat(drawn)).append('\r').flush();
            drawn = 0;
        }
    }

    @Override
    public void close() {
        wipe();
    }
}
