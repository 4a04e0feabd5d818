package keywright.data.generate;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.data.model.Recipe;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.columns.CodedColumn;
import org.apache.commons.rng.UniformRandomProvider;

/** The instances that a blueprint gives. Who belongs to whom is settled at once; a column is made when it is asked for. */
public final class InstanceRun implements Instances {
    private final Blueprint plan;
    private final GeneratorRun own;
    private final List<ParentChoice> choices;
    private final long[] times;
    private final Map<Identifier, Source> sources = new LinkedHashMap<>();
    private final Map<Identifier, CqlType> types = new LinkedHashMap<>();
    private final int[] kept;

    /** A column, as some rows of another. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Source(Function<CqlType, CodedColumn> column, int[] rows) {}

    /** @param parents gives the instances of each entity that the blueprint links to */
    public InstanceRun(Blueprint plan, Function<String, Instances> parents) {
        this.plan = plan;
        own = new GeneratorRun(plan.own());
        int size = plan.own().rows();
        own.requireMemory();
        choices = ParentChoice.of(plan.parents(), parents, size, own.random("the parents"));
        times = times(own.random("the times"));
        int[] all = IntStream.range(0, size).toArray();
        choices.forEach(choice -> choice.link().references().forEach(name -> inherit(choice, name)));
        plan.clock()
                .ifPresent(clock ->
                        offer(clock.name(), clock.type(), new Source(type -> own.clock(clock, type, times), all)));
        for (Recipe recipe : plan.own().columns()) {
            int[] rows = plan.identity().contains(recipe.name()) ? all.clone() : all;
            offer(recipe.name(), recipe.type(), new Source(type -> own.column(recipe.name(), type), rows));
        }
        for (ParentChoice choice : choices) {
            List<Identifier> renamed = choice.link().inParent(choice.link().references());
            choice.parents().types().keySet().stream()
                    .filter(name -> !renamed.contains(name))
                    .forEach(name -> inherit(choice, name));
        }
        kept = plan.identity().isEmpty() ? all : makeDistinct(all);
    }

    private void inherit(ParentChoice choice, Identifier name) {
        Identifier theirs = choice.link().offered().getOrDefault(name, name);
        offer(
                name,
                requireNonNull(choice.parents().types().get(theirs)),
                new Source(type -> choice.parents().column(theirs, type), choice.chosen()));
    }

    private void offer(Identifier name, CqlType type, Source source) {
        types.putIfAbsent(name, type);
        sources.putIfAbsent(name, source);
    }

    /** Evenly over the span, or soon after a parent that gets its children within some time. */
    private long[] times(UniformRandomProvider random) {
        long start = plan.own().startMillis();
        double span = (double) plan.own().span().millis();
        Optional<ParentChoice> passing = choices.stream()
                .filter(choice -> choice.link().withinSeconds() * 1000 < span)
                .min(comparingDouble(choice -> choice.link().withinSeconds()));
        long[] written = new long[plan.own().rows()];
        if (passing.isEmpty()) {
            Arrays.setAll(
                    written, instance -> start + (long) (span * (instance + random.nextDouble()) / written.length));
            return written;
        }
        ParentChoice choice = passing.get();
        long[] born = IntStream.range(0, choice.parents().size())
                .mapToLong(parent ->
                        choice.parents().writtenAt(parent).orElse(start + (long) (span * random.nextDouble())))
                .toArray();
        Arrays.setAll(
                written,
                instance -> born[choice.chosen()[instance]]
                        + (long) (choice.link().withinSeconds() * 1000 * random.nextDouble()));
        return written;
    }

    private int[] makeDistinct(int[] all) {
        Optional<Recipe> clock = plan.clock().filter(time -> plan.identity().contains(time.name()));
        if (plan.serial().isPresent()) {
            int[] numbers = apartFrom(List.of(plan.serial().get())).serialNumbers();
            System.arraycopy(numbers, 0, source(plan.serial().get()).rows(), 0, numbers.length);
            return all;
        }
        if (clock.isPresent()) {
            apartFrom(List.of(clock.get().name()))
                    .delay(times, clock.get().type() == NativeType.DATE ? Values.MILLIS_PER_DAY : 1);
            return all;
        }
        int[] rows = source(plan.identity().get(plan.identity().size() - 1)).rows();
        List<Identifier> traded = columnsPickedBy(rows, plan.identity());
        List<Identifier> agreed = plan.parents().stream()
                .flatMap(link -> plan.parents().stream()
                        .filter(other -> !other.equals(link))
                        .flatMap(other -> link.sharedWith(other).stream()))
                .toList();
        List<int[]> values = traded.stream().map(name -> whole(name).codes()).toList();
        List<int[]> classes = choices.stream()
                .filter(choice -> choice.link().references().containsAll(traded))
                .flatMap(choice -> agreed.stream()
                        .flatMap(name ->
                                Stream.ofNullable(choice.link().offered().get(name)))
                        .map(name -> choice.parents().column(name).codes()))
                .toList();
        int offered = values.get(0).length;
        return apartFrom(traded)
                .trade(
                        rows,
                        DistinctIdentities.hashes(offered, values),
                        DistinctIdentities.hashes(offered, classes),
                        own.random("the trades"));
    }

    @SuppressWarnings("ReferenceEquality") // The columns of one parent share one array.
    private List<Identifier> columnsPickedBy(int[] rows, List<Identifier> among) {
        return among.stream().filter(name -> source(name).rows() == rows).toList();
    }

    private DistinctIdentities apartFrom(List<Identifier> changing) {
        return new DistinctIdentities(
                times.length,
                plan.identity().stream()
                        .filter(name -> !changing.contains(name))
                        .map(name -> whole(name).codesOf(source(name).rows()))
                        .toList());
    }

    private Source source(Identifier name) {
        return requireNonNull(sources.get(name));
    }

    private CodedColumn whole(Identifier name) {
        return source(name).column().apply(requireNonNull(types.get(name)));
    }

    @Override
    public int size() {
        return kept.length;
    }

    @Override
    public Map<Identifier, CqlType> types() {
        return Collections.unmodifiableMap(types);
    }

    @Override
    public CodedColumn column(Identifier name, CqlType type) {
        Source source = source(name);
        return Instances.pick(
                source.column().apply(type),
                Arrays.stream(kept).map(instance -> source.rows()[instance]).toArray());
    }

    @Override
    public OptionalLong writtenAt(int instance) {
        return OptionalLong.of(times[kept[instance]]);
    }
}
