package keywright.storage.records;

import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells a title, a header and a record apart, in the first records of a file. At least one is not blank. */
final class TableStart {
    private static final int LONGEST_TITLE = 25;
    /** A number, date, time, address or UUID: something that nobody calls a column. */
    private static final Pattern VALUE = Pattern.compile(
            "[-+]?\\.?\\d[-+\\d.,:/ TZeE]*|\\p{XDigit}{8}-[-\\p{XDigit}]{27}|0x\\p{XDigit}+|(?i:true|false)");

    private static final Pattern UNIT = Pattern.compile(
            "\\(\\D+\\)|\\[\\D+]|[-%\\p{Sc}]|°[CF]?|USD|EUR|GBP|pcs|units?|years|days|count|kn|knots|mph"
                    + "|(?:[kmcµnMG]?(?:[gmsAVWJlLB]|Hz|Pa|Wh)|h|hPa|K|min|ft|in|lb|deg)[²³]?(?:/\\p{L}{1,3}[²³]?)?");
    private static final Pattern MISSING = Pattern.compile("(?i)n/?a|null|nan|none|\\\\N|-");
    private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");

    private final List<CsvRecord> sample;
    private final List<CsvRecord> filled;
    private final int width;
    /** The columns in which a record of the usual width has something. */
    private final BitSet used = new BitSet();

    TableStart(List<CsvRecord> sample) {
        width = CsvDialect.usualWidth(sample);
        this.sample = withoutRepeatedHeader(sample, width);
        filled =
                this.sample.stream().filter(record -> !fields(record).isEmpty()).toList();
        filled.stream().filter(record -> record.getFieldCount() == width).forEach(record -> used.or(fields(record)));
    }

    /** A header that comes again, where files were joined, says nothing about the values below the first. */
    private static List<CsvRecord> withoutRepeatedHeader(List<CsvRecord> sample, int width) {
        return sample.stream()
                .filter(record -> fields(record).cardinality() >= Math.max(1, width - 1) && !holdsValue(record))
                .findFirst()
                .map(first -> withoutRepeatsOf(first, sample))
                .orElse(sample);
    }

    private static List<CsvRecord> withoutRepeatsOf(CsvRecord header, List<CsvRecord> sample) {
        String words = words(header);
        return sample.stream()
                .filter(record ->
                        record.getStartingLineNumber() <= header.getStartingLineNumber() || !hasWords(record, words))
                .toList();
    }

    /** The first field rules out nearly every record, and is much quicker to look at than all. */
    private static boolean hasWords(CsvRecord record, String words) {
        return words.startsWith(ColumnNames.plain(record.getField(0)))
                && words(record).equals(words);
    }

    private static String words(CsvRecord record) {
        return ColumnNames.plain(String.join(",", record.getFields()));
    }

    /** The places of the fields that are not blank. */
    private static BitSet fields(CsvRecord record) {
        BitSet places = new BitSet();
        for (int place = 0; place < record.getFieldCount(); place++) {
            places.set(place, !record.getField(place).isBlank());
        }
        return places;
    }

    /** The first record that is not blank. */
    CsvRecord first() {
        return filled.get(0);
    }

    /** The first record of the table, below any title, details of the export, or row of group names. */
    CsvRecord belowTitle() {
        return headerAfterGap()
                .or(this::headerAboveValues)
                .or(this::firstFullHeader)
                .orElseGet(this::firstWideRecord);
    }

    /** Headings that stand between an empty row and a record, when no such headings came before. */
    private Optional<CsvRecord> headerAfterGap() {
        for (int at = 0; at < Math.min(sample.size() - 1, LONGEST_TITLE); at++) {
            CsvRecord record = sample.get(at);
            if (namesEveryColumn(record) && holdsValue(sample.get(at + 1))) {
                boolean afterGap = at > 0 && fields(sample.get(at - 1)).isEmpty();
                if (afterGap || width > 2) {
                    return Optional.of(record).filter(found -> afterGap);
                }
            }
        }
        return Optional.empty();
    }

    /** The first full row, if it puts a word above a column of values. */
    private Optional<CsvRecord> headerAboveValues() {
        return filled.stream()
                .limit(LONGEST_TITLE)
                .filter(this::fillsEveryColumn)
                .findFirst()
                .filter(record -> !holdsValue(record) && headsValues(record));
    }

    /** The first full row of headings, unless a record comes before it. */
    private Optional<CsvRecord> firstFullHeader() {
        return filled.stream()
                .limit(LONGEST_TITLE)
                .filter(record ->
                        namesEveryColumn(record) || (isWide(record) && (holdsValue(record) || isMostlyFull(record))))
                .findFirst()
                .filter(this::namesEveryColumn);
    }

    private CsvRecord firstWideRecord() {
        CsvRecord first = first();
        CsvRecord wide = filled.stream()
                .limit(LONGEST_TITLE)
                .filter(this::isWide)
                .findFirst()
                .orElse(first);
        boolean mayBeRecord = first.getFieldCount() >= width && (holdsValue(wide) || holdsValue(first));
        return mayBeRecord ? first : wide;
    }

    private boolean isWide(CsvRecord record) {
        return fields(record).cardinality() * 2 > used.cardinality();
    }

