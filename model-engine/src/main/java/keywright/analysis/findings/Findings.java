package keywright.analysis.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.check.Check;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.findings.ddl.ChangeCheck;
import keywright.analysis.findings.ddl.ChangeFacts;
import keywright.analysis.findings.statement.StatementCheck;
import keywright.analysis.findings.statement.StatementFacts;
import keywright.analysis.findings.table.SchemaCheck;
import keywright.analysis.findings.table.TableCheck;
import keywright.analysis.forecast.Question;
import keywright.data.model.FactKey;
import keywright.engine.plan.Plan;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;

/** Runs the rules. Each list is worst first, with no waiver applied. */
public final class Findings {
    private static final Set<ErrorCode> OF_MISSING_NAMES =
            Set.of(ErrorCode.UNKNOWN_KEYSPACE, ErrorCode.UNKNOWN_TABLE, ErrorCode.UNKNOWN_COLUMN);

    private Findings() {}

    /** Each is only as loud as at the mildest end of its assumptions. */
    public static List<Finding> ofTable(TableFacts facts, Thresholds limits) {
        return withGrowthOnce(settled(
                TableCheck.class,
                (check, ends) ->
                        ends.isEmpty() ? check.judge(facts, limits) : check.grade(facts.assuming(ends), limits),
                Subject.of(facts.table().id()),
                facts.forecaster()::assumptions));
    }

    /** The findings that would stand if the table's assumptions were facts. They may lack a message and advice. */
    public static List<Finding> asAssumed(TableFacts facts, Thresholds limits) {
        return withGrowthOnce(judged(
                TableCheck.class,
                check -> check.grade(facts, limits),
                Subject.of(facts.table().id())));
    }

    /** A partition that is too large because nothing bounds it is one finding: that of its size. */
    private static List<Finding> withGrowthOnce(List<Finding> findings) {
        Predicate<Finding> large = finding -> finding.rule() == Rule.LARGE_PARTITION && !finding.isNote();
        Predicate<Finding> unbounded = finding -> finding.rule() == Rule.UNBOUNDED_PARTITION;
        if (findings.stream().noneMatch(large) || findings.stream().noneMatch(unbounded)) {
            return findings;
        }
        return findings.stream()
                .filter(unbounded.negate())
                .map(finding -> large.test(finding)
                        ? finding.with(finding.verdict().adding("No TTL or time bucket stops its growth."))
                        : finding)
                .toList();
    }

    /** The same for a statement that Cassandra accepts. */
    public static List<Finding> asAssumed(StatementFacts facts, Thresholds limits) {
        return judged(StatementCheck.class, check -> check.judge(facts, limits), subjectOf(facts));
    }

    private static Subject subjectOf(StatementFacts facts) {
        return new Subject(facts.table().map(Table::id), facts.query().map(SavedQuery::name), facts.span());
    }

    /** A statement that does not parse, or a schema change that is refused, comes as a {@link Plan.Refused}. */
    public static List<Finding> ofStatement(StatementFacts facts, Thresholds limits) {
        return facts.plan() instanceof Plan.Refused refused
                ? List.of(refusal(refused.diagnostic(), subjectOf(facts)))
                : settled(
                        StatementCheck.class,
                        (check, ends) -> check.judge(facts.assuming(ends), limits),
                        subjectOf(facts),
                        facts::assumptions);
    }

    public static List<Finding> ofSchema(Schema schema, Thresholds limits) {
        List<Table> tables = schema.tables();
        return tables.isEmpty()
                ? List.of()
                : judged(
                        SchemaCheck.class,
                        check -> check.judge(schema, limits),
                        Subject.of(tables.get(tables.size() - 1).id()));
    }

    public static List<Finding> ofChange(ChangeFacts facts, Span span) {
        return judged(
                ChangeCheck.class,
                check -> check.judge(facts),
                new Subject(facts.table().map(Table::id), Optional.empty(), span));
    }

    /** The finding on a statement, or on the definition of a table, that Cassandra would refuse. A missing table or column is one cause. */
    public static Finding refusal(Diagnostic reason, Subject subject) {
        String title = reason.kind() == Diagnostic.Kind.SYNTAX ? "Not valid CQL" : "Cassandra would refuse it";
        Verdict verdict = new Verdict(Severity.ERROR, title, reason.problem(), reason.advice());
        boolean missing = OF_MISSING_NAMES.contains(reason.code());
        return new Finding(Rule.REFUSED_STATEMENT, subject, missing ? verdict.asShared() : verdict);
    }

    /** The finding on a statement that an import had to change, given what it did. */
    public static Finding notPortable(String change, Subject subject) {
        return new Finding(
                Rule.NOT_PORTABLE,
                subject,
                new Verdict(Severity.WARNING, "Not for Cassandra 5.0", change, "").asShared());
    }

    private static <C extends Check> List<Finding> judged(
            Class<C> kind, Function<C, List<Verdict>> judge, Subject subject) {
        return settled(kind, (check, ends) -> judge.apply(check), subject, List::of);
    }

    private static <C extends Check> List<Finding> settled(
            Class<C> kind,
            BiFunction<C, Map<FactKey, Question.End>, List<Verdict>> judge,
            Subject subject,
            Supplier<List<Question>> assumptions) {
        List<Finding> findings = new ArrayList<>();
        for (Rule rule : Rule.values()) {
            for (Check listed : rule.checks()) {
                if (kind.isInstance(listed)) {
                    C check = kind.cast(listed);
                    List<Verdict> likely = judge.apply(check, Map.of());
                    if (!likely.isEmpty()) {
                        MildestEnd.of(likely, ends -> judge.apply(check, ends), assumptions)
                                .forEach(verdict -> findings.add(new Finding(rule, subject, verdict)));
                    }
                }
            }
        }
        findings.sort(Finding.WORST_FIRST);
        return List.copyOf(findings);
    }
}
