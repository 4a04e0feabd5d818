package keywright.language.schema;

import java.util.List;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;

/** Why Cassandra would not create a table as it stands. */
public final class TableProblems {
    private TableProblems() {}

    /** Every reason, its indexes' and a view's too; none for a legal table. */
    public static List<Diagnostic> of(Schema schema, Table table) {
        Problems problems = new Problems();
        checkStructure(table, problems);
        for (Index index : table.indexes()) {
            problems.run(() -> IndexRules.check(table, index));
        }
        View view = table.view();
        if (view != null) {
            Views.check(table, TableEdits.existing(schema, view.base()), problems);
        }
        return problems.list();
    }

    /** Throws the first reason, if there is one. */
    public static void refuseAny(Schema schema, Table table) {
        List<Diagnostic> problems = of(schema, table);
        if (!problems.isEmpty()) {
            throw new Refusal(problems.get(0));
        }
    }

    /** The problems of the table's own columns, key and options. No statement can use a table that has one. */
    public static List<Diagnostic> ofStructure(Table table) {
        Problems problems = new Problems();
        checkStructure(table, problems);
        return problems.list();
    }

    private static void checkStructure(Table table, Problems problems) {
        if (table.isDraft()) {
            problems.add(
                    ErrorCode.INVALID_PRIMARY_KEY,
                    table.qualifiedName() + " has no partition key yet.",
                    "Put at least one column in it.");
        }
        boolean counters = table.hasCounters();
        for (Column column : table.columns()) {
            problems.run(() -> checkColumn(table, column, counters));
        }
        TableOptions options = table.options();
        problems.addIf(
                counters && options.defaultTimeToLive() > 0,
                ErrorCode.INVALID_TABLE,
                "Counters cannot expire.",
                "Leave default_time_to_live at 0.");
        problems.addIf(
                options.number(TableOption.MAX_INDEX_INTERVAL) < options.number(TableOption.MIN_INDEX_INTERVAL),
                ErrorCode.INVALID_OPTION,
                "max_index_interval cannot be below min_index_interval.",
                "Unless they are set, they are 2048 and 128.");
        if (options.compactStorage()) {
            checkCompactStorage(table, problems);
        }
    }

    private static void checkColumn(Table table, Column column, boolean counters) {
        if (table.key().contains(column.id())) {
            checkKeyColumn(column);
            return;
        }
        if (column.isStatic() && table.key().clustering().isEmpty()) {
            throw new Refusal(
                    ErrorCode.INVALID_PRIMARY_KEY,
                    column.name()
                            + " cannot be static in a table without clustering columns, where a partition has one row.",
                    "Add a clustering column, or make it a regular column.");
        }
        if (counters && column.type() != NativeType.COUNTER) {
            throw new Refusal(
                    ErrorCode.INVALID_COUNTER_USE,
                    "A table with counters can have only counters outside its primary key, and " + column.name()
                            + " is not one.",
                    "Keep the counters in a table of their own.");
        }
        if (column.type() instanceof UserType type
                && !type.frozen()
                && type.fields().stream().anyMatch(field -> field.type().isMultiCell())) {
            throw new Refusal(
                    ErrorCode.INVALID_TYPE_DEFINITION,
                    column.name() + " must be frozen, since its type holds a collection that is not.",
                    "Use frozen<" + type + ">.");
        }
    }

    static void checkKeyColumn(Column column) {
        CqlType type = column.type();
        String cannot = column.name() + " cannot be in the primary key: ";
        if (type.isMultiCell()) {
            throw new Refusal(
                    ErrorCode.INVALID_PRIMARY_KEY,
                    cannot + "its type, " + type + ", is not frozen.",
                    "Use frozen<" + type + ">.");
        }
        if (type == NativeType.COUNTER) {
            throw new Refusal(ErrorCode.INVALID_PRIMARY_KEY, cannot + "a counter changes, and a key never does.", "");
        }
        if (type.lacksOrder()) {
            throw new Refusal(
                    ErrorCode.INVALID_PRIMARY_KEY,
                    cannot + "durations have no order.",
                    "Store a number of seconds in a bigint.");
        }
        if (column.isStatic()) {
            throw new Refusal(ErrorCode.INVALID_PRIMARY_KEY, cannot + "it is static.", "Remove STATIC.");
        }
    }

    private static void checkCompactStorage(Table table, Problems problems) {
        String advice = "Leave out COMPACT STORAGE, which saves no space since Cassandra 3.0.";
        List<Column> values = table.valueColumns();
        boolean clustered = !table.key().clustering().isEmpty();
        problems.addIf(
                values.stream()
                        .anyMatch(column -> column.isStatic() || column.type().isMultiCell()),
                ErrorCode.INVALID_TABLE,
                "COMPACT STORAGE allows no static column, and only frozen collections and user types.",
                advice);
        problems.addIf(
                clustered && values.size() > 1,
                ErrorCode.INVALID_TABLE,
                "With clustering columns, COMPACT STORAGE allows only one column outside the primary key.",
                advice);
        problems.addIf(
                !clustered && values.isEmpty(),
                ErrorCode.INVALID_TABLE,
                "Without clustering columns, COMPACT STORAGE needs a column outside the primary key.",
                advice);
    }
}
