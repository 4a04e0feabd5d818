package keywright.data.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.PermutationSampler;

/** Which instance of one parent each child belongs to. Children are dealt out and not drawn, so the facts hold exactly. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ParentChoice(Blueprint.Link link, Instances parents, int[] chosen) {
    /** A choice for each link. A parent that an earlier one has ancestors in common with is chosen among theirs. */
    static List<ParentChoice> of(
            List<Blueprint.Link> links,
            Function<String, Instances> instances,
            int children,
            UniformRandomProvider random) {
        List<ParentChoice> choices = new ArrayList<>();
        for (Blueprint.Link link : links) {
            Instances parents = instances.apply(link.entity());
            int[] usable = usable(link, parents, links.subList(choices.size() + 1, links.size()), instances);
            double[] weights = weights(link, usable.length, children);
            int[] chosen = choices.stream()
                    .filter(earlier -> !earlier.link.sharedWith(link).isEmpty())
                    .findFirst()
                    .map(earlier -> earlier.agreeing(link, parents, usable, weights, random))
                    .orElseGet(() -> dealt(children, usable, weights, link.most(), random));
            choices.add(new ParentChoice(link, parents, chosen));
        }
        return choices;
    }

    /** The parents that agree with some instance of each later link, as a channel does whose tenant has a user. */
    private static int[] usable(
            Blueprint.Link link, Instances parents, List<Blueprint.Link> later, Function<String, Instances> instances) {
        int[] usable = IntStream.range(0, parents.size()).toArray();
        for (Blueprint.Link other : later) {
            List<Identifier> shared = link.sharedWith(other);
            if (!shared.isEmpty()) {
                Set<List<Bytes>> theirs =
                        new HashSet<>(instances.apply(other.entity()).valuesOf(other.inParent(shared)));
                List<List<Bytes>> ours = parents.valuesOf(link.inParent(shared));
                int[] fewer = Arrays.stream(usable)
                        .filter(parent -> theirs.contains(ours.get(parent)))
                        .toArray();
                usable = fewer.length > 0 ? fewer : usable;
            }
        }
        return usable;
    }

    /** The busiest parent's children, and then those of evenly spaced ranks, scaled so that they add up. */
    private static double[] weights(Blueprint.Link link, int parents, int children) {
        double[] weights = new double[parents];
        double step =
                link.others().stream().mapToDouble(Blueprint.Band::parents).sum() / parents;
        int band = 0;
        double bandEnd = link.others().get(0).parents();
        for (int rank = 1; rank < parents; rank++) {
            while ((rank + 0.5) * step > bandEnd && band + 1 < link.others().size()) {
                bandEnd += link.others().get(++band).parents();
            }
            weights[rank] = Math.max(Double.MIN_NORMAL, link.others().get(band).children());
        }
        double scale = Math.max(0, children - link.most())
                / Math.max(Double.MIN_NORMAL, Arrays.stream(weights).sum());
        Arrays.setAll(weights, rank -> rank == 0 ? link.most() : weights[rank] * scale);
        return weights;
    }

    private int[] agreeing(
            Blueprint.Link next, Instances candidates, int[] usable, double[] weights, UniformRandomProvider random) {
        List<Identifier> shared = link.sharedWith(next);
        List<List<Bytes>> ours = parents.valuesOf(link.inParent(shared));
        List<List<Bytes>> theirs = candidates.valuesOf(next.inParent(shared));
        Map<List<Bytes>, int[]> ranks = grouped(usable.length, rank -> theirs.get(usable[rank]));
        int[] all = IntStream.range(0, usable.length).toArray();
        int[] agreed = new int[chosen.length];
        grouped(chosen.length, child -> ours.get(chosen[child])).forEach((ancestor, children) -> {
            int[] among = ranks.getOrDefault(ancestor, all);
            int[] dealt = dealt(
                    children.length,
                    Arrays.stream(among).map(rank -> usable[rank]).toArray(),
                    Arrays.stream(among)
                            .mapToDouble(rank -> Math.max(Double.MIN_NORMAL, weights[rank]))
                            .toArray(),
                    next.most(),
                    random);
            IntStream.range(0, children.length).forEach(place -> agreed[children[place]] = dealt[place]);
        });
        return agreed;
    }

    /** The numbers below a count, by their keys, in the order in which the keys come up. */
    static Map<List<Bytes>, int[]> grouped(int count, IntFunction<List<Bytes>> key) {
        Map<List<Bytes>, IntStream.Builder> members = new LinkedHashMap<>();
        IntStream.range(0, count)
                .forEach(place -> members.computeIfAbsent(key.apply(place), none -> IntStream.builder())
                        .add(place));
        Map<List<Bytes>, int[]> groups = new LinkedHashMap<>();
        members.forEach((value, places) -> groups.put(value, places.build().toArray()));
        return groups;
    }

    /** Each parent gets its weight's share. What would pass the most goes to the next, while any has room. */
    private static int[] dealt(int children, int[] parents, double[] weights, int most, UniformRandomProvider random) {
        int[] chosen = new int[children];
        int[] counts = new int[parents.length];
        double total = Arrays.stream(weights).sum();
        double due = 0;
        int next = 0;
        for (int rank = 0; rank < parents.length; rank++) {
            due += weights[rank] / total * children;
            for (; next < Math.min(children, Math.round(due)) && counts[rank] < most; counts[rank]++) {
                chosen[next++] = parents[rank];
            }
        }
        int ceiling = Math.max(most, (children - 1) / parents.length + 1);
        for (int rank = 0; next < children; rank++) {
            for (; next < children && counts[rank] < ceiling; counts[rank]++) {
                chosen[next++] = parents[rank];
            }
        }
        PermutationSampler.shuffle(random, chosen);
        return chosen;
    }
}
