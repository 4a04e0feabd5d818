package keywright.workspace;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Ids;
import keywright.text.importer.ApplicationFiles;
import keywright.text.importer.ImportedSchema;

/**
 * What an application's files gave a project: its tables, its reads and writes as saved queries, and what
 * its nodes have measured.
 *
 * @param project the project with all of that in it
 * @param removed the saved queries that had been read from these files before, and are no longer in them
 */
public record ApplicationImport(
        Project project, ImportedSchema found, NodeEvidence evidence, List<SavedQuery> removed) {
    /**
     * Reads files and folders into a workspace, as one step that can be undone. It may take seconds, and interrupting
     * the thread cancels it.
     */
    public static ApplicationImport into(Workspace workspace, List<Path> inputs) {
        AtomicReference<ApplicationImport> done = new AtomicReference<>();
        String label = "Import " + inputs.get(0).toAbsolutePath().normalize().getFileName();
        Project before = workspace.project();
        // A long log is read before the edit, which would hold up all others meanwhile.
        ApplicationImport early = of(before, inputs, Ids.unique());
        workspace.edit(new Edit(label, (project, ids) -> {
            ApplicationImport read = project.schema().equals(before.schema())
                    ? of(project, early.found, early.evidence.others(), early.evidence)
                    : of(project, inputs, ids);
            done.set(read);
            return read.project();
        }));
        return requireNonNull(done.get());
    }

    private static ApplicationImport of(Project project, List<Path> inputs, Ids ids) {
        NodeFiles sorted = DesignInputs.sorted(inputs);
        ImportedSchema found = new ApplicationFiles(sorted.others()).over(project.schema(), ids);
        return of(project, found, sorted.others(), new NodeEvidence(sorted, found.schema()));
    }

    static ApplicationImport of(Project project, ImportedSchema found, List<Path> inputs, NodeEvidence evidence) {
        ImportedQueries queries = new ImportedQueries(project.queries(), found, inputs);
        return new ApplicationImport(
                evidence.addedTo(queries.addedTo(withTablesOf(found, project))), found, evidence, queries.gone());
    }

    /** The project with the schema that some scripts leave, and a model for it. Their comments describe what has no description yet. */
    public static Project withTablesOf(ImportedSchema scripts, Project project) {
        Project proposed =
                ModelProposal.completing(ModelProposal.following(project, project.withSchema(scripts.schema())));
        ApplicationModel model = proposed.model();
        for (Entity expiring : scripts.unknownTtls().stream()
                .flatMap(table -> proposed.entityOf(table).stream())
                .toList()) {
            model = model.learning(FactKey.of(expiring, Quantity.KEEP), Fact.UNKNOWN_TTL);
        }
        return proposed.withModel(model)
                .withDescriptions(
                        project.descriptions().orElse(scripts.comments().ofSchema()));
    }

    /** What the project now holds, such as {@code 9 tables and 31 queries}. */
    public String summary() {
        int queries = project.queries().size();
        return Amounts.count(project.schema().tables().size(), "table") + " and " + Amounts.count(queries)
                + (queries == 1 ? " query" : " queries");
    }

    /** A sentence for each thing that was changed, assumed or left out. */
    public List<String> notes() {
        return Stream.of(
                        found.notes().stream().map(DesignInputs::describe),
                        Stream.concat(found.unread().stream(), evidence.unread().stream())
                                .map(DesignInputs::describe),
                        evidence.notes().stream(),
                        removed.stream()
                                .map(query -> "The query " + query.name() + " is no longer in "
                                        + requireNonNull(query.source()).file() + ", so it is removed."))
                .flatMap(Function.identity())
                .toList();
    }
}
