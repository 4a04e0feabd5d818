package keywright.conformance.generate;

import static keywright.conformance.generate.GeneratedTable.list;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import keywright.conformance.generate.GeneratedTable.Kind;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.UserType;

/** Makes up INSERT, UPDATE, DELETE and BATCH. */
final class Writes {
    /** What a counter does after it was deleted depends on a node's caches, so counters are deleted only at the end. */
    private static final int LAST_INCREMENT = 440;

    private static final Pattern ORDERS_BY_NOTHING = Pattern.compile("[<>]=? \\S*(null|\\[]|\\{})");

    private final Choices choices;
    private final TermGenerator terms;
    private final RelationGenerator relations;

    /** Rises slowly, so that named timestamps come out of order and tie, but a deletion does not win for ever. */
    private int writes;

    Writes(Choices choices, TermGenerator terms, RelationGenerator relations) {
        this.choices = choices;
        this.terms = terms;
        this.relations = relations;
    }

    String any(GeneratedTable table) {
        writes++;
        boolean conditional =
                table.kind() != Kind.STAMPED && (table.kind() == Kind.PLAIN ? choices.percent(14) : choices.slips());
        return choices.percent(8) ? batch(table, conditional) : single(table, conditional);
    }

    private String single(GeneratedTable table, boolean conditional) {
        int roll = choices.below(100);
        if (table.kind() == Kind.COUNTERS) {
            if (choices.slips()) {
                return insert(table, conditional);
            }
            return writes < LAST_INCREMENT ? update(table, conditional) : delete(table, conditional);
        }
        return roll < 48
                ? insert(table, conditional)
                : roll < 78 ? update(table, conditional) : delete(table, conditional);
    }

    private String batch(GeneratedTable table, boolean conditional) {
        // A conditional batch must keep to one partition, so it is shown a table that has only one.
        GeneratedTable target = conditional || choices.percent(40) ? withOnePartition(table) : table;
        boolean counts = (table.kind() == Kind.COUNTERS) != choices.slips();
        String using = choices.slips() ? choices.oneOf(" USING TIMESTAMP 5", " USING TTL 900") : "";
        List<String> statements = choices.several(1, 4, () -> single(target, conditional && choices.percent(60)));
        return "BEGIN " + (counts ? "COUNTER " : choices.maybe(50, "UNLOGGED ")) + "BATCH" + using + "\n  "
                + String.join(";\n  ", statements) + ";\nAPPLY BATCH";
    }

    private GeneratedTable withOnePartition(GeneratedTable table) {
        List<GeneratedColumn> partition = table.partition().stream()
                .map(column -> new GeneratedColumn(column.name(), column.type(), List.of(terms.sample(column))))
                .toList();
        return new GeneratedTable(
                table.name(),
                table.kind(),
                partition,
                table.clustering(),
                table.descending(),
                table.statics(),
                table.regulars(),
                table.indexed());
    }

    private boolean onlyStatic(GeneratedTable table) {
        return !table.statics().isEmpty() && choices.percent(15);
    }

    private String insert(GeneratedTable table, boolean conditional) {
        boolean onlyStatic = onlyStatic(table);
        List<GeneratedColumn> key = new ArrayList<>(onlyStatic ? table.partition() : table.key());
        key.removeIf(column -> choices.slips());
        List<GeneratedColumn> values =
                onlyStatic ? choices.someOf(table.statics(), 1, 2) : choices.someOf(table.values(), 0, 6);
        List<GeneratedColumn> columns = new ArrayList<>(key);
        columns.addAll(values);
        if (choices.slips()) {
            columns.add(choices.pick(table.columns()));
        }
        String ending = (conditional ? " IF NOT EXISTS" : "") + using(table, true, conditional);
        if (choices.percent(10)) {
            return "INSERT INTO " + table + " JSON " + document(columns) + ending;
        }
        List<String> spelled = columns.stream()
                .map(column -> values.contains(column) ? terms.written(column) : terms.of(column))
                .toList();
        return "INSERT INTO " + table + " (" + list(columns) + ") VALUES (" + list(spelled)
                + (choices.slips() ? ", 1)" : ")") + ending;
    }

    private String document(List<GeneratedColumn> columns) {
        List<String> members = columns.stream()
                .map(column -> '"' + column.name() + "\": "
                        + terms.sample(choices.slips() ? choices.pick(columns) : column)
                                .json())
                .toList();
        return "'{" + list(members).replace("'", "''") + "}'" + choices.oneOf("", " DEFAULT NULL", " DEFAULT UNSET");
    }

    private String using(GeneratedTable table, boolean mayExpire, boolean conditional) {
        List<String> parts = new ArrayList<>();
        boolean counts = table.kind() == Kind.COUNTERS;
        if (table.kind() == Kind.STAMPED || ((counts || conditional) && choices.slips())) {
            parts.add("TIMESTAMP " + terms.number(writes / 12 + choices.below(8)));
        }
        // A node's indexes expire their entries by its real clock, not by the one that a statement gives.
        if (table.indexed().isEmpty() && ((mayExpire && !counts) ? choices.percent(20) : choices.slips())) {
            parts.add("TTL " + terms.number(choices.pick(List.of(0, 1000, 1000, 5000, 100_000))));
        }
        return parts.isEmpty() ? "" : " USING " + String.join(" AND ", choices.someOf(parts, 2, 2));
    }

