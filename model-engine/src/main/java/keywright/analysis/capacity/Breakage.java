package keywright.analysis.capacity;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.forecast.TableForecast;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;
import keywright.storage.ByteSize;

/**
 * Something that fails before the horizon.
 *
 * @param day how long after launch
 * @param wayOut what to do about it, in a sentence
 * @param table the table to change
 * @param query the saved query to change, if one is to blame
 * @param ttl a TTL that would prevent it, if there is one
 */
public record Breakage(
        double day,
        Severity severity,
        String problem,
        String wayOut,
        Table table,
        Optional<String> query,
        Optional<Duration> ttl) {
    private static final double SECONDS_PER_DAY = 86_400;
    private static final double DAYS_PER_MONTH = 365.0 / 12;
    private static final int DAYS_COUNTED_SINGLY = 90;

    /** A TTL is offered with this much of the time to spare, since the nodes hold other data too. */
    private static final double TTL_MARGIN = 0.9;

    /** What fails in a datacenter. It is an error only where stated disks are sure to fill. */
    public static List<Breakage> of(DatacenterCapacity needs) {
        List<Breakage> found = new ArrayList<>();
        needs.overloadedOnDay().ifPresent(day -> found.add(overload(needs, day)));
        needs.fullOnDay().ifPresent(day -> found.add(fullDisks(needs, day)));
        return found;
    }

    private static Breakage overload(DatacenterCapacity needs, double day) {
        StatementLoad busiest = needs.busiest().orElseThrow();
        return new Breakage(
                day,
                Severity.WARNING,
                "The peak, " + Phrases.roughly(needs.peakOperations()) + " operations a second, is too much for "
                        + needs.name() + " with one node down.",
                "Grow to " + Amounts.count(needs.nodesForPeak(), "node") + ", or lighten the largest part: "
                        + busiest.name() + ".",
                busiest.table(),
                busiest.query(),
                Optional.empty());
    }

    private static Breakage fullDisks(DatacenterCapacity needs, double day) {
        NodeDisk disk = needs.disk().orElseThrow();
        TableDisk largest = disk.largestTable();
        long ttlDays = (long) (day * TTL_MARGIN - largest.secondsUntilPurged() / SECONDS_PER_DAY);
        Optional<Duration> ttl = Optional.of(Duration.ofDays(ttlDays))
                .filter(any -> ttlDays > 0 && !largest.table().hasCounters());
        return new Breakage(
                day,
                needs.datacenter().diskPerNode() != null && disk.isSureToFill() ? Severity.ERROR : Severity.WARNING,
                "Data fills " + Amounts.percent(disk.usableBytes() / disk.size()) + " of a disk in " + needs.name()
                        + (disk.isLimitedByCompaction()
                                ? ", and compaction needs the rest."
                                : ", which is the most allowed."),
                "Grow to " + needs.nodesForDiskInWords()
                        + ttl.map(kept -> ", or keep rows for " + Amounts.count(ttlDays, "day") + ".")
                                .orElse(", or store less in " + largest.table().name() + "."),
                largest.table(),
                Optional.empty(),
                ttl);
    }

    /** What a table's findings say will fail, where they tell when. */
    public static List<Breakage> of(Table table, TableForecast forecast, List<Finding> findings, Thresholds limits) {
        List<Breakage> found = new ArrayList<>();
        ByteSize limit = limits.size(Threshold.PARTITION_ERROR_MEGABYTES);
        for (Finding finding : findings.stream().filter(each -> !each.isNote()).toList()) {
            if (finding.rule() == Rule.LARGE_PARTITION) {
                forecast.growth()
                        .daysUntilLargestPasses(limit)
                        .ifPresent(day -> found.add(new Breakage(
                                day,
                                finding.severity(),
                                "The largest partition of " + table.name() + " passes " + limit + ".",
                                "Split it with a bucket or a shard in its key.",
                                table,
                                Optional.empty(),
                                Optional.empty())));
            } else if (finding.rule() == Rule.HOT_PARTITION) {
                found.add(new Breakage(
                        0,
                        finding.severity(),
                        "A partition of " + table.name() + " is hot.",
                        "Spread its traffic with a shard in its key.",
                        table,
                        Optional.empty(),
                        Optional.empty()));
            }
        }
        return found.stream().distinct().toList();
    }

    /** {@code At launch}, {@code After 3 hours}, {@code On day 12} or {@code In month 5}. */
    public String when() {
        String words = when(day);
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** The same in lower case, for any day. */
    public static String when(double day) {
        if (day * SECONDS_PER_DAY < 1) {
            return "at launch";
        }
        return day <= DAYS_COUNTED_SINGLY
                ? Phrases.when(day)
                : "in month " + Amounts.count((long) Math.ceil(day / DAYS_PER_MONTH));
    }
}
