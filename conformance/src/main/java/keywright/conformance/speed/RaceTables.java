package keywright.conformance.speed;

import java.io.PrintStream;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** Prints races as Markdown. A ratio is the peer's time over Keywright's. */
record RaceTables(List<Race> races, PrintStream out) {

    void print() {
        printKeys();
        printMeans();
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

    /** The geometric means of each group of shapes, at each size. */
    private void printMeans() {
        out.println("\n| Rows | Shapes | Keys | A key, ratio to DuckDB | Lowest | One key, ratio to the writer | Lowest"
                + " | Four keys, ratio to DuckDB | Lowest |");
        out.println("| ---: | --- |" + " ---: |".repeat(7));
        for (int records : races.stream().map(Race::records).distinct().toList()) {
            for (ShapeGroup group : ShapeGroup.ALL) {
                List<Race> ofGroup = races.stream()
                        .filter(race ->
                                race.records() == records && group.shapes().contains(race.shape()))
                        .toList();
                if (!ofGroup.isEmpty()) {
                    printMeans(records, group, ofGroup);
                }
            }
        }
    }

    private void printMeans(int records, ShapeGroup group, List<Race> ofGroup) {
        List<Race.Heat> heats =
                ofGroup.stream().flatMap(race -> race.keys().stream()).toList();
        out.printf(
                Locale.ROOT,
                "| %,d | %s | %d | %s | %s | %s |%n",
                records,
                group.name(),
                heats.size(),
                meanAndLowest(heats.stream().mapToDouble(Race.Heat::ratio)),
                meanAndLowest(ofGroup.stream()
                        .flatMapToDouble(race -> race.writer().stream().map(seconds -> seconds / race.oneKey()))),
                meanAndLowest(ofGroup.stream().mapToDouble(Race::fourKeysRatio)));
    }

    /** Two cells, which are empty if there are no ratios. */
    private static String meanAndLowest(DoubleStream ratios) {
        DoubleSummaryStatistics logs = ratios.map(Math::log).summaryStatistics();
        return logs.getCount() == 0
                ? "|"
                : String.format(Locale.ROOT, "%.1f | %.1f", Math.exp(logs.getAverage()), Math.exp(logs.getMin()));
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
                    race.fourKeysRatio());
        }
    }
}
