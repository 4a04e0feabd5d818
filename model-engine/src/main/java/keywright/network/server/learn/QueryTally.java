package keywright.network.server.learn;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.data.model.Consistency;
import keywright.engine.execute.ReadCost;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.text.shape.StatementShape;
import keywright.workspace.Sandbox;
import org.jspecify.annotations.Nullable;

/** The running totals of one query. Any thread may use it. */
final class QueryTally {
    private static final double RATE_SECONDS = 10;

    private final Set<Consistency> levels = EnumSet.noneOf(Consistency.class);
    private final Map<Rule, Finding> findings = new EnumMap<>(Rule.class);
    private final Set<Rule> told = EnumSet.noneOf(Rule.class);
    /** A check may be slow, and must not hold up whoever only watches the totals. */
    private final Object checking = new Object();

    private StatementShape shape;
    private Instant lastSeen;
    private long count;
    private long failures;
    private double rate;
    private @Nullable ReadCost total;
    private long checkedWeight;
    private List<Table> tables = List.of();
    private Schema schema = Schema.EMPTY;

    QueryTally(StatementShape shape, Instant now) {
        this.shape = shape;
        lastSeen = now;
    }

    synchronized void count(StatementShape spelling, Optional<Consistency> level, Instant now) {
        shape = shape.orLarger(spelling);
        level.ifPresent(levels::add);
        count++;
        rate = rateAt(now) + 1 / RATE_SECONDS;
        lastSeen = now;
    }

    synchronized void countFailure() {
        failures++;
    }

    synchronized void addCost(ReadCost page) {
        total = total == null ? page : total.plus(page);
    }

    /** Remembers what it last ran on, since its tables may be dropped before the end. */
    synchronized void ranOn(List<Table> planned, Schema current) {
        tables = planned;
        schema = current;
    }

    /**
     * Checks the query when it is new, and again each time that its text or the work of a page has doubled. Other runs
     * of it wait meanwhile.
     */
    void check(Sandbox sandbox, Optional<ReadCost> page) {
        synchronized (checking) {
            StatementShape checked = shape();
            long weight = checked.cql().length()
                    + page.map(cost -> cost.rowsScanned() + cost.tombstones()).orElse(0L);
            if (weight >= 2 * checkedWeight) {
                checkedWeight = weight;
                keep(sandbox.check(checked, page));
            }
        }
    }

    synchronized StatementShape shape() {
        return shape;
    }

    private synchronized void keep(List<Finding> found) {
        found.stream()
                .filter(finding -> !isDisproved(finding))
                .forEach(finding -> findings.merge(finding.rule(), finding, QueryTally::worse));
    }

    /** A marker may be refused where the value that it replaced was taken, since only the value showed its type. */
    private boolean isDisproved(Finding finding) {
        return failures == 0 && finding.rule() == Rule.REFUSED_STATEMENT && finding.severity() == Severity.ERROR;
    }

    private static Finding worse(Finding earlier, Finding later) {
        return later.severity().reaches(earlier.severity()) ? later : earlier;
    }

    /** The warnings and errors that no client has been told of. From now on they count as told. */
    synchronized List<Finding> takeNews() {
        List<Finding> news = new ArrayList<>();
        for (Finding finding : findings.values()) {
            if (finding.severity().reaches(Severity.WARNING) && told.add(finding.rule())) {
                news.add(finding);
            }
        }
        return news;
    }

    /** The schema of its last run, and its tables in that. */
    record LastRun(Schema schema, List<Table> tables, Instant at) {}

    synchronized LastRun lastRun() {
        return new LastRun(schema, tables, lastSeen);
    }

    synchronized LearnedQuery at(Instant now) {
        return new LearnedQuery(
                shape.cql(),
                count,
                failures,
                rateAt(now),
                Collections.unmodifiableSet(EnumSet.copyOf(levels)),
                Optional.ofNullable(total),
                lastSeen,
                findings.values().stream().sorted(Finding.WORST_FIRST).toList());
    }

    /** Each run adds to the rate, and fades exponentially. */
    private double rateAt(Instant now) {
        double seconds = Math.max(0, Duration.between(lastSeen, now).toNanos() / 1e9);
        return rate * Math.exp(-seconds / RATE_SECONDS);
    }
}
