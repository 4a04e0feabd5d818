package keywright.design.edits;

import java.util.List;
import keywright.analysis.cost.SavedQuery;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Names;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;

/** Edits of keyspaces. */
public final class KeyspaceDesign {
    private static final int USUAL_FACTOR = 3;

    private KeyspaceDesign() {}

    /** A keyspace with three replicas in each datacenter, and a name that is free. */
    public static Edit add() {
        return SchemaReplacement.ofSchema(
                "Add keyspace", schema -> KeyspaceEdits.add(schema, usual(freeName(schema, "app"))));
    }

    /** An edit that needs a keyspace, made in the one given or, if the project lacks it, in a new one of that name. */
    public static Edit ensuring(Identifier keyspace, Edit edit) {
        return new Edit(
                edit.label(),
                (project, ids) -> edit.applyTo(project.withSchema(ensured(project.schema(), keyspace)), ids));
    }

    /** The first keyspace's name, or the name that a first keyspace would get. */
    public static Identifier firstName(Schema schema) {
        return schema.keyspaces().stream().findFirst().map(Keyspace::name).orElseGet(() -> freeName(schema, "app"));
    }

    public static Edit rename(Identifier name, Identifier newName) {
        return new Edit("Rename keyspace", (project, ids) -> {
            Project renamed = SchemaReplacement.of(project, KeyspaceEdits.rename(project.schema(), name, newName));
            List<SavedQuery> queries = renamed.queries().stream()
                    .map(query ->
                            name.equals(query.keyspace()) ? query.with(query.name(), query.cql(), newName) : query)
                    .toList();
            return renamed.withQueries(queries)
                    .withLayout(project.layout().renaming(element -> inKeyspace(element, name, newName)));
        });
    }

    public static Edit setReplication(Identifier name, Replication replication) {
        return SchemaReplacement.ofSchema(
                "Change replication", schema -> KeyspaceEdits.setReplication(schema, name, replication));
    }

    public static Edit setDurableWrites(Identifier name, boolean durable) {
        return SchemaReplacement.ofSchema(
                "Change durable writes",
                schema -> schema.with(KeyspaceEdits.existing(schema, name).withDurableWrites(durable)));
    }

    static Schema ensured(Schema schema, Identifier keyspace) {
        return schema.keyspace(keyspace).isPresent() ? schema : KeyspaceEdits.add(schema, usual(keyspace));
    }

    static Identifier freeName(Schema schema, String wanted) {
        return Names.free(wanted, name -> schema.keyspace(name).isPresent());
    }

    private static Keyspace usual(Identifier name) {
        return new Keyspace(name, Replication.NetworkTopology.everywhere(USUAL_FACTOR), List.of());
    }

    private static CanvasElement inKeyspace(CanvasElement element, Identifier old, Identifier renamed) {
        if (element instanceof CanvasElement.OfType type && type.keyspace().equals(old)) {
            return new CanvasElement.OfType(renamed, type.name());
        }
        return element.equals(new CanvasElement.OfKeyspace(old)) ? new CanvasElement.OfKeyspace(renamed) : element;
    }
}
