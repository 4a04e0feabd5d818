package keywright.network.cluster;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.analysis.ring.Cluster;
import keywright.design.project.Deployment;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.language.schema.TableOptions;
import keywright.language.types.Identifier;
import keywright.network.cluster.TablePair.TableName;
import keywright.text.importer.EditedSchemaReader;
import keywright.text.importer.ImportNote;
import keywright.text.importer.ImportedSchema;
import keywright.text.importer.Importer;

/** What a cluster says of itself. Its CQL is read as leniently as a file's, so other versions and vendors are understood. */
public final class Pull {
    private final String script;
    private final ImportedSchema found;
    private final DroppedColumns dropped;
    private final Schema schema;
    private final Optional<Cluster> topology;

    private Pull(LiveCluster cluster, List<Identifier> keyspaces) {
        script = keyspaces.stream()
                .map(keyspace -> KeyspaceScript.of(cluster, keyspace))
                .collect(joining("\n"));
        found = read(new Ids(0));
        dropped = DroppedColumns.of(cluster);
        schema = new Schema(
                found.schema().keyspaces().stream().map(dropped::addTo).toList());
        topology = Topology.of(cluster);
    }

    /** Reads these keyspaces, or all if none is named. Throws a {@link Refusal} if one is not there. */
    public static Pull of(LiveCluster cluster, List<Identifier> keyspaces) {
        List<Identifier> present = cluster.keyspaces();
        for (Identifier wanted : keyspaces) {
            if (!present.contains(wanted)) {
                String others = present.stream().map(Identifier::toString).collect(joining(", "));
                throw new Refusal(
                        ErrorCode.UNKNOWN_KEYSPACE,
                        cluster.connection().name() + " has no keyspace " + wanted + " to pull.",
                        others.isEmpty() ? "" : "It has " + others + ".");
            }
        }
        return new Pull(
                cluster,
                keyspaces.isEmpty() ? present : keyspaces.stream().distinct().toList());
    }

    /** Reads those of a design's keyspaces that the cluster has, and no other. */
    public static Pull counterpartOf(LiveCluster cluster, Schema design) {
        return new Pull(
                cluster,
                cluster.keyspaces().stream()
                        .filter(name -> design.keyspace(name).isPresent())
                        .toList());
    }

    /** The table that has this one's name on the cluster, as it is defined there. */
    static Table counterpartOf(LiveCluster cluster, Table designed) {
        return table(cluster, TableName.of(designed));
    }

    static Table table(LiveCluster cluster, TableName name) {
        return new Pull(
                        cluster,
                        cluster.keyspaces().stream()
                                .filter(name.keyspace()::equals)
                                .toList())
                .schema()
                .keyspace(name.keyspace())
                .flatMap(keyspace -> keyspace.table(name.table()))
                .orElseThrow(() -> new Refusal(
                        ErrorCode.UNKNOWN_TABLE,
                        cluster.connection().name() + " has no table " + name + ".",
                        "Cluster > Compare and migrate creates it."));
    }

    private ImportedSchema read(Ids ids) {
        return Importer.ofText("cluster", script, Schema.EMPTY, ids);
    }

    /** Its ids have nothing to do with those of any project. */
    public Schema schema() {
        return schema;
    }

    /** On all that was changed or left out. */
    public List<String> notes() {
        List<String> notes =
                new ArrayList<>(found.notes().stream().map(Pull::sentence).toList());
        if (topology.isEmpty()) {
            notes.add("The cluster does not use Murmur3Partitioner, so its nodes and tokens are left out.");
        }
        return notes;
    }

    private static String sentence(ImportNote note) {
        return note.table() == null ? note.message() : note.table() + ": " + note.message();
    }

    /** Such as {@code 2 keyspaces, 9 tables and 12 nodes}. */
    public String summary() {
        return Amounts.count(schema().keyspaces().size(), "keyspace") + ", "
                + Amounts.count(schema().tables().size(), "table") + " and "
                + Amounts.count(topology.map(Cluster::nodeCount).orElse(0), "node");
    }

    /**
     * Gives a project this topology, and these keyspaces in place of its own of the same names. Tables and columns that
     * it has already keep their places, data and queries. The keyspaces count as deployed from here on.
     */
    public Edit edit() {
        return new Edit("Pull the schema", (project, ids) -> {
            Schema merged = project.schema();
            for (Keyspace pulled : read(ids).schema().keyspaces().stream()
                    .map(Pull::withoutDefaults)
                    .toList()) {
                Schema own = new Schema(merged.keyspace(pulled.name()).stream().toList());
                merged = merged.with(dropped.addTo(EditedSchemaReader.of(own, new Schema(List.of(pulled)))
                        .keyspaces()
                        .get(0)));
            }
            Project result = ModelProposal.completing(ModelProposal.following(project, project.withSchema(merged)))
                    .withCluster(topology.orElse(project.cluster()));
            Deployment deployed = project.deployed();
            for (Keyspace pulled : schema.keyspaces()) {
                deployed = deployed.with(KeyspaceEdits.existing(merged, pulled.name()), result);
            }
            return result.withDeployed(deployed);
        });
    }

    /** DESCRIBE spells out every option, which would bury the few that somebody chose. */
    private static Keyspace withoutDefaults(Keyspace keyspace) {
        return keyspace.withTables(keyspace.tables().stream()
                .map(table -> table.withOptions(chosen(table.options())))
                .toList());
    }

    private static TableOptions chosen(TableOptions described) {
        TableOptions kept = described;
        for (TableOption option : TableOption.values()) {
            if (isDefault(option, described)) {
                kept = kept.without(option);
            }
        }
        return kept;
    }

    /** Compaction and compression never are, since another server may be set up with other defaults for them. */
    private static boolean isDefault(TableOption option, TableOptions options) {
        if (option == TableOption.COMPACTION || option == TableOption.COMPRESSION || !options.isSet(option)) {
            return false;
        }
        return options.maps().containsKey(option)
                ? options.entries(option).equals(options.without(option).entries(option))
                : options.value(option).equals(options.without(option).value(option));
    }
}
