package keywright.conformance.speed;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Seconds for some kinds of work at some sizes. Each work must be timed at every size, the smallest first. */
final class Timings {
    private final String unit;
    private final SortedSet<Integer> sizes = new TreeSet<>();
    private final Map<String, List<Double>> seconds = new LinkedHashMap<>();

    /** Takes what the sizes count, such as {@code Rows}. */
    Timings(String unit) {
        this.unit = unit;
    }

    void add(String work, int size, double taken) {
        sizes.add(size);
        seconds.computeIfAbsent(work, first -> new ArrayList<>()).add(taken);
    }

    /** As Markdown. */
    void print(PrintStream out) {
        out.println("\n| Seconds, by " + unit + " |" + cells(" %,d |", List.copyOf(sizes)));
        out.println("| --- |" + " ---: |".repeat(sizes.size()));
        seconds.forEach((work, times) -> out.println("| " + work + " |" + cells(" %.2f |", times)));
    }

    private static String cells(String format, List<? extends Number> numbers) {
        return numbers.stream()
                .map(number -> String.format(Locale.ROOT, format, number))
                .collect(joining());
    }
}
