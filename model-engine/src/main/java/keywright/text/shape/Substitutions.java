package keywright.text.shape;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import keywright.language.cql.tree.Assignment;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Precondition;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Target;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.Span;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Finds the parts of a statement that its shape spells differently. */
final class Substitutions {
    private static final String MARKER = "?";
    private static final Map<Term.Constant.Kind, String> OPERAND_TYPES = Map.of(
            Term.Constant.Kind.INTEGER, "int", Term.Constant.Kind.FLOAT, "double", Term.Constant.Kind.STRING, "text");

    /** What stands for a stretch of the statement in {@link StatementShape#cql} and in {@link StatementShape#key}. */
    record Substitution(Span span, String inCql, String inKey) {}

    private final List<Substitution> found = new ArrayList<>();

    private Substitutions(QualifiedName table, @Nullable Identifier keyspace) {
        String name = table.keyspace() == null && keyspace != null ? keyspace + "." + table : table.toString();
        found.add(new Substitution(table.span(), name, name));
    }

    static List<Substitution> of(Select select, @Nullable Identifier keyspace) {
        Substitutions all = new Substitutions(select.table(), keyspace);
        select.projection().selectors().forEach(selector -> all.selector(selector.term()));
        select.where().forEach(all::relation);
        select.groupBy().forEach(all::selector);
        select.orderBy().forEach(ordering -> all.value(ordering.nearestTo()));
        all.amount(select.limits().perPartition());
        all.amount(select.limits().total());
        return all.inOrder();
    }

    static List<Substitution> of(Modification write, @Nullable Identifier keyspace) {
        Substitutions all = new Substitutions(write.table(), keyspace);
        if (write instanceof Modification.Insert insert) {
            insert.values().forEach(all::value);
        } else if (write instanceof Modification.InsertJson insert) {
            all.value(insert.json());
        } else if (write instanceof Modification.Update update) {
            update.assignments().forEach(all::assignment);
            update.where().forEach(all::relation);
        } else if (write instanceof Modification.Delete delete) {
            delete.targets().forEach(all::target);
            delete.where().forEach(all::relation);
        }
        all.value(write.using().timestamp());
        all.amount(write.using().ttl());
        if (write.precondition() instanceof Precondition.Holds holds) {
            for (Precondition.Condition condition : holds.conditions()) {
                all.target(condition.target());
                all.compared(condition.operator(), condition.value());
            }
        }
        return all.inOrder();
    }

    private List<Substitution> inOrder() {
        found.sort(comparingInt(substitution -> substitution.span().start()));
        return found;
    }

    private void assignment(Assignment assignment) {
        // In "n = n -1" the sign of the number is the only operator.
        if (assignment.kind() == Assignment.Kind.ADD
                && assignment.value() instanceof Term.Constant step
                && step.text().startsWith("-")) {
            String sum = "%1$s = %1$s + ?".formatted(assignment.target().column());
            found.add(new Substitution(assignment.span(), sum, sum));
        } else {
            target(assignment.target());
            value(assignment.value());
        }
    }

    private void target(Target target) {
        if (target instanceof Target.Element element) {
            value(element.key());
        }
    }

    private void relation(Relation relation) {
        if (relation instanceof Relation.OnColumn test) {
            compared(test.operator(), test.value());
        } else if (relation instanceof Relation.OnEntry test) {
            value(test.key());
            compared(test.operator(), test.value());
        } else if (relation instanceof Relation.OnTuple test) {
            compared(test.operator(), test.value());
        } else if (relation instanceof Relation.OnToken test) {
            compared(test.operator(), test.value());
        } else if (relation instanceof Relation.IndexExpression test) {
            value(test.value());
        }
    }

    private void compared(Operator operator, Term value) {
        if (operator == Operator.IN && value instanceof Term.ListLiteral list) {
            String markers = list.elements().stream().map(unused -> MARKER).collect(joining(", ", "(", ")"));
            found.add(new Substitution(list.span(), markers, MARKER));
        } else {
            value(value);
        }
    }

    /** The whole term becomes one marker, since a marker inside a call or a collection may have no type, or no place. */
    private void value(@Nullable Term term) {
        if (term instanceof Term.BindMarker marker) {
            found.add(new Substitution(marker.span(), marker.name() == null ? MARKER : ":" + marker.name(), MARKER));
        } else if (term != null && holdsConstant(term)) {
            found.add(new Substitution(term.span(), MARKER, MARKER));
        }
    }

    private void amount(@Nullable Term term) {
        if (term instanceof Term.Constant constant) {
            found.add(new Substitution(constant.span(), constant.text(), MARKER));
        } else {
            value(term);
        }
    }

    /** A duration stays, since there it is the width of a group. */
    private void selector(Term term) {
        if (term instanceof Term.Constant constant && constant.kind() == Term.Constant.Kind.DURATION) {
            return;
        }
        boolean isLiteral = term instanceof Term.Constant || (term instanceof Term.Composite && !readsRow(term));
        if (isLiteral || term instanceof Term.BindMarker) {
            value(term);
        } else {
            parts(term).forEach(term instanceof Term.Arithmetic ? this::operand : this::selector);
        }
    }

    /** An operator takes several types, so a marker beside it needs the type that the constant showed. */
    private void operand(Term term) {
        String type = term instanceof Term.Constant constant ? OPERAND_TYPES.get(constant.kind()) : null;
        if (type == null) {
            selector(term);
        } else {
            found.add(new Substitution(term.span(), "(" + type + ")" + MARKER, "( " + type + " ) " + MARKER));
        }
    }

    private static boolean holdsConstant(Term term) {
        return term instanceof Term.Constant || parts(term).anyMatch(Substitutions::holdsConstant);
    }

    private static boolean readsRow(Term term) {
        return term instanceof Term.Selection || parts(term).anyMatch(Substitutions::readsRow);
    }

    private static Stream<Term> parts(Term term) {
        if (term instanceof Term.ListLiteral list) {
            return list.elements().stream();
        } else if (term instanceof Term.SetLiteral set) {
            return set.elements().stream();
        } else if (term instanceof Term.TupleLiteral tuple) {
            return tuple.elements().stream();
        } else if (term instanceof Term.MapLiteral map) {
            return map.entries().stream().flatMap(entry -> Stream.of(entry.key(), entry.value()));
        } else if (term instanceof Term.UserTypeLiteral fields) {
            return fields.fields().stream().map(Term.UserTypeLiteral.Field::value);
        } else if (term instanceof Term.Call call) {
            return call.arguments().stream();
        } else if (term instanceof Term.TypeHint hint) {
            return Stream.of(hint.operand());
        } else if (term instanceof Term.Cast cast) {
            return Stream.of(cast.operand());
        } else if (term instanceof Term.Negation negation) {
            return Stream.of(negation.operand());
        } else if (term instanceof Term.Arithmetic arithmetic) {
            return Stream.of(arithmetic.left(), arithmetic.right());
        } else if (term instanceof Term.FieldOf field) {
            return Stream.of(field.owner());
        } else if (term instanceof Term.ElementOf element) {
            return Stream.of(element.collection(), element.key());
        } else if (term instanceof Term.SliceOf slice) {
            return Stream.of(slice.collection(), slice.from(), slice.to()).filter(Objects::nonNull);
        } else if (term instanceof Term.CellMetadata metadata) {
            return Stream.of(metadata.cell());
        }
        return Stream.empty();
    }
}
