package keywright.data.generate;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.data.model.Recipe;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.MapType;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;

/** The rows that a table gets from some instances: a share of them, and perhaps several rows for each. */
public final class HeldInstances implements Instances {
    /** A fan-out stops here, and leaves the later instances out. */
    private static final int MOST_FANNED_OUT = 500_000;

    private final Instances own;
    private final int[] instances;
    private final Map<Identifier, CqlType> types;
    private final Map<Identifier, Function<CqlType, CodedColumn>> added = new HashMap<>();

    private HeldInstances(Instances own, int[] instances) {
        this.own = own;
        this.instances = instances;
        types = new LinkedHashMap<>(own.types());
    }

    /**
     * One row for some instances.
     *
     * @param share of all instances, taken evenly
     * @param latest the share of them that are young enough to be there still
     */
    public static HeldInstances of(Instances all, double share, double latest) {
        long[] times = IntStream.range(0, all.size())
                .mapToLong(instance -> all.writtenAt(instance).orElse(0))
                .toArray();
        long oldest = Arrays.stream(times)
                .sorted()
                .skip(Math.round(times.length * (1 - latest)))
                .findFirst()
                .orElse(Long.MAX_VALUE);
        return new HeldInstances(
                all,
                IntStream.range(0, times.length)
                        .filter(instance -> times[instance] >= oldest && timesFor(instance, share) > 0)
                        .toArray());
    }

    /** Whole numbers that average out at a fraction. */
    private static int timesFor(int instance, double average) {
        return (int) Math.min(MOST_FANNED_OUT, Math.floor((instance + 1) * average) - Math.floor(instance * average));
    }

    /** So many rows for each, on average, which a column tells apart if one is given. */
    public HeldInstances repeated(double times, Optional<Recipe> apart) {
        int[][] pairs = fanned(instance -> IntStream.range(0, timesFor(instance, times)));
        HeldInstances rows = new HeldInstances(own, pairs[0]);
        apart.ifPresent(recipe -> rows.add(recipe.name(), recipe.type(), type -> {
            MadeUpValues values = new MadeUpValues(recipe, 0, 0);
            return CodedColumn.mapped(
                    pairs[1], (int) Math.min(MOST_FANNED_OUT, Math.ceil(times)), number -> values.of(number, type));
        }));
        return rows;
    }

    /** A row for each of some other instances that agrees with it: ours in some columns, and theirs in others. */
    public HeldInstances forEach(Instances others, List<Identifier> ours, List<Identifier> theirs) {
        List<List<Bytes>> keys = own.valuesOf(ours);
        List<List<Bytes>> theirKeys = others.valuesOf(theirs);
        Map<List<Bytes>, int[]> matches = ParentChoice.grouped(others.size(), theirKeys::get);
        int[][] pairs = fanned(instance -> Arrays.stream(matches.getOrDefault(keys.get(instance), new int[0])));
        HeldInstances rows = new HeldInstances(own, pairs[0]);
        others.types().forEach((name, natural) -> {
            if (!own.types().containsKey(name)) {
                rows.add(name, natural, type -> Instances.pick(others.column(name, type), pairs[1]));
            }
        });
        return rows;
    }

    /** A row for each element of a collection, or each key of a map, which is put in a column of its type. */
    public HeldInstances forEachElement(Identifier collection, Optional<Recipe> holder) {
        CqlType whole = own.types().get(collection);
        if (whole == null || !whole.isCollection()) {
            return this;
        }
        CodedColumn values = own.column(collection);
        IntFunction<List<Bytes>> elements = instance -> Optional.ofNullable(values.value(instance))
                .map(value -> whole instanceof MapType
                        ? CompositeValues.entries(value).stream()
                                .map(Map.Entry::getKey)
                                .toList()
                        : CompositeValues.elements(value))
                .orElse(List.of());
        int[][] pairs =
                fanned(instance -> IntStream.range(0, elements.apply(instance).size()));
        HeldInstances rows = new HeldInstances(own, pairs[0]);
        holder.ifPresent(recipe -> rows.add(recipe.name(), recipe.type(), type -> {
            MadeUpValues standIns = new MadeUpValues(recipe, 0, 0);
            return CodedColumn.mapped(IntStream.range(0, rows.size()).toArray(), rows.size(), row -> {
                Bytes element = elements.apply(pairs[0][row]).get(pairs[1][row]);
                return type.equals(whole.innerTypes().get(0)) ? element : standIns.of(element.hashCode(), type);
            });
        }));
        return rows;
    }

    /** For each row, its instance and its partner. */
    private int[][] fanned(IntFunction<IntStream> partners) {
        IntArrayList ours = new IntArrayList();
        IntArrayList theirs = new IntArrayList();
        for (int place = 0; place < instances.length && ours.size() < MOST_FANNED_OUT; place++) {
            int instance = instances[place];
            partners.apply(instance).forEach(partner -> {
                ours.add(instance);
                theirs.add(partner);
            });
        }
        return new int[][] {ours.toIntArray(), theirs.toIntArray()};
    }

    private void add(Identifier name, CqlType natural, Function<CqlType, CodedColumn> column) {
        types.put(name, natural);
        added.put(name, column);
    }

    @Override
    public int size() {
        return instances.length;
    }

    @Override
    public Map<Identifier, CqlType> types() {
        return Collections.unmodifiableMap(types);
    }

    @Override
    public CodedColumn column(Identifier name, CqlType type) {
        Function<CqlType, CodedColumn> extra = added.get(name);
        return extra != null ? extra.apply(type) : Instances.pick(own.column(name, type), instances);
    }
}
