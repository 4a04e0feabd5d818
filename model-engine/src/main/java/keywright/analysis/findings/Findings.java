package keywright.analysis.findings;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
import keywright.engine.plan.Plan;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;

/** Runs the rules. Each list is worst first, with no waiver applied. */
public final class Findings {
    private Findings() {}

    public static List<Finding> ofTable(TableFacts facts, Thresholds limits) {
        return judged(
                TableCheck.class,
                check -> check.judge(facts, limits),
                Subject.of(facts.table().id()));
    }

    /** A statement that does not parse, or a schema change that is refused, comes as a {@link Plan.Refused}. */
    public static List<Finding> ofStatement(StatementFacts facts, Thresholds limits) {
        Subject subject =
                new Subject(facts.table().map(Table::id), facts.query().map(SavedQuery::name), facts.span());
        return facts.plan() instanceof Plan.Refused refused
                ? List.of(refusal(refused.diagnostic(), subject))
                : judged(StatementCheck.class, check -> check.judge(facts, limits), subject);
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

    /** The finding on a statement, or on the definition of a table, that Cassandra would refuse. A missing table is one cause. */
    public static Finding refusal(Diagnostic reason, Subject subject) {
        String title = reason.kind() == Diagnostic.Kind.SYNTAX ? "Not valid CQL" : "Cassandra would refuse it";
        Verdict verdict = new Verdict(Severity.ERROR, title, reason.problem(), reason.advice());
        boolean missing = reason.code() == ErrorCode.UNKNOWN_TABLE || reason.code() == ErrorCode.UNKNOWN_KEYSPACE;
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
        return Arrays.stream(Rule.values())
                .flatMap(rule -> rule.checks(kind)
                        .map(judge)
                        .flatMap(List::stream)
                        .map(verdict -> new Finding(rule, subject, verdict)))
                .sorted(Finding.WORST_FIRST)
                .toList();
    }
}
