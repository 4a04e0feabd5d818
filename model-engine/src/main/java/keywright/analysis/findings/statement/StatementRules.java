package keywright.analysis.findings.statement;

import java.util.List;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.Thresholds;
import keywright.engine.plan.Plan;
import keywright.language.diagnostics.Diagnostic;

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
    public static List<Finding> check(StatementFacts facts, Thresholds limits) {
        return facts.plan() instanceof Plan.Refused refused
                ? refused(refused.diagnostic(), facts.subject(), limits)
                : Rule.apply(RULES, facts, facts.subject(), limits);
    }

    /** The finding on a statement, or on the definition of a table, that Cassandra would refuse. */
    public static List<Finding> refused(Diagnostic reason, Subject subject, Thresholds limits) {
        return Rule.apply(List.of(new RefusedStatement()), reason, subject, limits);
    }

    /** The finding on a statement that an import had to change, given what it did. */
    public static List<Finding> notPortable(String change, Subject subject, Thresholds limits) {
        return Rule.apply(List.of(new NotPortable()), change, subject, limits);
    }
}
