package keywright.analysis.findings;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.analysis.findings.check.FixKind;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.forecast.Question;

/** Something that will go wrong with a design, or that its author should know. {@link Verdict} describes its parts. */
public record Finding(Rule rule, Subject subject, Verdict verdict) {
    /** Errors, then warnings, then the rest. */
    public static final Comparator<Finding> WORST_FIRST =
            Comparator.comparing(Finding::severity).reversed();

    private record Cause(Rule rule, Verdict verdict) {}

    /** Puts together the items whose findings have one cause. Groups and their members keep the order of the items. */
    public static <T> List<List<T>> byCause(List<T> items, Function<T, Finding> findingOf) {
        List<List<T>> groups = new ArrayList<>();
        Map<Cause, List<T>> shared = new HashMap<>();
        for (T item : items) {
            Finding finding = findingOf.apply(item);
            List<T> group = finding.verdict.shared()
                    ? shared.computeIfAbsent(new Cause(finding.rule, finding.verdict), cause -> new ArrayList<>())
                    : new ArrayList<>();
            if (group.isEmpty()) {
                groups.add(group);
            }
            group.add(item);
        }
        return groups;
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
