package keywright.language.cql;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.cql.grammar.CqlParser.BatchContext;
import keywright.language.cql.grammar.CqlParser.CopyContext;
import keywright.language.cql.grammar.CqlParser.CopyOptionContext;
import keywright.language.cql.grammar.CqlParser.DescribeContext;
import keywright.language.cql.grammar.CqlParser.DescribedContext;
import keywright.language.cql.grammar.CqlParser.ModificationContext;
import keywright.language.cql.grammar.CqlParser.SchemaChangeContext;
import keywright.language.cql.grammar.CqlParser.SelectContext;
import keywright.language.cql.grammar.CqlParser.StatementContext;
import keywright.language.cql.grammar.CqlParser.TruncateContext;
import keywright.language.cql.grammar.CqlParser.UseContext;
import keywright.language.cql.tree.Describe;
import keywright.language.cql.tree.Describe.Subject;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.cql.tree.Statement;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/**
 * Builds a statement's tree. It builds short statements such as USE itself, and delegates queries and DDL to their own
 * builders.
 */
final class StatementBuilder {
    private StatementBuilder() {}

    static ParsedStatement.Valid build(StatementContext context) {
        TermBuilder terms = new TermBuilder();
        Statement statement = statement((ParserRuleContext) context.getChild(0), terms);
        return new ParsedStatement.Valid(statement, terms.markers());
    }

    private static Statement statement(ParserRuleContext context, TermBuilder terms) {
        if (context instanceof ModificationContext modification) {
            return new QueryBuilder(terms).modification(modification);
        }
        if (context instanceof SelectContext select) {
            return new QueryBuilder(terms).select(select);
        }
        if (context instanceof BatchContext batch) {
            return new QueryBuilder(terms).batch(batch);
        }
        if (context instanceof SchemaChangeContext) {
            return context.accept(new SchemaChangeBuilder(terms));
        }
        if (context instanceof UseContext use) {
            return new Statement.Use(TerminalReader.name(use.keyspaceName()), TerminalReader.span(use));
        }
        if (context instanceof TruncateContext truncate) {
            return new Statement.Truncate(
                    TerminalReader.qualifiedName(truncate.tableName()), TerminalReader.span(truncate));
        }
        if (context instanceof DescribeContext describe) {
            return describe(describe);
        }
        return context instanceof CopyContext copy ? copy(copy) : accessControl(context);
    }

    private static Statement describe(DescribeContext context) {
        DescribedContext described = context.described();
        ParserRuleContext name = described.getRuleContext(ParserRuleContext.class, 0);
        return new Describe(
                subject(described),
                name == null ? null : TerminalReader.qualifiedName(name),
                context.INTERNALS() != null,
                TerminalReader.span(context));
    }

    private static Subject subject(DescribedContext context) {
        Token word = context.listing != null ? context.listing : context.kind;
        if (word == null) {
            return Subject.ANYTHING;
        }
        return switch (word.getType()) {
            case CqlParser.SCHEMA -> context.FULL() != null ? Subject.FULL_SCHEMA : Subject.SCHEMA;
            case CqlParser.KEYSPACE -> context.ONLY() != null ? Subject.ONLY_KEYSPACE : Subject.KEYSPACE;
            case CqlParser.COLUMNFAMILIES -> Subject.TABLES;
            case CqlParser.COLUMNFAMILY -> Subject.TABLE;
            case CqlParser.VIEW -> Subject.MATERIALIZED_VIEW;
            default -> Subject.valueOf(TerminalReader.capitals(word));
        };
    }

    private static Statement copy(CopyContext context) {
        Map<String, String> options = new LinkedHashMap<>();
        for (CopyOptionContext option : context.copyOption()) {
            String value = option.constant() != null
                    ? TerminalReader.constant(option.stop).text()
                    : option.stop.getText();
            options.put(option.start.getText().toLowerCase(Locale.ROOT), value);
        }
        return new ShellCommand.Copy(
                TerminalReader.qualifiedName(context.tableName()),
                context.columnList() == null
                        ? List.of()
                        : TerminalReader.names(context.columnList().columnName()),
                context.FROM() != null,
                context.STRING() == null
                        ? null
                        : TerminalReader.string(context.STRING().getSymbol()),
                Collections.unmodifiableMap(options),
                TerminalReader.span(context));
    }

    private static Statement accessControl(ParserRuleContext context) {
        String action = TerminalReader.capitals(context.start);
        if (context.getChild(1) instanceof TerminalNode second) {
            action += " " + TerminalReader.capitals(second.getSymbol());
        }
        return new Statement.AccessControl(action, TerminalReader.span(context));
    }
}