    private boolean isMostlyFull(CsvRecord record) {
        return fields(record).cardinality() * 3 > used.cardinality() * 2;
    }

    private boolean namesEveryColumn(CsvRecord record) {
        return fillsEveryColumn(record) && !holdsValue(record);
    }

    /** The first column may go without, as the index of a data frame has no heading. */
    private boolean fillsEveryColumn(CsvRecord record) {
        BitSet unnamed = (BitSet) used.clone();
        unnamed.andNot(fields(record));
        return unnamed.nextSetBit(1) < 0 && !fields(record).isEmpty();
    }

    private static boolean holdsValue(CsvRecord record) {
        return record.getFields().stream().anyMatch(TableStart::isValue);
    }

    private static boolean isValue(String field) {
        return VALUE.matcher(field.strip()).matches();
    }

    /**
     * Whether a record names the columns; empty if nothing tells.
     *
     * @param expected the names that the columns would have without a header
     */
    Optional<Boolean> isHeader(CsvRecord record, @Nullable List<String> expected) {
        if (expected != null) {
            return Optional.of(
                    isHeaderOf(record, expected.stream().map(ColumnNames::plain).toList()));
        }
        if (holdsValue(record)) {
            return isHeaderWithValues(record);
        }
        if (headsValues(record)) {
            return Optional.of(true);
        }
        if (!isWide(record)) {
            return Optional.empty();
        }
        HeaderEvidence evidence = evidenceOn(record);
        if (evidence.showsHeader() || evidence.showsRecord()) {
            return Optional.of(evidence.showsHeader());
        }
        return evidence.suggestsHeader() ? Optional.of(true) : Optional.empty();
    }

    /** A word above numbers, beside numbers above numbers, may as well be a flaw in the first record. */
    private Optional<Boolean> isHeaderWithValues(CsvRecord record) {
        List<String> heading = IntStream.range(0, record.getFieldCount())
                .filter(place -> headsValues(record, place))
                .mapToObj(place -> record.getField(place).strip())
                .toList();
        long values = record.getFields().stream().filter(TableStart::isValue).count();
        if (heading.isEmpty()) {
            return Optional.of(false);
        }
        boolean named = heading.stream().anyMatch(word -> isValue(word) || HeaderEvidence.isNaming(word));
        return named || heading.size() > values ? Optional.of(true) : Optional.empty();
    }

    private boolean isHeaderOf(CsvRecord record, List<String> names) {
        long named = record.getFields().stream()
                .filter(field -> ColumnNames.find(field, names).isPresent())
                .count();
        if (named * 2 > record.getFieldCount() || holdsValue(record)) {
            return named * 2 > record.getFieldCount();
        }
        HeaderEvidence evidence = evidenceOn(record);
        return headsValues(record) || evidence.showsHeader() || (named > 0 && !evidence.showsRecord());
    }

    private HeaderEvidence evidenceOn(CsvRecord record) {
        return new HeaderEvidence(
                record.getFields().stream().map(String::strip).toList(),
                IntStream.range(0, record.getFieldCount())
                        .mapToObj(place -> below(record, place))
                        .toList());
    }

    private boolean headsValues(CsvRecord record) {
        return IntStream.range(0, record.getFieldCount()).anyMatch(place -> headsValues(record, place));
    }

    /** Whether a field is a word above a column of values, or one of a run of years above something else. */
    private boolean headsValues(CsvRecord record, int place) {
        String heading = record.getField(place).strip();
        List<String> below = below(record, place);
        if (below.isEmpty()) {
            return false;
        }
        if (YEAR.matcher(heading).matches() && place > 0) {
            boolean follows =
                    record.getField(place - 1).strip().equals(Integer.toString(Integer.parseInt(heading) - 1));
            return follows && below.stream().noneMatch(YEAR.asMatchPredicate());
        }
        boolean isWord = !heading.isEmpty() && !isValue(heading) && !isMissing(heading);
        return isWord && areValues(below);
    }

    private static boolean areValues(List<String> fields) {
        return fields.stream().anyMatch(TableStart::isValue)
                && fields.stream().allMatch(field -> isValue(field) || isMissing(field));
    }

    private static boolean isMissing(String field) {
        return MISSING.matcher(field).matches();
    }

    /** A header's fields, less those at the end that name nothing and have nothing below them. */
    List<String> headings(CsvRecord header) {
        int count = Math.max(fields(header).length(), Math.min(used.length(), header.getFieldCount()));
        return header.getFields().subList(0, count);
    }

    /** The record below a header, if it has nothing but units of measure above columns of values. */
    Optional<CsvRecord> unitsBelow(CsvRecord header) {
        return filled.stream()
                .filter(record -> record.getStartingLineNumber() > header.getStartingLineNumber())
                .findFirst()
                .filter(record -> fields(record).stream().allMatch(place -> isUnit(record, place)));
    }

    private boolean isUnit(CsvRecord record, int place) {
        return UNIT.matcher(record.getField(place).strip()).matches() && areValues(below(record, place));
    }

    private List<String> below(CsvRecord record, int place) {
        return filled.stream()
                .filter(other -> other.getStartingLineNumber() > record.getStartingLineNumber())
                .filter(other ->
                        place < other.getFieldCount() && !other.getField(place).isBlank())
                .map(other -> other.getField(place).strip())
                .toList();
    }
}