    private String update(GeneratedTable table, boolean conditional) {
        boolean onlyStatic = onlyStatic(table);
        List<GeneratedColumn> columns = choices.someOf(onlyStatic ? table.statics() : table.values(), 1, 3);
        if (choices.percent(6)) {
            columns.add(choices.pick(choices.slips() ? table.columns() : columns));
        }
        boolean namesRow = table.statics().containsAll(columns) == choices.slips();
        List<String> where = relations.exactly(namesRow ? table.key() : table.partition(), chanceOfIn(conditional));
        return "UPDATE " + table + using(table, true, conditional) + " SET "
                + list(columns.stream().map(this::assignment).toList()) + where(table, where)
                + (conditional ? conditions(table, namesRow) : "");
    }

    private int chanceOfIn(boolean conditional) {
        return conditional && !choices.slips() ? 0 : 8;
    }

    private String where(GeneratedTable table, List<String> onKey) {
        if (choices.slips()) {
            onKey.add(
                    choices.percent(80)
                            ? relations.filter(choices.pick(table.columns()))
                            : relations.tokens(table).get(0));
        }
        return relations.where(onKey);
    }

    private String assignment(GeneratedColumn column) {
        CqlType type = column.type();
        if (choices.slips()) {
            return column + choices.oneOf(" = " + column + " + 1", "[0] = 1", ".x = 1", " += [1]", " -= {1}", " = 1");
        }
        if (type == NativeType.COUNTER) {
            return compound(column, choices.oneOf("+", "+", "-"), terms.of(NativeType.INT));
        }
        if (!type.isMultiCell() || choices.percent(25)) {
            return column + " = " + terms.written(column);
        }
        if (type instanceof UserType user) {
            UserType.Field field = choices.pick(user.fields());
            return column + "." + field.name() + " = " + terms.orNull(field.type());
        }
        if (type instanceof MapType map && choices.percent(60)) {
            return choices.percent(60)
                    ? column + "[" + terms.of(map.key()) + "] = " + terms.orNull(map.value())
                    : compound(column, "-", terms.of(new SetType(map.key(), false)));
        }
        if (type instanceof ListType list && choices.percent(45)) {
            return choices.percent(50)
                    ? column + "[" + terms.number(choices.below(2)) + "] = " + terms.orNull(list.element())
                    : column + " = " + terms.of(column) + " + " + column;
        }
        return compound(column, type instanceof MapType ? "+" : choices.oneOf("+", "+", "-"), terms.written(column));
    }

    private String compound(GeneratedColumn column, String operator, String value) {
        return column + (choices.percent(25) ? " " + operator + "= " : " = " + column + " " + operator + " ") + value;
    }

    private String conditions(GeneratedTable table, boolean namesRow) {
        List<GeneratedColumn> candidates =
                choices.slips() ? table.columns() : namesRow ? table.values() : table.statics();
        if (candidates.isEmpty() || choices.percent(30)) {
            return " IF EXISTS";
        }
        List<String> conditions = choices.several(1, 2, () -> relations.condition(choices.pick(candidates)));
        // A node tries conditions in the order of their hashes, and sees this fault only if it gets that far.
        boolean faulty = conditions.stream().anyMatch(ORDERS_BY_NOTHING.asPredicate());
        return " IF " + (faulty ? conditions.get(0) : String.join(" AND ", conditions));
    }

    private String delete(GeneratedTable table, boolean conditional) {
        List<GeneratedColumn> columns = choices.percent(40)
                ? choices.someOf(choices.slips() ? table.columns() : table.values(), 1, 2)
                : List.of();
        boolean onlyStatic = !columns.isEmpty() && table.statics().containsAll(columns);
        boolean namesRow = !onlyStatic && (!columns.isEmpty() || conditional || choices.percent(40));
        List<String> where = relations.exactly(table.partition(), chanceOfIn(conditional));
        if (namesRow && !choices.slips()) {
            where.addAll(relations.exactly(table.clustering(), chanceOfIn(conditional)));
        } else if (!onlyStatic || choices.slips()) {
            where.addAll(relations.someRows(table, 10));
        }
        String parts = list(columns.stream().map(this::deletedPart).toList());
        return "DELETE " + (parts.isEmpty() ? "" : parts + " ") + "FROM " + table + using(table, false, conditional)
                + where(table, where) + (conditional ? conditions(table, namesRow) : "");
    }

    private String deletedPart(GeneratedColumn column) {
        CqlType type = column.type();
        if ((!type.isMultiCell() && !choices.slips()) || choices.percent(35)) {
            return column.name();
        }
        if (type instanceof UserType user) {
            return column + "." + choices.pick(user.fields()).name();
        }
        boolean byElement = type instanceof MapType || type instanceof SetType;
        return column + "[" + (byElement ? terms.of(type.innerTypes().get(0)) : terms.number(choices.below(2))) + "]";
    }
}
