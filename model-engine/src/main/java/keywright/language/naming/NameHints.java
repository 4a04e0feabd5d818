package keywright.language.naming;

import static java.util.Map.entry;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import keywright.language.types.Identifier;

/**
 * What a name suggests, where no data says more.
 *
 * @param words in lower case: {@code order_id} and {@code orderId} both have "order" and "id"
 */
public record NameHints(List<String> words) {
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    /** An ending that says how a thing is referred to, and not what it is. */
    private static final Pattern REFERENCE = Pattern.compile("(^[gu]uid|id|name|key|code)$");

    private static final Pattern REFERRING =
            Pattern.compile("(^|_)(id|uuid|guid|key|name|code|number|no)$|(?<=\\p{L}{3})(uuid|id|name)$");

    private static final Set<String> UNITS_OF_A_COUNT = Set.of("ms", "millis");
    private static final Duration DAY = ChronoUnit.DAYS.getDuration();
    private static final Duration WEEK = ChronoUnit.WEEKS.getDuration();
    private static final Duration MONTH = ChronoUnit.MONTHS.getDuration();

    private static final Map<String, ChronoUnit> CALENDAR_UNITS = Map.of(
            "minute", ChronoUnit.MINUTES,
            "hour", ChronoUnit.HOURS,
            "day", ChronoUnit.DAYS,
            "date", ChronoUnit.DAYS,
            "week", ChronoUnit.WEEKS,
            "month", ChronoUnit.MONTHS,
            "year", ChronoUnit.YEARS);

    private static final Map<String, Duration> OTHER_PERIODS = Map.ofEntries(
            entry("yyyymmddhh", Duration.ofHours(1)),
            entry("dt", DAY),
            entry("yymmdd", DAY),
            entry("ymd", DAY),
            entry("yyyymmdd", DAY),
            entry("ddmmyy", DAY),
            entry("yearweek", WEEK),
            entry("weeknumber", WEEK),
            entry("yyyyww", WEEK),
            entry("yearmonth", MONTH),
            entry("yyyymm", MONTH),
            entry("yymm", MONTH),
            entry("ym", MONTH),
            entry("quarter", MONTH.multipliedBy(3)));

    public static NameHints of(Identifier name) {
        return of(name.text());
    }

    public static NameHints of(String name) {
        return new NameHints(WORD_BREAK
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList());
    }

    /** Whether any of its words has the meaning. */
    public boolean mentions(Meaning meaning) {
        return words.stream().anyMatch(meaning::includes);
    }

    /** Whether its last word has the meaning. A closing {@code ms} or {@code millis} is passed over. */
    public boolean endsIn(Meaning meaning) {
        return meaning.includes(fromEnd(UNITS_OF_A_COUNT.contains(fromEnd(0)) ? 1 : 0));
    }

    /** Whether it names such a thing: {@code order}, {@code order_id} and {@code orderid} name an order, and {@code order_status} does not. */
    public boolean names(Meaning meaning) {
        String thing = REFERENCE.matcher(fromEnd(0)).replaceFirst("");
        return meaning.includes(fromEnd(0)) || meaning.includes(thing.isEmpty() ? fromEnd(1) : thing);
    }

    /** The thing that it refers to, with underscores: {@code order} for {@code order_id} and {@code orderid}, and empty for {@code id}. */
    public String subject() {
        return REFERRING.matcher(String.join("_", words)).replaceFirst("");
    }

    /** The ending by which it refers to its {@link #subject}, such as {@code id} or {@code name}; empty if it has none. */
    public String reference() {
        return String.join("_", words).substring(subject().length()).replace("_", "");
    }

    /** The shortest period of time that it mentions. */
    public Optional<Duration> period() {
        return words.stream()
                .map(word -> CALENDAR_UNITS.containsKey(word)
                        ? CALENDAR_UNITS.get(word).getDuration()
                        : OTHER_PERIODS.get(word))
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder());
    }

    /** Whether it names a time that comes round again, such as {@code day_of_week}. */
    public boolean recurs() {
        int of = words.indexOf("of");
        return of > 0 && new NameHints(words.subList(of, words.size())).period().isPresent();
    }

    /** The unit that it ends in, as {@code event_hour} and {@code hour_bucket} do. A bucket of no stated unit is a day. */
    public Optional<ChronoUnit> calendarUnit() {
        return fromEnd(0).equals("bucket")
                ? Optional.of(CALENDAR_UNITS.getOrDefault(fromEnd(1), ChronoUnit.DAYS))
                : Optional.ofNullable(CALENDAR_UNITS.get(fromEnd(0)));
    }

    /** Empty before the first word. */
    private String fromEnd(int distance) {
        return distance < words.size() ? words.get(words.size() - 1 - distance) : "";
    }
}
