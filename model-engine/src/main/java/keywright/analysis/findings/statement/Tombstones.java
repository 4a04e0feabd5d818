package keywright.analysis.findings.statement;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import keywright.analysis.cost.ExpiredBuckets;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.TombstoneEstimate;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.forecast.WriteList;
import keywright.data.model.AbsentValues;
import keywright.language.diagnostics.Amounts;

/** A read must step over so many tombstones that Cassandra warns, or gives up. */
public final class Tombstones implements StatementCheck {
    private static final String NOT_TOO_FAR = ", but not below the hint window.";
    private static final String KEEP_AWAY = "Read from a cursor or a time range that steps around them";

    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        Optional<TombstoneEstimate> measured = facts.cost().map(TombstoneEstimate::of);
        List<TombstoneEstimate> estimated =
                facts.tableFacts().filter(Tombstones::mayHaveTombstones).isPresent()
                        ? facts.estimate()
                                .flatMap(ReadEstimate::atFullSize)
                                .map(ReadEstimate.Cases::tombstoneEstimates)
                                .orElse(List.of())
                        : List.of();
        return judge(estimated, facts, limits)
                .or(() -> judge(measured.stream().toList(), facts, limits))
                .or(() -> facts.read()
                        .flatMap(read -> facts.tableFacts()
                                .flatMap(table -> QueueHead.judge(read, table, limits)
                                        .or(() -> ExpiringHead.judge(read, table, limits)))))
                .stream()
                .toList();
    }

    /** Spares the estimate where nothing could leave one. */
    private static boolean mayHaveTombstones(TableFacts table) {
        WriteList writes = table.writes();
        return writes.nulls() == AbsentValues.BOUND
                || !writes.deletions().isEmpty()
                || writes.longestTtl().isPresent()
                || table.analysis()
                        .flatMap(analysis -> analysis.source().withWrites())
                        .isPresent();
    }

    private static Optional<Verdict> judge(
            List<TombstoneEstimate> tombstoneEstimates, StatementFacts facts, Thresholds limits) {
        double met = tombstoneEstimates.stream()
                .mapToDouble(TombstoneEstimate::perRequest)
                .sum();
        if (met <= limits.get(Threshold.TOMBSTONES_WARNING)) {
            return Optional.empty();
        }
        TombstoneEstimate most = tombstoneEstimates.get(0);
        boolean fails = met > limits.get(Threshold.TOMBSTONES_ERROR);
        boolean onlyIfQuiet = most.total() == 0;
        Duration grace =
                Duration.ofSeconds(facts.table().orElseThrow().options().gcGraceSeconds());
        String message = (most.cause() == TombstoneEstimate.Cause.EXPIRED_BUCKETS
                        ? expiredBuckets(facts, onlyIfQuiet)
                        : "The query")
                + " meets about " + Phrases.roughly(met) + " tombstones in one request, left by "
                + origin(most.cause())
                + " and kept for " + Amounts.duration(grace) + ". Cassandra " + (fails ? "gives up" : "warns")
                + " above "
                + Amounts.count(
                        Math.round(limits.get(fails ? Threshold.TOMBSTONES_ERROR : Threshold.TOMBSTONES_WARNING)))
                + ".";
        if (most.perSecond() > 0) {
            message += " Once they start to pile up, its reads pass the warning limit "
                    + after(Threshold.TOMBSTONES_WARNING, most, limits)
                    + (fails ? ", and start to fail " + after(Threshold.TOMBSTONES_ERROR, most, limits) : "") + ".";
        }
        return Optional.of(new Verdict(
                fails && !onlyIfQuiet ? Severity.ERROR : Severity.WARNING,
                "Reads " + Phrases.roughly(met) + " tombstones",
                message,
                advice(most.cause()),
                met));
    }

    /** A sentence on the buckets, and the subject of the next. */
    private static String expiredBuckets(StatementFacts facts, boolean onlyIfQuiet) {
        ExpiredBuckets buckets = facts.expiredBuckets().orElseThrow();
        return Amounts.count(buckets.expired()) + " of the " + Amounts.count(buckets.walked())
                + " buckets that the reader may walk hold only expired rows. "
                + (onlyIfQuiet ? "If the newer ones do not fill its page, the read of one" : "The read of one");
    }

    private static String after(Threshold limit, TombstoneEstimate tombstoneEstimates, Thresholds limits) {
        return "after "
                + Amounts.duration(Duration.ofSeconds(
                        Math.max(1, Math.round(limits.get(limit) / tombstoneEstimates.perSecond()))));
    }

    private static String origin(TombstoneEstimate.Cause cause) {
        return switch (cause) {
            case BOUND_NULLS -> "the nulls that writes bind";
            case ROW_DELETES -> "deletes of single rows";
            case RANGE_DELETES -> "deletes of ranges";
            case EXPIRY, EXPIRED_BUCKETS -> "values whose TTL has run out";
            case STATEMENTS -> "the deletes, nulls and TTLs of statements that were run";
        };
    }

    private static String advice(TombstoneEstimate.Cause cause) {
        return switch (cause) {
            case BOUND_NULLS -> "Leave absent values unset, and bind no nulls.";
            case ROW_DELETES, STATEMENTS ->
                KEEP_AWAY + ", delete whole ranges or buckets, or repair more often and shorten the grace"
                        + NOT_TOO_FAR;
            case EXPIRED_BUCKETS -> "Walk back no further than the TTL.";
            case RANGE_DELETES -> KEEP_AWAY + ", or delete fewer and wider ranges.";
            case EXPIRY -> KEEP_AWAY + ", read newest first with a LIMIT, or shorten the grace" + NOT_TOO_FAR;
        };
    }
}
