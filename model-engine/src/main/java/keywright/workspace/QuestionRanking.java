package keywright.workspace;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.Waiver;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.forecast.Question;
import keywright.analysis.forecast.TableForecast;
import keywright.concurrent.Cancellation;
import keywright.concurrent.Workers;
import keywright.data.model.FactKey;
import keywright.design.project.Project;
import keywright.storage.ByteSize;

/** Tries each assumption of a snapshot at both ends of its range, and ranks it by what changes. */
final class QuestionRanking {
    private static final double SEVERITY_STEP = 10;
    /** A figure that moves by less than this is not worth a question. */
    private static final double NOTICEABLE = 1.1;

    private final Project project;
    private final TableExaminer examiner;
    private final StatementChecks statements;

    /** What hangs on an assumption in one table. */
    private record Weighed(Question question, List<OpenQuestion.Stake> stakes) {}

    QuestionRanking(Project project, TableExaminer examiner, StatementChecks statements) {
        this.project = project;
        this.examiner = examiner;
        this.statements = statements;
    }

    List<OpenQuestion> ranked(Workers workers) {
        List<TableJudge> tables = project.schema().tables().stream()
                .flatMap(table -> examiner.examine(table).stream())
                .map(TableExaminer.Examined::whole)
                .filter(judge -> judge.facts().forecast().isPresent())
                .toList();
        double allBytes = tables.stream()
                .mapToDouble(judge ->
                        judge.facts().forecast().orElseThrow().totalBytes().value())
                .sum();
        Map<FactKey, List<Weighed>> byAssumption = workers.map(tables, judge -> weigh(judge, allBytes)).stream()
                .flatMap(List::stream)
                .collect(groupingBy(weighed -> weighed.question().key(), LinkedHashMap::new, toList()));
        return byAssumption.values().stream()
                .map(QuestionRanking::open)
                .sorted(comparingDouble(open -> -open.weight()))
                .toList();
    }

    private static OpenQuestion open(List<Weighed> inTables) {
        List<OpenQuestion.Stake> all = inTables.stream()
                .flatMap(weighed -> weighed.stakes().stream())
                .sorted(comparingDouble(stake -> -stake.weight()))
                .toList();
        return new OpenQuestion(
                inTables.get(0).question(),
                all,
                all.stream().mapToDouble(OpenQuestion.Stake::weight).sum());
    }

    private List<Weighed> weigh(TableJudge judge, double allBytes) {
        TableFacts facts = judge.facts();
        // Reads may rest on assumptions that the forecast did not need.
        statements.asAssumed(facts.table(), Map.of());
        return facts.forecaster().assumptions().stream()
                .map(question -> new Weighed(question, stakes(question, judge, allBytes)))
                .filter(weighed -> !weighed.stakes().isEmpty())
                .toList();
    }

    private List<OpenQuestion.Stake> stakes(Question question, TableJudge judge, double allBytes) {
        Cancellation.check();
        TableFacts facts = judge.facts();
        Map<FactKey, Question.End> low = Map.of(question.key(), Question.End.LOW);
        Map<FactKey, Question.End> high = Map.of(question.key(), Question.End.HIGH);
        TableForecast least = facts.assuming(low).forecast().orElseThrow();
        TableForecast most = facts.assuming(high).forecast().orElseThrow();
        Subject table = Subject.of(facts.table().id());
        String name = facts.table().name().toString();
        double limit = (double)
                project.limits().size(Threshold.PARTITION_WARNING_MEGABYTES).bytes();
        List<OpenQuestion.Stake> found = new ArrayList<>(verdicts(question, loudest(judge, low), loudest(judge, high)));
        figure(
                        question,
                        table,
                        "the largest partition of " + name,
                        least.largest().bytes().value(),
                        most.largest().bytes().value(),
                        limit)
                .ifPresent(found::add);
        figure(
                        question,
                        table,
                        name,
                        least.totalBytes().value(),
                        most.totalBytes().value(),
                        allBytes)
                .ifPresent(found::add);
        return found;
    }

    /** A figure counts in full only if it can reach a size that matters. */
    private static Optional<OpenQuestion.Stake> figure(
            Question question, Subject subject, String what, double atLow, double atHigh, double matters) {
        double ratio = Math.max(1, Math.max(atLow, atHigh)) / Math.max(1, Math.min(atLow, atHigh));
        if (ratio < NOTICEABLE) {
            return Optional.empty();
        }
        String sentence = "From " + question.spelled(Question.End.LOW) + " to " + question.spelled(Question.End.HIGH)
                + ", " + what + " holds " + new ByteSize(Math.round(atLow)) + " to " + new ByteSize(Math.round(atHigh))
                + ".";
        double weight = Math.log10(ratio) * Math.min(1, Math.max(atLow, atHigh) / matters);
        return Optional.of(new OpenQuestion.Stake(subject, sentence, false, weight));
    }

    private record About(Rule rule, Subject subject) {
        /** A partition that grows without bound is reported by its size once it is large, so the two are one verdict. */
        static About of(Finding finding) {
            Rule rule = finding.rule() == Rule.UNBOUNDED_PARTITION ? Rule.LARGE_PARTITION : finding.rule();
            return new About(rule, finding.subject());
        }
    }

    /** The worst warning or error of each rule, on a table and on each of its saved queries. */
    private Map<About, Finding> loudest(TableJudge judge, Map<FactKey, Question.End> ends) {
        Map<About, Finding> loudest = new LinkedHashMap<>();
        List<Finding> all = Stream.concat(
                        judge.asAssumed(ends).stream(),
                        statements.asAssumed(judge.facts().table(), ends).stream())
                .toList();
        Waiver.apply(project.waivers(), all).stream()
                .filter(finding -> finding.severity().reaches(Severity.WARNING))
                .forEach(finding -> loudest.putIfAbsent(About.of(finding), finding));
        return loudest;
    }

    private List<OpenQuestion.Stake> verdicts(
            Question question, Map<About, Finding> atLow, Map<About, Finding> atHigh) {
        List<OpenQuestion.Stake> moved = new ArrayList<>();
        for (About about : Stream.concat(atLow.keySet().stream(), atHigh.keySet().stream())
                .distinct()
                .toList()) {
            Severity low =
                    Optional.ofNullable(atLow.get(about)).map(Finding::severity).orElse(Severity.INFO);
            Severity high = Optional.ofNullable(atHigh.get(about))
                    .map(Finding::severity)
                    .orElse(Severity.INFO);
            if (low != high) {
                Question.End worse = high.reaches(low) ? Question.End.HIGH : Question.End.LOW;
                Finding finding = requireNonNull((worse == Question.End.HIGH ? atHigh : atLow).get(about));
                Severity milder = worse == Question.End.HIGH ? low : high;
                String name = about.subject()
                        .query()
                        .or(() -> about.subject()
                                .table()
                                .flatMap(project.schema()::table)
                                .map(table -> table.name().toString()))
                        .orElseThrow();
                String sentence = "At " + question.spelled(worse) + ", " + name + " gets " + spelled(finding.severity())
                        + " (" + finding.title() + "); at " + question.spelled(worse.opposite()) + ", "
                        + spelled(milder) + ".";
                moved.add(new OpenQuestion.Stake(
                        about.subject(), sentence, true, SEVERITY_STEP * Math.abs(high.level() - low.level())));
            }
        }
        return moved;
    }

    private static String spelled(Severity severity) {
        return switch (severity) {
            case ERROR -> "an error";
            case WARNING -> "a warning";
            case INFO -> "none";
        };
    }
}
