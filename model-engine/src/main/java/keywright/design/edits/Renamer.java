package keywright.design.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.language.cql.Cql;
import keywright.language.cql.Lexeme;
import keywright.language.cql.tree.Assignment;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Precondition;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.cql.tree.Target;
import keywright.language.cql.tree.Term;
import keywright.language.cql.tree.TypeName;
import keywright.language.diagnostics.Span;
import keywright.language.schema.SchemaCql;
import keywright.language.types.CqlType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.text.splice.Splices;
import org.jspecify.annotations.Nullable;

/**
 * Carries new names of columns, user types and fields into a statement on one table. Whose field a name is depends on
 * the type of the place where it stands, so the walk carries types along; null is one that is unknown.
 */
final class Renamer {
    private static final Set<String> FROM_JSON = Set.of("from_json", "fromjson");

    private final String cql;
    private final NewNames names;
    private final Splices splices;

    /** Adds to the splices what has to change in the CQL. */
    Renamer(String cql, NewNames names, Splices splices) {
        this.cql = cql;
        this.names = names;
        this.splices = splices;
    }

    void statement(Statement statement) {
        if (statement instanceof Select select) {
            select.projection().selectors().forEach(selector -> term(selector.term(), null));
            select.where().forEach(this::relation);
            select.groupBy().forEach(group -> term(group, null));
            select.orderBy().forEach(ordering -> column(ordering.column()));
        } else if (statement instanceof Modification write) {
            write(write);
        }
    }

    private void write(Modification write) {
        if (write instanceof Modification.Insert insert) {
            insert(insert.columns(), insert.values());
        } else if (write instanceof Modification.InsertJson insert) {
            json(insert.json(), json -> new JsonKeys(json, names).ofRow());
        } else if (write instanceof Modification.Update update) {
            update.assignments().forEach(this::assignment);
            update.where().forEach(this::relation);
        } else if (write instanceof Modification.Delete delete) {
            delete.targets().forEach(this::target);
            delete.where().forEach(this::relation);
        }
        if (write.precondition() instanceof Precondition.Holds holds) {
            holds.conditions().forEach(test -> tested(target(test.target()), test.operator(), test.value()));
        }
    }

    private void insert(List<Name> columns, List<Term> values) {
        for (int index = 0; index < columns.size(); index++) {
            CqlType type = column(columns.get(index));
            if (index < values.size()) {
                term(values.get(index), type);
            }
        }
    }

    private void assignment(Assignment assignment) {
        term(assignment.value(), target(assignment.target()));
        if (assignment.kind() != Assignment.Kind.SET) {
            repetitionIn(assignment).forEach(this::column);
        }
    }

    /** The tree keeps no place for the second {@code c} of {@code c = c + 1}, so it is found among the tokens. */
    private Stream<Name> repetitionIn(Assignment assignment) {
        Name column = assignment.target().column();
        boolean prepends = assignment.kind() == Assignment.Kind.PREPEND;
        int start = prepends ? assignment.value().span().end() : column.span().end();
        int end = prepends ? assignment.span().end() : assignment.value().span().start();
        return Cql.lexemes(cql.substring(start, end)).stream()
                .filter(lexeme -> lexeme.kind() != Lexeme.Kind.SYMBOL && lexeme.kind() != Lexeme.Kind.COMMENT)
                .map(lexeme -> new Span(
                        start + lexeme.span().start(), start + lexeme.span().end(), 0, 0))
                .map(span -> new Name(column.identifier(), span));
    }

    private void relation(Relation relation) {
        if (relation instanceof Relation.OnColumn single) {
            tested(column(single.column()), single.operator(), single.value());
        } else if (relation instanceof Relation.OnEntry entry) {
            tested(element(column(entry.column()), entry.key()), entry.operator(), entry.value());
        } else if (relation instanceof Relation.OnTuple tuple) {
            tested(columns(tuple.columns()), tuple.operator(), tuple.value());
        } else if (relation instanceof Relation.OnToken token) {
            CqlType key = columns(token.columns());
            if (token.value() instanceof Term.Call call) {
                items(call.arguments(), key);
            }
        }
    }

    private void tested(@Nullable CqlType type, Operator operator, Term value) {
        if (operator == Operator.IN && value instanceof Term.ListLiteral candidates) {
            candidates.elements().forEach(candidate -> term(candidate, type));
        } else if (operator == Operator.CONTAINS) {
            term(value, ComponentTypes.value(type));
        } else {
            term(value, operator == Operator.CONTAINS_KEY ? ComponentTypes.item(type, 0) : type);
        }
    }

    private @Nullable CqlType target(Target target) {
        CqlType whole = column(target.column());
        if (target instanceof Target.Element part) {
            return element(whole, part.key());
        }
        return target instanceof Target.Field part ? field(whole, part.field()) : whole;
    }

