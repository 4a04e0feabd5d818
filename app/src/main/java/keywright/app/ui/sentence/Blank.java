package keywright.app.ui.sentence;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.data.model.Sample;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Edit;
import keywright.language.diagnostics.Refusal;

/**
 * A value in a {@link Sentence} that the user can change.
 *
 * @param name what it is, such as {@code the peak rate of message}: for its tooltip and a screen reader. It is unique
 *     in its pane, which keeps the blank's control for as long as the name stays.
 * @param text empty while there is no value
 * @param prompt what stands for no value, such as {@code for ever}
 * @param choices if there are any, the user picks one and does not type
 * @param entry takes what was typed or picked, which is empty if it was cleared; it may throw a {@link Refusal}
 */
public record Blank(String name, String text, String prompt, Look look, List<String> choices, Consumer<String> entry) {
    /** Where the value came from, or what is wrong with it. */
    public enum Look {
        STATED,
        MEASURED,
        ASSUMED,
        CONTRADICTED;

        public static Look of(Fact.Source source) {
            return switch (source) {
                case STATED -> STATED;
                case MEASURED -> MEASURED;
                case ASSUMED -> ASSUMED;
            };
        }
    }

    public Blank {
        choices = List.copyOf(choices);
    }

    public static Blank typed(String name, String text, Consumer<String> entry) {
        return new Blank(name, text, "", Look.STATED, List.of(), entry);
    }

    /** One of some options, each of which is shown in the words that a function gives it. */
    public static <T> Blank chosen(
            String name, T current, List<T> options, Function<T, String> words, Consumer<T> pick) {
        List<String> choices = options.stream().map(words).toList();
        return new Blank(
                name,
                words.apply(current),
                "",
                Look.STATED,
                choices,
                text -> pick.accept(options.get(choices.indexOf(text))));
    }

    /** A menu of things to do, in their map's order. Its text may be empty. */
    public static Blank menu(String name, String text, Map<String, Runnable> choices) {
        return new Blank(
                name,
                text,
                "",
                Look.STATED,
                List.copyOf(choices.keySet()),
                choice -> requireNonNull(choices.get(choice)).run());
    }

    /** A fact of the model. Typing states it, and clearing forgets it. */
    public static Blank ofFact(FactKey key, Optional<Fact> fact, Consumer<Edit> editor) {
        Quantity quantity = key.quantity();
        return typed(
                        key.toString(),
                        fact.map(known -> quantity.unit().format(known.value())).orElse(""),
                        text -> editor.accept(EntityDesign.state(key, text.isEmpty() ? null : quantity.parse(text))))
                .looking(fact.map(known -> Look.of(known.source())).orElse(Look.STATED));
    }

    /** What a sample stands for. */
    public static Blank ofCoverage(Sample.Coverage current, Consumer<Sample.Coverage> pick) {
        return chosen(
                "how the file relates to production",
                current,
                List.of(Sample.Coverage.values()),
                Sample.Coverage::words,
                pick);
    }

    public Blank prompting(String newPrompt) {
        return new Blank(name, text, newPrompt, look, choices, entry);
    }

    public Blank looking(Look newLook) {
        return new Blank(name, text, prompt, newLook, choices, entry);
    }

    /** Changes the value, as the user would. */
    public void enter(String typed) {
        entry.accept(typed.strip());
    }

    String shown() {
        return text.isEmpty() ? prompt : text;
    }

    /** Its name, and how to treat it. */
    String explanation() {
        return name.substring(0, 1).toUpperCase(Locale.ROOT)
                + name.substring(1)
                + switch (look) {
                    case STATED -> "";
                    case MEASURED -> ", as measured. Type a value to overrule it.";
                    case ASSUMED -> ", as assumed. Change it, or press Enter to confirm it.";
                    case CONTRADICTED -> ". It contradicts another value.";
                };
    }
}
