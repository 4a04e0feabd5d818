package keywright.analysis.findings.workload;

import java.time.Duration;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keywright.engine.plan.WritePlan;

/** The writes of an application to one table, by their shapes. */
public final class TableWrites {
    /** Only a dump of sparse rows has more. Its later shapes are passed over, so that checking stays linear. */
    private static final int MOST_SHAPES = 200;

    private final Map<WriteShape, KeyIndex<String>> places = new LinkedHashMap<>();
    private final IntSummaryStatistics ttls = new IntSummaryStatistics();

    /**
     * Another write that may reach the same rows.
     *
     * @param place where a reader finds it, such as {@code queries.cql:12}
     */
    public record Peer(WriteShape shape, String place) {}

    TableWrites() {}

    void add(WritePlan write, WriteShape shape, String place) {
        if (places.size() < MOST_SHAPES || places.containsKey(shape)) {
            places.computeIfAbsent(shape, unused -> new KeyIndex<>()).add(KeyPattern.of(write), place);
        }
        if (!shape.deletes() && !shape.onlyStatic()) {
            WriteShape.ttlOf(write).ifPresent(ttls);
        }
    }

    public Set<WriteShape> shapes() {
        return Collections.unmodifiableSet(places.keySet());
    }

    public boolean has(WriteShape.Effect effect) {
        return places.keySet().stream().anyMatch(shape -> shape.effect() == effect);
    }

    /** One write for each of the wanted shapes that the literals of its key do not keep apart from these rows. */
    public Stream<Peer> reaching(List<KeyPattern> rows, Predicate<WriteShape> wanted) {
        return places.entrySet().stream()
                .filter(entry -> wanted.test(entry.getKey()))
                .flatMap(entry ->
                        entry.getValue().overlapping(rows).limit(1).map(place -> new Peer(entry.getKey(), place)));
    }

    /** The shortest of the known TTLs of its rows, where zero stands for none. */
    public Duration shortestTtl() {
        return Duration.ofSeconds(ttls.getCount() == 0 ? 0 : ttls.getMin());
    }

    public Duration longestTtl() {
        return Duration.ofSeconds(ttls.getCount() == 0 ? 0 : ttls.getMax());
    }
}
