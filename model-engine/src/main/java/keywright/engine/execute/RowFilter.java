package keywright.engine.execute;

import java.util.ArrayList;
import java.util.List;
import keywright.engine.plan.AttachedIndexLimit;
import keywright.engine.plan.Comparisons;
import keywright.engine.plan.IndexSupport;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.cql.tree.Operator;
import keywright.language.expression.Bindings;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.InputRow;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.storage.Bytes;
import keywright.storage.store.Row;
import org.jspecify.annotations.Nullable;

/** A restriction with its values bound, to be tried on one row after another. */
final class RowFilter {
    private final Restriction restriction;
    private final List<TermTest> tests = new ArrayList<>(1);
    private final boolean meetsTombstones;
    private final List<List<Bytes>> candidates;
    private final @Nullable Bytes entryKey;

    /** Takes the read's plan, since an index compares some values in its own way. */
    RowFilter(Restriction restriction, ReadPlan plan, Bindings bindings) {
        this.restriction = restriction;
        meetsTombstones = plan.filtering().meetsTombstones(restriction);
        for (Column column : restriction.columns()) {
            tests.add(TermTest.of(plan, restriction, column));
        }
        candidates = new ArrayList<>(restriction.valuesForFilter(bindings));
        CompiledTerm key = restriction.entryKey();
        entryKey = key == null ? null : restriction.present(key.evaluate(bindings), restriction.column());
        candidates.removeIf(candidate -> isLeftOut(candidate.get(0), plan));
    }

    /** A term that is too long for the index is in no row that the index finds. */
    private boolean isLeftOut(Bytes term, ReadPlan plan) {
        int length = term.length() + (entryKey == null ? 0 : entryKey.length());
        for (Index index : plan.filtering().indexes()) {
            if (AttachedIndexLimit.leavesOut(index, restriction.column(), length)
                    && !restriction.isRange()
                    && IndexSupport.answers(index, restriction)) {
                return true;
            }
        }
        return false;
    }

    Restriction restriction() {
        return restriction;
    }

    boolean passes(FoundRow row) {
        return meetsTombstones ? passesDeadOrAlive(row.staticRow()) : passesByLiveValues(row);
    }

    boolean passesByLiveValues(InputRow row) {
        for (List<Bytes> candidate : candidates) {
            if (matches(row, candidate)) {
                return true;
            }
        }
        return false;
    }

    boolean hasOneCandidate() {
        return candidates.size() == 1;
    }

    /** For a restriction on one column that {@link #hasOneCandidate}. */
    Bytes onlyCandidate() {
        return candidates.get(0).get(0);
    }

    @Nullable
    Bytes entryKey() {
        return entryKey;
    }

    /** Tests a row whether or not its cells are live. A cell tombstone has its path and the empty value. */
    private boolean passesDeadOrAlive(Row row) {
        Column column = restriction.column();
        CqlType keyType = column.type().innerTypes().get(0);
        Bytes wanted = onlyCandidate();
        Bytes key = restriction.seeksKey() ? wanted : entryKey;
        return row.cells().stream()
                .filter(cell -> cell.column() == column.id().value())
                .filter(cell ->
                        key == null || keyType.compare(cell.path().values().get(0), key) == 0)
                .anyMatch(cell ->
                        restriction.seeksKey() || restriction.termType(column).compare(cell.value(), wanted) == 0);
    }

    private boolean matches(InputRow row, List<Bytes> candidate) {
        for (int i = 0; i < candidate.size(); i++) {
            Column column = restriction.columns().get(i);
            Bytes value = row.value(column);
            if (value == null || !holds(tests.get(i), column, value, candidate.get(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean holds(TermTest test, Column column, Bytes value, Bytes wanted) {
        if (!restriction.looksInside()) {
            return test.holds(column.type(), value, restriction.operator(), wanted);
        }
        Bytes key = entryKey;
        if (key != null && column.type() instanceof MapType map) {
            return CompositeValues.entries(value).stream()
                    .anyMatch(entry -> test.holds(map.key(), entry.getKey(), Operator.EQ, key)
                            && test.holds(map.value(), entry.getValue(), Operator.EQ, wanted));
        }
        CqlType type = restriction.termType(column);
        return Comparisons.members(column.type(), value, restriction.operator()).stream()
                .anyMatch(member -> test.holds(type, member, Operator.EQ, wanted));
    }
}
