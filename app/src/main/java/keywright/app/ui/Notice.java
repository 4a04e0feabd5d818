package keywright.app.ui;

import java.util.List;
import java.util.stream.Stream;

/**
 * A message that the window shows in its status bar, without stopping the user.
 *
 * @param offers buttons that go with it
 */
public record Notice(Tone tone, String text, List<Offer> offers) {
    /** A next step that a notice offers. */
    public record Offer(String label, Runnable effect) {}

    public Notice {
        offers = List.copyOf(offers);
    }

    public static Notice info(String text) {
        return new Notice(Tone.INFO, text, List.of());
    }

    public static Notice warning(String text) {
        return new Notice(Tone.WARNING, text, List.of());
    }

    public static Notice error(String text) {
        return new Notice(Tone.ERROR, text, List.of());
    }

    public Notice offering(String label, Runnable effect) {
        return new Notice(
                tone,
                text,
                Stream.concat(offers.stream(), Stream.of(new Offer(label, effect)))
                        .toList());
    }
}
