package keywright.language.ddl;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.ColumnDefinition;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.TableAlteration;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.DroppedColumn;
import keywright.language.schema.Ids;
import keywright.language.schema.Index;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableOptions;
import keywright.language.schema.TableProblems;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;

/** ALTER TABLE, which allows only what leaves the rows on disk readable. */
final class TableAlterations {
    private static final String REBUILD = "Create a new table and copy the rows, or change the design on the canvas.";

    private final NameResolver scope;
    private final Ids ids;
    private final long nowMicros;

    TableAlterations(NameResolver scope, Ids ids, long nowMicros) {
        this.scope = scope;
        this.ids = ids;
        this.nowMicros = nowMicros;
    }

    Schema alter(SchemaChange.AlterTable alter) {
        if (alter.ifExists() && scope.findTable(alter.name()).isEmpty()) {
            return scope.schema();
        }
        Table table = scope.table(alter.name());
        if (table.isView()) {
            throw new Refusal(
                    ErrorCode.WRONG_OBJECT_KIND,
                    alter.name().span(),
                    table.qualifiedName() + " is a materialized view.",
                    "Use ALTER MATERIALIZED VIEW.");
        }
        Table altered = altered(table, alter.alteration());
        if (altered.equals(table)) {
            return scope.schema();
        }
        Schema next = TableEdits.change(scope.schema(), table.id(), old -> altered);
        // A table that the canvas left unfinished can still be altered.
        if (TableProblems.of(scope.schema(), table).isEmpty()) {
            TableProblems.refuseAny(next, altered);
        }
        return next;
    }

    private Table altered(Table table, TableAlteration alteration) {
        if (alteration instanceof TableAlteration.Add add) {
            return fold(table, add.columns(), (next, column) -> add(next, column, add.ifNotExists()));
        }
        if (alteration instanceof TableAlteration.Drop drop) {
            long droppedAt = requireNonNullElse(drop.timestamp(), nowMicros);
            return fold(
                    table,
                    drop.columns(),
                    (next, name) -> isAbsent(table, name, drop.ifExists())
                            ? next
                            : drop(next, NameResolver.column(table, name), droppedAt));
        }
        if (alteration instanceof TableAlteration.Rename rename) {
            // Cassandra 5.0 parses IF EXISTS here, and still refuses a column that is not there.
            return fold(
                    table,
                    rename.renamings(),
                    (next, pair) -> rename(next, NameResolver.column(table, pair.from()), pair.to()));
        }
        if (alteration instanceof TableAlteration.Remask remask) {
            return isAbsent(table, remask.column(), remask.ifExists())
                    ? table
                    : masks(table).masked(table, remask.column(), remask.mask());
        }
        if (alteration instanceof TableAlteration.SetOptions set) {
            return withOptions(table, WithClauses.altered(table.options(), set.options()));
        }
        if (alteration instanceof TableAlteration.Retype retype) {
            throw new Refusal(
                    ErrorCode.INVALID_ALTERATION,
                    retype.column().span(),
                    "A column's type cannot be altered.",
                    "Add a new column, or change the design on the canvas.");
        }
        throw new Refusal(
                ErrorCode.NOT_SUPPORTED, "DROP COMPACT STORAGE is turned off in a server's default settings.", REBUILD);
    }

    private Table add(Table table, ColumnDefinition definition, boolean ifNotExists) {
        Name name = definition.name();
        Column column = TableCreation.column(definition, scope.schema().keyspaceOf(table), ids);
        if (ifNotExists && table.column(name.identifier()).isPresent()) {
            return table;
        }
        if (table.options().compactStorage()) {
            throw new Refusal(
                    ErrorCode.INVALID_ALTERATION,
                    name.span(),
                    "A table with COMPACT STORAGE cannot gain a column.",
                    REBUILD);
        }
        if (!table.isDraft() && isForCounters(table) != (column.type() == NativeType.COUNTER)) {
            throw new Refusal(
                    ErrorCode.MIXED_COUNTERS,
                    name.span(),
                    "A table is created either for counters or for other values, and stays so.",
                    "Keep the counters in a table of their own.");
        }
        Table wider = Refusal.at(name.span(), () -> ColumnEdits.add(table, column));
        Optional<DroppedColumn> dropped = table.droppedColumn(column.name());
        if (dropped.isPresent()) {
            checkSuccessor(dropped.get(), column, name.span());
            wider = wider.withDroppedColumn(dropped.get().withBearer(column.id()));
        }
        return masks(table).masked(wider, name, definition.mask());
    }

