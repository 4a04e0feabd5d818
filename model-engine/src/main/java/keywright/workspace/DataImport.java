package keywright.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import keywright.data.dataset.DraftTables;
import keywright.data.dataset.Feed;
import keywright.data.dataset.MeasuredFacts;
import keywright.data.dataset.Records;
import keywright.data.model.ApplicationModel;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.model.Sample;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Names;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.types.Identifier;

/**
 * A data file that has been read, and can be added to a project with a draft table for it.
 *
 * @param remarks on columns that were inferred as text because of a few odd values, to be shown
 */
public record DataImport(Entity entity, List<Records.Field> fields, List<String> remarks) {
    private static final Keyspace FIRST_KEYSPACE =
            new Keyspace(new Identifier("data"), new Replication.Simple(3), List.of());

    /** A file that is to be read with no option. */
    public static Entity entityOf(Path file) {
        return Entity.of(
                DraftTables.nameFor(file),
                DataFile.at(file.toAbsolutePath().normalize().toString()));
    }

    static DataImport read(Entity chosen, LoadedData data, DoubleConsumer progress) {
        Records records = data.records(chosen, progress);
        DataFile file = chosen.file();
        Entity known = file == null
                ? chosen
                : chosen.withFile(file.withFingerprint(
                        records.found().map(DataFile::fingerprint).orElse(null)));
        data.share(chosen, known);
        return data.watching(progress, () -> new DataImport(known, records.fields(known), records.remarks(known)));
    }

    /** Reads and measures a file, and gives the edit that makes it an entity's sample. What the user stated stays. */
    static Edit measuring(
            ApplicationModel model, String name, DataFile file, LoadedData data, DoubleConsumer progress) {
        Entity before = model.existing(name);
        Entity sampled =
                read(before.withSample(Sample.of(file)), data, progress).entity();
        Entity measured = MeasuredFacts.of(model, sampled, data.records(sampled, progress));
        return EntityDesign.change("Measure " + name, name, now -> {
            if (!now.equals(before.withProposed(false))) {
                throw new Refusal(
                        ErrorCode.CONCURRENT_EDIT, name + " was edited while its file was read.", "Measure it again.");
            }
            return measured.withProposed(false);
        });
    }

    /** Adds the dataset, and its table as the last of the last keyspace. Names that are taken get a number. */
    public Edit edit() {
        return new Edit("Add " + entity.name(), this::addTo);
    }

    private Project addTo(Project project, Ids ids) {
        Schema schema = project.schema().keyspaces().isEmpty()
                ? KeyspaceEdits.add(project.schema(), FIRST_KEYSPACE)
                : project.schema();
        Keyspace keyspace = schema.keyspaces().get(schema.keyspaces().size() - 1);
        Identifier name = Names.free(
                entity.name(),
                taken -> keyspace.table(taken).isPresent()
                        || project.entity(taken.text()).isPresent());
        Table table = DraftTables.table(keyspace.name(), name, fields, ids);
        return project.withSchema(TableEdits.add(schema, table))
                .withNewEntity(entity.withName(name.text()))
                .withFeed(table.id(), Feed.of(name.text()));
    }
}
