package keywright.language.schema;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A table's compaction strategy and its options.
 *
 * @param options all but the class
 */
public record Compaction(Strategy strategy, Map<String, String> options) {
    private static final String PACKAGE = "org.apache.cassandra.db.compaction.";

    /** The strategies of Cassandra 5.0. */
    public enum Strategy {
        SIZE_TIERED("SizeTieredCompactionStrategy"),
        LEVELED("LeveledCompactionStrategy"),
        TIME_WINDOW("TimeWindowCompactionStrategy"),
        UNIFIED("UnifiedCompactionStrategy");

        private final String className;

        Strategy(String className) {
            this.className = className;
        }

        /** Its class, without the package. */
        @Override
        public String toString() {
            return className;
        }
    }

    public Compaction {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
    }

    public static Compaction of(Strategy strategy) {
        return new Compaction(strategy, Map.of());
    }

    /** Time-window compaction, with the window rounded down to whole minutes. */
    public static Compaction timeWindows(Duration window) {
        long minutes = Math.max(1, window.toMinutes());
        TimeUnit unit = Stream.of(TimeUnit.DAYS, TimeUnit.HOURS)
                .filter(larger -> minutes % larger.toMinutes(1) == 0)
                .findFirst()
                .orElse(TimeUnit.MINUTES);
        String size = String.valueOf(minutes / unit.toMinutes(1));
        return new Compaction(
                Strategy.TIME_WINDOW,
                Map.of(CompactionRules.WINDOW_UNIT, unit.name(), CompactionRules.WINDOW_SIZE, size));
    }

    static Compaction read(Map<String, String> written) {
        Map<String, String> options = new HashMap<>(written);
        Map<String, Strategy> strategies =
                Arrays.stream(Strategy.values()).collect(toMap(Strategy::toString, each -> each));
        String name = ClassOption.take(options, "compaction", PACKAGE, strategies.keySet());
        return new Compaction(requireNonNull(strategies.get(name)), options);
    }

    /** The span of time that each window covers, if the strategy has windows. */
    public Optional<Duration> window() {
        if (strategy != Strategy.TIME_WINDOW) {
            return Optional.empty();
        }
        TimeUnit unit = TimeUnit.valueOf(options.getOrDefault(CompactionRules.WINDOW_UNIT, "DAYS"));
        int size = Integer.parseInt(options.getOrDefault(CompactionRules.WINDOW_SIZE, "1"));
        return Optional.of(Duration.of(size, unit.toChronoUnit()));
    }

    /** The map that sets it in CQL. */
    public Map<String, String> entries() {
        Map<String, String> entries = new LinkedHashMap<>(Map.of("class", strategy.toString()));
        entries.putAll(options);
        return entries;
    }

    SortedMap<String, String> stored() {
        SortedMap<String, String> stored = new TreeMap<>(options);
        if (strategy != Strategy.UNIFIED) {
            stored.putIfAbsent(CompactionRules.MIN_THRESHOLD, "4");
            stored.putIfAbsent(CompactionRules.MAX_THRESHOLD, "32");
        }
        CompactionRules.check(strategy, stored);
        stored.put("class", PACKAGE + strategy);
        return stored;
    }
}
