package keywright.execute;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.schema.Index;
import keywright.storage.Bytes;

/** How a storage-attached index makes text alike before it compares it, as its options say. */
record TextFolding(boolean ignoresCase, boolean normalizes, boolean dropsAccents) {
    static final TextFolding NONE = new TextFolding(false, false, false);

    private static final Pattern ACCENTS = Pattern.compile("(?<=\\p{IsLatin})\\p{M}+");

    static TextFolding of(Index index) {
        Map<String, String> options = index.options();
        return new TextFolding(
                !Boolean.parseBoolean(options.getOrDefault("case_sensitive", "true")),
                Boolean.parseBoolean(options.get("normalize")),
                Boolean.parseBoolean(options.get("ascii")));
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
