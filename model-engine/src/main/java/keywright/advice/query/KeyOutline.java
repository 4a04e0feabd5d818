package keywright.advice.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import keywright.data.dataset.Origin;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Direction;

/**
 * Derives the start of a key from reads: the columns that all of them name, as the partition key; then those that only
 * some name; then ranges and orders. The partition key may be empty, and nothing yet makes rows unique.
 */
public final class KeyOutline {
    private KeyOutline() {}

    /** Empty if no one key serves all of them, which never happens to a single read. */
    public static Optional<TrialKey> serving(List<AccessPattern> reads) {
        List<Origin> partition = shared(reads, AccessPattern::equal);
        if (partition.isEmpty() || reads.stream().anyMatch(AccessPattern::isOrdered)) {
            partition = shared(reads, AccessPattern::named);
        }
        if (partition.isEmpty() && reads.stream().anyMatch(read -> !read.named().isEmpty())) {
            return Optional.empty();
        }
        List<Origin> prefix = partition;
        return clustering(reads, prefix)
                .flatMap(parts -> directed(parts, reads))
                .map(clustering -> new TrialKey(prefix, clustering));
    }

    private static List<Origin> shared(List<AccessPattern> reads, Function<AccessPattern, List<Origin>> parts) {
        return parts.apply(reads.get(0)).stream()
                .filter(part ->
                        reads.stream().allMatch(read -> parts.apply(read).contains(part)))
                .toList();
    }

    /** Takes, again and again, a part that suits every read which still needs one. */
    private static Optional<List<Origin>> clustering(List<AccessPattern> reads, List<Origin> partition) {
        List<Origin> taken = new ArrayList<>(partition);
        while (true) {
            List<List<Origin>> wishes = reads.stream()
                    .map(read -> next(read, taken))
                    .filter(wish -> !wish.isEmpty())
                    .toList();
            if (wishes.isEmpty()) {
                return Optional.of(taken.subList(partition.size(), taken.size()));
            }
            Optional<Origin> agreed = wishes.get(0).stream()
                    .filter(part -> wishes.stream().allMatch(wish -> wish.contains(part)))
                    .findFirst();
            if (agreed.isEmpty()) {
                return Optional.empty();
            }
            taken.add(agreed.get());
        }
    }

    private static List<Origin> next(AccessPattern read, List<Origin> taken) {
        List<Origin> named =
                read.named().stream().filter(part -> !taken.contains(part)).toList();
        return named.isEmpty()
                ? read.sequence().stream()
                        .map(AccessPattern.Step::part)
                        .filter(part -> !taken.contains(part))
                        .limit(1)
                        .toList()
                : named;
    }

    /** A read with ORDER BY can take all its columns backwards. Where none cares, time runs newest first. */
    private static Optional<List<TrialKey.Ordered>> directed(List<Origin> parts, List<AccessPattern> reads) {
        Map<Origin, Direction> chosen = new HashMap<>();
        for (AccessPattern read : reads.stream()
                .sorted(Comparator.comparing(AccessPattern::isOrdered))
                .toList()) {
            if (!choose(read, direction -> direction, chosen)
                    && !(read.isOrdered() && choose(read, Direction::flipped, chosen))) {
                return Optional.empty();
            }
        }
        FedTable from = reads.get(0).read().from();
        return Optional.of(parts.stream()
                .map(part -> new TrialKey.Ordered(part, chosen.getOrDefault(part, usualDirection(part, from))))
                .toList());
    }

    private static boolean choose(AccessPattern read, UnaryOperator<Direction> turn, Map<Origin, Direction> chosen) {
        Map<Origin, Direction> wanted = new HashMap<>();
        read.sequence().forEach(step -> step.direction().map(turn).ifPresent(way -> wanted.put(step.part(), way)));
        boolean agrees = wanted.entrySet().stream()
                .allMatch(wish -> chosen.getOrDefault(wish.getKey(), wish.getValue()) == wish.getValue());
        if (agrees) {
            chosen.putAll(wanted);
        }
        return agrees;
    }

    private static Direction usualDirection(Origin part, FedTable from) {
        boolean time = from.column(part)
                .filter(column -> AccessPattern.tellsTime(column.type()))
                .isPresent();
        return from.key().clustering().stream()
                .filter(today -> today.origin().equals(part))
                .map(TrialKey.Ordered::direction)
                .findFirst()
                .orElse(time ? Direction.DESC : Direction.ASC);
    }
}
