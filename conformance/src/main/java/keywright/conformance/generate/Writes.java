package keywright.conformance.generate;

import static keywright.conformance.generate.Subject.list;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import keywright.conformance.generate.Subject.Kind;
import keywright.types.CqlType;
import keywright.types.ListType;
import keywright.types.MapType;
import keywright.types.NativeType;
import keywright.types.SetType;
import keywright.types.UserType;

/** Makes up INSERT, UPDATE, DELETE and BATCH. */
final class Writes {
    /** What a counter does after it was deleted depends on a node's caches, so counters are deleted only at the end. */
    private static final int LAST_INCREMENT = 440;

    private static final Pattern ORDERS_BY_NOTHING = Pattern.compile("[<>]=? \\S*(null|\\[]|\\{})");

    private final Dice dice;
    private final Terms terms;
    private final Relations relations;

    /** Rises slowly, so that named timestamps come out of order and tie, but a deletion does not win for ever. */
    private int writes;

    Writes(Dice dice, Terms terms, Relations relations) {
        this.dice = dice;
        this.terms = terms;
        this.relations = relations;
    }

    String any(Subject table) {
        writes++;
        boolean conditional =
                table.kind() != Kind.STAMPED && (table.kind() == Kind.PLAIN ? dice.percent(14) : dice.slips());
        return dice.percent(8) ? batch(table, conditional) : single(table, conditional);
    }

    private String single(Subject table, boolean conditional) {
        int roll = dice.below(100);
        if (table.kind() == Kind.COUNTERS) {
            if (dice.slips()) {
                return insert(table, conditional);
            }
            return writes < LAST_INCREMENT ? update(table, conditional) : delete(table, conditional);
        }
        return roll < 48
                ? insert(table, conditional)
                : roll < 78 ? update(table, conditional) : delete(table, conditional);
    }

    private String batch(Subject table, boolean conditional) {
        // A conditional batch must keep to one partition, so it is shown a table that has only one.
        Subject target = conditional || dice.percent(40) ? withOnePartition(table) : table;
        boolean counts = (table.kind() == Kind.COUNTERS) != dice.slips();
        String using = dice.slips() ? dice.oneOf(" USING TIMESTAMP 5", " USING TTL 900") : "";
        List<String> statements = dice.several(1, 4, () -> single(target, conditional && dice.percent(60)));
        return "BEGIN " + (counts ? "COUNTER " : dice.maybe(50, "UNLOGGED ")) + "BATCH" + using + "\n  "
                + String.join(";\n  ", statements) + ";\nAPPLY BATCH";
    }

    private Subject withOnePartition(Subject table) {
        List<Field> partition = table.partition().stream()
                .map(column -> new Field(column.name(), column.type(), List.of(terms.sample(column))))
                .toList();
        return new Subject(
                table.name(),
                table.kind(),
                partition,
                table.clustering(),
                table.descending(),
                table.statics(),
                table.regulars(),
                table.indexed());
    }

    private boolean onlyStatic(Subject table) {
        return !table.statics().isEmpty() && dice.percent(15);
    }

    private String insert(Subject table, boolean conditional) {
        boolean onlyStatic = onlyStatic(table);
        List<Field> key = new ArrayList<>(onlyStatic ? table.partition() : table.key());
        key.removeIf(column -> dice.slips());
        List<Field> values = onlyStatic ? dice.someOf(table.statics(), 1, 2) : dice.someOf(table.values(), 0, 6);
        List<Field> columns = new ArrayList<>(key);
        columns.addAll(values);
        if (dice.slips()) {
            columns.add(dice.pick(table.columns()));
        }
        String ending = (conditional ? " IF NOT EXISTS" : "") + using(table, true, conditional);
        if (dice.percent(10)) {
            return "INSERT INTO " + table + " JSON " + document(columns) + ending;
        }
        List<String> spelled = columns.stream()
                .map(column -> values.contains(column) ? terms.written(column) : terms.of(column))
                .toList();
        return "INSERT INTO " + table + " (" + list(columns) + ") VALUES (" + list(spelled)
                + (dice.slips() ? ", 1)" : ")") + ending;
    }

    private String document(List<Field> columns) {
        List<String> members = columns.stream()
                .map(column -> '"' + column.name() + "\": "
                        + terms.sample(dice.slips() ? dice.pick(columns) : column)
                                .json())
                .toList();
        return "'{" + list(members).replace("'", "''") + "}'" + dice.oneOf("", " DEFAULT NULL", " DEFAULT UNSET");
    }

    private String using(Subject table, boolean mayExpire, boolean conditional) {
        List<String> parts = new ArrayList<>();
        boolean counts = table.kind() == Kind.COUNTERS;
        if (table.kind() == Kind.STAMPED || ((counts || conditional) && dice.slips())) {
            parts.add("TIMESTAMP " + terms.number(writes / 12 + dice.below(8)));
        }
        // A node's indexes expire their entries by its real clock, not by the one that a statement gives.
        if (table.indexed().isEmpty() && ((mayExpire && !counts) ? dice.percent(20) : dice.slips())) {
            parts.add("TTL " + terms.number(dice.pick(List.of(0, 1000, 1000, 5000, 100_000))));
        }
        return parts.isEmpty() ? "" : " USING " + String.join(" AND ", dice.someOf(parts, 2, 2));
    }

