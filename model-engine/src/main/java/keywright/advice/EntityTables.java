package keywright.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import keywright.advice.query.SavedRead;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.DraftTables;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Records;
import keywright.data.model.Entity;
import keywright.design.edits.KeyspaceDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.proposal.EntityTable;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Select;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.naming.Nouns;
import keywright.language.schema.Keyspace;
import keywright.language.types.Identifier;
import keywright.workspace.Snapshot;

/** Proposes the tables of an entity. It is slow work if queries ask for the entity; interrupting the thread cancels it. */
public final class EntityTables {
    private final Snapshot snapshot;
    private final Entity entity;
    private final DoubleConsumer progress;

    /** Throws a {@link Refusal} if there is no entity of this name. */
    public EntityTables(Snapshot snapshot, String entity, DoubleConsumer progress) {
        this.snapshot = snapshot;
        this.entity = snapshot.project().model().existing(entity);
        this.progress = progress;
    }

    /** The tables that it lacks, to choose from: by its identity, and then by each parent. It is quick. */
    public List<EntityTable> choices() {
        return EntityTable.missing(snapshot.project(), entity);
    }

    /** Adds one table, and the keyspace if the project lacks it. It reads the entity's sample, if there is one. */
    public Edit edit(EntityTable choice, Identifier keyspace) {
        List<Records.Field> sampled = entity.sample() == null
                ? List.of()
                : snapshot.records(entity, progress)
                        .fields(entity, snapshot.project().model().columnsOf(entity));
        return KeyspaceDesign.ensuring(keyspace, choice.addTo(keyspace, sampled));
    }

    /**
     * One edit that gives the entity a first table, and one for each saved read of it that no table serves yet; the reads
     * are pointed at them. If none of that is needed, it adds the first of the {@link #choices}, or else a draft.
     */
    public Edit edit(Identifier keyspace) {
        EntityTable next = choices().stream().findFirst().orElse(EntityTable.draft(entity));
        List<Edit> steps = new ArrayList<>();
        Optional<Identifier> awaited = awaitedName(keyspace);
        if (awaited.isPresent()
                || EntityTable.tablesOf(snapshot.project(), entity).findAny().isEmpty()) {
            steps.add(edit(awaited.map(name -> next.named(name.text())).orElse(next), keyspace));
        }
        Snapshot design = steps.isEmpty() ? snapshot : snapshot.after(steps.get(0));
        for (SavedQuery query : snapshot.project().queries()) {
            Optional<Edit> serving = serving(design, query.name());
            serving.ifPresent(steps::add);
            design = serving.isPresent() ? design.after(serving.get()) : design;
        }
        if (steps.isEmpty()) {
            return edit(next, keyspace);
        }
        return steps.size() == 1 ? steps.get(0) : Edit.ofAll("Create the tables of " + entity.name(), steps);
    }

    /** The name by which a saved read asks for the entity, though there is no such table: {@code FROM messages}. */
    private Optional<Identifier> awaitedName(Identifier keyspace) {
        Optional<Keyspace> home = snapshot.project().schema().keyspace(keyspace);
        String noun = Nouns.singular(DraftTables.tableName(entity.name()));
        return snapshot.project().queries().stream()
                .flatMap(query -> tablesRead(query, keyspace))
                .filter(name -> Nouns.singular(name.text()).equals(noun))
                .filter(name -> home.flatMap(found -> found.table(name)).isEmpty())
                .findFirst();
    }

    private static Stream<Identifier> tablesRead(SavedQuery query, Identifier keyspace) {
        return StreamSupport.stream(Cql.parse(query.cql()).spliterator(), false)
                .flatMap(parsed ->
                        parsed instanceof ParsedStatement.Valid valid && valid.statement() instanceof Select select
                                ? Stream.of(select.table())
                                : Stream.empty())
                .filter(table -> keyspace.equals(
                        table.keyspace() == null
                                ? query.keyspace()
                                : table.keyspace().identifier()))
                .map(QualifiedName::identifier);
    }

    /** A read that no key can serve is left as it is, and its finding says why. */
    private Optional<Edit> serving(Snapshot design, String query) {
        Project project = design.project();
        try {
            return SavedRead.find(project, project.query(query).orElseThrow())
                    .filter(read -> read.from().feed().map(Feed::entity).equals(Optional.of(entity.name())))
                    .filter(read -> !read.isServed(project.schema()))
                    .map(read -> new ServingTables(design, progress).best(read).edit());
        } catch (Refusal refusal) {
            if (refusal.code() != ErrorCode.NO_SERVING_KEY) {
                throw refusal;
            }
            return Optional.empty();
        }
    }
}
