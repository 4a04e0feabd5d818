package keywright.engine.execute;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import keywright.engine.plan.AccessPath;
import keywright.engine.plan.ReadOrder;
import keywright.engine.plan.ReadPlan;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.storage.Bytes;
import keywright.storage.store.PartitionSource;
import org.jspecify.annotations.Nullable;

/** A SELECT under way, which gives its result a page at a time. */
final class ResultPager {
    /** How Cassandra pages through the rows of an aggregate when its client does not page. */
    private static final int INTERNAL_PAGE_SIZE = 10_000;

    /** The rest of a read, to be had from the pager now or by the state in a later request. */
    record NextPage(ResultPager pager, PagingState state) implements Supplier<Outcome> {
        @Override
        public Outcome get() {
            return pager.nextPage();
        }
    }

    private final ReadCommand lookup;
    private final ReadPlan plan;
    private final int pageSize;
    private final Span span;
    private final int limit;
    private final ReadCounters counters;
    private final ResultRows lines;
    private @Nullable Iterator<ResultRows.Line> gathered;
    private final long returnedBefore;
    private long returned;

    /** A page size of 0 gives all in one page. */
    ResultPager(ReadCommand lookup, PartitionSource source, ReadCounters counters, int pageSize, Span span) {
        this.lookup = lookup;
        this.plan = lookup.plan();
        this.span = span;
        this.counters = counters;
        PagingState resumed = lookup.resumed();
        returnedBefore = resumed == null ? 0 : resumed.returned();
        returned = returnedBefore;
        this.pageSize = plan.order() instanceof ReadOrder.Nearest ? 0 : pageSize;
        limit = plan.limit().evaluate(lookup.bindings());
        int perPartition = plan.distinct() ? 1 : plan.perPartitionLimit().evaluate(lookup.bindings());
        if (pageSize > 0 && (plan.aggregates() || !lookup.isVoid())) {
            plan.checkPageable();
        }
        int requestSize = this.pageSize == 0 && plan.aggregates() ? INTERNAL_PAGE_SIZE : this.pageSize;
        // A vector index reads only the rows that it finds, so the search that stands in for it is not counted.
        ReadCounters ofScan = plan.order() instanceof ReadOrder.Nearest ? new ReadCounters(lookup, false) : counters;
        PartitionScan scan = new PartitionScan(lookup, source, ofScan, requestSize);
        lines = new ResultRows(lookup, scan, asksAllPartitionsAtOnce() ? Math.min(perPartition, limit) : perPartition);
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
    ReadCost drain() {
        readPage(unused -> {});
        return counters.cost(plan.access(), returned);
    }

    private Outcome.Rows page() {
        List<String> warnings = new ArrayList<>();
        lookup.blindSpot().ifPresent(warnings::add);
        aggregationWarning().filter(unused -> returned == 0).ifPresent(warnings::add);
        List<List<@Nullable Bytes>> rows = new ArrayList<>();
        boolean more = readPage(rows::add);
        counters.takeWarning().ifPresent(warnings::add);
        lookup.fetch().takeWarning().ifPresent(warnings::add);
        return new Outcome.Rows(
                plan.selection().columns(),
                Collections.unmodifiableList(rows),
                counters.cost(plan.access(), returned - returnedBefore),
                List.copyOf(warnings),
                more ? new NextPage(this, lines.pagingState(returned)) : null);
    }

    /** Returns whether there may be more. */
    private boolean readPage(Consumer<List<@Nullable Bytes>> rows) {
        if (returned >= limit) {
            return false;
        }
        if (returned == 0) {
            gathered = gather();
        }
        boolean isOneTotal = plan.aggregates() && plan.grouping() == null;
        for (int inPage = 0; pageSize == 0 || inPage < pageSize; inPage++) {
            ResultRows.Line line = nextLine();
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

    private ResultRows.@Nullable Line nextLine() {
        if (gathered == null) {
            return lines.next();
        }
        return gathered.hasNext() ? gathered.next() : null;
    }

    /** All the lines, if the first cannot be given before the last is read; else null. */
    private @Nullable Iterator<ResultRows.Line> gather() {
        if (plan.order() instanceof ReadOrder.Nearest nearest) {
            List<ResultRows.Line> found = NearestRows.of(lines, nearest, limit, lookup.bindings());
            counters.countFound(
                    found.stream().map(line -> requireNonNull(line.first())).toList());
            return found.iterator();
        }
        if (!plan.sortsAcrossPartitions() && !asksAllPartitionsAtOnce()) {
            return null;
        }
        List<ResultRows.Line> all = new ArrayList<>();
        for (ResultRows.Line line = lines.next(); line != null; line = lines.next()) {
            all.add(line);
            if (all.size() == limit && !plan.sortsAcrossPartitions()) {
                lines.skipRest();
            }
        }
        if (plan.sortsAcrossPartitions() && plan.order() instanceof ReadOrder.Clustering order) {
            all.sort(ResultOrder.of(plan, order));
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
