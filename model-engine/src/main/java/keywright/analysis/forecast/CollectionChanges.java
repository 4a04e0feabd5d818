package keywright.analysis.forecast;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keywright.engine.plan.ColumnOperation;
import keywright.engine.plan.ComparedValues;
import keywright.engine.plan.WritePlan;
import keywright.language.expression.CompiledTerm;
import keywright.language.schema.ColumnId;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;

/**
 * What a write does to collections.
 *
 * @param only whether it is an UPDATE that changes nothing but elements
 * @param grown those that gain a new element at each run
 * @param trimmed those from which it takes elements, or that it replaces in a row that is there
 * @param oneRow whether its text spells out the row, so that every run goes to the same one
 */
public record CollectionChanges(boolean only, Set<ColumnId> grown, Set<ColumnId> trimmed, boolean oneRow) {
    static final CollectionChanges NONE = new CollectionChanges(false, Set.of(), Set.of(), false);

    public static CollectionChanges of(WritePlan write) {
        Set<ColumnId> grown = columnsOf(write, CollectionChanges::addsNewElement);
        return new CollectionChanges(
                write.kind() == WritePlan.Kind.UPDATE
                        && write.changes().stream()
                                .allMatch(
                                        change -> change.column().type().isMultiCell() && !change.rewritesCollection()),
                grown,
                columnsOf(
                        write,
                        change -> write.kind() != WritePlan.Kind.INSERT
                                && (!change.addsValue() || change.rewritesCollection())),
                !grown.isEmpty() && spellsOutItsRow(write));
    }

    private static Set<ColumnId> columnsOf(WritePlan write, Predicate<ColumnOperation> kind) {
        return write.changes().stream()
                .filter(kind)
                .map(change -> change.column().id())
                .collect(toSet());
    }

    /** The same literal again adds nothing to a set or a map. */
    private static boolean addsNewElement(ColumnOperation change) {
        CqlType type = change.column().type();
        if (!type.isCollection() || !change.addsValue() || change.rewritesCollection() || !type.isMultiCell()) {
            return false;
        }
        CompiledTerm element =
                change.part().isWhole() ? change.value() : change.part().element();
        return type instanceof ListType ? change.part().isWhole() : element != null && !element.isConstant();
    }

    private static boolean spellsOutItsRow(WritePlan write) {
        return Stream.concat(write.partitions().key().stream(), write.rows().prefix().stream())
                .allMatch(test -> test.candidates() instanceof ComparedValues.Listed listed
                        && listed.values().stream().allMatch(CompiledTerm::isConstant));
    }
}
