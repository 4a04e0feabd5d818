package keywright.data.parsing;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.concurrent.Memo;
import keywright.data.parsing.ValueFormat.DateOrder;
import keywright.data.parsing.ValueFormat.DecimalMark;
import keywright.data.parsing.ValueFormat.EpochUnit;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.columns.DictionaryBuilder;
import org.jspecify.annotations.Nullable;

/**
 * How one column spells its numbers and dates. A value that can be read in two ways is settled by the option given,
 * then by the column's other values, then by the file's other columns. Failing these, it is an {@link Ambiguity}. The
 * evidence is gathered only when it is needed.
 */
final class Notation {
    private static final Pattern HEXADECIMAL = Pattern.compile("(?:0[xX]|\\\\x)?\\p{XDigit}*+");
    private static final Set<Integer> USUAL_DIGITS_OF_SECONDS = Set.of(9, 10);
    private static final Set<Integer> DIGITS_OF_A_RECENT_EPOCH = Set.of(10, 13);
    private static final Set<DecimalMark> ONLY_POINTS = Set.of(DecimalMark.POINT);
    private static final int NEIGHBOUR_SAMPLE = 1000;
    private static final BigDecimal FARTHEST_MILLIS = BigDecimal.valueOf(Long.MAX_VALUE);

    private final DistinctTexts texts;
    private final List<DistinctTexts> neighbours;
    private final ValueFormat given;
    private final @Nullable String separator;
    private final @Nullable ZoneId zone;

    private final Memo<Set<DecimalMark>> marks = new Memo<>();
    private final Memo<Set<DecimalMark>> neighbourMarks = new Memo<>();
    private final Memo<Set<DateOrder>> orders = new Memo<>();
    private final Memo<Optional<EpochUnit>> epochUnit = new Memo<>();
    private final Memo<Boolean> recentEpochs = new Memo<>();
    private final Memo<Boolean> spreadsheetDays = new Memo<>();
    private final Memo<Boolean> currencies = new Memo<>();
    private final Memo<Boolean> hexadecimal = new Memo<>();

    /** @param separator that of the file's fields, if it has one */
    Notation(DistinctTexts texts, List<DistinctTexts> neighbours, ValueFormat given, @Nullable String separator) {
        this.texts = texts;
        this.neighbours = neighbours;
        this.given = given;
        this.separator = separator;
        zone = given.timeZone() == null ? null : ZoneId.of(given.timeZone());
    }

    /** The notation inside CQL and JSON literals, where no other value is evidence. */
    static Notation ofLiterals() {
        return new Notation(
                new DistinctTexts(new DictionaryBuilder().build(), String::isEmpty),
                List.of(),
                new ValueFormat(null, null, DecimalMark.POINT, EpochUnit.MILLISECONDS, null),
                null);
    }

    /** A number as Java spells it, or null if the text is none. */
    @Nullable
    String number(String text) {
        if (given.decimalMark() != null) {
            return NumberText.plain(text, given.decimalMark());
        }
        String point = NumberText.plain(text, DecimalMark.POINT);
        if (point != null && marks.isKnown() && ownMarks().equals(ONLY_POINTS)) {
            return point;
        }
        String comma = NumberText.plain(text, DecimalMark.COMMA);
        if (point == null || comma == null || point.equals(comma)) {
            return point == null ? comma : point;
        }
        return mark(text) == DecimalMark.POINT ? point : comma;
    }

    /** Whether some values have a decimal point and others a decimal comma. */
    boolean mixesMarks() {
        return ownMarks().size() > 1;
    }

    /** Whether its amounts are in several currencies, which their numbers alone would not tell apart. */
    boolean mixesCurrencies() {
        return currencies.get(() -> texts.show(NumberText::currency).size() > 1);
    }

    /** The mark that stands before a fraction in every value, if the column or an option settles it. */
    @Nullable
    DecimalMark knownMark() {
        if (given.decimalMark() != null) {
            return given.decimalMark();
        }
        return ownMarks().size() == 1 ? ownMarks().iterator().next() : null;
    }

    /** As {@link #knownMark}, without a look at the rest if the first texts show one mark. A later one may show the other. */
    @Nullable
    DecimalMark likelyMark() {
        Set<DecimalMark> shown = texts.sample().stream()
                .flatMap(text -> Stream.ofNullable(NumberText.markShownBy(text)))
                .collect(toSet());
        return given.decimalMark() == null && shown.size() == 1
                ? shown.iterator().next()
                : knownMark();
    }

