package keywright.advice;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import keywright.advice.key.Candidate;
import keywright.advice.key.KeySearch;
import keywright.advice.key.KeyTarget;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.BrokenQueries;
import keywright.advice.query.KeyOutline;
import keywright.advice.query.SavedRead;
import keywright.analysis.findings.Finding;
import keywright.data.dataset.Origin;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.engine.plan.Plan;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.workspace.Snapshot;

/**
 * Finds keys, and measures them on a snapshot. It is slow work, which interrupting the thread cancels. A dataset that
 * cannot be read is a {@link StorageException}.
 */
public final class Advisor {
    private final Snapshot snapshot;
    private final Project project;
    private final DoubleConsumer progress;

    /** Takes what is to be told the share of each search that is done. */
    public Advisor(Snapshot snapshot, DoubleConsumer progress) {
        this.snapshot = snapshot;
        this.project = snapshot.project();
        this.progress = progress;
    }

    /** Keys for a query alone: for its table, today's among them, if that serves it; and else for a table of its own. */
    public Advice forQuery(SavedRead read) {
        return underBothReadings(advisor -> advisor.forQueryAsLikely(read));
    }

    /** Keys to take the place of a table's own, for the reads that can share it. */
    public Advice forTable(TableReads workload) {
        return underBothReadings(advisor -> advisor.forTableAsLikely(workload));
    }

    /** Follows the likelier reading of a rate above a sample's, and names the key that the other would get. */
    private Advice underBothReadings(Function<Advisor, Advice> search) {
        Advice likely = search.apply(new Advisor(snapshot, share -> progress.accept(share / 2)));
        return likely.best()
                .flatMap(Candidate::openValues)
                .flatMap(values -> {
                    Snapshot other = snapshot.after(EntityDesign.state(values.key(), values.otherReading()));
                    return search.apply(new Advisor(other, share -> progress.accept((1 + share) / 2)))
                            .best()
                            .map(rival -> likely.withOtherReading(values, rival));
                })
                .orElse(likely);
    }

    private Advice forQueryAsLikely(SavedRead read) {
        return read.isServed(project.schema()) && !read.from().table().isView()
                ? orWhyNot(() -> forTableAsLikely(
                        new TableReads(read.from(), List.of(AccessPattern.of(read, project.schema())), Map.of())))
                : forOwnTable(read);
    }

    /** Keys for a new table of the query's own; or for the table that it names, if that has no key yet. */
    Advice forOwnTable(SavedRead read) {
        return orWhyNot(() -> {
            AccessPattern access = AccessPattern.of(read, project.schema());
            Table table = read.from().table();
            KeyTarget site =
                    table.isDraft() ? KeyTarget.inPlace(snapshot, table) : KeyTarget.ofItsOwn(snapshot, access);
            return search(site, KeyOutline.serving(List.of(access)).orElseThrow(), List.of(access));
        });
    }

    Advice forTableAsLikely(TableReads workload) {
        Table table = workload.table().table();
        if (table.isView()) {
            return Advice.none("A view's key must hold its base table's. Create a table for its queries instead.");
        }
        return orWhyNot(() -> workload.outline()
                .map(outline -> besideToday(inPlace(workload, outline), workload))
                .orElseGet(
                        () -> Advice.none("A key is derived from what is read, and no saved query reads this table.")));
    }

    /** Where today's partitions serve the reads, keys that keep them come first: the application may have reads that are not saved. */
    private Advice inPlace(TableReads workload, TrialKey outline) {
        KeyTarget target = KeyTarget.inPlace(snapshot, workload.table().table());
        Advice asked = search(target, outline, workload.shared());
        TrialKey today = workload.todayUnsplit();
        if (!workload.areServed(project.schema())
                || Set.copyOf(today.partition()).equals(Set.copyOf(outline.partition()))) {
            return asked;
        }
        return search(target, today, workload.shared()).or(asked);
    }

