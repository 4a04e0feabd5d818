package keywright.advice.migration;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import keywright.language.schema.Column;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Mask;
import keywright.language.schema.Routine;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.UserAggregate;
import keywright.language.schema.UserFunction;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** The steps for one keyspace's functions and aggregates. */
final class RoutineSteps {
    private static final Mask HIDE_ALL = new Mask(new Identifier("mask_null"), true, List.of());

    private final Keyspace wanted;
    private final MigrationBuilder builder;

    RoutineSteps(Keyspace wanted, MigrationBuilder builder) {
        this.wanted = wanted;
        this.builder = builder;
    }

    void clear() {
        List<Routine> live = builder.keyspace(wanted.name()).routines();
        List<UserFunction> leaving = live.stream()
                .filter(routine -> routine instanceof UserFunction function && !isReplaceable(function))
                .map(UserFunction.class::cast)
                .toList();
        for (Routine routine : live) {
            if (routine instanceof UserAggregate aggregate
                    && (!isUnchanged(aggregate) || leaving.stream().anyMatch(aggregate::calls))) {
                drop(aggregate);
            }
        }
        for (UserFunction function : leaving) {
            if (find(wanted, function).isPresent()) {
                coverColumnsMaskedBy(function);
            }
            drop(function);
        }
    }

    void build() {
        wanted.routines().stream()
                .sorted(Comparator.comparing(routine -> routine instanceof UserAggregate))
                .forEach(this::build);
    }

    private void build(Routine routine) {
        Optional<Routine> live = find(builder.keyspace(wanted.name()), routine);
        if (live.isEmpty()) {
            builder.attempt("Create the " + title(routine) + ".", cql(routine));
        } else if (!cql(live.get()).equals(cql(routine))) {
            builder.attempt(
                    "Replace the " + title(routine) + ".", cql(routine).replaceFirst("CREATE", "CREATE OR REPLACE"));
        }
    }

    private void drop(Routine routine) {
        String why = find(wanted, routine).isPresent() ? ", to create it anew." : ".";
        builder.attempt(
                "Drop the " + title(routine) + why,
                "DROP " + kind(routine).toUpperCase(Locale.ROOT) + " " + wanted.name() + "." + routine.signature()
                        + ";");
    }

    /** A function cannot be dropped while it masks, and dropping the mask would show the values meanwhile. */
    private void coverColumnsMaskedBy(UserFunction function) {
        for (Table table : builder.keyspace(wanted.name()).tables()) {
            for (Column column : table.columns()) {
                if (!table.isView() && function.masks(column)) {
                    builder.attempt(
                            "Keep " + column.name() + " hidden while the function that masks it is replaced.",
                            ColumnSteps.remask(table, column.withMask(HIDE_ALL)));
                }
            }
        }
    }

    private boolean isReplaceable(UserFunction live) {
        return find(wanted, live).orElse(null) instanceof UserFunction function
                && function.code().calledOnNull() == live.code().calledOnNull()
                && keepsTypes(live, function);
    }

    private boolean isUnchanged(UserAggregate live) {
        return find(wanted, live)
                .filter(next -> cql(next).equals(cql(live)) && keepsTypes(live, next))
                .isPresent();
    }

    private static boolean keepsTypes(Routine live, Routine next) {
        List<CqlType> parameters = live.parameterTypes();
        return TypeEvolution.canBecome(live.returnType(), next.returnType())
                && IntStream.range(0, parameters.size())
                        .allMatch(i -> TypeEvolution.canBecome(
                                parameters.get(i), next.parameterTypes().get(i)));
    }

    private static Optional<Routine> find(Keyspace keyspace, Routine like) {
        return keyspace.routines(like.name()).stream()
                .filter(routine -> routine.signature().equals(like.signature()))
                .findFirst();
    }

    private String cql(Routine routine) {
        return SchemaCql.routine(wanted.name(), routine);
    }

    private String title(Routine routine) {
        return kind(routine) + " " + wanted.name() + "." + routine.signature();
    }

    private static String kind(Routine routine) {
        return routine instanceof UserAggregate ? "aggregate" : "function";
    }
}
