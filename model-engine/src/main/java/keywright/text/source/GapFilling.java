package keywright.text.source;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.language.types.Identifier;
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
    private static final Pattern TABLE = pattern(
            "\\b((?:FROM|INTO|UPDATE|TABLE|TYPE|VIEW|ON|KEYSPACE|INDEX)\\s++(?:IF\\s++NOT\\s++EXISTS\\s++)?+(?!ON\\b))(?:("
                    + NAME + ")\\.)?+(" + NAME + ")");
    private static final Pattern SELECTION = pattern("^(SELECT\\s++)([^;]*?)(\\s++FROM\\b)");
    private static final Pattern ALL_VALUES =
            pattern("\\(([\\w\\s,\"]++)\\)(\\s*+VALUES\\s*+)\\(\\s*+" + GAP + "\\s*+\\)");
    private static final Pattern DIRECTION = pattern("(\\bORDER\\s++BY\\s++\\w++)\\s++" + GAP);
    private static final Pattern VALUE =
            pattern("([=<>(,+:-]|\\b(?:IN|LIMIT|TTL|TIMESTAMP|LIKE|CONTAINS|KEY|JSON|OF))(\\s*+)(?:[{\\[]\\s*+" + GAP
                    + "\\s*+[]}]|" + GAP + ")(?![\\w.])");
    private static final Pattern WHOLE_LIST = pattern("\\bIN\\s*+\\(\\s*+" + GAP + "\\s*+\\)");
    private static final Set<String> EMPTY_WORDS =
            Set.of("", "this", "self", "get", "name", "settings", "config", "conf", "cfg");

    private String text;
    private Certainty certainty;
    private Optional<String> standIn = Optional.empty();

    private GapFilling(String written, Certainty certainty) {
        this.certainty = certainty;
        text = PLACEHOLDER.matcher(written).replaceAll(GapFilling::asGap);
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
        filling.fill(DIRECTION, Certainty.GUESSED, match -> match.group(1));
        filling.fill(WHOLE_LIST, Certainty.BUT_FOR_VALUES, match -> "IN ?");
        filling.fill(VALUE, Certainty.BUT_FOR_VALUES, match -> match.group(1) + match.group(2) + "?");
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
        filling.fill(QUOTED, Certainty.BUT_FOR_VALUES, match -> "'${value}'");
        filling.fill(pattern("([=:]\\s*+)" + GAP), Certainty.BUT_FOR_VALUES, match -> match.group(1) + "${value}");
        filling.fill(pattern("(?:\\b(?:WITH|AND)\\s++)?" + GAP + "(?=[\\s;]*+$)"), Certainty.GUESSED, match -> "");
        return new Wording(filling.text, filling.certainty, filling.standIn);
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

    /** A keyspace that is not known is left out. A table's name is made of its known part, or else of its gap's name. */
    private String table(@Nullable String keyspace, String name) {
        String qualifier = keyspace == null || Gap.isIn(keyspace) ? "" : keyspace + ".";
        if (!Gap.isIn(name)) {
            return qualifier + name;
        }
        String known = name.replaceAll(GAP + "|\"", "").replaceAll("^_++|_++$", "");
        String words = Stream.of(name.replaceAll("(?<=[a-z])(?=[A-Z])", "_")
                        .toLowerCase(Locale.ROOT)
                        .split("[^a-z0-9]++"))
                .filter(word -> !EMPTY_WORDS.contains(word))
                .collect(joining("_"));
        String chosen = (known.isEmpty() ? words : known).toLowerCase(Locale.ROOT);
        standIn = Optional.of(
                Identifier.unquoted(chosen).toString().equals(chosen) && !chosen.isEmpty() ? chosen : "unnamed");
        doubt(Certainty.GUESSED);
        return qualifier + standIn.get();
    }

    private static Pattern pattern(String expression) {
        return Pattern.compile(expression, Pattern.CASE_INSENSITIVE);
    }
}
