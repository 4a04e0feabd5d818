package keywright.analysis.findings.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.schema.Column;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;

/** Text sorts by its characters, so numbers and dates in a text clustering column come out of order. */
public final class NumbersAsText implements TableCheck {
    private static final int MOST_VALUES = 100_000;
    private static final Pattern NUMBER = Pattern.compile("(-?[0-9]++)(?:\\.[0-9]++)?");
    private static final Pattern YEAR_FIRST = Pattern.compile("([0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2})(?:[ T].*)?");
    private static final Pattern YEAR_LAST = Pattern.compile(
            "(?:[0-9]{1,2}[-/. ](?:[0-9]{1,2}|\\p{L}{3,9})|\\p{L}{3,9} [0-9]{1,2},?)[-/. ](?:19|20)[0-9]{2}(?:[ T,].*)?");

    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        return facts.table().clusteringColumns().stream()
                .filter(column -> column.type() == NativeType.TEXT || column.type() == NativeType.ASCII)
                .flatMap(column -> judge(column, facts).stream())
                .toList();
    }

    /** Ids in ascending order are seldom read for their order. */
    private static Optional<Verdict> judge(Column column, TableFacts facts) {
        Supplier<Stream<String>> values =
                () -> facts.sampledValues(column).limit(MOST_VALUES).map(Bytes::toUtf8);
        boolean merelyId = NameHints.of(column.name()).endsIn(Meaning.ID)
                && !facts.table().key().descends(column.id());
        if (haveSeveralLengths(values, NUMBER)) {
            return Optional.of(verdict(
                    merelyId ? Severity.INFO : Severity.WARNING,
                    column,
                    "numbers of several lengths",
                    "10 sorts before 9",
                    "Make it a bigint, a varint or a decimal, or pad the numbers with zeros."));
        }
        boolean yearLast = values.get().findAny().isPresent() && values.get().allMatch(YEAR_LAST.asMatchPredicate());
        if (yearLast || haveSeveralLengths(values, YEAR_FIRST)) {
            return Optional.of(verdict(
                    Severity.WARNING,
                    column,
                    yearLast ? "dates that end in their year" : "dates without leading zeros",
                    yearLast ? "the day or the month decides before the year" : "October sorts before February",
                    "Make it a date or a timestamp."));
        }
        return Optional.empty();
    }

    /** Whether all values have the form, and its first group differs in length among them. */
    private static boolean haveSeveralLengths(Supplier<Stream<String>> values, Pattern form) {
        return values.get().allMatch(form.asMatchPredicate())
                && values.get()
                                .map(form::matcher)
                                .filter(Matcher::matches)
                                .map(match -> match.end(1))
                                .distinct()
                                .limit(2)
                                .count()
                        > 1;
    }

    private static Verdict verdict(Severity severity, Column column, String holds, String disorder, String advice) {
        return new Verdict(
                severity,
                column.name() + " sorts as text",
                "The clustering column " + column.name() + " is text, and holds " + holds + ". As text, " + disorder
                        + ", so ORDER BY, ranges and LIMIT give the wrong rows.",
                advice);
    }
}
