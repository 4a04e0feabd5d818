package keywright.language.schema;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.SpellingSuggestions;

/**
 * The value of a table's, an index's or a keyspace's option, read as the kind that it should be.
 *
 * @param malformed how Cassandra classes a value of the wrong kind: as bad syntax for an option, and as invalid for an
 *     entry of an option's map
 */
public record OptionText(String name, String text, ErrorCode malformed) {
    public static OptionText ofOption(String name, String text) {
        return new OptionText(name, text, ErrorCode.MALFORMED_OPTION);
    }

    public static OptionText ofEntry(String name, String text) {
        return new OptionText(name, text, ErrorCode.INVALID_OPTION);
    }

    /** Cassandra takes yes and no, and 1 and 0, for an option, though not for a map's entry. */
    public boolean flag() {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "1" -> true;
            case "false", "no", "0" -> false;
            default -> throw refusal(malformed, "true or false");
        };
    }

    public int integer(int least, int most) {
        int value;
        try {
            value = Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw refusal(malformed, "a whole number that fits in 32 bits");
        }
        require(value >= least, "at least " + least);
        require(value <= most, "at most " + most);
        return value;
    }

    public int atLeast(int least) {
        return integer(least, Integer.MAX_VALUE);
    }

    long longInteger() {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw refusal(malformed, "a whole number");
        }
    }

    double number() {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw refusal(malformed, "a number");
        }
    }

    /** The choice that the text spells, in any letter case. */
    String oneOf(String... choices) {
        return Arrays.stream(choices)
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> refusal(unacceptable(), "one of " + String.join(", ", choices)));
    }

    /** Refuses the text unless it is one of the choices, letter for letter. */
    void requireExactly(String... choices) {
        require(List.of(choices).contains(text), "one of " + String.join(", ", choices));
    }

    void require(boolean holds, String expected) {
        if (!holds) {
            throw refusal(unacceptable(), expected);
        }
    }

    /** The refusal of an entry that its map does not have. */
    Refusal unknown(String owner, Collection<String> known) {
        String list = known.isEmpty() ? "Remove it." : "It takes " + String.join(", ", new TreeSet<>(known)) + ".";
        return new Refusal(
                ErrorCode.INVALID_OPTION,
                owner + " has no option '" + name + "'.",
                SpellingSuggestions.advice(name, known, list));
    }

    /** A value of the right form that is not allowed is never a matter of syntax. */
    private ErrorCode unacceptable() {
        return malformed == ErrorCode.MALFORMED_OPTION ? ErrorCode.INVALID_OPTION : malformed;
    }

    private Refusal refusal(ErrorCode code, String expected) {
        return new Refusal(code, name + " must be " + expected + ", not '" + text + "'.", "");
    }
}
