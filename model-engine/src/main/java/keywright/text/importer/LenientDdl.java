package keywright.text.importer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import keywright.engine.plan.Planner;
import keywright.language.cql.NameResolver;
import keywright.language.cql.TypeResolver;
import keywright.language.cql.tree.ColumnDefinition;
import keywright.language.cql.tree.Property;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.SchemaChange.AlterKeyspace;
import keywright.language.cql.tree.SchemaChange.AlterTable;
import keywright.language.cql.tree.SchemaChange.AlterType;
import keywright.language.cql.tree.SchemaChange.AlterView;
import keywright.language.cql.tree.SchemaChange.CreateFunction;
import keywright.language.cql.tree.SchemaChange.CreateIndex;
import keywright.language.cql.tree.SchemaChange.CreateKeyspace;
import keywright.language.cql.tree.SchemaChange.CreateTable;
import keywright.language.cql.tree.SchemaChange.CreateView;
import keywright.language.cql.tree.TableAlteration;
import keywright.language.cql.tree.TableProperties;
import keywright.language.cql.tree.TypeAlteration;
import keywright.language.cql.tree.TypeName;
import keywright.language.cql.tree.TypedName;
import keywright.language.ddl.Ddl;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.ColumnId;
import keywright.language.schema.DroppedColumn;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TypeEdits;
import keywright.language.schema.View;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;

/** Carries out DDL as Cassandra 5.0 does, and also what only other versions and vendors allow, with a note. */
final class LenientDdl {
    private final Ids ids;

    LenientDdl(Ids ids) {
        this.ids = ids;
    }

    Schema apply(SchemaChange change, NameResolver scope, NoteCollector remarks, LegacyOptions options) {
        if (change instanceof CreateKeyspace create) {
            return strictly(
                    new CreateKeyspace(
                            create.name(),
                            create.ifNotExists(),
                            options.ofKeyspace(create.options(), true),
                            create.span()),
                    scope);
        }
        if (change instanceof AlterKeyspace alter) {
            return strictly(
                    new AlterKeyspace(
                            alter.name(), alter.ifExists(), options.ofKeyspace(alter.options(), false), alter.span()),
                    scope);
        }
        if (change instanceof CreateTable create) {
            return createTable(create, options.ofTable(create.properties().options()), scope, remarks);
        }
        if (change instanceof AlterTable alter) {
            return alterTable(alter, scope, remarks, options);
        }
        if (change instanceof CreateView create && LegacyViews.liesUnderIndex(create)) {
            remarks.notPortable("This view is the inside of one of ScyllaDB's indexes. It is left out.");
            return scope.schema();
        }
        if (change instanceof CreateView create) {
            return createView(new LegacyViews(scope, remarks, options).modern(create), scope);
        }
        if (change instanceof AlterView alter) {
            return strictly(
                    new AlterView(alter.name(), alter.ifExists(), options.ofTable(alter.options()), alter.span()),
                    scope);
        }
        if (change instanceof CreateIndex create) {
            return createIndex(create, scope, remarks);
        }
        if (change instanceof AlterType alter && alter.alteration() instanceof TypeAlteration.Retype retype) {
            return retypeField(alter.name(), retype.field(), scope, remarks);
        }
        if (change instanceof CreateFunction create && !create.code().language().equalsIgnoreCase("java")) {
            remarks.leftOut("function written in " + create.code().language() + ", such as " + create.name());
            return scope.schema();
        }
        return strictly(change, scope);
    }

    private Schema strictly(SchemaChange change, NameResolver scope) {
        return Ddl.apply(change, scope, ids, DroppedColumn.AT_UNKNOWN_TIME).schema();
    }

    /** The values in a view's WHERE are checked as those of a query are. */
    private Schema createView(CreateView create, NameResolver scope) {
        Schema schema = strictly(create, scope);
        View view =
                new NameResolver(schema, scope.current()).table(create.name()).view();
        try {
            new Planner(schema, null).baseRead(requireNonNull(view));
            return schema;
        } catch (Refusal refusal) {
            throw new Refusal(
                    ErrorCode.INVALID_VIEW,
                    create.span(),
                    refusal.diagnostic().problem(),
                    refusal.diagnostic().advice());
        }
    }

    private Schema createTable(CreateTable create, List<Property> options, NameResolver scope, NoteCollector remarks) {
        Function<Boolean, Schema> attempt = compact -> strictly(
                new CreateTable(
                        create.name(),
                        create.ifNotExists(),
                        create.columns(),
                        create.keys(),
                        new TableProperties(options, create.properties().clusteringOrder(), compact),
                        create.span()),
                scope);
        if (!create.properties().compactStorage()) {
            return attempt.apply(false);
        }
        try {
            return attempt.apply(true);
        } catch (Refusal refusal) {
            Schema plain = attempt.apply(false);
            remarks.notPortable(refusal.diagnostic().problem() + " COMPACT STORAGE is left out.");
            return plain;
        }
    }

