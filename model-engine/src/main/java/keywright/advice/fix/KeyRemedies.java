package keywright.advice.fix;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.advice.Advisor;
import keywright.advice.TableReads;
import keywright.advice.key.Candidate;
import keywright.advice.key.DerivationNotes;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.data.dataset.Origin;
import keywright.design.edits.WaiverDesign;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;
import keywright.storage.ByteSize;
import keywright.workspace.Snapshot;

/** Remedies that change a table's key as little as they can: an id, a bucket, shards. */
final class KeyRemedies {
    private final Advisor advisor;
    private final TableReads workload;
    private final TrialKey today;
    private final Candidate present;
    private final Finding finding;
    private final ByteSize errorSize;

    KeyRemedies(Snapshot snapshot, Table table, Finding finding) {
        this.finding = finding;
        errorSize = snapshot.project().limits().size(Threshold.PARTITION_ERROR_MEGABYTES);
        advisor = new Advisor(snapshot, share -> {});
        workload = TableReads.of(snapshot.project(), table);
        today = workload.table().key();
        present = advisor.judge(workload, today).candidate();
    }

    /** False for a partition that is hot by reads, which it would be under any key. */
    boolean isCausedByKey() {
        return finding.subject().query().isPresent() || present.findings().contains(finding);
    }

    /**
     * Only an error is worth a long walk for the reader of a quiet key. A key that is likely to keep the error is no
     * remedy, even if its range is so wide that it draws only a warning. Keeping today's key comes last.
     */
    List<Remedy> splits() {
        List<Candidate> mended = mended().stream()
                .filter(candidate -> candidate.severities().get(finding.rule()) != Severity.ERROR)
                .toList();
        boolean mayWalk = present.severities().containsValue(Severity.ERROR) || walksFar(present);
        List<Remedy> splits = remedies(mended.stream().filter(candidate -> mayWalk || !walksFar(candidate)));
        return Stream.concat(splits.stream(), keeping(mended).stream()).toList();
    }

    /**
     * Waives a warning of size, if the partition is sure to stay short of an error, nothing else is wrong with the key,
     * and the first key that would end the warning makes a quiet key's reader walk far.
     */
    private Optional<Remedy> keeping(List<Candidate> mended) {
        boolean bearable = present.severities().equals(Map.of(Rule.LARGE_PARTITION, Severity.WARNING))
                && present.figures()
                        .filter(known -> known.largestBytes().high() <= errorSize.bytes())
                        .isPresent();
        return mended.stream()
                .filter(finer -> !finer.severities().containsKey(finding.rule()))
                .findFirst()
                .filter(finer -> bearable && walksFar(finer))
                .map(finer -> "The partition stays under " + errorSize + ". The key " + finer.key()
                        + " would end the warning, but a quiet key's read would take "
                        + Amounts.count(finer.partitionsRead(), "partition") + " in place of "
                        + Amounts.count(present.partitionsRead()) + ".")
                .map(reason -> new Remedy(
                                "Keep this key, and waive the warning", WaiverDesign.waive(List.of(finding), reason))
                        .trading(reason + " If the partition grows by half, the warning comes back."));
    }

    private static boolean walksFar(Candidate key) {
        return key.severities().containsKey(Rule.BUCKET_FAN_OUT);
    }

    /** Today's partition key is tried first. */
    List<Remedy> uniqueKeys() {
        List<Candidate> mended = mended();
        Stream<Candidate> least = mended.stream()
                .limit(1)
                .map(first -> new TrialKey(
                        today.partition(),
                        first.key().clustering().stream()
                                .filter(part -> !today.partition().contains(part.origin()))
                                .toList()))
                .map(key -> advisor.judge(workload, key).candidate());
        return remedies(Stream.concat(least, mended.stream()));
    }

    private List<Candidate> mended() {
        return advisor.mending(workload.table().table(), finding);
    }

    private List<Remedy> remedies(Stream<Candidate> candidates) {
        return candidates
                .filter(candidate -> !candidate.key().equals(today))
                .map(this::remedy)
                .toList();
    }

    private Remedy remedy(Candidate candidate) {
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