    private Advice besideToday(Advice advice, TableReads workload) {
        return !workload.areServed(project.schema())
                ? advice
                : advice.beside(judge(workload, workload.table().key()).candidate());
    }

    /** Today's key with the least change that promises to end a finding; the most promising first. */
    public List<Candidate> mending(Table table, Finding finding) {
        TableReads served = TableReads.of(project, table).served(project.schema());
        return new KeySearch(
                        snapshot, KeyTarget.inPlace(snapshot, table), served.todayUnsplit(), served.shared(), progress)
                .mending(finding);
    }

    /** Any key, measured like those that are advised. Throws a {@link Refusal} if the table cannot have it. */
    public Judgement judge(TableReads workload, TrialKey key) {
        KeyTarget site = KeyTarget.inPlace(snapshot, workload.table().table());
        Project keyed = snapshot.after(site.placing().apply(key)).project();
        List<String> unserved = unserved(workload.shared(), keyed)
                .map(read -> read.query().name())
                .toList();
        List<AccessPattern> served = workload.shared().stream()
                .filter(read -> !unserved.contains(read.read().query().name()))
                .toList();
        List<Origin> own = key.partition().stream()
                .filter(part -> part instanceof Origin.Copy
                        || served.stream().anyMatch(read -> read.named().contains(part)))
                .toList();
        TrialKey outline = new TrialKey(
                own,
                key.clustering().stream()
                        .filter(part -> part.origin() instanceof Origin.Copy)
                        .toList());
        return new Judgement(new KeySearch(snapshot, site, outline, served, progress).judge(key), unserved);
    }

    /** How a key fares, and the names of the table's reads that it does not serve. */
    public record Judgement(Candidate candidate, List<String> unserved) {}

    /** The planner has the last word on whether an outline serves its reads, and knows best why not. */
    private Advice search(KeyTarget site, TrialKey outline, List<AccessPattern> reads) {
        List<Candidate> found = new KeySearch(snapshot, site, outline, reads, progress).best();
        List<Candidate> serving = found.stream()
                .filter(candidate -> unserved(reads, after(candidate)).findAny().isEmpty())
                .toList();
        if (!serving.isEmpty()) {
            return harmless(serving);
        }
        Project nearest = after(found.get(0));
        SavedRead read = unserved(reads, nearest).findFirst().orElseThrow();
        return Advice.none(
                read.plan(nearest.schema()) instanceof Plan.Refused refused
                        ? "Even under the key " + found.get(0).key() + ", Cassandra refuses the query. "
                                + refused.diagnostic().message()
                        : "No key serves the query without filtering.");
    }

    /** Leaves out the keys under which some other saved statement would be refused. */
    private Advice harmless(List<Candidate> serving) {
        List<Candidate> harmless = serving.stream()
                .filter(candidate ->
                        BrokenQueries.refusedOnlyBy(after(candidate), project).isEmpty())
                .toList();
        if (!harmless.isEmpty()) {
            return Advice.of(harmless);
        }
        String broken = BrokenQueries.refusedOnlyBy(after(serving.get(0)), project)
                .get(0)
                .name();
        return Advice.none("The reads ask for the key " + serving.get(0).key() + ", under which " + broken
                + " cannot be written. Give them a table of their own.");
    }

    private Project after(Candidate candidate) {
        return snapshot.after(candidate.edit()).project();
    }

    private static Stream<SavedRead> unserved(List<AccessPattern> reads, Project keyed) {
        return reads.stream()
                .map(read -> SavedRead.of(
                        keyed, keyed.query(read.read().query().name()).orElseThrow()))
                .filter(read -> !read.isServed(keyed.schema()));
    }

    private static Advice orWhyNot(Supplier<Advice> search) {
        try {
            return search.get();
        } catch (Refusal refusal) {
            return Advice.none(refusal.diagnostic().message());
        }
    }
}
