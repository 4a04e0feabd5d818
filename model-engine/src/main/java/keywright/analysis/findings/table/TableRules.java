package keywright.analysis.findings.table;

import java.util.List;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.TableFacts;
import keywright.analysis.findings.Thresholds;

/** Judges a table, with its data or without. */
public final class TableRules {
    private static final List<Rule<TableFacts>> RULES = List.of(
            new LargePartition(),
            new HotPartition(),
            new OverwrittenRows(),
            new KeylessRecords(),
            new UnboundedPartition(),
            new UnevenNodes(),
            new TwcsWindows(),
            new UnsafeReplication(),
            new CostlyStructure());

    private TableRules() {}

    /** Worst first, with no waiver applied. */
    public static List<Finding> check(TableFacts facts, Thresholds limits) {
        return Rule.apply(RULES, facts, Subject.of(facts.table().id()), limits);
    }
}
