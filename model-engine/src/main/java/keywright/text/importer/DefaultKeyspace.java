package keywright.text.importer;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * Decides which keyspace a statement means when it names none. Scripts often leave that to the command line of cqlsh or
 * of a migration tool.
 */
final class DefaultKeyspace {
    private static final int USUAL_FACTOR = 3;

    private final Set<Identifier> assumed = new HashSet<>();

    /** The keyspace that was last used or created, in any file. */
    private Identifier latest;
    /** Whether this file has said USE, after which no named keyspace is guessed. */
    private boolean chosen;

    DefaultKeyspace(Identifier first) {
        latest = first;
    }

    Identifier latest() {
        return latest;
    }

    void startFile() {
        chosen = false;
    }

    void use(Identifier keyspace) {
        latest = keyspace;
        chosen = true;
    }

    Set<Identifier> assumed() {
        return Set.copyOf(assumed);
    }

    void saw(SchemaChange change, Schema schema) {
        if (change instanceof SchemaChange.AlterKeyspace alter) {
            assumed.remove(alter.name().identifier());
        }
        if (!chosen
                && change instanceof SchemaChange.CreateKeyspace create
                && schema.keyspace(create.name().identifier()).isPresent()) {
            latest = create.name().identifier();
        }
    }

    NameResolver latestIn(Schema schema) {
        return new NameResolver(schema, latest);
    }

    /** The latest keyspace, unless the statement's table is only in another one. */
    NameResolver scopeOf(Statement statement, Schema schema) {
        NameResolver scope = latestIn(schema);
        QualifiedName table = tableOf(statement);
        if (table == null || table.keyspace() != null || scope.findTable(table).isPresent()) {
            return scope;
        }
        return schema.keyspaces().stream()
                .filter(keyspace -> !chosen || (schema.keyspace(latest).isEmpty() && isNameless(keyspace)))
                .filter(keyspace -> keyspace.table(table.identifier()).isPresent())
                .findFirst()
                .map(keyspace -> new NameResolver(schema, keyspace.name()))
                .orElse(scope);
    }

    /** Whether no script has said what it is called, so that a USE of any unknown keyspace may mean it. */
    private boolean isNameless(Keyspace keyspace) {
        return keyspace.name().equals(ImportedSchema.DEFAULT_KEYSPACE) && assumed.contains(keyspace.name());
    }

    static Identifier nameOf(SchemaChange change, NameResolver scope) {
        return change instanceof SchemaChange.InKeyspace inKeyspace
                ? scope.keyspaceName(inKeyspace.name())
                : ((SchemaChange.OfKeyspace) change).name().identifier();
    }

    /** The scope, with the keyspace added if the statement needs one that no script has created. */
    NameResolver providing(SchemaChange change, NameResolver scope, NoteCollector remarks) {
        Identifier name = nameOf(change, scope);
        boolean needsOne = change instanceof SchemaChange.CreateTable
                || change instanceof SchemaChange.CreateType
                || change instanceof SchemaChange.CreateFunction
                || change instanceof SchemaChange.AlterKeyspace;
        if (!needsOne || scope.schema().keyspace(name).isPresent()) {
            return scope;
        }
        Schema schema = KeyspaceEdits.add(scope.schema(), new Keyspace(name, usualReplication(), List.of()));
        assumed.add(name);
        remarks.info("No statement creates the keyspace " + name + ", so it is assumed, with " + USUAL_FACTOR
                + " replicas in each datacenter.");
        return new NameResolver(schema, scope.current());
    }

    static Replication usualReplication() {
        return Replication.NetworkTopology.everywhere(USUAL_FACTOR);
    }

    /** The existing table that the statement is about. */
    static @Nullable QualifiedName tableOf(Statement statement) {
        if (statement instanceof Select select) {
            return select.table();
        }
        if (statement instanceof Modification write) {
            return write.table();
        }
        if (statement instanceof Batch batch) {
            return batch.statements().isEmpty()
                    ? null
                    : batch.statements().get(0).table();
        }
        if (statement instanceof Statement.Truncate truncate) {
            return truncate.table();
        }
        if (statement instanceof SchemaChange.CreateView view) {
            return view.query().base();
        }
        if (statement instanceof SchemaChange.CreateIndex index) {
            return index.name();
        }
        return statement instanceof SchemaChange.AlterTable alter ? alter.name() : null;
    }
}
