package keywright.cql;

import java.util.List;
import keywright.cql.grammar.CqlBaseVisitor;
import keywright.cql.grammar.CqlParser;
import keywright.cql.grammar.CqlParser.AlterKeyspaceContext;
import keywright.cql.grammar.CqlParser.AlterTableContext;
import keywright.cql.grammar.CqlParser.AlterTypeContext;
import keywright.cql.grammar.CqlParser.AlterViewContext;
import keywright.cql.grammar.CqlParser.CreateAggregateContext;
import keywright.cql.grammar.CqlParser.CreateFunctionContext;
import keywright.cql.grammar.CqlParser.CreateIndexContext;
import keywright.cql.grammar.CqlParser.CreateKeyspaceContext;
import keywright.cql.grammar.CqlParser.CreateTableContext;
import keywright.cql.grammar.CqlParser.CreateTriggerContext;
import keywright.cql.grammar.CqlParser.CreateTypeContext;
import keywright.cql.grammar.CqlParser.CreateViewContext;
import keywright.cql.grammar.CqlParser.DropIndexContext;
import keywright.cql.grammar.CqlParser.DropKeyspaceContext;
import keywright.cql.grammar.CqlParser.DropRoutineContext;
import keywright.cql.grammar.CqlParser.DropTableContext;
import keywright.cql.grammar.CqlParser.DropTriggerContext;
import keywright.cql.grammar.CqlParser.DropTypeContext;
import keywright.cql.grammar.CqlParser.DropViewContext;
import keywright.cql.grammar.CqlParser.IfExistsContext;
import keywright.cql.grammar.CqlParser.IndexedContext;
import keywright.cql.grammar.CqlParser.SchemaChangeContext;
import keywright.cql.grammar.CqlParser.SignatureContext;
import keywright.cql.grammar.CqlParser.TypeAlterationContext;
import keywright.cql.grammar.CqlParser.TypedNameContext;
import keywright.cql.tree.Property;
import keywright.cql.tree.QualifiedName;
import keywright.cql.tree.SchemaChange;
import keywright.cql.tree.SchemaChange.Drop;
import keywright.cql.tree.TableProperties;
import keywright.cql.tree.TypeAlteration;
import keywright.cql.tree.TypeName;
import keywright.cql.tree.TypedName;
import keywright.diagnostics.Refusal;
import keywright.schema.Index;
import keywright.schema.UserFunction;

/** Builds CREATE, ALTER and DROP statements. */
final class SchemaChangeBuilder extends CqlBaseVisitor<SchemaChange> {
    private final TermBuilder terms;
    private final TableBuilder tables;

    SchemaChangeBuilder(TermBuilder terms) {
        this.terms = terms;
        tables = new TableBuilder(terms);
    }

    @Override
    public SchemaChange visitCreateKeyspace(CreateKeyspaceContext context) {
        List<Property> options = PropertyBuilder.properties(context.properties());
        return new SchemaChange.CreateKeyspace(
                Leaves.name(context.name()), context.ifNotExists() != null, options, Leaves.span(context));
    }

    @Override
    public SchemaChange visitAlterKeyspace(AlterKeyspaceContext context) {
        List<Property> options = PropertyBuilder.properties(context.properties());
        return new SchemaChange.AlterKeyspace(
                Leaves.name(context.keyspaceName()), context.ifExists() != null, options, Leaves.span(context));
    }

    @Override
    public SchemaChange visitDropKeyspace(DropKeyspaceContext context) {
        return new SchemaChange.DropKeyspace(
                Leaves.name(context.keyspaceName()), context.ifExists() != null, Leaves.span(context));
    }

    @Override
    public SchemaChange visitCreateTable(CreateTableContext context) {
        return tables.create(context);
    }

    @Override
    public SchemaChange visitAlterTable(AlterTableContext context) {
        return new SchemaChange.AlterTable(
                Leaves.qualifiedName(context.tableName()),
                context.ifExists() != null,
                tables.alteration(context.tableAlteration()),
                Leaves.span(context));
    }

    @Override
    public SchemaChange visitDropTable(DropTableContext context) {
        return drop(Drop.Kind.TABLE, Leaves.qualifiedName(context.tableName()), context);
    }

    @Override
    public SchemaChange visitCreateType(CreateTypeContext context) {
        return new SchemaChange.CreateType(
                TypeBuilder.userTypeName(context.newName()),
                context.ifNotExists() != null,
                Leaves.each(context.typedName(), SchemaChangeBuilder::typedName),
                Leaves.span(context));
    }

    @Override
    public SchemaChange visitAlterType(AlterTypeContext context) {
        return new SchemaChange.AlterType(
                TypeBuilder.userTypeName(context.typeName()),
                context.ifExists() != null,
                alteration(context.typeAlteration()),
                Leaves.span(context));
    }

    @Override
    public SchemaChange visitDropType(DropTypeContext context) {
        return drop(Drop.Kind.TYPE, TypeBuilder.userTypeName(context.typeName()), context);
    }

    @Override
    public SchemaChange visitCreateIndex(CreateIndexContext context) {
        String className =
                context.STRING() == null ? null : Leaves.string(context.STRING().getSymbol());
        return new SchemaChange.CreateIndex(
                context.name() == null ? null : Leaves.name(context.name()),
                Leaves.qualifiedName(context.tableName()),
                context.ifNotExists() != null,
                Leaves.each(context.indexed(), SchemaChangeBuilder::indexed),
                new SchemaChange.CreateIndex.Implementation(
                        context.CUSTOM() != null, className, PropertyBuilder.properties(context.properties())),
                Leaves.span(context));
    }

