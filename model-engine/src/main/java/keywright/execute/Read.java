package keywright.execute;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import keywright.diagnostics.Refusal;
import keywright.diagnostics.Span;
import keywright.plan.AccessPath;
import keywright.plan.Order;
import keywright.plan.ReadPlan;
import keywright.storage.Bytes;
import keywright.storage.store.PartitionSource;
import org.jspecify.annotations.Nullable;

/** A SELECT under way, which gives its result a page at a time. */
final class Read {
    /** How Cassandra pages through the rows of an aggregate when its client does not page. */
    private static final int INTERNAL_PAGE_SIZE = 10_000;

    private final Lookup lookup;
    private final ReadPlan plan;
    private final int pageSize;
    private final Span span;
    private final int limit;
    private final Meter meter;
    private final Lines lines;
    private @Nullable Iterator<Lines.Line> gathered;
    private long returned;

    /** A page size of 0 gives all in one page. */
    Read(Lookup lookup, PartitionSource source, Meter meter, int pageSize, Span span) {
        this.lookup = lookup;
        this.plan = lookup.plan();
        this.span = span;
        this.meter = meter;
        this.pageSize = plan.order() instanceof Order.Nearest ? 0 : pageSize;
        limit = plan.limit().evaluate(lookup.bindings());
        int perPartition = plan.distinct() ? 1 : plan.perPartitionLimit().evaluate(lookup.bindings());
        if (pageSize > 0 && (plan.aggregates() || !lookup.isVoid())) {
            plan.checkPageable();
        }
        int requestSize = this.pageSize == 0 && plan.aggregates() ? INTERNAL_PAGE_SIZE : this.pageSize;
        // A vector index reads only the rows that it finds, so the search that stands in for it is not counted.
        Meter ofScan = plan.order() instanceof Order.Nearest ? new Meter(lookup, false) : meter;
        Scan scan = new Scan(lookup, source, ofScan, requestSize);
        lines = new Lines(lookup, scan, asksAllPartitionsAtOnce() ? Math.min(perPartition, limit) : perPartition);
    }

    /** When the limit fits one page, each partition named by IN is asked for that many rows, and most are dropped. */
    private boolean asksAllPartitionsAtOnce() {
        return lookup.keys().size() > 1
                && !plan.aggregates()
                && !plan.sortsAcrossPartitions()
                && (pageSize == 0 || limit <= pageSize);
    }

    synchronized Outcome nextPage() {
        try {
            return page();
        } catch (Refusal refusal) {
            return new Outcome.Refused(refusal.diagnostic().orAt(span));
        }
    }

    /** Reads one page, which with paging off is all, only to learn its cost. */
    Cost drain() {
        readPage(unused -> {});
        return meter.cost(plan.access(), returned);
    }

    private Outcome.Rows page() {
        List<String> warnings = new ArrayList<>();
        lookup.blindSpot().ifPresent(warnings::add);
        aggregationWarning().filter(unused -> returned == 0).ifPresent(warnings::add);
        List<List<@Nullable Bytes>> rows = new ArrayList<>();
        boolean more = readPage(rows::add);
        meter.takeWarning().ifPresent(warnings::add);
        lookup.fetch().takeWarning().ifPresent(warnings::add);
        return new Outcome.Rows(
                plan.selection().columns(),
                Collections.unmodifiableList(rows),
                meter.cost(plan.access(), returned),
                List.copyOf(warnings),
                more ? this::nextPage : null);
    }

    /** Returns whether there may be more. */
    private boolean readPage(Consumer<List<@Nullable Bytes>> rows) {
        if (returned == 0) {
            gathered = gather();
        }
        boolean isOneTotal = plan.aggregates() && plan.grouping() == null;
        for (int inPage = 0; pageSize == 0 || inPage < pageSize; inPage++) {
            Lines.Line line = nextLine();
            if (line == null) {
                return false;
            }
            rows.accept(line.values());
            returned++;
            if (returned == limit || isOneTotal) {
                lines.stop();
                return false;
            }
        }
        return true;
    }

    private Lines.@Nullable Line nextLine() {
        if (gathered == null) {
            return lines.next();
        }
        return gathered.hasNext() ? gathered.next() : null;
    }

    /** All the lines, if the first cannot be given before the last is read; else null. */
    private @Nullable Iterator<Lines.Line> gather() {
        if (plan.order() instanceof Order.Nearest nearest) {
            List<Lines.Line> found = NearestRows.of(lines, nearest, limit, lookup.bindings());
            meter.countFound(
                    found.stream().map(line -> requireNonNull(line.first())).toList());
            return found.iterator();
        }
        if (!plan.sortsAcrossPartitions() && !asksAllPartitionsAtOnce()) {
            return null;
        }
        List<Lines.Line> all = new ArrayList<>();
        for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
            all.add(line);
            if (all.size() == limit && !plan.sortsAcrossPartitions()) {
                lines.skipRest();
            }
        }
        if (plan.sortsAcrossPartitions() && plan.order() instanceof Order.Clustering order) {
            all.sort(LineOrder.of(plan, order));
        }
        return all.iterator();
    }

    private Optional<String> aggregationWarning() {
        if (!plan.aggregates()
                || plan.access() == AccessPath.ONE_PARTITION
                || plan.access() == AccessPath.TOKEN_RANGE) {
            return Optional.empty();
        }
        return Optional.of(
                "This query aggregates over many partitions of " + plan.table().qualifiedName()
                        + ", so one coordinator must read them all. On a large table it will time out.");
    }
}