    private Schema alterTable(AlterTable alter, NameResolver scope, NoteCollector remarks, LegacyOptions options) {
        TableAlteration alteration = alter.alteration();
        if (alteration instanceof TableAlteration.SetOptions set) {
            TableAlteration kept = new TableAlteration.SetOptions(options.ofTable(set.options()));
            return strictly(new AlterTable(alter.name(), alter.ifExists(), kept, alter.span()), scope);
        }
        try {
            return strictly(alter, scope);
        } catch (Refusal refusal) {
            Schema asOfOld = alterAsOfOld(alter, scope).orElseThrow(() -> refusal);
            remarks.notPortable(
                    refusal.diagnostic().problem() + " Other versions or settings allow it, so it is carried out.");
            return asOfOld;
        }
    }

    private Optional<Schema> alterAsOfOld(AlterTable alter, NameResolver scope) {
        Table table = scope.table(alter.name());
        Schema schema = scope.schema();
        if (alter.alteration() instanceof TableAlteration.Retype retype) {
            CqlType type = TypeResolver.resolve(retype.type(), schema.keyspaceOf(table));
            ColumnId column = NameResolver.column(table, retype.column()).id();
            return Optional.of(TableEdits.change(schema, table.id(), old -> ColumnEdits.retype(old, column, type)));
        }
        Table plain = table.withOptions(table.options().withCompactStorage(false));
        if (alter.alteration() instanceof TableAlteration.DropCompactStorage) {
            return Optional.of(TableEdits.change(schema, table.id(), old -> plain));
        }
        if (alter.alteration() instanceof TableAlteration.Add add) {
            // Before 3.0, a compact table could gain columns, and a dropped column's name could be taken with any type.
            List<DroppedColumn> remembered = table.droppedColumns().stream()
                    .filter(dropped -> add.columns().stream()
                            .noneMatch(added -> takesAnotherType(added, dropped, schema.keyspaceOf(table))))
                    .toList();
            Schema forgetful = TableEdits.change(schema, table.id(), old -> plain.withDroppedColumns(remembered));
            return Optional.of(strictly(alter, new NameResolver(forgetful, scope.current())));
        }
        return Optional.empty();
    }

    /** A counter has never been able to follow, or to be followed. A dropped user type is remembered as a tuple. */
    private static boolean takesAnotherType(ColumnDefinition added, DroppedColumn dropped, Keyspace keyspace) {
        CqlType type = TypeResolver.resolve(added.type(), keyspace);
        return added.name().identifier().equals(dropped.name())
                && dropped.type() != NativeType.COUNTER
                && !type.equals(dropped.type())
                && !(holds(type, UserType.class) && holds(dropped.type(), TupleType.class));
    }

    private static boolean holds(CqlType type, Class<? extends CqlType> kind) {
        return kind.isInstance(type) || type.innerTypes().stream().anyMatch(inner -> holds(inner, kind));
    }

    private static Schema retypeField(
            QualifiedName name, TypedName retyped, NameResolver scope, NoteCollector remarks) {
        Keyspace keyspace = scope.keyspaceOf(name);
        UserType type = (UserType) TypeResolver.resolve(new TypeName.User(name, name.span()), keyspace);
        List<UserType.Field> fields = new ArrayList<>(type.fields());
        int position = fields.stream()
                .map(UserType.Field::name)
                .toList()
                .indexOf(retyped.name().identifier());
        if (position < 0) {
            throw new Refusal(
                    ErrorCode.UNKNOWN_FIELD, "The type " + type.name() + " has no field " + retyped.name() + ".", "");
        }
        fields.set(
                position,
                new UserType.Field(retyped.name().identifier(), TypeResolver.resolve(retyped.type(), keyspace)));
        Schema next = TypeEdits.replace(
                scope.schema(), keyspace.name(), type.name(), new UserType(type.name(), fields, false));
        remarks.notPortable("A field's type cannot be altered. Older versions allow it, so it is carried out.");
        return next;
    }

    private Schema createIndex(CreateIndex create, NameResolver scope, NoteCollector remarks) {
        String className = create.implementation().className();
        if (className == null) {
            return strictly(create, scope);
        }
        try {
            return strictly(create, scope);
        } catch (Refusal refusal) {
            return new ForeignIndexes(scope, remarks).create(create, className).orElseThrow(() -> refusal);
        }
    }
}
