package keywright.text.waiver;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A comment such as {@code -- keywright: waive full-scan, large-result: the table has five rows}.
 *
 * @param rules their ids, as written but in lower case
 * @param reason empty if the comment gives none
 */
public record WaiverComment(List<String> rules, String reason, int line) {
    private static final Pattern FORM = Pattern.compile(
            "(?i)\\bkeywright:\\h*+waive\\h++(?<rules>[\\w-]++(?:\\h*+,\\h*+[\\w-]++)*+)\\h*+:?(?<reason>.*)");

    /** Reads a comment in any language's style, which starts on the given line. */
    public static Optional<WaiverComment> parse(String comment, int line) {
        Matcher form = FORM.matcher(comment);
        if (!form.find()) {
            return Optional.empty();
        }
        List<String> rules = Stream.of(form.group("rules").split(","))
                .map(rule -> rule.strip().toLowerCase(Locale.ROOT))
                .toList();
        return Optional.of(
                new WaiverComment(rules, form.group("reason").replace("*/", "").strip(), line));
    }
}
