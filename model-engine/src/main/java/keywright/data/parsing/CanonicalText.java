package keywright.data.parsing;

import static keywright.data.parsing.CanonicalNumbers.skipDigits;

import java.util.function.Supplier;
import keywright.data.parsing.ValueFormat.DecimalMark;
import keywright.data.parsing.ValueFormat.EpochUnit;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.columns.ByteRuns;
import keywright.storage.columns.ValueColumn.ArrayMapping;
import org.jspecify.annotations.Nullable;

/**
 * Reads values in the spellings that programs give them, straight from a file's bytes. That is several times quicker than
 * {@link ScalarReader}, which reads the same value from these spellings, and judges all others.
 *
 * @param length that of each value which the reader gives
 */
record CanonicalText(int length, ArrayMapping reader) {
    private static final int UUID_BYTES = 16;
    private static final int PLACE_OF_UUID_VERSION = 14;

    /**
     * For the spelling of a column's first text, if the type has a reader and the column's notation agrees with it.
     *
     * @param mark is asked for the decimal mark only if that matters, and gives null if none is known
     */
    static @Nullable CanonicalText of(
            NativeType type, Notation notation, DistinctTexts texts, Supplier<@Nullable DecimalMark> mark) {
        String first = texts.stream().findFirst().orElse("");
        return switch (type) {
            case INT -> new CanonicalText(Integer.BYTES, CanonicalNumbers::readInt).ofWholes(mark, first);
            case BIGINT -> new CanonicalText(Long.BYTES, CanonicalNumbers::readBigint).ofWholes(mark, first);
            case DOUBLE -> ofDoubles(mark.get(), first);
            case TIMESTAMP -> ofTimestamps(notation, first, texts.dictionary().size());
            case DATE -> new CanonicalText(Integer.BYTES, CanonicalTimestamps::readDate);
            case TIME -> new CanonicalText(Long.BYTES, CanonicalTimestamps::readTime);
            case INET -> new CanonicalText(Integer.BYTES, CanonicalText::readIpv4);
            case UUID -> new CanonicalText(UUID_BYTES, CanonicalText::readUuid);
            case TIMEUUID -> new CanonicalText(UUID_BYTES, CanonicalText::readTimeUuid);
            default -> null;
        };
    }

    /** The value of a text; null if it is not canonical. */
    @Nullable
    Bytes read(String text) {
        Bytes bytes = Bytes.utf8(text);
        return reader.map(bytes.array(), 0, bytes.length(), length);
    }

    /** Data frames write {@code 12.0} throughout a column of whole numbers that has a gap. */
    private CanonicalText ofWholes(Supplier<@Nullable DecimalMark> mark, String first) {
        return first.endsWith(".0") && mark.get() == DecimalMark.POINT ? between("", ".0") : this;
    }

    private static @Nullable CanonicalText ofDoubles(@Nullable DecimalMark mark, String first) {
        if (mark == null) {
            return null;
        }
        CanonicalText bare = new CanonicalText(Double.BYTES, new CanonicalDoubles(mark));
        String currency = NumberText.currencyWithSpaces(first);
        if (currency == null) {
            return bare;
        }
        return first.endsWith(currency) ? bare.between("", currency) : bare.between(currency, "");
    }

    /** The same values, each between a prefix and a suffix. */
    private CanonicalText between(String prefix, String suffix) {
        byte[] before = Bytes.utf8(prefix).array();
        byte[] after = Bytes.utf8(suffix).array();
        return new CanonicalText(
                length,
                (text, from, to, value, at) -> to - from > before.length + after.length
                        && ByteRuns.equal(before, 0, text, from, before.length)
                        && ByteRuns.equal(after, 0, text, to - after.length, after.length)
                        && reader.map(text, from + before.length, to - after.length, value, at));
    }

    private static @Nullable CanonicalText ofTimestamps(Notation notation, String first, int count) {
        if (NumberText.plain(first, DecimalMark.POINT) != null) {
            EpochUnit unit = notation.knownEpochUnit();
            return unit == null ? null : new CanonicalText(Long.BYTES, new CanonicalEpochs(unit));
        }
        CanonicalText iso = new CanonicalText(Long.BYTES, new CanonicalTimestamps(notation.isInUtc()));
        return iso.read(first) != null ? iso : new CanonicalText(Long.BYTES, new TimestampsByDay(notation, count));
    }

    /** Four numbers below 256, none with a leading zero. */
    private static boolean readIpv4(byte[] text, int from, int to, byte[] value, int at) {
        int start = from;
        for (int part = 0; part < Integer.BYTES; part++) {
            int end = skipDigits(text, start, to);
            long number = CanonicalNumbers.unpadded(text, start, end);
            if (number >> Byte.SIZE != 0 || (end < to && text[end] != '.')) {
                return false;
            }
            value[at + part] = (byte) number;
            start = end + 1;
        }
        return start == to + 1;
    }

    private static boolean readTimeUuid(byte[] text, int from, int to, byte[] value, int at) {
        return readUuid(text, from, to, value, at) && text[from + PLACE_OF_UUID_VERSION] == '1';
    }

    private static boolean readUuid(byte[] text, int from, int to, byte[] value, int at) {
        if (to - from != ScalarReader.UUID_LENGTH
                || text[from + 8] != '-'
                || text[from + 13] != '-'
                || text[from + 18] != '-'
                || text[from + 23] != '-') {
            return false;
        }
        long first = DigitWords.hexadecimal(ByteRuns.word(text, from));
        long second = DigitWords.hexadecimal(aroundDash(text, from + 13));
        long third = DigitWords.hexadecimal(aroundDash(text, from + 23));
        long fourth = DigitWords.hexadecimal(ByteRuns.word(text, from + 28));
        ByteRuns.putNumber(value, at, first << Integer.SIZE | second);
        ByteRuns.putNumber(value, at + Long.BYTES, third << Integer.SIZE | fourth);
        return (first | second | third | fourth) >= 0;
    }

    /** The four bytes before a place and the four after it, as one word. */
    private static long aroundDash(byte[] text, int dash) {
        return ByteRuns.word(text, dash - Long.BYTES) >>> Integer.SIZE | ByteRuns.word(text, dash + 1) << Integer.SIZE;
    }
}
