package keywright.analysis.findings;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.analysis.findings.check.FixKind;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.forecast.Question;
import keywright.language.diagnostics.Amounts;

/** Something that will go wrong with a design, or that its author should know. {@link Verdict} describes its parts. */
public record Finding(Rule rule, Subject subject, Verdict verdict) {
    /** Errors, then warnings, then the rest. */
    public static final Comparator<Finding> WORST_FIRST =
            Comparator.comparing(Finding::severity).reversed();

    /** With this many different verdicts, a way of working is a habit. */
    private static final int HABIT_FROM = 5;

    private record Cause(Rule rule, Verdict verdict) {}

    private record Habit(Rule rule, Severity severity) {}

    /** Puts together the items whose findings have one cause. Groups and their members keep the order of the items. */
    public static <T> List<List<T>> byCause(List<T> items, Function<T, Finding> findingOf) {
        Map<Habit, Set<Verdict>> habits = items.stream()
                .map(findingOf)
                .filter(finding -> finding.verdict.sharing() == Verdict.Sharing.HABIT)
                .collect(groupingBy(Finding::habit, mapping(Finding::verdict, toSet())));
        Map<Object, List<T>> groups = new LinkedHashMap<>();
        for (T item : items) {
            groups.computeIfAbsent(findingOf.apply(item).causeAmong(habits), cause -> new ArrayList<>())
                    .add(item);
        }
        return List.copyOf(groups.values());
    }

    /** A key that is equal for the findings of one cause. */
    private Object causeAmong(Map<Habit, Set<Verdict>> habits) {
        return switch (verdict.sharing()) {
            case NONE -> new Object();
            case EQUAL -> new Cause(rule, verdict);
            case HABIT ->
                habits.getOrDefault(habit(), Set.of()).size() >= HABIT_FROM ? habit() : new Cause(rule, verdict);
        };
    }

    private Habit habit() {
        return new Habit(rule, severity());
    }

    /** The finding to show for the places of one cause: the first, which says so if others differ from it. */
    public static Finding summaryOf(List<Finding> cause) {
        Finding first = cause.get(0);
        long others = cause.stream().map(Finding::verdict).distinct().count() - 1;
        return others == 0
                ? first
                : first.with(first.verdict.adding(
                        "This finding also stands for " + Amounts.count(others, "other case") + " of the same kind."));
    }

    /** How many causes of one severity some findings have. */
    public static long countCauses(List<Finding> findings, Severity severity) {
        return byCause(findings, Function.identity()).stream()
                .filter(cause -> cause.get(0).severity() == severity)
                .count();
    }

    public Severity severity() {
        return verdict.severity();
    }

    public boolean isNote() {
        return severity() == Severity.INFO;
    }

    public String title() {
        return verdict.title();
    }

    public String message() {
        return verdict.message();
    }

    public String advice() {
        return verdict.advice();
    }

    public double figure() {
        return verdict.figure();
    }

    /** The assumption on which it hangs the most, if it hangs on any. */
    public Optional<Question> question() {
        return verdict.question();
    }

    /** The message, the advice and the question, as one text. */
    public String fullMessage() {
        return Stream.of(message(), advice(), question().map(Question::toString).orElse(""))
                .filter(text -> !text.isEmpty())
                .collect(joining(" "));
    }

    /** The kinds of fix that are worth trying, best first. */
    public List<FixKind> fixes() {
        return rule.fixes().stream().filter(verdict.suitableFixes()::contains).toList();
    }

    /** The same finding, with the question that would settle it. */
    public Finding asking(Optional<Question> open) {
        return with(verdict.hangingOn(open, severity()));
    }

    Finding with(Verdict other) {
        return new Finding(rule, subject, other);
    }
}
