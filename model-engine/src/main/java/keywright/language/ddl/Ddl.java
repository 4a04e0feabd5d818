package keywright.language.ddl;

import java.util.ArrayList;
import java.util.List;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;

/** Carries out a CREATE, ALTER or DROP on a schema, as strictly as Cassandra 5.0 does. */
public final class Ddl {
    private final NameResolver scope;
    private final Ids ids;
    private final long nowMicros;
    private final List<String> warnings = new ArrayList<>();

    /** The next schema, which is the same object if the statement had nothing to do. */
    public record Applied(Schema schema, List<String> warnings) {}

    private Ddl(NameResolver scope, Ids ids, long nowMicros) {
        this.scope = scope;
        this.ids = ids;
        this.nowMicros = nowMicros;
    }

    /**
     * Throws a {@link Refusal} that has a place if Cassandra would refuse the statement.
     *
     * @param nowMicros when a dropped column is dropped, unless the statement says
     */
    public static Applied apply(SchemaChange change, NameResolver scope, Ids ids, long nowMicros) {
        Ddl ddl = new Ddl(scope, ids, nowMicros);
        Schema next = Refusal.at(change.span(), () -> ddl.apply(change));
        return new Applied(next, List.copyOf(ddl.warnings));
    }

    private Schema apply(SchemaChange change) {
        if (change instanceof SchemaChange.OfKeyspace statement) {
            requireOwn(statement.name().identifier(), change);
            return new KeyspaceChanges(scope, warnings::add).apply(statement);
        }
        requireOwn(scope.keyspaceName(((SchemaChange.InKeyspace) change).name()), change);
        if (change instanceof SchemaChange.CreateTable create) {
            return new TableCreation(scope, ids).create(create);
        }
        if (change instanceof SchemaChange.AlterTable alter) {
            return new TableAlterations(scope, ids, nowMicros).alter(alter);
        }
        if (change instanceof SchemaChange.CreateIndex create) {
            return new IndexCreation(scope, warnings::add).create(create);
        }
        if (change instanceof SchemaChange.CreateType create) {
            return new TypeChanges(scope).create(create);
        }
        if (change instanceof SchemaChange.AlterType alter) {
            return new TypeChanges(scope).alter(alter);
        }
        if (change instanceof SchemaChange.CreateView create) {
            warnings.add(
                    "Materialized views are experimental, and a server allows them only if cassandra.yaml says so.");
            return new ViewChanges(scope, ids).create(create);
        }
        if (change instanceof SchemaChange.AlterView alter) {
            return new ViewChanges(scope, ids).alter(alter);
        }
        if (change instanceof SchemaChange.Drop drop) {
            return new DropStatements(scope).drop(drop);
        }
        return applyToUserCode(change);
    }

    private Schema applyToUserCode(SchemaChange change) {
        if (change instanceof SchemaChange.DropTrigger drop) {
            return new TriggerChanges(scope).drop(drop);
        }
        warnings.add("Keywright keeps this in the schema, but never compiles, loads or runs user code.");
        if (change instanceof SchemaChange.CreateFunction create) {
            return new RoutineChanges(scope).create(create);
        }
        if (change instanceof SchemaChange.CreateAggregate create) {
            return new RoutineChanges(scope).create(create);
        }
        return new TriggerChanges(scope).create((SchemaChange.CreateTrigger) change);
    }

    private static void requireOwn(Identifier keyspace, SchemaChange change) {
        if (Names.isSystemKeyspace(keyspace)) {
            // For these Cassandra asks for no permission on the keyspace, and so finds fault with its name.
            boolean byName = change instanceof SchemaChange.CreateKeyspace
                    || change instanceof SchemaChange.CreateFunction
                    || change instanceof SchemaChange.CreateAggregate;
            throw new Refusal(
                    byName ? ErrorCode.INVALID_NAME : ErrorCode.SYSTEM_KEYSPACE,
                    "The keyspace " + keyspace + " is Cassandra's own, and no statement can change it.",
                    "");
        }
    }
}
