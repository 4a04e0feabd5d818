package keywright.language.cql;

import java.util.List;
import keywright.language.cql.grammar.CqlBaseVisitor;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.cql.grammar.CqlParser.AlterKeyspaceContext;
import keywright.language.cql.grammar.CqlParser.AlterTableContext;
import keywright.language.cql.grammar.CqlParser.AlterTypeContext;
import keywright.language.cql.grammar.CqlParser.AlterViewContext;
import keywright.language.cql.grammar.CqlParser.CreateAggregateContext;
import keywright.language.cql.grammar.CqlParser.CreateFunctionContext;
import keywright.language.cql.grammar.CqlParser.CreateIndexContext;
import keywright.language.cql.grammar.CqlParser.CreateKeyspaceContext;
import keywright.language.cql.grammar.CqlParser.CreateTableContext;
import keywright.language.cql.grammar.CqlParser.CreateTriggerContext;
import keywright.language.cql.grammar.CqlParser.CreateTypeContext;
import keywright.language.cql.grammar.CqlParser.CreateViewContext;
import keywright.language.cql.grammar.CqlParser.DropIndexContext;
import keywright.language.cql.grammar.CqlParser.DropKeyspaceContext;
import keywright.language.cql.grammar.CqlParser.DropRoutineContext;
import keywright.language.cql.grammar.CqlParser.DropTableContext;
import keywright.language.cql.grammar.CqlParser.DropTriggerContext;
import keywright.language.cql.grammar.CqlParser.DropTypeContext;
import keywright.language.cql.grammar.CqlParser.DropViewContext;
import keywright.language.cql.grammar.CqlParser.IfExistsContext;
import keywright.language.cql.grammar.CqlParser.IndexedContext;
import keywright.language.cql.grammar.CqlParser.SchemaChangeContext;
import keywright.language.cql.grammar.CqlParser.SignatureContext;
import keywright.language.cql.grammar.CqlParser.TypeAlterationContext;
import keywright.language.cql.grammar.CqlParser.TypedNameContext;
import keywright.language.cql.tree.Property;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.SchemaChange.Drop;
import keywright.language.cql.tree.TableProperties;
import keywright.language.cql.tree.TypeAlteration;
import keywright.language.cql.tree.TypeName;
import keywright.language.cql.tree.TypedName;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Index;
import keywright.language.schema.UserFunction;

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
                TerminalReader.name(context.name()),
                context.ifNotExists() != null,
                options,
                TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitAlterKeyspace(AlterKeyspaceContext context) {
        List<Property> options = PropertyBuilder.properties(context.properties());
        return new SchemaChange.AlterKeyspace(
                TerminalReader.name(context.keyspaceName()),
                context.ifExists() != null,
                options,
                TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitDropKeyspace(DropKeyspaceContext context) {
        return new SchemaChange.DropKeyspace(
                TerminalReader.name(context.keyspaceName()), context.ifExists() != null, TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitCreateTable(CreateTableContext context) {
        return tables.create(context);
    }

    @Override
    public SchemaChange visitAlterTable(AlterTableContext context) {
        return new SchemaChange.AlterTable(
                TerminalReader.qualifiedName(context.tableName()),
                context.ifExists() != null,
                tables.alteration(context.tableAlteration()),
                TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitDropTable(DropTableContext context) {
        return drop(Drop.Kind.TABLE, TerminalReader.qualifiedName(context.tableName()), context);
    }

    @Override
    public SchemaChange visitCreateType(CreateTypeContext context) {
        return new SchemaChange.CreateType(
                TypeBuilder.userTypeName(context.newName()),
                context.ifNotExists() != null,
                TerminalReader.each(context.typedName(), SchemaChangeBuilder::typedName),
                TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitAlterType(AlterTypeContext context) {
        return new SchemaChange.AlterType(
                TypeBuilder.userTypeName(context.typeName()),
                context.ifExists() != null,
                alteration(context.typeAlteration()),
                TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitDropType(DropTypeContext context) {
        return drop(Drop.Kind.TYPE, TypeBuilder.userTypeName(context.typeName()), context);
    }

    @Override
    public SchemaChange visitCreateIndex(CreateIndexContext context) {
        String className = context.STRING() == null
                ? null
                : TerminalReader.string(context.STRING().getSymbol());
        return new SchemaChange.CreateIndex(
                context.name() == null ? null : TerminalReader.name(context.name()),
                TerminalReader.qualifiedName(context.tableName()),
                context.ifNotExists() != null,
                TerminalReader.each(context.indexed(), SchemaChangeBuilder::indexed),
                new SchemaChange.CreateIndex.Implementation(
                        context.CUSTOM() != null, className, PropertyBuilder.properties(context.properties())),
                TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitDropIndex(DropIndexContext context) {
        return drop(Drop.Kind.INDEX, TerminalReader.qualifiedName(context.indexName()), context);
    }

    @Override
    public SchemaChange visitCreateView(CreateViewContext context) {
        SchemaChange.CreateView.Query query = new SchemaChange.CreateView.Query(
                new QueryBuilder(terms).selectors(context.selectors()),
                TerminalReader.qualifiedName(context.tableName()),
                new RelationBuilder(terms).relations(context.relations()));
        TableProperties properties = PropertyBuilder.tableProperties(context.tableProperties());
        if (properties.compactStorage()) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    TerminalReader.span(context.tableProperties()),
                    "A materialized view cannot use COMPACT STORAGE.",
                    "");
        }
        return new SchemaChange.CreateView(
                TerminalReader.qualifiedName(context.newName()),
                context.ifNotExists() != null,
                query,
                TableBuilder.key(context.primaryKey()),
                properties,
                TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitAlterView(AlterViewContext context) {
        List<Property> options = PropertyBuilder.properties(context.properties());
        return new SchemaChange.AlterView(
                TerminalReader.qualifiedName(context.tableName()),
                context.ifExists() != null,
                options,
                TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitDropView(DropViewContext context) {
        return drop(Drop.Kind.VIEW, TerminalReader.qualifiedName(context.tableName()), context);
    }

    @Override
    public SchemaChange visitCreateFunction(CreateFunctionContext context) {
        return new SchemaChange.CreateFunction(
                TerminalReader.functionName(context.newName()),
                new SchemaChange.IfPresent(context.REPLACE() != null, context.ifNotExists() != null),
                TerminalReader.each(context.typedName(), SchemaChangeBuilder::typedName),
                TypeBuilder.type(context.type()),
                new UserFunction.Code(
                        TerminalReader.name(context.name()).identifier().text(),
                        TerminalReader.string(context.stop),
                        context.CALLED() != null),
                TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitCreateAggregate(CreateAggregateContext context) {
        return new SchemaChange.CreateAggregate(
                TerminalReader.functionName(context.newName()),
                new SchemaChange.IfPresent(context.REPLACE() != null, context.ifNotExists() != null),
                signature(context.signature()),
                new SchemaChange.CreateAggregate.Fold(
                        TerminalReader.name(context.stateFunction),
                        TypeBuilder.type(context.type()),
                        context.finalFunction == null ? null : TerminalReader.name(context.finalFunction),
                        context.term() == null ? null : terms.value(context.term())),
                TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitDropRoutine(DropRoutineContext context) {
        return new Drop(
                context.FUNCTION() != null ? Drop.Kind.FUNCTION : Drop.Kind.AGGREGATE,
                TerminalReader.functionName(context.functionName()),
                context.ifExists() != null,
                context.signature() == null ? null : signature(context.signature()),
                TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitCreateTrigger(CreateTriggerContext context) {
        return new SchemaChange.CreateTrigger(
                TerminalReader.name(context.name()),
                TerminalReader.qualifiedName(context.tableName()),
                context.ifNotExists() != null,
                TerminalReader.string(context.stop),
                TerminalReader.span(context));
    }

    @Override
    public SchemaChange visitDropTrigger(DropTriggerContext context) {
        return new SchemaChange.DropTrigger(
                TerminalReader.name(context.name()),
                TerminalReader.qualifiedName(context.tableName()),
                context.ifExists() != null,
                TerminalReader.span(context));
    }

    private static SchemaChange drop(Drop.Kind kind, QualifiedName name, SchemaChangeContext context) {
        return new Drop(
                kind,
                name,
                context.getRuleContext(IfExistsContext.class, 0) != null,
                null,
                TerminalReader.span(context));
    }

    private static TypeAlteration alteration(TypeAlterationContext context) {
        return switch (context.start.getType()) {
            case CqlParser.ADD -> new TypeAlteration.Add(typedName(context.typedName()), context.ifNotExists() != null);
            case CqlParser.RENAME ->
                new TypeAlteration.Rename(TableBuilder.renamings(context.renaming()), context.ifExists() != null);
            default ->
                new TypeAlteration.Retype(
                        new TypedName(TerminalReader.name(context.fieldName()), TypeBuilder.type(context.type())));
        };
    }

    private static SchemaChange.CreateIndex.Indexed indexed(IndexedContext context) {
        Index.Part part = context.part == null ? null : Index.Part.valueOf(TerminalReader.capitals(context.part));
        return new SchemaChange.CreateIndex.Indexed(TerminalReader.name(context.columnName()), part);
    }

    private static TypedName typedName(TypedNameContext context) {
        return new TypedName(TerminalReader.name(context.name()), TypeBuilder.type(context.type()));
    }

    private static List<TypeName> signature(SignatureContext context) {
        return TerminalReader.each(context.type(), TypeBuilder::type);
    }
}