    /** Gives the type of the term: its own if it reads the row, and else the one that is expected of it. */
    private @Nullable CqlType term(Term term, @Nullable CqlType expected) {
        if (term instanceof Term.Selection selection) {
            return selection(selection);
        } else if (term instanceof Term.TypeHint hint) {
            CqlType hinted = typeName(hint.type());
            return term(hint.operand(), hinted == null ? expected : hinted);
        } else if (term instanceof Term.Composite literal) {
            return literal(literal, expected);
        } else if (term instanceof Term.Call call) {
            call(call, expected);
        } else if (term instanceof Term.Arithmetic arithmetic) {
            term(arithmetic.left(), expected);
            term(arithmetic.right(), expected);
        } else if (term instanceof Term.Cast cast) {
            term(cast.operand(), null);
        } else if (term instanceof Term.Negation negation) {
            term(negation.operand(), null);
        }
        return expected;
    }

    private @Nullable CqlType selection(Term.Selection selection) {
        if (selection instanceof Term.ColumnValue value) {
            return column(new Name(value.column(), value.span()));
        } else if (selection instanceof Term.FieldOf part) {
            return field(term(part.owner(), null), part.field());
        } else if (selection instanceof Term.ElementOf part) {
            return element(term(part.collection(), null), part.key());
        } else if (selection instanceof Term.SliceOf slice) {
            CqlType collection = term(slice.collection(), null);
            Stream.of(slice.from(), slice.to()).filter(Objects::nonNull).forEach(bound -> element(collection, bound));
            return collection;
        } else if (selection instanceof Term.CellMetadata metadata) {
            term(metadata.cell(), null);
        }
        return null;
    }

    private @Nullable CqlType literal(Term.Composite literal, @Nullable CqlType type) {
        if (literal instanceof Term.ListLiteral list) {
            items(list.elements(), type);
        } else if (literal instanceof Term.SetLiteral set) {
            items(set.elements(), type);
        } else if (literal instanceof Term.TupleLiteral tuple) {
            boolean onlyParentheses = tuple.elements().size() == 1 && !(type instanceof TupleType);
            if (onlyParentheses) {
                return term(tuple.elements().get(0), type);
            }
            items(tuple.elements(), type);
        } else if (literal instanceof Term.MapLiteral map) {
            map.entries().forEach(entry -> term(entry.value(), element(type, entry.key())));
        } else if (literal instanceof Term.UserTypeLiteral user) {
            user.fields().forEach(field -> term(field.value(), field(type, field.name())));
        }
        return type;
    }

    private void items(List<Term> items, @Nullable CqlType whole) {
        for (int position = 0; position < items.size(); position++) {
            term(items.get(position), ComponentTypes.item(whole, position));
        }
    }

    private void call(Term.Call call, @Nullable CqlType expected) {
        for (Term argument : call.arguments()) {
            if (FROM_JSON.contains(call.function().identifier().text())) {
                json(argument, json -> new JsonKeys(json, names).ofValue(expected));
            }
            term(argument, null);
        }
    }

    private void json(Term term, UnaryOperator<String> renaming) {
        if (term instanceof Term.Constant json && json.kind() == Term.Constant.Kind.STRING) {
            String renamed = renaming.apply(json.text());
            if (!renamed.equals(json.text())) {
                splices.replace(json.span(), SchemaCql.string(renamed));
            }
        }
    }

    /** Gives the type if it is a user type. */
    private @Nullable CqlType typeName(TypeName written) {
        if (written instanceof TypeName.User user) {
            Optional<UserType> type = names.formerType(user.name().identifier());
            type.ifPresent(known -> splices.rename(user.name().name(), names.ofType(known)));
            return type.orElse(null);
        } else if (written instanceof TypeName.Frozen frozen) {
            return typeName(frozen.inner());
        }
        partsOf(written).forEach(this::typeName);
        return null;
    }

    private static List<TypeName> partsOf(TypeName written) {
        if (written instanceof TypeName.ListOf list) {
            return List.of(list.element());
        } else if (written instanceof TypeName.SetOf set) {
            return List.of(set.element());
        } else if (written instanceof TypeName.VectorOf vector) {
            return List.of(vector.element());
        } else if (written instanceof TypeName.MapOf map) {
            return List.of(map.key(), map.value());
        }
        return written instanceof TypeName.TupleOf tuple ? tuple.components() : List.of();
    }

    private @Nullable CqlType column(Name column) {
        splices.rename(column, names.ofColumn(column.identifier()));
        return names.typeOf(column.identifier());
    }

    private @Nullable CqlType columns(List<Name> columns) {
        List<CqlType> types = new ArrayList<>();
        columns.forEach(column -> Optional.ofNullable(column(column)).ifPresent(types::add));
        return types.size() == columns.size() ? new TupleType(types) : null;
    }

    private @Nullable CqlType field(@Nullable CqlType owner, Name field) {
        if (owner instanceof UserType user) {
            splices.rename(field, names.ofField(user, field.identifier()));
        }
        return ComponentTypes.field(owner, field.identifier());
    }

    private @Nullable CqlType element(@Nullable CqlType collection, Term key) {
        term(key, ComponentTypes.item(collection, 0));
        return ComponentTypes.value(collection);
    }
}
