package keywright.conformance.speed;

import static java.util.Comparator.comparingDouble;

import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Prints races as Markdown. A ratio is the peer's time over Keywright's. */
record RaceTables(List<Race> races, PrintStream out) {

    void print() {
        printKeys();
        printTrials();
        printFiles();
    }

    /** Each key, at the largest size. */
    private void printKeys() {
        int largest = races.stream().mapToInt(Race::records).max().orElseThrow();
        out.printf(
                Locale.ROOT, "%n| Data, %,d rows | Key | Partitions | Keywright, ms | DuckDB, ms | Ratio |%n", largest);
        out.println("| --- | --- | ---: | ---: | ---: | ---: |");
        for (Race race :
                races.stream().filter(each -> each.records() == largest).toList()) {
            for (Race.Heat heat : race.keys()) {
                out.printf(
                        Locale.ROOT,
                        "| %s | `%s` | %,d | %,.0f | %,.0f | %.1f |%n",
                        race.shape().name(),
                        heat.key(),
                        heat.partitions(),
                        heat.ours() * 1000,
                        heat.theirs() * 1000,
                        heat.ratio());
            }
        }
    }

    private void printTrials() {
        out.println("\n| Rows | Keys | Ratio, geometric mean | Lowest ratio |");
        out.println("| ---: | ---: | ---: | ---: |");
        for (int records : races.stream().map(Race::records).distinct().toList()) {
            List<Race.Heat> heats = races.stream()
                    .filter(race -> race.records() == records)
                    .flatMap(race -> race.keys().stream())
                    .toList();
            double meanLog = heats.stream()
                    .mapToDouble(heat -> Math.log(heat.ratio()))
                    .average()
                    .orElseThrow();
            double lowest =
                    Collections.min(heats, comparingDouble(Race.Heat::ratio)).ratio();
            out.printf(Locale.ROOT, "| %,d | %d | %.1f | %.1f |%n", records, heats.size(), Math.exp(meanLog), lowest);
        }
    }

    private void printFiles() {
        out.println("\n| Rows | Data | File | One key, s | Writer, s | Ratio | Four keys, s | DuckDB, s | Ratio |");
        out.println("| ---: | --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
        for (Race race : races) {
            String writer = race.writer().stream()
                    .mapToObj(seconds -> String.format(Locale.ROOT, "%.1f | %.1f", seconds, seconds / race.oneKey()))
                    .findFirst()
                    .orElse("|");
            out.printf(
                    Locale.ROOT,
                    "| %,d | %s | %s | %.1f | %s | %.1f | %.1f | %.1f |%n",
                    race.records(),
                    race.shape().name(),
                    race.size(),
                    race.oneKey(),
                    writer,
                    race.fourKeys(),
                    race.duckDb(),
                    race.duckDb() / race.fourKeys());
        }
    }
}
