package keywright.text.log;

import static java.util.stream.Collectors.toMap;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** Counts runs in windows of time, in whatever order they come. The windows widen so that they stay few. */
final class RunTimes {
    private static final long NARROWEST_MILLIS = 10_000;
    private static final int MOST_WINDOWS = 360;

    private Map<Long, Long> windows = new HashMap<>();
    private long width = NARROWEST_MILLIS;
    private long count;

    void add(long millis) {
        count++;
        windows.merge(millis / width, 1L, Long::sum);
        while (windows.size() > MOST_WINDOWS) {
            width *= 2;
            windows = windows.entrySet().stream()
                    .collect(toMap(window -> window.getKey() / 2, Map.Entry::getValue, Long::sum, HashMap::new));
        }
    }

    long count() {
        return count;
    }

    /** The runs a second in the busiest window. */
    double peak() {
        return Collections.max(windows.values()) * 1000.0 / (double) width;
    }
}
