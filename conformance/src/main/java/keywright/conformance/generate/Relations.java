package keywright.conformance.generate;

import static keywright.conformance.generate.Subject.list;

import java.util.ArrayList;
import java.util.List;
import keywright.types.CqlType;
import keywright.types.ListType;
import keywright.types.MapType;
import keywright.types.NativeType;
import keywright.types.UserType;

/** Makes up the relations of WHERE and IF. */
final class Relations {
    private final Dice dice;
    private final Terms terms;

    Relations(Dice dice, Terms terms) {
        this.dice = dice;
        this.terms = terms;
    }

    /** Names a value for each column, or with the given chance, several. */
    List<String> exactly(List<Field> columns, int chanceOfIn) {
        List<String> relations = new ArrayList<>();
        for (Field column : columns) {
            if (dice.slips()) {
                relations.addAll(dice.several(0, 2, () -> anyOn(column)));
            } else {
                relations.add(
                        column + (dice.percent(chanceOfIn) ? " IN " + terms.in(column) : " = " + terms.of(column)));
            }
        }
        return relations;
    }

    /** Some rows of a partition: a prefix of the clustering, and perhaps a range or tuples after it. */
    List<String> someRows(Subject table, int chanceOfIn) {
        List<Field> clustering = table.clustering();
        int prefix = dice.between(0, clustering.size());
        List<String> relations = exactly(clustering.subList(0, prefix), chanceOfIn);
        List<Field> rest =
                clustering.subList(dice.slips() ? dice.between(0, clustering.size()) : prefix, clustering.size());
        if (rest.isEmpty() || dice.percent(20)) {
            return relations;
        }
        if (dice.percent(12)) {
            List<Field> columns = rest.subList(0, dice.between(1, rest.size()));
            String values = dice.percent(40)
                    ? "= " + tuple(columns)
                    : "IN (" + list(dice.several(1, 3, () -> tuple(columns))) + ")";
            relations.add("(" + list(columns) + ") " + values);
            return relations;
        }
        boolean tuples = dice.percent(35);
        for (String operator : bounds()) {
            List<Field> columns =
                    dice.slips() ? dice.someOf(table.columns(), 1, 2) : rest.subList(0, dice.between(1, rest.size()));
            relations.add(
                    tuples != dice.slips()
                            ? "(" + list(columns) + ") " + operator + " " + tuple(columns)
                            : rest.get(0) + " " + operator + " " + terms.of(rest.get(0)));
        }
        return relations;
    }

    private List<String> bounds() {
        List<String> both = List.of(dice.oneOf(">", ">="), dice.slips() ? ">" : dice.oneOf("<", "<="));
        return dice.someOf(both, 1, 2);
    }

    private String tuple(List<Field> columns) {
        List<Field> given = dice.slips() ? dice.someOf(columns, 1, 2) : columns;
        return "(" + list(given.stream().map(terms::simple).toList()) + ")";
    }

    List<String> tokens(Subject table) {
        List<String> relations = new ArrayList<>();
        for (String operator : dice.percent(15) ? List.of("=") : bounds()) {
            List<Field> columns = dice.slips() ? dice.someOf(table.key(), 1, 2) : table.partition();
            String bound = dice.percent(60) ? "token" + tuple(table.partition()) : terms.of(NativeType.BIGINT);
            relations.add("token(" + list(columns) + ") " + operator + " " + bound);
        }
        return relations;
    }

    /** A relation that suits the column's type, for an index or a filter. */
    String filter(Field column) {
        CqlType type = column.type();
        if (dice.slips()) {
            return anyOn(column);
        }
        if (type.isCollection() && (type.isMultiCell() || dice.percent(40))) {
            return onElements(column);
        }
        return dice.percent(10)
                ? column + " IN " + terms.in(column)
                : column + " " + dice.oneOf("=", "=", "=", "=", "<", "<=", ">", ">=") + " " + terms.of(column);
    }

    private String onElements(Field column) {
        List<CqlType> inner = column.type().innerTypes();
        if (column.type() instanceof MapType map && dice.percent(66)) {
            return dice.percent(50)
                    ? column + " CONTAINS KEY " + terms.of(map.key())
                    : column + "[" + terms.of(map.key()) + "] = " + terms.of(map.value());
        }
        return column + " CONTAINS " + terms.of(inner.get(inner.size() - 1));
    }

    /** Any relation at all, suitable or not. */
    String anyOn(Field column) {
        return switch (dice.below(12)) {
            case 0 -> column + " IS NOT NULL";
            case 1 -> column + " IN " + terms.in(column);
            case 2 -> column + " LIKE 'a%'";
            case 3 -> column + "[1] = 1";
            case 4 -> column + dice.oneOf(" CONTAINS 1", " CONTAINS KEY 'a'");
            case 5 -> "missing = 1";
            default -> column + " " + dice.oneOf("=", "=", "!=", "<", ">=") + " " + terms.of(column);
        };
    }

    /** A condition of a lightweight transaction. */
    String condition(Field column) {
        CqlType type = column.type();
        String operator = " " + dice.oneOf("=", "=", "!=", "!=", "<", "<=", ">", ">=") + " ";
        if (dice.slips()) {
            return anyOn(column);
        }
        if (dice.percent(20)) {
            return column + dice.oneOf(" = null", " != null");
        }
        if (type instanceof MapType map && dice.percent(50)) {
            return column + "[" + terms.of(map.key()) + "]" + operator + terms.orNull(map.value());
        }
        if (type instanceof ListType list && dice.percent(50)) {
            return column + "[" + terms.number(dice.below(3)) + "]" + operator + terms.orNull(list.element());
        }
        if (type instanceof UserType user && dice.percent(50)) {
            UserType.Field field = dice.pick(user.fields());
            return column + "." + field.name() + operator + terms.orNull(field.type());
        }
        if (type.isCollection() && dice.percent(30)) {
            return onElements(column);
        }
        return dice.percent(15) ? column + " IN " + terms.in(column) : column + operator + terms.of(column);
    }

    /** The clause, with its relations now and then out of order. */
    String where(List<String> relations) {
        List<String> ordered =
                dice.percent(15) ? dice.someOf(relations, relations.size(), relations.size()) : relations;
        return relations.isEmpty() ? "" : " WHERE " + String.join(" AND ", ordered);
    }
}
