package keywright.text.source;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.text.source.SourceStatement.Certainty;
import keywright.text.source.SourceStatement.Wording;
import keywright.text.source.evaluation.Gap;
import org.jspecify.annotations.Nullable;

/** Makes CQL of a text with gaps and placeholders, by what may stand in the place of each. */
final class GapFilling {
    private static final String GAP = Gap.PATTERN;
    private static final String NAME = "(?:[\\w\"]|" + GAP + ")++";

    /** Those of format strings, templates and drivers. */
    private static final Pattern PLACEHOLDER = pattern("""
            (--[^\\n]*+)|%(?:\\((\\w++)\\)|\\[[0-9]++]|[0-9]++\\$)?[sdvq]\\b|[$#]?\\{\\{?\\h*+\\.?([a-z_][\\w.]*+)\\h*+}}?\
            |(?<!\\w)\\{[0-9]*+}|[$?][0-9]++|\\$([a-z_]\\w*+)\\$?|~[spb]\\b|(?<=\\s):\\w++(?=\\.\\w)|[:?]#\\{[^}]*+}""");

    private static final Pattern QUOTED = pattern("'[^']*+'");
    private static final Pattern STRING_OR_NAME = pattern("'[^']*+'|\"([^\"]*+)\"");
    private static final Pattern TABLE = pattern(
            "\\b((?:FROM|INTO|UPDATE|TABLE|TYPE|VIEW|ON|KEYSPACE|INDEX)\\s++(?:IF\\s++NOT\\s++EXISTS\\s++)?+(?!ON\\b))(?:("
                    + NAME + ")\\.)?+(" + NAME + ")");
    private static final Pattern SELECTION = pattern("^(SELECT\\s++)([^;]*?)(\\s++FROM\\b)");
    private static final Pattern ALL_VALUES =
            pattern("\\(([\\w\\s,\"]++)\\)(\\s*+VALUES\\s*+)\\(\\s*+" + GAP + "\\s*+\\)");
    private static final Pattern COLUMNS_AND_VALUES =
            pattern("\\(((?:[\\w\\s,\"]|" + GAP + ")++)\\)(\\s*+VALUES\\s*+)\\((?:[^()]|\\([^()]*+\\))*+\\)");
    private static final Pattern MORE_ASSIGNMENTS = pattern(",\\s*+" + GAP + "(?:\\s*+=\\s*+\\?)?(?=\\s++WHERE\\b)");
    private static final Pattern MORE_CLAUSES =
            pattern("(?s)^(SELECT\\b.*\\bWHERE\\b.*[?'])(?:\\s*+" + GAP + ")++(?=\\s*+$|\\s++(?:ORDER|LIMIT)\\b)");
    private static final Pattern MORE_COLUMNS = pattern("(?<=,)\\s*+" + GAP + "\\s*+(?:,|(?=PRIMARY\\s++KEY\\b|\\)))");
    private static final Pattern DIRECTION = pattern("(\\bORDER\\s++BY\\s++\\w++)\\s++" + GAP);
    private static final Pattern VALUE =
            pattern("([=<>(,+:-]|\\b(?:IN|LIMIT|TTL|TIMESTAMP|LIKE|CONTAINS|KEY|JSON|OF))(\\s*+)(?:[{\\[]\\s*+" + GAP
                    + "\\s*+[]}]|" + GAP + ")(?![\\w.])");
    private static final Pattern WHOLE_LIST = pattern("\\bIN\\s*+\\(\\s*+" + GAP + "\\s*+\\)");

    private String text;
    private Certainty certainty;
    private Optional<String> standIn = Optional.empty();

    private GapFilling(String written, Certainty certainty) {
        this.certainty = certainty;
        text = PLACEHOLDER.matcher(written).replaceAll(GapFilling::asGap);
        // In quotes, a gap would pass for a name.
        fill(
                STRING_OR_NAME,
                Certainty.EXACT,
                match -> match.group(1) == null ? match.group() : match.group(1).replaceAll("\\p{Punct}|\\s", "_"));
    }

