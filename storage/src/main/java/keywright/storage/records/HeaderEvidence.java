package keywright.storage.records;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What speaks for and against a row of words being a header, where no column of numbers or dates tells.
 *
 * @param row the fields of the row, without the spaces around them
 * @param below for each field, the values under it that are not blank
 */
record HeaderEvidence(List<String> row, List<List<String>> below) {
    /** Words that often name a column, and are seldom a value. */
    private static final Set<String> NAMING_WORDS = Set.of("""
            account action address amount author body brand category city class code color colour column comment company \
            content count country currency customer date day department description domain email event field firstname \
            gender group host id item key kind label lang language lastname level location message month name note \
            number owner parent path phone price product region role sku source state status street subject surname tag \
            tags target tenant text time timestamp title topic town type url user userid username uuid value word year \
            zip""".split(" "));

    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    /** Values that all have one of these traits are of another kind than a heading that lacks it. */
    private static final List<Predicate<String>> TRAITS = Stream.of(
                    "\\d", "[@/:{\\[]", "^\\p{Lu}", "^\\P{Ll}+$", "^\\P{Lu}+$", "^\\P{ASCII}+$")
            .map(trait -> Pattern.compile(trait).asPredicate())
            .toList();

    /** With this many values, what they all have in common is no accident. */
    private static final int TELLING = 5;

    /** Whether the row stands out from the records, or half of its fields are usual names for columns. */
    boolean showsHeader() {
        long naming = row.stream().filter(HeaderEvidence::isNaming).count();
        long recurring = places().filter(this::recurs).count();
        long apart = places().filter(this::standsApart).count();
        return (naming * 2 >= row.size() && naming > recurring) || (recurring == 0 && apart > 0);
    }

    /** Whether one of its fields is also a value further down. */
    boolean showsRecord() {
        return places().anyMatch(this::recurs);
    }

    /** Whether it is a row of placeholders, such as {@code a,b,c}, or has no record below to compare it with. */
    boolean suggestsHeader() {
        return row.stream().allMatch(field -> field.matches("\\p{Alpha}?"))
                || below.stream().allMatch(List::isEmpty);
    }

    private IntStream places() {
        return IntStream.range(0, row.size()).filter(place -> !row.get(place).isEmpty());
    }

    /** Whether a field ends in a word that often names a column. */
    static boolean isNaming(String field) {
        List<String> words = WORD_BREAK.splitAsStream(field).toList();
        return field.matches("[\\p{L}\\d_ ]+")
                && !words.isEmpty()
                && NAMING_WORDS.contains(words.get(words.size() - 1).toLowerCase(Locale.ROOT));
    }

    private boolean recurs(int place) {
        return below.get(place).contains(row.get(place));
    }

    private boolean standsApart(int place) {
        String field = row.get(place);
        List<String> values = below.get(place);
        boolean fewLabels =
                values.size() >= TELLING * values.stream().distinct().count() + TELLING;
        boolean oneLength = values.stream().map(String::length).distinct().count() == 1;
        if (values.size() >= TELLING
                && (fewLabels || (oneLength && field.length() != values.get(0).length()))) {
            return true;
        }
        return values.size() > 1
                && TRAITS.stream()
                        .anyMatch(trait -> !trait.test(field) && values.stream().allMatch(trait));
    }
}
