package keywright.advice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.Callers;
import keywright.advice.query.FedTable;
import keywright.advice.query.KeyOutline;
import keywright.advice.query.SavedRead;
import keywright.data.dataset.Origin;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;

/**
 * The reads of one table, sorted by whether one key can serve them together.
 *
 * @param shared those that it can: first the ones that today's key serves, so that a new key never takes them away
 * @param others by name, each with the reason why it is not among them
 */
public record TableReads(FedTable table, List<AccessPattern> shared, Map<String, String> others) {
    /** The reason given for a read that another key would serve. */
    public static final String NEEDS_ITS_OWN = "It needs other partitions or another order, and so another table.";

    public static TableReads of(Project project, Table table) {
        Schema schema = project.schema();
        Callers callers = new Callers(project, FedTable.of(project, table));
        List<AccessPattern> shared = new ArrayList<>();
        Map<String, String> others = new LinkedHashMap<>();
        List<SavedRead> reads = SavedRead.allOf(project, table.id()).stream()
                .sorted(Comparator.comparing(read -> !read.isServed(schema)))
                .toList();
        for (SavedRead read : reads) {
            try {
                AccessPattern access = AccessPattern.of(read, schema);
                boolean fits = KeyOutline.serving(Stream.concat(shared.stream(), Stream.of(access))
                                .toList())
                        .filter(outline -> read.isServed(schema)
                                || callers.strandedBy(outline).isEmpty())
                        .isPresent();
                if (fits && (table.isDraft() || !belongsElsewhere(access, project))) {
                    shared.add(access);
                } else {
                    others.put(read.query().name(), NEEDS_ITS_OWN);
                }
            } catch (Refusal unservable) {
                others.put(read.query().name(), unservable.diagnostic().message());
            }
        }
        return new TableReads(FedTable.of(project, table), shared, others);
    }

    /** Whether it does not name its own table's partitions, but does name those of another table of the same records. */
    private static boolean belongsElsewhere(AccessPattern access, Project project) {
        Table own = access.read().from().table();
        return !access.namesPartitionsOf(access.read().from())
                && project.entityOf(own.id()).isPresent()
                && project.schema().keyspaceOf(own).tables().stream()
                        .filter(other -> project.entityOf(other.id()).equals(project.entityOf(own.id())))
                        .anyMatch(other -> access.namesPartitionsOf(FedTable.of(project, other)));
    }

    /** What the reads ask of a key or, if there are none, what today's key offers. Empty for a draft without reads. */
    Optional<TrialKey> outline() {
        if (shared.isEmpty()) {
            return table.table().isDraft() ? Optional.empty() : Optional.of(todayUnsplit());
        }
        return KeyOutline.serving(shared);
    }

    /** Today's key without its shards, and without the buckets that neither a read asks for in their own right nor say what a row is. */
    TrialKey todayUnsplit() {
        TrialKey today = table.key();
        List<Origin> kept = today.partition().stream()
                .filter(part -> part instanceof Origin.Copy
                        || part instanceof Origin.NewId
                        || (table.keepsLatest()
                                && table.identifying().stream()
                                        .anyMatch(own -> own.origin().equals(part)))
                        || shared.stream().anyMatch(read -> read.named().contains(part)))
                .toList();
        return kept.isEmpty() && today.clustering().isEmpty() ? today : new TrialKey(kept, today.clustering());
    }

    /** Whether the table has a key, and that serves all the reads that can share one. */
    boolean areServed(Schema schema) {
        return !table.table().isDraft()
                && shared.stream().allMatch(access -> access.read().isServed(schema));
    }

    /** Without the reads that today's key does not serve. */
    TableReads served(Schema schema) {
        return new TableReads(
                table,
                shared.stream().filter(read -> read.read().isServed(schema)).toList(),
                others);
    }
}
