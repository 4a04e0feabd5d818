package keywright.findings.statement;

import java.util.List;
import keywright.diagnostics.Diagnostic;
import keywright.findings.Finding;
import keywright.findings.Limits;
import keywright.findings.Rule;
import keywright.findings.Subject;
import keywright.plan.Plan;

/** Judges a statement, before it is run or after. */
public final class StatementRules {
    private static final List<Rule<StatementFacts>> RULES = List.of(
            new AllowFiltering(),
            new FullScan(),
            new LargeResult(),
            new IndexFanOut(),
            new Tombstones(),
            new BucketFanOut(),
            new LargeIn(),
            new MultiPartitionBatch(),
            new CostlyWrite(),
            new MisreadStatement());

    private StatementRules() {}

    /**
     * Worst first, with no waiver applied. A statement that does not parse, or a schema change that is refused, is
     * judged as a {@link Plan.Refused} with its diagnostic.
     */
    public static List<Finding> check(StatementFacts facts, Limits limits) {
        return facts.plan() instanceof Plan.Refused refused
                ? refused(refused.diagnostic(), facts.subject(), limits)
                : Rule.apply(RULES, facts, facts.subject(), limits);
    }

    /** The finding on a statement, or on the definition of a table, that Cassandra would refuse. */
    public static List<Finding> refused(Diagnostic reason, Subject subject, Limits limits) {
        return Rule.apply(List.of(new RefusedStatement()), reason, subject, limits);
    }

    /** The finding on a statement that an import had to change, given what it did. */
    public static List<Finding> notPortable(String change, Subject subject, Limits limits) {
        return Rule.apply(List.of(new NotPortable()), change, subject, limits);
    }
}
