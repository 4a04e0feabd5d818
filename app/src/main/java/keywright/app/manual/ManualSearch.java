package keywright.app.manual;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.app.manual.ManualPage.Section;

/** A search for the sections that hold all of some words, whatever their case. */
final class ManualSearch {
    static final ManualSearch NONE = new ManualSearch("");

    private static final int IGNORING_CASE = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    private static final int EXCERPT_BEFORE = 25;
    private static final int EXCERPT_LENGTH = 90;

    private final List<Pattern> words;
    private final Pattern anyWord;

    ManualSearch(String typed) {
        words = Stream.of(typed.split("\\s+"))
                .filter(word -> !word.isEmpty())
                .map(word -> Pattern.compile(Pattern.quote(word), IGNORING_CASE))
                .toList();
        anyWord = Pattern.compile(words.stream().map(Pattern::pattern).collect(joining("|")), IGNORING_CASE);
    }

    boolean isEmpty() {
        return words.isEmpty();
    }

    /** Those with more of the words in their heading come first, and then those that use the words most. */
    List<Section> in(Manual manual) {
        return manual.pages().values().stream()
                .flatMap(page -> page.sections().stream())
                .filter(section -> wordsIn(section.heading() + " " + section.text()) == words.size())
                .sorted(comparing((Section section) -> wordsIn(section.heading()))
                        .thenComparing(section ->
                                anyWord.matcher(section.text()).results().count())
                        .reversed())
                .toList();
    }

    /** A line or two of the section, from just before the first of the words. */
    String excerpt(Section section) {
        String text = section.text().replace('\n', ' ');
        Matcher first = anyWord.matcher(text);
        int start = first.find() ? text.lastIndexOf(' ', first.start() - EXCERPT_BEFORE) + 1 : 0;
        int end = text.indexOf(' ', start + EXCERPT_LENGTH);
        return (start > 0 ? "…" : "") + (end < 0 ? text.substring(start) : text.substring(start, end) + "…");
    }

    /** Cuts a text so that the pieces at odd indexes are the words sought. */
    List<String> split(String text) {
        return isEmpty()
                ? List.of(text)
                : List.of(anyWord.matcher(text).replaceAll("\0$0\0").split("\0"));
    }

    private long wordsIn(String text) {
        return words.stream().filter(word -> word.matcher(text).find()).count();
    }
}
