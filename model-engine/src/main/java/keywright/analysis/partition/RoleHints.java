package keywright.analysis.partition;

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
import keywright.analysis.partition.KeyShape.Part;
import keywright.analysis.partition.KeyShape.Role;
import keywright.language.schema.Column;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;

/** What a column's name and type say of its role in a key, where no data says more. */
final class RoleHints {
    static final Duration MILLISECOND = Duration.ofMillis(1);

    private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    private static final Duration DAY = ChronoUnit.DAYS.getDuration();
    private static final Duration WEEK = ChronoUnit.WEEKS.getDuration();
    private static final Duration MONTH = ChronoUnit.MONTHS.getDuration();

    private static final Map<String, Duration> BUCKET_WORDS = Map.ofEntries(
            entry("minute", Duration.ofMinutes(1)),
            entry("hour", Duration.ofHours(1)),
            entry("yyyymmddhh", Duration.ofHours(1)),
            entry("day", DAY),
            entry("date", DAY),
            entry("dt", DAY),
            entry("yymmdd", DAY),
            entry("ymd", DAY),
            entry("yyyymmdd", DAY),
            entry("ddmmyy", DAY),
            entry("week", WEEK),
            entry("yearweek", WEEK),
            entry("weeknumber", WEEK),
            entry("yyyyww", WEEK),
            entry("month", MONTH),
            entry("yearmonth", MONTH),
            entry("yyyymm", MONTH),
            entry("yymm", MONTH),
            entry("ym", MONTH),
            entry("quarter", MONTH.multipliedBy(3)),
            entry("year", ChronoUnit.YEARS.getDuration()));

    private static final Set<String> VAGUE_BUCKET_WORDS =
            Set.of("bucket", "timebucket", "partition", "period", "window", "epoch", "segment", "slot");
    private static final Set<String> INSTANT_WORDS = Set.of("ts", "time", "timestamp", "at", "millis", "micros");

    /** What is written for minutes or days, and then no more. */
    private static final Set<String> SHORT_LIVED_WORDS = Set.of(
            "order",
            "session",
            "trace",
            "span",
            "request",
            "correlation",
            "transaction",
            "payment",
            "invoice",
            "shipment",
            "cart",
            "ticket",
            "trip",
            "ride",
            "run");

    /** Dates that describe something, and say nothing of when it is written. */
    private static final Set<String> BIRTH_WORDS = Set.of("birth", "birthday", "birthdate", "born", "dob");

    private RoleHints() {}

    /** A time that comes round again, such as {@code day_of_week}, is a bucket only beside one that does not. */
    static List<Part> ofPartitionKey(List<Column> key) {
        boolean anchored = key.stream()
                .anyMatch(column -> !recurs(column) && inPartitionKey(column).role() == Role.TIME);
        return key.stream()
                .map(column -> recurs(column) && !anchored ? Part.of(column, Role.LASTING) : inPartitionKey(column))
                .toList();
    }

    private static boolean recurs(Column column) {
        List<String> words = words(column);
        int of = words.indexOf("of");
        return of > 0
                && !isTime(column.type())
                && namedWidth(words.subList(of, words.size())).isPresent();
    }

    private static Part inPartitionKey(Column column) {
        List<String> words = words(column);
        if (column.type() == NativeType.TIMEUUID || namesShortLivedThing(words)) {
            return Part.of(column, Role.PASSING);
        }
        if (namesBirth(words)) {
            return Part.of(column, Role.LASTING);
        }
        boolean timed = words.stream().anyMatch(word -> word.equals("time") || word.equals("timebucket"));
        if (namedWidth(words).isPresent() || isTime(column.type()) || (timed && isNamedBucket(words))) {
            return Part.time(column, namedWidth(words).orElse(DAY));
        }
        return Part.of(column, isNamedBucket(words) ? Role.BUCKET : Role.LASTING);
    }

    static Part inClustering(Column column) {
        CqlType type = column.type();
        if (type == NativeType.TIMEUUID) {
            return Part.of(column, Role.PASSING);
        }
        if (namesBirth(words(column))) {
            return Part.of(column, Role.LASTING);
        }
        if (type == NativeType.DATE) {
            return Part.time(column, DAY);
        }
        boolean instant = type == NativeType.TIMESTAMP
                || (type == NativeType.BIGINT && words(column).stream().anyMatch(INSTANT_WORDS::contains));
        return instant ? Part.time(column, MILLISECOND) : Part.of(column, Role.LASTING);
    }

    /** The width of the bucket that a column is named after: a day, if its name gives none. */
    static Optional<Duration> bucketWidth(Column column) {
        List<String> words = words(column);
        return namedWidth(words).or(() -> isNamedBucket(words) ? Optional.of(DAY) : Optional.empty());
    }

    /** The length of the unit of time that a column of numbers is named after, such as the hour of the day. */
    static Optional<Duration> unitWidth(Column column) {
        List<String> words = words(column);
        return words.size() == 1 && !isTime(column.type()) ? namedWidth(words) : Optional.empty();
    }

    private static Optional<Duration> namedWidth(List<String> words) {
        return words.stream().map(BUCKET_WORDS::get).filter(Objects::nonNull).min(Comparator.naturalOrder());
    }

    private static boolean isNamedBucket(List<String> words) {
        return words.stream().anyMatch(VAGUE_BUCKET_WORDS::contains);
    }

    /** As {@code order_id} does, and {@code order_status} does not. */
    private static boolean namesShortLivedThing(List<String> words) {
        List<String> thing = words.stream().filter(word -> !word.equals("id")).toList();
        return !thing.isEmpty() && SHORT_LIVED_WORDS.contains(thing.get(thing.size() - 1));
    }

    private static boolean namesBirth(List<String> words) {
        return words.stream().anyMatch(BIRTH_WORDS::contains);
    }

    static boolean isTime(CqlType type) {
        return type == NativeType.TIMESTAMP || type == NativeType.DATE;
    }

    private static List<String> words(Column column) {
        return WORD_BREAK
                .splitAsStream(column.name().text())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }
}