    @Override
    public SchemaChange visitDropIndex(DropIndexContext context) {
        return drop(Drop.Kind.INDEX, Leaves.qualifiedName(context.indexName()), context);
    }

    @Override
    public SchemaChange visitCreateView(CreateViewContext context) {
        SchemaChange.CreateView.Query query = new SchemaChange.CreateView.Query(
                new QueryBuilder(terms).selectors(context.selectors()),
                Leaves.qualifiedName(context.tableName()),
                new RelationBuilder(terms).relations(context.relations()));
        TableProperties properties = PropertyBuilder.tableProperties(context.tableProperties());
        if (properties.compactStorage()) {
            throw Refusal.syntax(
                    Leaves.span(context.tableProperties()), "A materialized view cannot use COMPACT STORAGE.", "");
        }
        return new SchemaChange.CreateView(
                Leaves.qualifiedName(context.newName()),
                context.ifNotExists() != null,
                query,
                TableBuilder.key(context.primaryKey()),
                properties,
                Leaves.span(context));
    }

    @Override
    public SchemaChange visitAlterView(AlterViewContext context) {
        List<Property> options = PropertyBuilder.properties(context.properties());
        return new SchemaChange.AlterView(
                Leaves.qualifiedName(context.tableName()), context.ifExists() != null, options, Leaves.span(context));
    }

    @Override
    public SchemaChange visitDropView(DropViewContext context) {
        return drop(Drop.Kind.VIEW, Leaves.qualifiedName(context.tableName()), context);
    }

    @Override
    public SchemaChange visitCreateFunction(CreateFunctionContext context) {
        return new SchemaChange.CreateFunction(
                Leaves.functionName(context.newName()),
                new SchemaChange.IfPresent(context.REPLACE() != null, context.ifNotExists() != null),
                Leaves.each(context.typedName(), SchemaChangeBuilder::typedName),
                TypeBuilder.type(context.type()),
                new UserFunction.Code(
                        Leaves.name(context.name()).identifier().text(),
                        Leaves.string(context.stop),
                        context.CALLED() != null),
                Leaves.span(context));
    }

    @Override
    public SchemaChange visitCreateAggregate(CreateAggregateContext context) {
        return new SchemaChange.CreateAggregate(
                Leaves.functionName(context.newName()),
                new SchemaChange.IfPresent(context.REPLACE() != null, context.ifNotExists() != null),
                signature(context.signature()),
                new SchemaChange.CreateAggregate.Fold(
                        Leaves.name(context.stateFunction),
                        TypeBuilder.type(context.type()),
                        context.finalFunction == null ? null : Leaves.name(context.finalFunction),
                        context.term() == null ? null : terms.value(context.term())),
                Leaves.span(context));
    }

    @Override
    public SchemaChange visitDropRoutine(DropRoutineContext context) {
        return new Drop(
                context.FUNCTION() != null ? Drop.Kind.FUNCTION : Drop.Kind.AGGREGATE,
                Leaves.functionName(context.functionName()),
                context.ifExists() != null,
                context.signature() == null ? null : signature(context.signature()),
                Leaves.span(context));
    }

    @Override
    public SchemaChange visitCreateTrigger(CreateTriggerContext context) {
        return new SchemaChange.CreateTrigger(
                Leaves.name(context.name()),
                Leaves.qualifiedName(context.tableName()),
                context.ifNotExists() != null,
                Leaves.string(context.stop),
                Leaves.span(context));
    }

    @Override
    public SchemaChange visitDropTrigger(DropTriggerContext context) {
        return new SchemaChange.DropTrigger(
                Leaves.name(context.name()),
                Leaves.qualifiedName(context.tableName()),
                context.ifExists() != null,
                Leaves.span(context));
    }

    private static SchemaChange drop(Drop.Kind kind, QualifiedName name, SchemaChangeContext context) {
        return new Drop(
                kind, name, context.getRuleContext(IfExistsContext.class, 0) != null, null, Leaves.span(context));
    }

    private static TypeAlteration alteration(TypeAlterationContext context) {
        return switch (context.start.getType()) {
            case CqlParser.ADD -> new TypeAlteration.Add(typedName(context.typedName()), context.ifNotExists() != null);
            case CqlParser.RENAME ->
                new TypeAlteration.Rename(TableBuilder.renamings(context.renaming()), context.ifExists() != null);
            default ->
                new TypeAlteration.Retype(
                        new TypedName(Leaves.name(context.fieldName()), TypeBuilder.type(context.type())));
        };
    }

    private static SchemaChange.CreateIndex.Indexed indexed(IndexedContext context) {
        Index.Part part = context.part == null ? null : Index.Part.valueOf(Leaves.capitals(context.part));
        return new SchemaChange.CreateIndex.Indexed(Leaves.name(context.columnName()), part);
    }

    private static TypedName typedName(TypedNameContext context) {
        return new TypedName(Leaves.name(context.name()), TypeBuilder.type(context.type()));
    }

    private static List<TypeName> signature(SignatureContext context) {
        return Leaves.each(context.type(), TypeBuilder::type);
    }
}