    private String update(Subject table, boolean conditional) {
        boolean onlyStatic = onlyStatic(table);
        List<Field> columns = dice.someOf(onlyStatic ? table.statics() : table.values(), 1, 3);
        if (dice.percent(6)) {
            columns.add(dice.pick(dice.slips() ? table.columns() : columns));
        }
        boolean namesRow = table.statics().containsAll(columns) == dice.slips();
        List<String> where = relations.exactly(namesRow ? table.key() : table.partition(), chanceOfIn(conditional));
        return "UPDATE " + table + using(table, true, conditional) + " SET "
                + list(columns.stream().map(this::assignment).toList()) + where(table, where)
                + (conditional ? conditions(table, namesRow) : "");
    }

    private int chanceOfIn(boolean conditional) {
        return conditional && !dice.slips() ? 0 : 8;
    }

    private String where(Subject table, List<String> onKey) {
        if (dice.slips()) {
            onKey.add(
                    dice.percent(80)
                            ? relations.filter(dice.pick(table.columns()))
                            : relations.tokens(table).get(0));
        }
        return relations.where(onKey);
    }

    private String assignment(Field column) {
        CqlType type = column.type();
        if (dice.slips()) {
            return column + dice.oneOf(" = " + column + " + 1", "[0] = 1", ".x = 1", " += [1]", " -= {1}", " = 1");
        }
        if (type == NativeType.COUNTER) {
            return compound(column, dice.oneOf("+", "+", "-"), terms.of(NativeType.INT));
        }
        if (!type.isMultiCell() || dice.percent(25)) {
            return column + " = " + terms.written(column);
        }
        if (type instanceof UserType user) {
            UserType.Field field = dice.pick(user.fields());
            return column + "." + field.name() + " = " + terms.orNull(field.type());
        }
        if (type instanceof MapType map && dice.percent(60)) {
            return dice.percent(60)
                    ? column + "[" + terms.of(map.key()) + "] = " + terms.orNull(map.value())
                    : compound(column, "-", terms.of(new SetType(map.key(), false)));
        }
        if (type instanceof ListType list && dice.percent(45)) {
            return dice.percent(50)
                    ? column + "[" + terms.number(dice.below(2)) + "] = " + terms.orNull(list.element())
                    : column + " = " + terms.of(column) + " + " + column;
        }
        return compound(column, type instanceof MapType ? "+" : dice.oneOf("+", "+", "-"), terms.written(column));
    }

    private String compound(Field column, String operator, String value) {
        return column + (dice.percent(25) ? " " + operator + "= " : " = " + column + " " + operator + " ") + value;
    }

    private String conditions(Subject table, boolean namesRow) {
        List<Field> candidates = dice.slips() ? table.columns() : namesRow ? table.values() : table.statics();
        if (candidates.isEmpty() || dice.percent(30)) {
            return " IF EXISTS";
        }
        List<String> conditions = dice.several(1, 2, () -> relations.condition(dice.pick(candidates)));
        // A node tries conditions in the order of their hashes, and sees this fault only if it gets that far.
        boolean faulty = conditions.stream().anyMatch(ORDERS_BY_NOTHING.asPredicate());
        return " IF " + (faulty ? conditions.get(0) : String.join(" AND ", conditions));
    }

    private String delete(Subject table, boolean conditional) {
        List<Field> columns =
                dice.percent(40) ? dice.someOf(dice.slips() ? table.columns() : table.values(), 1, 2) : List.of();
        boolean onlyStatic = !columns.isEmpty() && table.statics().containsAll(columns);
        boolean namesRow = !onlyStatic && (!columns.isEmpty() || conditional || dice.percent(40));
        List<String> where = relations.exactly(table.partition(), chanceOfIn(conditional));
        if (namesRow && !dice.slips()) {
            where.addAll(relations.exactly(table.clustering(), chanceOfIn(conditional)));
        } else if (!onlyStatic || dice.slips()) {
            where.addAll(relations.someRows(table, 10));
        }
        String parts = list(columns.stream().map(this::deletedPart).toList());
        return "DELETE " + (parts.isEmpty() ? "" : parts + " ") + "FROM " + table + using(table, false, conditional)
                + where(table, where) + (conditional ? conditions(table, namesRow) : "");
    }

    private String deletedPart(Field column) {
        CqlType type = column.type();
        if ((!type.isMultiCell() && !dice.slips()) || dice.percent(35)) {
            return column.name();
        }
        if (type instanceof UserType user) {
            return column + "." + dice.pick(user.fields()).name();
        }
        boolean byElement = type instanceof MapType || type instanceof SetType;
        return column + "[" + (byElement ? terms.of(type.innerTypes().get(0)) : terms.number(dice.below(2))) + "]";
    }
}
