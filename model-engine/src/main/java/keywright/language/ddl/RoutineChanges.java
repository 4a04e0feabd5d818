package keywright.language.ddl;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.language.cql.NameResolver;
import keywright.language.cql.TypeResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.Term;
import keywright.language.cql.tree.TypeName;
import keywright.language.cql.tree.TypedName;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.TermCompiler;
import keywright.language.schema.Column;
import keywright.language.schema.Keyspace;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Routine;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.schema.TypeShapes;
import keywright.language.schema.UserAggregate;
import keywright.language.schema.UserFunction;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** CREATE and DROP of functions and aggregates. A function's body is never compiled, so a mistake in it goes unseen. */
final class RoutineChanges {
    private final NameResolver scope;

    RoutineChanges(NameResolver scope) {
        this.scope = scope;
    }

    Schema create(SchemaChange.CreateFunction create) {
        Keyspace keyspace = scope.keyspaceOf(create.name());
        if (!create.code().language().equalsIgnoreCase("java")) {
            throw new Refusal(
                    ErrorCode.NOT_SUPPORTED,
                    "Cassandra 5.0 runs functions written in Java only, not in "
                            + create.code().language() + ".",
                    "");
        }
        Set<Identifier> names = new HashSet<>();
        List<UserFunction.Parameter> parameters = new ArrayList<>();
        for (TypedName parameter : create.parameters()) {
            if (!names.add(parameter.name().identifier())) {
                throw new Refusal(
                        ErrorCode.DUPLICATE_NAME,
                        parameter.name().span(),
                        "Two parameters are named " + parameter.name() + ".",
                        "");
            }
            parameters.add(new UserFunction.Parameter(parameter.name().identifier(), type(parameter.type(), keyspace)));
        }
        UserFunction function = new UserFunction(
                create.name().identifier(), parameters, type(create.returnType(), keyspace), create.code());
        return put(keyspace, function, create.ifPresent());
    }

