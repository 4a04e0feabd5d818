package keywright.app.navigator;

import keywright.app.ui.Item;
import keywright.app.ui.Tone;
import org.jspecify.annotations.Nullable;

/**
 * One line of the navigator.
 *
 * @param item what a click on it selects
 * @param detail a few muted words at its far end
 */
record NavigatorItem(
        Kind kind,
        @Nullable Item item,
        String name,
        String detail,
        @Nullable Verdict verdict) {
    enum Kind {
        HEADING,
        OPEN_KEYSPACE,
        FOLDED_KEYSPACE,
        OPEN_GROUP,
        FOLDED_GROUP,
        /** A table, view or type within a keyspace. */
        MEMBER,
        GROUP_MEMBER,
        ENTRY,
        NOTE
    }

    /** The worst that was found about something, and the words for it. */
    record Verdict(Tone tone, String reason) {}

    static NavigatorItem heading(String title) {
        return new NavigatorItem(Kind.HEADING, null, title, "", null);
    }

    static NavigatorItem note(String text) {
        return new NavigatorItem(Kind.NOTE, null, text, "", null);
    }

    boolean isOpen() {
        return kind == Kind.OPEN_KEYSPACE || kind == Kind.OPEN_GROUP;
    }

    boolean isFolded() {
        return kind == Kind.FOLDED_KEYSPACE || kind == Kind.FOLDED_GROUP;
    }

    /** All that the line says, for a tooltip and for a screen reader. */
    String inFull() {
        String named = item instanceof Item.OfQuery query
                ? query.name()
                : detail.isEmpty() ? name : name + " (" + detail + ")";
        return verdict == null ? named : named + ": " + verdict.reason();
    }
}