    private static boolean isForCounters(Table table) {
        return table.hasCounters()
                || table.droppedColumns().stream().anyMatch(dropped -> dropped.type() == NativeType.COUNTER);
    }

    private static void checkSuccessor(DroppedColumn dropped, Column column, Span span) {
        boolean reads = TypeCompatibility.readsCellsOf(column.type(), dropped.type())
                && dropped.isStatic() == column.isStatic();
        if (!reads || dropped.type() == NativeType.COUNTER) {
            throw new Refusal(
                    ErrorCode.INVALID_ALTERATION,
                    span,
                    "A dropped column " + dropped.name() + " " + dropped.type() + (dropped.isStatic() ? " static" : "")
                            + " may still have cells on disk, which this one could not replace.",
                    "Choose another name.");
        }
    }

    private Table drop(Table table, Column column, long droppedAt) {
        String cannot = column.name() + " cannot be dropped: ";
        if (table.key().contains(column.id())) {
            throw new Refusal(ErrorCode.INVALID_ALTERATION, cannot + "it is in the primary key.", REBUILD);
        }
        if (column.type() instanceof UserType && column.type().isMultiCell()) {
            throw new Refusal(ErrorCode.INVALID_ALTERATION, cannot + "its user type is not frozen.", REBUILD);
        }
        requireNoIndex(table, column, cannot);
        if (hasViews(table)) {
            throw new Refusal(
                    ErrorCode.OBJECT_IN_USE, cannot + "the table has materialized views.", "Drop them first.");
        }
        if (table.options().compactStorage() && !table.key().clustering().isEmpty()) {
            throw new Refusal(ErrorCode.INVALID_ALTERATION, cannot + "the table uses COMPACT STORAGE.", REBUILD);
        }
        DroppedColumn dropped = new DroppedColumn(
                column.name(),
                TypeCompatibility.withoutUserTypes(column.type()),
                column.isStatic(),
                droppedAt,
                table.droppedColumn(column.name()).map(DroppedColumn::bearers).orElse(List.of()));
        return ColumnEdits.drop(table, column.id()).withDroppedColumn(dropped.withBearer(column.id()));
    }

    private static Table rename(Table table, Column column, Name newName) {
        String cannot = column.name() + " cannot be renamed: ";
        if (!table.key().contains(column.id())) {
            throw new Refusal(
                    ErrorCode.INVALID_ALTERATION,
                    cannot + "cells on disk carry the name of any column outside the primary key.",
                    "Add a new column, or change the design on the canvas.");
        }
        if (column.name().equals(newName.identifier())) {
            throw new Refusal(ErrorCode.DUPLICATE_NAME, newName.span(), cannot + "it already has that name.", "");
        }
        requireNoIndex(table, column, cannot);
        return Refusal.at(newName.span(), () -> ColumnEdits.rename(table, column.id(), newName.identifier()));
    }

    private Table withOptions(Table table, TableOptions options) {
        if (options.gcGraceSeconds() == 0 && hasViews(table)) {
            throw new Refusal(
                    ErrorCode.INVALID_ALTERATION,
                    "A table with materialized views needs a gc_grace_seconds above 0, or updates to them could be lost.",
                    "");
        }
        return table.withOptions(options);
    }

    private static void requireNoIndex(Table table, Column column, String cannot) {
        List<Index> indexes = table.indexesOn(column.id());
        if (!indexes.isEmpty()) {
            throw new Refusal(
                    ErrorCode.OBJECT_IN_USE,
                    cannot + "it has an index.",
                    "Drop the index " + indexes.get(0).name() + " first.");
        }
    }

    private static boolean isAbsent(Table table, Name column, boolean ifExists) {
        return ifExists && table.column(column.identifier()).isEmpty();
    }

    private boolean hasViews(Table table) {
        return !scope.schema().keyspaceOf(table).viewsOf(table.id()).isEmpty();
    }

    private MaskValidation masks(Table table) {
        return new MaskValidation(scope.schema(), scope.schema().keyspaceOf(table));
    }

    private static <T> Table fold(Table table, List<T> items, BiFunction<Table, T, Table> step) {
        Table result = table;
        for (T item : items) {
            result = step.apply(result, item);
        }
        return result;
    }
}
