package keywright.design.edits;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import keywright.design.project.Edit;
import keywright.engine.plan.Planner;
import keywright.engine.plan.ReadPlan;
import keywright.language.cql.Cql;
import keywright.language.cql.Lexeme;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.schema.TableProblems;
import keywright.language.schema.View;
import keywright.language.types.Identifier;

/** Edits that only materialized views have. */
public final class ViewDesign {
    private ViewDesign() {}

    /** A view of all the columns that one can hold, keyed as its base is until the user changes that. */
    public static Edit add(TableId baseId) {
        return new Edit("Add materialized view", (project, ids) -> {
            Schema schema = project.schema();
            Table base = TableEdits.existing(schema, baseId);
            if (base.isView()) {
                throw new Refusal(
                        ErrorCode.INVALID_VIEW,
                        "A materialized view cannot have a view of its own.",
                        "Add one to its base table.");
            }
            TableProblems.refuseAny(schema, base);
            List<Column> columns =
                    base.columns().stream().filter(column -> !column.isStatic()).toList();
            Identifier name =
                    TableDesign.freeName(schema.keyspaceOf(base), base.name().text() + "_view");
            List<View.Filter> filters =
                    base.key().columns().stream().map(View.Filter::notNull).toList();
            Table view = new Table(ids.nextTable(), base.keyspace(), name, columns, base.key())
                    .withView(new View(baseId, columns.size() == base.columns().size(), filters));
            Schema added = TableEdits.add(schema, view);
            TableProblems.refuseAny(added, view);
            return project.withSchema(added);
        });
    }

    /** Says whether a view holds a column of its base table. */
    public static Edit select(TableId viewId, ColumnId id, boolean held) {
        return SchemaReplacement.ofSchema("Change a view's columns", schema -> {
            Table table = TableEdits.existing(schema, viewId);
            View view = requireNonNull(table.view());
            List<Column> all = TableEdits.existing(schema, view.base()).columns();
            List<Column> columns = all.stream()
                    .filter(column -> column.id().equals(id) ? held : table.has(column.id()))
                    .toList();
            View changed = new View(view.base(), columns.size() == all.size(), view.filters());
            return TableEdits.change(
                    schema,
                    viewId,
                    old -> old.withColumns(columns)
                            .withKey(held ? old.key() : old.key().without(id))
                            .withView(changed));
        });
    }

    /** What a view asks of a column's value, such as {@code > 3 AND < 9}; empty if nothing. */
    public static String testOf(View view, ColumnId column) {
        return view.filters().stream()
                .filter(filter -> isOn(filter, column) && filter.testsValue())
                .map(View.Filter::test)
                .collect(joining(" AND "));
    }

    /** Replaces a view's tests of a column by some that are spelled as {@link #testOf} spells them. */
    public static Edit filter(TableId viewId, ColumnId column, String tests) {
        return SchemaReplacement.ofSchema("Change a view's filter", schema -> {
            View view = requireNonNull(TableEdits.existing(schema, viewId).view());
            List<View.Filter> filters = new ArrayList<>(view.filters());
            filters.removeIf(filter -> isOn(filter, column));
            split(tests).forEach(test -> filters.add(new View.Filter(List.of(column), false, test)));
            Schema changed = TableEdits.change(
                    schema, viewId, old -> old.withView(new View(view.base(), view.allColumns(), filters)));
            ReadPlan read = new Planner(changed, null)
                    .baseRead(
                            requireNonNull(TableEdits.existing(changed, viewId).view()));
            if (!read.markers().isEmpty()) {
                throw new Refusal(
                        ErrorCode.MISPLACED_MARKER,
                        "A view's filter cannot hold a bind marker.",
                        "Give the value itself.");
            }
            return changed;
        });
    }

    private static boolean isOn(View.Filter filter, ColumnId column) {
        return !filter.isTuple() && filter.columns().contains(column);
    }

    /** The stretches between the keywords AND, without comments at their ends. */
    private static List<String> split(String tests) {
        List<String> parts = new ArrayList<>();
        Span part = null;
        for (Lexeme lexeme : Cql.lexemes(tests + "\nAND")) {
            boolean isAnd = lexeme.kind() == Lexeme.Kind.KEYWORD
                    && lexeme.span().textIn(tests + "\nAND").equalsIgnoreCase("and");
            if (isAnd && part != null) {
                parts.add(part.textIn(tests));
                part = null;
            } else if (!isAnd && lexeme.kind() != Lexeme.Kind.COMMENT) {
                part = part == null ? lexeme.span() : part.through(lexeme.span());
            }
        }
        if (part != null) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A quote is not closed.", "");
        }
        return parts;
    }
}