    /** Whether a time that names no zone is in UTC. */
    boolean isInUtc() {
        return zone == null;
    }

    /** The texts that were given as standing for no value. */
    List<String> givenNulls() {
        return requireNonNullElse(given.nulls(), List.of());
    }

    private Set<DecimalMark> ownMarks() {
        return marks.get(() -> texts.show(
                (text, from, to, shown) -> {
                    DecimalMark possible = NumberText.markShownAtMost(text, from, to);
                    return possible != null && !shown.contains(possible);
                },
                NumberText::markShownBy));
    }

    /** Where the comma is the decimal mark, spreadsheets put semicolons between fields. */
    private DecimalMark mark(String text) {
        Set<DecimalMark> shown = ownMarks();
        boolean hasPoint = text.contains(".");
        if (shown.isEmpty() && !(hasPoint && (separator == null || separator.equals(",")))) {
            shown = neighbourMarks.get(() -> shownByNeighbours(Notation::isNumber, NumberText::markShownBy));
        }
        if (shown.size() == 1) {
            return shown.iterator().next();
        }
        if (shown.isEmpty() && hasPoint && !";".equals(separator)) {
            return DecimalMark.POINT;
        }
        throw new Ambiguity(
                text,
                "could be a whole number or a fraction",
                "Say which mark stands before a fraction (--decimal-mark point or comma).");
    }

    private static boolean isNumber(String text) {
        return NumberText.plain(text, DecimalMark.POINT) != null || NumberText.plain(text, DecimalMark.COMMA) != null;
    }

    /** A date, with or without a time, or null if the text is none. */
    @Nullable
    ParsedDateTime date(String text) {
        ParsedDateTime iso = DateText.iso(text);
        if (iso != null) {
            return iso;
        }
        DateText.Readings readings = DateText.read(text);
        if (given.dateOrder() != null) {
            return readings.in(given.dateOrder());
        }
        ParsedDateTime dayFirst = readings.in(DateOrder.DMY);
        ParsedDateTime monthFirst = readings.in(DateOrder.MDY);
        if (dayFirst == null || monthFirst == null || dayFirst.equals(monthFirst)) {
            return dayFirst == null ? monthFirst : dayFirst;
        }
        return order(text) == DateOrder.DMY ? dayFirst : monthFirst;
    }

    /** A moment as a date or a timestamp, or null if that type cannot hold it. A time that names no zone is in UTC. */
    @Nullable
    Bytes value(ParsedDateTime moment, NativeType type) {
        String open = moment.openZone();
        if (open == null || type == NativeType.DATE || (open.isEmpty() && zone == null)) {
            return moment.as(type);
        }
        if (zone == null) {
            throw new Ambiguity(
                    open,
                    "has the zone " + open + ", which does not tell its offset",
                    "Say where it is (--time-zone America/Chicago).");
        }
        return moment.in(zone).as(type);
    }

    /**
     * Whether every value is a spreadsheet's day number, and no option says what else they count. No clock gives
     * fractions of a millisecond in the first minute of 1970, so those are days even to {@code COPY}.
     */
    boolean countsSpreadsheetDays() {
        return spreadsheetDays.get(() -> texts.stream().findAny().isPresent()
                && texts.all(text -> SpreadsheetDays.read(text) != null)
                && (given.epochUnit() == null
                        || (given.epochUnit() == EpochUnit.MILLISECONDS && !texts.all(NumberText::isShortWhole))));
    }

    /** Nobody writes the month first between points. */
    private DateOrder order(String text) {
        Set<DateOrder> shown = orders.get(() -> {
            Set<DateOrder> own = texts.show(DateText::mayShowOtherOrder, DateText::orderShownBy);
            return own.isEmpty() ? shownByNeighbours(Notation::isDate, DateText::orderShownBy) : own;
        });
        if (shown.size() == 1) {
            return shown.iterator().next();
        }
        if (shown.isEmpty() && text.substring(0, 3).contains(".")) {
            return DateOrder.DMY;
        }
        throw new Ambiguity(
                text,
                "could have the day or the month first",
                "Say in which order they come (--date-order dmy or mdy).");
    }

    private static boolean isDate(String text) {
        DateText.Readings readings = DateText.read(text);
        return !DateText.isDoubtful(text) && (readings.in(DateOrder.DMY) != null || readings.in(DateOrder.MDY) != null);
    }

