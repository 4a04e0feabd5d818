package keywright.analysis.findings.workload;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import keywright.language.schema.ColumnId;

/**
 * Finds what was filed under a pattern that may reach the same rows as another, in a time that does not grow with the
 * number of patterns. Fill it first; any thread may then ask.
 */
public final class KeyIndex<T> {
    /** By the columns that their patterns spell out. */
    private final Map<Set<ColumnId>, Map<KeyPattern, T>> filed = new LinkedHashMap<>();

    private final Map<Comparison, Map<KeyPattern, T>> narrowed = new ConcurrentHashMap<>();

    private record Comparison(Set<ColumnId> filed, Set<ColumnId> asked) {}

    /** The first item under a pattern stands for all. */
    public void add(List<KeyPattern> patterns, T item) {
        patterns.forEach(pattern -> filed.computeIfAbsent(pattern.literals().keySet(), columns -> new LinkedHashMap<>())
                .putIfAbsent(pattern, item));
    }

    /** For each set of columns that filed patterns spell out, the first item that no literal keeps apart. */
    public Stream<T> overlapping(List<KeyPattern> patterns) {
        return patterns.stream()
                .flatMap(pattern -> filed.entrySet().stream().flatMap(group -> {
                    Comparison comparison =
                            new Comparison(group.getKey(), pattern.literals().keySet());
                    return Stream.ofNullable(
                            narrowed.computeIfAbsent(comparison, unused -> narrow(group.getValue(), comparison.asked()))
                                    .get(pattern.only(comparison.filed())));
                }));
    }

    private Map<KeyPattern, T> narrow(Map<KeyPattern, T> items, Set<ColumnId> columns) {
        Map<KeyPattern, T> byCommonColumns = new HashMap<>();
        items.forEach((pattern, item) -> byCommonColumns.putIfAbsent(pattern.only(columns), item));
        return byCommonColumns;
    }
}