    Schema create(SchemaChange.CreateAggregate create) {
        Keyspace keyspace = scope.keyspaceOf(create.name());
        SchemaChange.CreateAggregate.Fold fold = create.fold();
        List<CqlType> parameters = types(create.parameters(), keyspace);
        CqlType state = type(fold.stateType(), keyspace);
        UserFunction step = function(
                keyspace,
                fold.stateFunction(),
                Stream.concat(Stream.of(state), parameters.stream()).toList());
        if (!step.returnType().equals(state)) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_DEFINITION,
                    fold.stateFunction().span(),
                    step.signature() + " must return the state's type, " + state + ".",
                    "");
        }
        UserFunction last =
                fold.finalFunction() == null ? null : function(keyspace, fold.finalFunction(), List.of(state));
        String initialState = fold.initialState() == null ? null : literal(fold.initialState(), state, keyspace);
        if (initialState == null && !step.code().calledOnNull()) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_DEFINITION,
                    step.signature() + " is not called on null, so the aggregate needs an INITCOND.",
                    "");
        }
        UserAggregate aggregate = new UserAggregate(
                create.name().identifier(),
                parameters,
                last == null ? state : last.returnType(),
                new UserAggregate.Fold(step.name(), state, last == null ? null : last.name(), initialState));
        return put(keyspace, aggregate, create.ifPresent());
    }

    Schema drop(SchemaChange.Drop drop, Keyspace keyspace) {
        boolean aggregate = drop.kind() == SchemaChange.Drop.Kind.AGGREGATE;
        List<Routine> overloads = keyspace.routines(drop.name().identifier());
        if (drop.signature() == null && overloads.size() > 1) {
            throw new Refusal(
                    ErrorCode.AMBIGUOUS_TYPE,
                    drop.name().span(),
                    drop.name() + " has several overloads.",
                    "Name one by its types, such as " + overloads.get(0).signature() + ".");
        }
        List<CqlType> signature = drop.signature() == null ? null : types(drop.signature(), keyspace);
        Optional<Routine> found = overloads.stream()
                .filter(routine -> (routine instanceof UserAggregate) == aggregate
                        && (signature == null || routine.takes(signature)))
                .findFirst();
        if (found.isEmpty()) {
            if (drop.ifExists()) {
                return scope.schema();
            }
            throw new Refusal(
                    ErrorCode.UNKNOWN_FUNCTION,
                    drop.name().span(),
                    "There is no such " + (aggregate ? "aggregate " : "function ") + drop.name() + ".",
                    "");
        }
        if (found.get() instanceof UserFunction function) {
            requireUnused(function, keyspace);
        }
        return scope.schema()
                .with(keyspace.withRoutines(keyspace.routines().stream()
                        .filter(routine -> !routine.equals(found.get()))
                        .toList()));
    }

    private static void requireUnused(UserFunction function, Keyspace keyspace) {
        for (Routine routine : keyspace.routines()) {
            if (routine instanceof UserAggregate aggregate && aggregate.calls(function)) {
                throw new Refusal(
                        ErrorCode.OBJECT_IN_USE,
                        "The aggregate " + aggregate.signature() + " calls " + function.signature() + ".",
                        "Drop it first.");
            }
        }
        for (Table table : keyspace.tables()) {
            for (Column column : table.columns()) {
                if (function.masks(column)) {
                    throw new Refusal(
                            ErrorCode.OBJECT_IN_USE,
                            function.signature() + " masks " + table.name() + "." + column.name() + ".",
                            "Drop the mask first.");
                }
            }
        }
    }

    private Schema put(Keyspace keyspace, Routine routine, SchemaChange.IfPresent ifPresent) {
        if (ifPresent.replace() && ifPresent.keep()) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_DEFINITION,
                    "OR REPLACE and IF NOT EXISTS contradict each other.",
                    "Keep one.");
        }
        if (routine.name().text().chars().anyMatch(character -> "/[]".indexOf(character) >= 0)) {
            throw new Refusal(ErrorCode.INVALID_NAME, "A function's name cannot hold a slash or a square bracket.", "");
        }
        Optional<Routine> present = find(keyspace, routine.name(), routine.parameterTypes());
        if (present.isPresent()) {
            Routine old = present.get();
            if (old.getClass() != routine.getClass()) {
                throw new Refusal(
                        ErrorCode.DUPLICATE_NAME,
                        "A function and an aggregate cannot both be " + old.signature() + ".",
                        "Choose another name.");
            }
            if (ifPresent.keep()) {
                return scope.schema();
            }
            if (!ifPresent.replace()) {
                throw new Refusal(
                        ErrorCode.DUPLICATE_NAME,
                        "There is already " + old.signature() + ".",
                        "Write CREATE OR REPLACE to change it.");
            }
            checkReplacement(old, routine);
        }
        return scope.schema().with(keyspace.withRoutine(routine));
    }

    private static void checkReplacement(Routine old, Routine replacement) {
        if (!TypeCompatibility.sortsLike(replacement.returnType(), old.returnType())) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_DEFINITION,
                    "A replacement for " + old.signature() + " must still return " + old.returnType() + ".",
                    "Drop it first.");
        }
        if (old instanceof UserFunction before
                && replacement instanceof UserFunction after
                && before.code().calledOnNull() != after.code().calledOnNull()) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_DEFINITION,
                    "A replacement for " + old.signature() + " must treat null input as it does.",
                    "Drop it first.");
        }
    }

    private static Optional<Routine> find(Keyspace keyspace, Identifier name, List<CqlType> parameters) {
        return keyspace.routines(name).stream()
                .filter(routine -> routine.takes(parameters))
                .findFirst();
    }

    private static UserFunction function(Keyspace keyspace, Name name, List<CqlType> parameters) {
        if (find(keyspace, name.identifier(), parameters).orElse(null) instanceof UserFunction function) {
            return function;
        }
        String types = parameters.stream().map(CqlType::toString).collect(joining(", ", "(", ")"));
        throw new Refusal(
                ErrorCode.UNKNOWN_FUNCTION,
                name.span(),
                "There is no function " + name + types + ".",
                "Create it first.");
    }

    private @Nullable String literal(Term term, CqlType type, Keyspace keyspace) {
        // The term compiler needs a table, and an initial condition belongs to none.
        Table none = new Table(new TableId(0), keyspace.name(), keyspace.name(), List.of(), PrimaryKey.NONE);
        CompiledTerm value = new TermCompiler(scope.schema(), none).value(term, "INITCOND", type.freeze());
        if (!value.isConstant()) {
            throw new Refusal(ErrorCode.INVALID_FUNCTION_DEFINITION, term.span(), "INITCOND must be a constant.", "");
        }
        return value.constant() == null ? null : type.literal(value.constant());
    }

    private static List<CqlType> types(List<TypeName> names, Keyspace keyspace) {
        return names.stream().map(name -> type(name, keyspace)).toList();
    }

    private static CqlType type(TypeName name, Keyspace keyspace) {
        CqlType type = TypeResolver.resolve(name, keyspace);
        if (!TypeShapes.thawed(type).equals(type)) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_DEFINITION,
                    name.span(),
                    "A function takes and returns whole values, so its types are never marked frozen.",
                    "Leave out frozen<>.");
        }
        return type;
    }
}
