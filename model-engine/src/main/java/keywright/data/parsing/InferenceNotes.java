package keywright.data.parsing;

import static keywright.language.types.NativeType.DECIMAL;
import static keywright.language.types.NativeType.TIMESTAMP;
import static keywright.language.types.NativeType.UUID;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import org.jspecify.annotations.Nullable;

/** Finds what a user should know about the type that was inferred for a column. */
record InferenceNotes(DistinctTexts texts, TypeInference inference) {
    /**
     * Something odd about one value.
     *
     * @param clause what follows the value and its place in a sentence
     */
    record Remark(int code, String clause) {}

    private static final int SAMPLE = 200;
    /** Beyond this a column holds ids or prose, where near twins mean nothing. */
    private static final int MOST_LABELS = 1000;

    private static final String SO_TEXT = ", so the column is text";
    private static final Pattern WITH_UNIT = Pattern.compile("-?\\p{Sc} ?-?[\\d.,]+|-?[\\d.,]+ ?[%\\p{Sc}]");

    /** @param quoted whether the file marks the values as strings */
    Optional<Remark> first(CqlType inferred, boolean quoted) {
        if (inferred instanceof NativeType number && TypeInference.NUMBERS.contains(number)) {
            return sameNumber(number);
        }
        if (inferred == TIMESTAMP || inferred == NativeType.DATE) {
            return onTime();
        }
        return inferred == NativeType.TEXT ? onText(quoted) : Optional.empty();
    }

    private Optional<Remark> onTime() {
        int sample = Math.min(SAMPLE, texts.dictionary().size());
        for (int code = 0; code < sample; code++) {
            ParsedDateTime moment = DateText.iso(texts.get(code));
            if (moment != null && moment.isFiner()) {
                return remark(code, "is cut to milliseconds, which is all that a timestamp keeps");
            }
            if (SpreadsheetDays.read(texts.get(code)) != null) {
                return remark(code, "is read as a spreadsheet's day number");
            }
        }
        return Optional.empty();
    }

    /** Two texts that are one number, as the versions 1.1 and 1.10 are, and that as keys would share a partition. */
    private Optional<Remark> sameNumber(NativeType type) {
        ScalarReader.Conversion number = inference.exactly(type);
        Set<String> seen = new HashSet<>();
        try {
            return twin(
                    text -> seen.add(text) ? number.read(text) : null,
                    earlier -> "is the same number as " + earlier
                            + ". If they are different labels, make the column text");
        } catch (Ambiguity askedWhenRead) {
            return Optional.empty();
        }
    }

    private Optional<Remark> onText(boolean quoted) {
        List<String> sample = texts.stream().limit(SAMPLE).toList();
        if (sample.isEmpty()) {
            return Optional.empty();
        }
        if (sample.stream().allMatch(WITH_UNIT.asMatchPredicate())) {
            return remark(texts.firstFailing(text -> false), "has a unit beside its number" + SO_TEXT);
        }
        if (quoted && inference.holdsAll(DECIMAL)) {
            return remark(texts.firstFailing(text -> false), "stands among numbers that are in quotes" + SO_TEXT);
        }
        return nearMiss(sample).or(this::nearTwin);
    }

    /** The first text that keeps the column from a type that most of its other texts have. */
    private Optional<Remark> nearMiss(List<String> sample) {
        for (NativeType type : List.of(DECIMAL, TIMESTAMP, UUID)) {
            long holding =
                    sample.stream().filter(text -> inference.holds(type, text)).count();
            int failing = holding * 2 >= sample.size()
                    ? texts.firstFailing(text -> inference.holds(type, text))
                    : DistinctTexts.NONE;
            if (failing != DistinctTexts.NONE) {
                return remark(failing, unlike(type, texts.get(failing)) + SO_TEXT);
            }
        }
        return Optional.empty();
    }

    private static String unlike(NativeType type, String text) {
        if (type == DECIMAL) {
            return NumberText.isCode(text) ? "would lose its start as a number" : "is not a number";
        }
        return type == TIMESTAMP ? "is not a date" : "is not a UUID";
    }

    /** A label that a person would read as an earlier one, and that as a key would split its partition in two. */
    Optional<Remark> nearTwin() {
        return twin(
                InferenceNotes::look,
                earlier -> "differs from " + earlier + " only in letter case, spacing, punctuation or the"
                        + " form of a character, and is another value to Cassandra");
    }

    /** The first label that differs from an earlier one, and comes to the same. The clause is given that one in quotes. */
    private Optional<Remark> twin(Function<String, @Nullable Object> meaning, UnaryOperator<String> clause) {
        Map<Object, String> earlier = new HashMap<>();
        int count = texts.dictionary().size();
        for (int code = 0; count <= MOST_LABELS && code < count; code++) {
            String text = texts.get(code);
            Object meant = text.length() > SAMPLE ? null : meaning.apply(text);
            String twin = meant == null ? null : earlier.putIfAbsent(meant, text);
            if (twin != null) {
                return remark(code, clause.apply(ValueReader.quoted(twin)));
            }
        }
        return Optional.empty();
    }

    private static String look(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('\u2019', '\'')
                .replace('\u2013', '-');
        return plain.endsWith(".") ? plain.substring(0, plain.length() - 1) : plain;
    }

    private static Optional<Remark> remark(int code, String clause) {
        return code == DistinctTexts.NONE ? Optional.empty() : Optional.of(new Remark(code, clause));
    }
}
