package keywright.engine.execute;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.engine.plan.Filtering;
import keywright.engine.plan.Restriction;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.storage.Bytes;

/** How a storage-attached index normalizes text before it compares it, as its options say. */
record TextAnalyzer(boolean ignoresCase, boolean normalizes, boolean dropsAccents) {
    static final TextAnalyzer NONE = new TextAnalyzer(false, false, false);

    private static final Pattern ACCENTS = Pattern.compile("(?<=\\p{IsLatin})\\p{M}+");

    static TextAnalyzer of(Index index) {
        Map<String, String> options = index.options();
        return options.isEmpty()
                ? NONE
                : new TextAnalyzer(
                        !Boolean.parseBoolean(options.getOrDefault("case_sensitive", "true")),
                        Boolean.parseBoolean(options.get("normalize")),
                        Boolean.parseBoolean(options.get("ascii")));
    }

    /** That of the storage-attached index which answers a test, if one does. */
    static TextAnalyzer of(Filtering filtering, Restriction test, Column column) {
        if (!filtering.usesAttachedIndexes() || filtering.comparesBytes(test, column)) {
            return NONE;
        }
        return filtering.answering(test, column).map(TextAnalyzer::of).orElse(NONE);
    }

    /** Any of the options gives an index an analyzer, even one that changes nothing. */
    static boolean hasAnalyzer(Index index) {
        return Stream.of("case_sensitive", "normalize", "ascii").anyMatch(index.options()::containsKey);
    }

    String apply(Bytes value) {
        String text = ignoresCase ? value.toUtf8().toLowerCase(Locale.ROOT) : value.toUtf8();
        if (dropsAccents) {
            return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                    .replaceAll("");
        }
        return normalizes ? Normalizer.normalize(text, Normalizer.Form.NFC) : text;
    }
}
