package keywright.analysis.cost;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import keywright.data.dataset.TableData;
import keywright.engine.plan.Planner;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.schema.View;

/** A materialized view's WHERE clause, as a test of a dataset's records. */
public record ViewFilter(List<Restriction> tests) {
    /** Empty if a condition is no constant. Throws a {@link Refusal} if the clause is illegal. */
    public static Optional<ViewFilter> of(View view, Schema schema) {
        ReadPlan read = new Planner(schema, null).baseRead(view);
        List<Restriction> tests = RecordFilter.all(read);
        return tests.stream().allMatch(RecordFilter::isConstant)
                ? Optional.of(new ViewFilter(tests))
                : Optional.empty();
    }

    /** Those of the view's records that pass. */
    public TableData applyTo(TableData records) {
        if (tests.isEmpty()) {
            return records;
        }
        return records.filtered(rows -> {
            BitSet passing = new BitSet();
            passing.set(0, rows.size());
            RecordFilter.keepPassing(passing, tests, rows);
            return passing;
        });
    }
}
