package keywright.data.generate;

import java.util.List;
import java.util.Optional;
import keywright.data.model.Distribution;
import keywright.data.model.Distribution.Clock;
import keywright.data.model.Distribution.Normal;
import keywright.data.model.Distribution.Precision;
import keywright.data.model.Distribution.Sequence;
import keywright.data.model.Distribution.Uniform;
import keywright.data.model.Distribution.Weighted;
import keywright.data.model.Distribution.Zipf;
import keywright.data.model.Recipe;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.VectorType;

/** Guesses how a column's values are spread, from its name, its type and its place in the key. All are assumptions. */
public final class RecipeGuesser {
    private RecipeGuesser() {}

    /** A recipe for a column, which may depend on one of the earlier recipes. */
    public static Recipe suggest(Table table, Column column, List<Recipe> earlier) {
        Recipe recipe = byName(column).orElseGet(() -> byType(table, column));
        boolean identifies = isLastOfKey(table, column) && !(recipe.distribution() instanceof Clock);
        if (identifies && !isCategory(recipe) && column.type() != NativeType.BOOLEAN) {
            return recipe.withDistribution(table.hasCounters() ? new Zipf(10_000, 0.8, List.of()) : new Sequence(1));
        }
        if (column.isStatic() && !earlier.isEmpty()) {
            Distribution single = recipe.distribution() instanceof Clock ? recipe.distribution() : new Uniform(1);
            return recipe.withDistribution(single).dependingOn(earlier.get(0).name());
        }
        Optional<Recipe> tenant = earlier.stream()
                .filter(other -> NameHints.of(other.name()).names(Meaning.TENANT))
                .findFirst();
        return tenant.isPresent()
                        && NameHints.of(column.name()).names(Meaning.PERSON)
                        && !(recipe.distribution() instanceof Clock)
                ? recipe.withDistribution(new Zipf(50, 0.8, List.of()))
                        .dependingOn(tenant.get().name())
                : recipe;
    }

    private static boolean isLastOfKey(Table table, Column column) {
        List<ColumnId> key = table.key().columns();
        return !key.isEmpty() && key.get(key.size() - 1).equals(column.id());
    }

    private static boolean isCategory(Recipe recipe) {
        return recipe.distribution() instanceof Weighted;
    }

    private static Optional<Recipe> byName(Column column) {
        NameHints name = NameHints.of(column.name());
        CqlType type = column.type();
        boolean isText = type == NativeType.TEXT || type == NativeType.ASCII;
        if (type == NativeType.COUNTER || type == NativeType.BOOLEAN) {
            return Optional.empty();
        }
        if (name.names(Meaning.TENANT)) {
            return of(column, new Zipf(1000, 1, List.of()));
        }
        if (name.names(Meaning.PERSON)) {
            return of(column, new Zipf(10_000, 0.8, List.of()));
        }
        if (name.names(Meaning.MACHINE)) {
            return of(column, new Uniform(1000));
        }
        if (name.names(Meaning.COUNTRY)) {
            return of(column, new Zipf(200, 1, isText ? List.of("US", "IN", "BR", "DE", "GB", "JP") : List.of()));
        }
        if (name.names(Meaning.STATUS) && isText) {
            return of(column, Weighted.parse("ok=90, pending=7, failed=3"));
        }
        if (name.names(Meaning.CATEGORY)) {
            return of(column, new Uniform(16));
        }
        if (name.names(Meaning.PROSE) && !column.name().text().endsWith("id") && (isText || type == NativeType.BLOB)) {
            return of(column, new Sequence(1)).map(recipe -> recipe.withSize(120));
        }
        if (name.names(Meaning.INSTANT) && (isText || type == NativeType.BIGINT)) {
            return of(column, new Clock(Precision.MILLISECOND));
        }
        return Optional.empty();
    }

    private static Recipe byType(Table table, Column column) {
        boolean inKey = table.key().columns().contains(column.id());
        Distribution shared = inKey ? new Zipf(10_000, 0.8, List.of()) : new Uniform(1000);
        if (!(column.type() instanceof NativeType type)) {
            return recipe(column, shared);
        }
        boolean groupsRows = table.key().partition().contains(column.id())
                && !table.key().clustering().isEmpty();
        Distribution distribution = switch (type) {
            case TIMESTAMP, DATE, TIME -> new Clock(Precision.MILLISECOND);
            case TIMEUUID -> groupsRows ? shared : new Clock(Precision.MILLISECOND);
            case UUID -> inKey ? shared : new Sequence(1);
            case BOOLEAN -> Weighted.parse("true, false");
            case COUNTER -> Weighted.parse("1");
            case FLOAT, DOUBLE, DECIMAL -> new Normal(100, 20);
            case TINYINT -> new Uniform(100);
            default -> shared;
        };
        return recipe(column, distribution);
    }

    private static Optional<Recipe> of(Column column, Distribution distribution) {
        return Optional.of(recipe(column, distribution));
    }

    private static Recipe recipe(Column column, Distribution distribution) {
        return Recipe.of(column.name(), standalone(column.type()), distribution);
    }

    /** A dataset belongs to no keyspace, so a user type becomes the tuple of its fields, which has the same values. */
    private static CqlType standalone(CqlType type) {
        List<CqlType> inner =
                type.innerTypes().stream().map(RecipeGuesser::standalone).toList();
        if (type instanceof ListType list) {
            return new ListType(inner.get(0), list.frozen());
        }
        if (type instanceof SetType set) {
            return new SetType(inner.get(0), set.frozen());
        }
        if (type instanceof MapType map) {
            return new MapType(inner.get(0), inner.get(1), map.frozen());
        }
        if (type instanceof VectorType vector) {
            return new VectorType(inner.get(0), vector.dimension());
        }
        return inner.isEmpty() ? type : new TupleType(inner);
    }
}
