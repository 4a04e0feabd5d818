package keywright.data.parsing;

import static keywright.language.types.NativeType.BIGINT;
import static keywright.language.types.NativeType.BLOB;
import static keywright.language.types.NativeType.BOOLEAN;
import static keywright.language.types.NativeType.DATE;
import static keywright.language.types.NativeType.DECIMAL;
import static keywright.language.types.NativeType.DOUBLE;
import static keywright.language.types.NativeType.INET;
import static keywright.language.types.NativeType.INT;
import static keywright.language.types.NativeType.TEXT;
import static keywright.language.types.NativeType.TIME;
import static keywright.language.types.NativeType.TIMESTAMP;
import static keywright.language.types.NativeType.TIMEUUID;
import static keywright.language.types.NativeType.UUID;
import static keywright.language.types.NativeType.VARINT;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import keywright.data.parsing.ScalarReader.Conversion;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Finds the first native type that holds every text of a column. */
final class TypeInference {
    static final List<NativeType> NUMBERS = List.of(INT, BIGINT, VARINT, DOUBLE, DECIMAL);
    private static final List<NativeType> ORDER =
            List.of(BOOLEAN, INET, INT, BIGINT, VARINT, DOUBLE, DECIMAL, DATE, TIMESTAMP, TIME, TIMEUUID, UUID, BLOB);
    /** Five digits under a name such as {@code time} or {@code per_day} are more likely a measure than a date. */
    private static final Pattern NAME_OF_A_DATE =
            Pattern.compile("day|dob|(.*_)?(date|datetime|timestamp|at|on)|date_.*|.*[^piu_]date|.*edat");

    private static final Pattern WHOLE = Pattern.compile("-?\\d+(\\.0)?");
    private static final Pattern SMALL_POWER = Pattern.compile("-?\\d(\\.\\d+)?[eE]\\+?(0?\\d|1[0-4])");

    private final DistinctTexts texts;
    private final Notation notation;
    private final ScalarReader reader;

    TypeInference(DistinctTexts texts, Notation notation) {
        this.texts = texts;
        this.notation = notation;
        reader = new ScalarReader(notation);
    }

    /** The type of a column of numbers that, by its name and their range, are dates or times. */
    Optional<NativeType> numberedTime(String name) {
        if (NAME_OF_A_DATE.matcher(name).matches() && notation.countsSpreadsheetDays()) {
            return Optional.of(texts.all(text -> reader.read(text, DATE) != null) ? DATE : TIMESTAMP);
        }
        boolean epochs = NameHints.of(name).endsIn(Meaning.EPOCH_TIME) && notation.holdsRecentEpochs();
        return epochs ? Optional.of(TIMESTAMP) : Optional.empty();
    }

    /**
     * The first type that holds the first texts and that is then confirmed for them all.
     *
     * @param quoted whether the file marks the values as strings, which are then no numbers or booleans
     */
    NativeType type(boolean quoted, Predicate<NativeType> holdsAll) {
        List<String> sample = texts.sample();
        return ORDER.stream()
                .filter(type -> !sample.isEmpty() && !(quoted && (type == BOOLEAN || NUMBERS.contains(type))))
                .filter(type -> sample.stream().allMatch(text -> holds(type, text)))
                .filter(type -> !(NUMBERS.contains(type) && mixesCurrencies(sample)))
                .filter(holdsAll)
                .findFirst()
                .orElse(TEXT);
    }

    private boolean mixesCurrencies(List<String> sample) {
        return sample.stream().anyMatch(text -> NumberText.currency(text) != null) && notation.mixesCurrencies();
    }

    boolean holdsAll(NativeType type) {
        return texts.all(text -> holds(type, text));
    }

    /** A value that is a date or a number in either of two readings is one. Which one is asked when it is read. */
    boolean holds(NativeType type, String text) {
        try {
            return exactly(type).read(text) != null;
        } catch (Ambiguity doubt) {
            return type == DOUBLE || type == DECIMAL || type == TIMESTAMP || (type == DATE && !text.contains(":"));
        }
    }

    /** Reads a text as a value of a type, if it is written as one. Only a timestamp loses digits by it. */
    Conversion exactly(NativeType type) {
        Conversion any = reader.to(type);
        return switch (type) {
            case DATE, TIMESTAMP -> text -> instant(text, type);
            case BOOLEAN -> text -> isTruth(text) ? any.read(text) : null;
            case INT, BIGINT, VARINT -> text -> isWhole(text) ? any.read(text) : null;
            case DOUBLE, DECIMAL -> text -> isFraction(text, type) ? any.read(text) : null;
            case TIME -> text -> text.length() >= "00:00".length() ? any.read(text) : null;
            case INET -> text -> isAddress(text) ? any.read(text) : null;
            case BLOB -> text -> isHexadecimal(text) ? any.read(text) : null;
            default -> any;
        };
    }

    private @Nullable Bytes instant(String text, NativeType type) {
        ParsedDateTime moment = DateText.isDoubtful(text) ? null : notation.date(text);
        return moment != null && (type == TIMESTAMP || !moment.hasTime()) ? notation.value(moment, type) : null;
    }

    private static boolean isTruth(String text) {
        return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false");
    }

    private static boolean isAddress(String text) {
        return text.indexOf(':') < 0 ? isDottedQuad(text) : isIpv6(text);
    }

    /** Three to eight groups, each of up to four hexadecimal digits. */
    private static boolean isIpv6(String text) {
        int groups = 1;
        int digits = 0;
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) == ':') {
                groups++;
                digits = 0;
            } else if (!HexFormat.isHexDigit(text.charAt(at)) || ++digits > 4) {
                return false;
            }
        }
        return groups >= 3 && groups <= 8;
    }

    /** As cqlsh writes a blob: {@code 0x}, and pairs of digits in lower case. */
    private static boolean isHexadecimal(String text) {
        boolean digits = text.startsWith("0x") && text.length() % 2 == 0;
        for (int at = 2; digits && at < text.length(); at++) {
            digits = HexFormat.isHexDigit(text.charAt(at)) && !Character.isUpperCase(text.charAt(at));
        }
        return digits;
    }

    private boolean isWhole(String text) {
        return !NumberText.isCode(text) && (NumberText.isShortWhole(text) || hasNoFraction(text));
    }

    /** Data frames write {@code 12.0} throughout a column of whole numbers that has a gap, and R writes {@code 1e+05}. */
    private boolean hasNoFraction(String text) {
        String plain = notation.number(text);
        return plain != null
                && (WHOLE.matcher(plain).matches() || SMALL_POWER.matcher(plain).matches())
                && !plain.equals("-0.0");
    }

    private boolean isFraction(String text, NativeType type) {
        if (NumberText.nonFinite(text) != null) {
            return type == DOUBLE;
        }
        String plain = NumberText.isCode(text) ? null : notation.number(text);
        return plain != null && (type == DECIMAL || NumberText.fitsDouble(plain));
    }

    /** Four parts, none with a leading zero. */
    private static boolean isDottedQuad(String text) {
        int parts = 0;
        int start = 0;
        do {
            if (text.startsWith("0", start) && start + 1 < text.length() && text.charAt(start + 1) != '.') {
                return false;
            }
            parts++;
            start = text.indexOf('.', start) + 1;
        } while (start > 0);
        return parts == 4;
    }
}
