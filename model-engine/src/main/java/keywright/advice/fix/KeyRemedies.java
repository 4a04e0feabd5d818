package keywright.advice.fix;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import keywright.advice.Advisor;
import keywright.advice.TableReads;
import keywright.advice.key.Candidate;
import keywright.advice.key.DerivationNotes;
import keywright.advice.key.KeyRules;
import keywright.analysis.findings.Finding;
import keywright.data.dataset.Origin;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;
import keywright.workspace.Snapshot;

/** Remedies that change a table's key as little as they can: an id, a bucket, shards. */
final class KeyRemedies {
    private final Advisor advisor;
    private final TableReads workload;
    private final TrialKey today;

    KeyRemedies(Snapshot snapshot, Table table) {
        advisor = new Advisor(snapshot, share -> {});
        workload = TableReads.of(snapshot.project(), table);
        today = workload.table().key();
    }

    /** None for a partition that is hot by reads, which is no finding of the key's. */
    List<Remedy> of(Finding finding) {
        Table table = workload.table().table();
        if (!KeyRules.ALL.contains(finding.rule()) || table.isView()) {
            return List.of();
        }
        Candidate present = advisor.judge(workload, today).candidate();
        if (finding.subject().query().isEmpty() && !present.findings().contains(finding)) {
            return List.of();
        }
        List<Candidate> mended = advisor.mending(table, finding.rule());
        Stream<Candidate> least = finding.rule().equals(KeyRules.OVERWRITTEN)
                ? Stream.of(advisor.judge(
                                workload,
                                new TrialKey(
                                        today.partition(), mended.get(0).key().clustering()))
                        .candidate())
                : Stream.empty();
        return Stream.concat(least, mended.stream())
                .filter(candidate -> !candidate.key().equals(today))
                .map(candidate -> remedy(candidate, present, finding))
                .toList();
    }

    private Remedy remedy(Candidate candidate, Candidate present, Finding finding) {
        Remedy remedy = new Remedy(label(candidate.key()), candidate.edit())
                .trading("The key becomes " + candidate.key() + ". " + candidate.why())
                .asking(candidate.recipes());
        boolean readsMore = candidate.partitionsRead() != present.partitionsRead()
                && finding.subject().query().isEmpty();
        FigureChange reads = new FigureChange(
                "Partitions a read",
                Amounts.count(present.partitionsRead()),
                Amounts.count(candidate.partitionsRead()));
        return readsMore ? remedy.moving(reads) : remedy;
    }

    /** {@code Bucket by hour, 2 shards, add event_id}. */
    private String label(TrialKey key) {
        List<String> steps = new ArrayList<>();
        for (Origin part : key.parts()
                .filter(part -> today.parts().noneMatch(part::equals))
                .toList()) {
            if (part instanceof Origin.Bucket bucket) {
                steps.add("bucket by " + DerivationNotes.width(bucket));
            } else if (part instanceof Origin.Shard shard) {
                steps.add(steps.isEmpty() ? "split into " + shard.count() + " shards" : shard.count() + " shards");
            } else {
                steps.add("add " + (part instanceof Origin.NewId ? "an id" : part.toString()));
            }
        }
        today.partition().stream()
                .filter(part -> key.partition().stream().noneMatch(kept -> isOfKind(kept, part)))
                .forEach(part -> steps.add(part instanceof Origin.Shard ? "drop the shards" : "drop the bucket"));
        String label = steps.isEmpty() ? "change the key" : String.join(", ", steps);
        return Character.toUpperCase(label.charAt(0)) + label.substring(1);
    }

    private static boolean isOfKind(Origin one, Origin other) {
        return one instanceof Origin.Bucket ? other instanceof Origin.Bucket : one.getClass() == other.getClass();
    }
}
