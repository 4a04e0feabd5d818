package keywright.analysis.findings.table;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.analysis.cost.ConstantKey;
import keywright.analysis.cost.PlannedQuery;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.PartitionKey;
import keywright.analysis.partition.PartitionSpread;
import keywright.engine.plan.ReadPlan;

/** Where the reads of a table go, by the saved queries that have a rate. */
final class ReadTraffic {
    private final Map<Long, Heat.Spot> rateOfKey = new LinkedHashMap<>();
    private double rate;

    /** A query with a constant key reads that partition; one with bind markers follows its parameters' popularity. */
    ReadTraffic(TableFacts facts, Optional<PartitionSpread> sample) {
        for (PlannedQuery planned : facts.ratedReads()) {
            double perSecond = requireNonNull(planned.query().rate());
            ReadPlan read = (ReadPlan) planned.plan();
            rate += perSecond;
            Optional<PartitionKey> constant = ConstantKey.of(read.table(), read.partitions());
            if (constant.isPresent()) {
                add(new Heat.Spot(constant.get(), Estimate.exactly(1, Basis.PROJECTED), false), perSecond);
            } else if (read.partitions().isNamed() && planned.query().parameters() == SavedQuery.Popularity.DATA) {
                sample.ifPresent(
                        analysis -> favoured(planned.query(), analysis.heat()).forEach(spot -> add(spot, perSecond)));
            }
        }
    }

    /** A log tells how busy the busiest partition is, and not which it is. It is taken for the one that is written most. */
    private static List<Heat.Spot> favoured(SavedQuery query, Heat writes) {
        Double share = query.logged().busiestShare();
        return share == null
                ? writes.hottest()
                : writes.hottest().stream()
                        .limit(1)
                        .map(spot -> spot.withShare(Estimate.exactly(share, Basis.MEASURED)))
                        .toList();
    }

    private void add(Heat.Spot spot, double perSecond) {
        rateOfKey.merge(
                spot.key().token(),
                spot.withShare(spot.share().times(perSecond)),
                (known, added) -> known.withShare(known.share().plus(added.share())));
    }

    /** Of the whole table, a second. */
    double rate() {
        return rate;
    }

    /** The partition that is read most, with its share of the reads. */
    Optional<Heat.Spot> hottest() {
        return rateOfKey.values().stream()
                .filter(spot -> spot.share().value() > 0)
                .max(Comparator.comparingDouble(spot -> spot.share().value()))
                .map(spot -> spot.withShare(spot.share().times(1 / rate)));
    }
}