    /** A time that is written as a number, or null if the text is none. */
    @Nullable
    ParsedDateTime epoch(String text) {
        if (countsSpreadsheetDays()) {
            return SpreadsheetDays.read(text);
        }
        ParsedDateTime compact = given.epochUnit() == null ? DateText.compact(text) : null;
        boolean isShortWhole = NumberText.isShortWhole(text);
        String plain = isShortWhole ? text : NumberText.plain(text, DecimalMark.POINT);
        if (compact != null || plain == null) {
            return compact;
        }
        EpochUnit unit = unit(text);
        if (unit == EpochUnit.MILLISECONDS && isShortWhole) {
            return new ParsedDateTime(Long.parseLong(plain), true, false, null);
        }
        BigDecimal exact = new BigDecimal(plain).movePointRight(EpochUnit.MILLISECONDS.decimals() - unit.decimals());
        BigDecimal millis = exact.setScale(0, RoundingMode.FLOOR);
        return millis.abs().compareTo(FARTHEST_MILLIS) > 0
                ? null
                : new ParsedDateTime(millis.longValue(), true, millis.compareTo(exact) != 0, null);
    }

    private int firstLength() {
        return texts.stream().findFirst().orElse("").length();
    }

    /** Whether it holds only seconds, or only milliseconds, from September 2001 to 2128. */
    boolean holdsRecentEpochs() {
        return recentEpochs.get(() -> areRecentEpochs(firstLength()));
    }

    private boolean areRecentEpochs(int digits) {
        return DIGITS_OF_A_RECENT_EPOCH.contains(digits)
                && texts.allPass((text, from, to) -> to - from == digits
                        && text[from] >= '1'
                        && text[from] <= '4'
                        && CanonicalNumbers.skipDigits(text, from, to) == to);
    }

    /** What the column's numbers count from 1970, if an option or their size tells. */
    @Nullable
    EpochUnit knownEpochUnit() {
        return given.epochUnit() != null
                ? given.epochUnit()
                : epochUnit.get(this::unitShown).orElse(null);
    }

    /** Each unit puts the times from 1973 to 2286 in a range of its own, so the largest number tells the unit. */
    private Optional<EpochUnit> unitShown() {
        int digits = holdsRecentEpochs()
                ? firstLength()
                : texts.show(Notation::mayHaveOtherDigits, Notation::wholeDigits).stream()
                        .max(Comparator.naturalOrder())
                        .orElse(0);
        return Stream.of(EpochUnit.values())
                .filter(unit -> USUAL_DIGITS_OF_SECONDS.contains(digits - unit.decimals()))
                .findFirst();
    }

    private static boolean mayHaveOtherDigits(byte[] text, int from, int to, Collection<Integer> shown) {
        int point = CanonicalNumbers.skipDigits(text, from, to);
        boolean plain = point == to || CanonicalNumbers.isFraction(text, point, to);
        return !plain || !shown.contains(point - from);
    }

    private EpochUnit unit(String text) {
        return Optional.ofNullable(knownEpochUnit())
                .orElseThrow(() -> new Ambiguity(
                        text,
                        "is a number that no usual clock gives",
                        "If it counts from 1970, say what it counts (--epoch-unit seconds or milliseconds). If it is a"
                                + " spreadsheet's day number, format the column as dates and export it again."));
    }

    /** How many digits a number has before its point; 0 if the text is no number. */
    private static int wholeDigits(String text) {
        if (NumberText.isShortWhole(text) && text.charAt(0) > '0') {
            return text.length();
        }
        String plain = NumberText.plain(text, DecimalMark.POINT);
        BigDecimal number = plain == null ? BigDecimal.ZERO : new BigDecimal(plain);
        return number.signum() == 0 ? 0 : number.precision() - number.scale();
    }

    /** Whether blobs without {@code 0x} are in hexadecimal, and not in the Base64 that DSBulk writes. */
    boolean blobsAreHexadecimal() {
        return hexadecimal.get(
                () -> texts.dictionary().size() > 0 && texts.stream().allMatch(HEXADECIMAL.asMatchPredicate()));
    }

    private <T> Set<T> shownByNeighbours(Predicate<String> isOfKind, Function<String, @Nullable T> evidence) {
        return neighbours.stream()
                .filter(column -> column.stream().limit(NEIGHBOUR_SAMPLE).allMatch(isOfKind))
                .flatMap(column -> column.stream().limit(NEIGHBOUR_SAMPLE))
                .flatMap(value -> Stream.ofNullable(evidence.apply(value)))
                .collect(toSet());
    }
}
