package keywright.advice.migration.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.advice.migration.DesignChange;
import keywright.advice.migration.Matching;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportNote;
import keywright.text.importer.ImportedSchema;
import keywright.text.importer.ImportedSchema.RenamedColumn;
import keywright.text.importer.Importer;
import keywright.workspace.FileKind;

/**
 * One of the two designs that are compared.
 *
 * @param hasIds whether its ids were kept in a project, rather than given out while it was read
 * @param mayReuseIds whether it was last saved in format 1, which gave the id of something dropped to the next thing added
 * @param assumedKeyspaces those that its scripts use without creating them
 * @param notes what reading its scripts changed or assumed
 */
public record ComparedDesign(
        Project project,
        boolean hasIds,
        boolean mayReuseIds,
        Set<Identifier> assumedKeyspaces,
        List<RenamedColumn> renamedColumns,
        List<ImportNote> notes) {
    public static ComparedDesign of(Project project) {
        return new ComparedDesign(project, true, false, Set.of(), List.of(), List.of());
    }

    /**
     * Reads a project, a script or a folder of scripts. Throws a {@link StorageException} if it cannot be read, and a
     * {@link Refusal} if a statement has a mistake: the table that it lost would look like one to drop or to create.
     */
    public static ComparedDesign read(Path path) {
        if (FileKind.of(path) == FileKind.PROJECT) {
            ProjectFile.Reading reading = ProjectFile.read(path);
            return new ComparedDesign(
                    reading.project(), !reading.lacksIds(), reading.format() == 1, Set.of(), List.of(), List.of());
        }
        ImportedSchema scripts = Importer.ofFiles(List.of(path), Schema.EMPTY, new Ids(0));
        for (ImportNote note : scripts.notes()) {
            if (note.kind() == ImportNote.Kind.REFUSED) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        note.file() + ":" + note.span().line() + ": " + note.message(),
                        "Mend or remove that statement first, since a migration for part of a schema would be wrong.");
            }
        }
        return new ComparedDesign(
                Project.EMPTY.withSchema(scripts.schema()),
                false,
                false,
                scripts.assumedKeyspaces(),
                scripts.renamedColumns(),
                scripts.notes());
    }

    /** By id if the two look like versions of one project. */
    public Matching likelyMatching(ComparedDesign later) {
        return hasIds && later.hasIds && !later.mayReuseIds
                ? Matching.likely(project.schema(), later.project.schema())
                : Matching.NAME;
    }

    /** With these origins for the columns of those names, in every table that has one. A script cannot state them. */
    public ComparedDesign withOrigins(Map<Identifier, Origin> origins) {
        Project stated = project;
        for (Map.Entry<Identifier, Origin> entry : origins.entrySet()) {
            List<Table> tables = project.schema().tables().stream()
                    .filter(table -> table.column(entry.getKey()).isPresent())
                    .toList();
            if (tables.isEmpty()) {
                throw new Refusal(
                        ErrorCode.UNKNOWN_COLUMN,
                        "No table of the new design has a column " + entry.getKey() + ".",
                        "");
            }
            for (Table table : tables) {
                Feed feed = stated.feed(table.id())
                        .orElseGet(() -> Feed.of(table.name().text()));
                stated = stated.withFeed(table.id(), feed.with(entry.getKey(), entry.getValue()));
            }
        }
        return new ComparedDesign(stated, hasIds, mayReuseIds, assumedKeyspaces, renamedColumns, notes);
    }

    public DesignChange changeTo(ComparedDesign later, Matching matching) {
        if (matching == Matching.ID && !(hasIds && later.hasIds)) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "Only projects that Keywright has saved have ids to match by.",
                    "Match by name.");
        }
        List<RenamedColumn> renamed = Stream.concat(renamedColumns.stream(), later.renamedColumns.stream())
                .toList();
        return new DesignChange(completedBy(later), later.completedBy(this), matching, renamed);
    }

    /** What scripts leave unsaid about a keyspace is taken from the other design, and so is never migrated. */
    private Project completedBy(ComparedDesign other) {
        Schema schema = project.schema();
        List<Keyspace> theirs = other.project.schema().keyspaces();
        for (Identifier assumed : assumedKeyspaces) {
            boolean takesName = assumed.equals(ImportedSchema.DEFAULT_KEYSPACE)
                    && schema.keyspaces().size() == 1
                    && theirs.size() == 1;
            Identifier name = takesName ? theirs.get(0).name() : assumed;
            Optional<Keyspace> known = other.project.schema().keyspace(name);
            if (known.isPresent() && schema.keyspace(assumed).isPresent()) {
                schema = KeyspaceEdits.rename(schema, assumed, name);
                Keyspace own = KeyspaceEdits.existing(schema, name);
                schema = schema.with(own.withReplication(known.get().replication())
                        .withDurableWrites(known.get().durableWrites())
                        .withVendorOptions(known.get()
                                .vendorOptions()
                                .with(own.vendorOptions().values())));
            }
        }
        return project.withSchema(schema);
    }
}
