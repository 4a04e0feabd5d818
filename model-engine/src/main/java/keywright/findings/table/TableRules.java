package keywright.findings.table;

import java.util.List;
import keywright.findings.Finding;
import keywright.findings.Limits;
import keywright.findings.Rule;
import keywright.findings.Subject;
import keywright.findings.TableFacts;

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
    public static List<Finding> check(TableFacts facts, Limits limits) {
        return Rule.apply(RULES, facts, Subject.of(facts.table().id()), limits);
    }
}