    static Wording ofQuery(String written, Certainty certainty) {
        GapFilling filling =
                new GapFilling(written.strip().replaceFirst(";$", "").strip(), certainty);
        filling.fill(QUOTED, Certainty.BUT_FOR_VALUES, match -> Gap.named(""));
        filling.fill(TABLE, Certainty.EXACT, match -> match.group(1) + filling.table(match.group(2), match.group(3)));
        filling.fill(SELECTION, Certainty.GUESSED, match -> match.group(1) + "*" + match.group(3));
        filling.fill(
                ALL_VALUES,
                Certainty.BUT_FOR_VALUES,
                match -> "(" + match.group(1) + ")" + match.group(2) + "("
                        + match.group(1).replaceAll("[^,\\s]++", "?") + ")");
        filling.leaveOutUnknownColumns();
        filling.fill(MORE_ASSIGNMENTS, Certainty.GUESSED, match -> "");
        filling.fill(DIRECTION, Certainty.GUESSED, match -> match.group(1));
        filling.fill(WHOLE_LIST, Certainty.BUT_FOR_VALUES, match -> "IN ?");
        filling.fill(VALUE, Certainty.BUT_FOR_VALUES, match -> match.group(1) + match.group(2) + "?");
        filling.fill(MORE_CLAUSES, Certainty.PARTIAL, match -> match.group(1));
        return new Wording(
                filling.text
                        .lines()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .collect(joining("\n")),
                filling.certainty,
                filling.standIn);
    }

    /** An option's value becomes a placeholder, as in a script's template. What follows the options is left out. */
    static Wording ofDefinition(String written, Certainty certainty) {
        GapFilling filling = new GapFilling(written, certainty);
        filling.fill(
                TABLE,
                Certainty.BUT_FOR_VALUES,
                match -> match.group(1) + filling.table(match.group(2), match.group(3)));
        filling.fill(pattern(GAP + "\\."), Certainty.BUT_FOR_VALUES, match -> "");
        filling.fill(MORE_COLUMNS, Certainty.GUESSED, match -> "");
        filling.fill(QUOTED, Certainty.BUT_FOR_VALUES, match -> "'${value}'");
        filling.fill(pattern("([=:]\\s*+)" + GAP), Certainty.BUT_FOR_VALUES, match -> match.group(1) + "${value}");
        filling.fill(
                pattern("(?:\\b(?:WITH|AND)\\s++)?(?:" + GAP + "\\s*+)++(?=[\\s;]*+$)"),
                Certainty.GUESSED,
                match -> "");
        return new Wording(filling.text, filling.certainty, filling.standIn);
    }

    /** Keeps those columns of an INSERT that are known, if any are. */
    private void leaveOutUnknownColumns() {
        Matcher lists = COLUMNS_AND_VALUES.matcher(text);
        if (lists.find() && Gap.isIn(lists.group(1))) {
            List<String> known = Stream.of(lists.group(1).split("[,\\s]++"))
                    .filter(column -> !column.isEmpty() && !Gap.isIn(column))
                    .toList();
            String kept = "(" + String.join(", ", known) + ")" + lists.group(2) + "("
                    + String.join(", ", Collections.nCopies(known.size(), "?")) + ")";
            text = known.isEmpty() ? text : lists.replaceFirst(Matcher.quoteReplacement(kept));
            doubt(Certainty.GUESSED);
        }
    }

    private static String asGap(MatchResult placeholder) {
        return Matcher.quoteReplacement(
                placeholder.group(1) != null
                        ? placeholder.group()
                        : Gap.named(Stream.of(2, 3, 4)
                                .map(placeholder::group)
                                .filter(name -> name != null)
                                .findFirst()
                                .orElse("")));
    }

    /** Replaces the matches that hold a gap, and is then no surer than given. */
    private void fill(Pattern pattern, Certainty atBest, Function<MatchResult, String> filling) {
        text = pattern.matcher(text).replaceAll(match -> {
            if (!Gap.isIn(match.group())) {
                return Matcher.quoteReplacement(match.group());
            }
            doubt(atBest);
            return Matcher.quoteReplacement(filling.apply(match));
        });
    }

    private void doubt(Certainty atBest) {
        certainty = certainty.compareTo(atBest) < 0 ? atBest : certainty;
    }

    /** A keyspace that is not known is left out, and a table that is not known gets a stand-in. */
    private String table(@Nullable String keyspace, String name) {
        String qualifier = keyspace == null || Gap.isIn(keyspace) ? "" : keyspace + ".";
        if (!Gap.isIn(name)) {
            return qualifier + name;
        }
        standIn = Optional.of(StandIns.of(name));
        doubt(Certainty.GUESSED);
        return qualifier + standIn.get();
    }

    private static Pattern pattern(String expression) {
        return Pattern.compile(expression, Pattern.CASE_INSENSITIVE);
    }
}
