package keywright.app.properties;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import keywright.app.ui.Tone;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.types.CqlType;

/**
 * One row of a form, with no control: what it shows now, and what entering something does. Entering may throw a
 * {@link Refusal}, which the row then shows.
 */
sealed interface FormRow {
    String label();

    record Heading(String label) implements FormRow {}

    record Note(String label, Tone tone) implements FormRow {}

    record Command(String label, Runnable effect) implements FormRow {}

    /** One line of text, over a line of help unless that is empty. */
    record Line(String label, String value, String hint, Consumer<String> enter) implements FormRow {}

    /** Text of several lines. */
    record Lines(String label, String value, String hint, Consumer<String> enter) implements FormRow {}

    /** A type, which can be typed or picked. */
    record Type(String label, CqlType value, Keyspace keyspace, Consumer<CqlType> enter) implements FormRow {}

    record Toggle(String label, boolean value, Consumer<Boolean> enter) implements FormRow {}

    record Choice(String label, String value, List<String> options, Consumer<String> enter) implements FormRow {
        /** A choice among things that are shown by their names. */
        static <T> Choice among(String label, T value, List<T> options, Function<T, String> names, Consumer<T> enter) {
            List<String> shown = options.stream().map(names).toList();
            return new Choice(label, names.apply(value), shown, name -> enter.accept(options.get(shown.indexOf(name))));
        }
    }
}
