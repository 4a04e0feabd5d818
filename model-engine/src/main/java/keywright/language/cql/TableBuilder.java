package keywright.language.cql;

import java.util.ArrayList;
import java.util.List;
import keywright.language.cql.grammar.CqlParser.AddColumnsContext;
import keywright.language.cql.grammar.CqlParser.ColumnDefinitionContext;
import keywright.language.cql.grammar.CqlParser.ColumnNameContext;
import keywright.language.cql.grammar.CqlParser.CreateTableContext;
import keywright.language.cql.grammar.CqlParser.DropColumnsContext;
import keywright.language.cql.grammar.CqlParser.MaskingContext;
import keywright.language.cql.grammar.CqlParser.PrimaryKeyContext;
import keywright.language.cql.grammar.CqlParser.RemaskColumnContext;
import keywright.language.cql.grammar.CqlParser.RenameColumnsContext;
import keywright.language.cql.grammar.CqlParser.RenamingContext;
import keywright.language.cql.grammar.CqlParser.RetypeColumnContext;
import keywright.language.cql.grammar.CqlParser.SetOptionsContext;
import keywright.language.cql.grammar.CqlParser.TableAlterationContext;
import keywright.language.cql.grammar.CqlParser.TableItemContext;
import keywright.language.cql.tree.ColumnDefinition;
import keywright.language.cql.tree.KeyDefinition;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Renaming;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.TableAlteration;
import keywright.language.diagnostics.Span;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Builds what CREATE TABLE and ALTER TABLE say of columns and keys. */
final class TableBuilder {
    private final TermBuilder terms;

    TableBuilder(TermBuilder terms) {
        this.terms = terms;
    }

    SchemaChange create(CreateTableContext context) {
        List<ColumnDefinition> columns = new ArrayList<>();
        List<KeyDefinition> keys = new ArrayList<>();
        for (TableItemContext item : context.tableItem()) {
            if (item.primaryKey() != null) {
                keys.add(key(item.primaryKey()));
                continue;
            }
            ColumnDefinition column = column(item.columnDefinition());
            columns.add(column);
            if (item.PRIMARY() != null) {
                keys.add(new KeyDefinition(List.of(column.name()), List.of(), TerminalReader.span(item)));
            }
        }
        return new SchemaChange.CreateTable(
                TerminalReader.qualifiedName(context.newName()),
                context.ifNotExists() != null,
                List.copyOf(columns),
                List.copyOf(keys),
                PropertyBuilder.tableProperties(context.tableProperties()),
                TerminalReader.span(context));
    }

    TableAlteration alteration(TableAlterationContext context) {
        if (context instanceof AddColumnsContext add) {
            return new TableAlteration.Add(
                    TerminalReader.each(add.columnDefinition(), this::column), add.ifNotExists() != null);
        }
        if (context instanceof DropColumnsContext drop) {
            List<Name> columns = TerminalReader.names(
                    drop.columnList() == null
                            ? List.of(drop.columnName())
                            : drop.columnList().columnName());
            Long timestamp = drop.INTEGER() == null ? null : TerminalReader.wholeNumber(drop.stop);
            return new TableAlteration.Drop(columns, drop.ifExists() != null, timestamp);
        }
        if (context instanceof RenameColumnsContext rename) {
            return new TableAlteration.Rename(renamings(rename.renaming()));
        }
        if (context instanceof RetypeColumnContext retype) {
            return new TableAlteration.Retype(
                    TerminalReader.name(retype.columnName()), TypeBuilder.type(retype.type()));
        }
        if (context instanceof RemaskColumnContext remask) {
            return new TableAlteration.Remask(
                    TerminalReader.name(remask.columnName()), masking(remask.masking()), remask.ifExists() != null);
        }
        return context instanceof SetOptionsContext options
                ? new TableAlteration.SetOptions(PropertyBuilder.properties(options.properties()))
                : new TableAlteration.DropCompactStorage();
    }

    static KeyDefinition key(PrimaryKeyContext context) {
        List<ColumnNameContext> partition = context.columnList() == null
                ? List.of(context.columnName(0))
                : context.columnList().columnName();
        return new KeyDefinition(
                TerminalReader.names(partition),
                TerminalReader.names(context.clustering),
                TerminalReader.span(context));
    }

    static List<Renaming> renamings(List<RenamingContext> contexts) {
        return TerminalReader.each(
                contexts,
                renaming -> new Renaming(TerminalReader.name(renaming.start), TerminalReader.name(renaming.stop)));
    }

    private ColumnDefinition column(ColumnDefinitionContext context) {
        return new ColumnDefinition(
                TerminalReader.name(context.name()),
                TypeBuilder.type(context.type()),
                context.STATIC() != null,
                masking(context.masking()));
    }

    private ColumnDefinition.@Nullable Masking masking(@Nullable MaskingContext context) {
        if (context == null) {
            return null;
        }
        Span span = TerminalReader.span(context);
        QualifiedName function = context.functionName() == null
                ? new QualifiedName(
                        new Name(new Identifier("system"), span), new Name(new Identifier("mask_default"), span))
                : TerminalReader.qualifiedName(context.functionName());
        return new ColumnDefinition.Masking(function, terms.values(context.terms()), span);
    }
}
