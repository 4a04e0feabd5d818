package keywright.conformance.generate;

import static keywright.conformance.generate.GeneratedTable.list;

import java.util.ArrayList;
import java.util.List;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;

/** Makes up the relations of WHERE and IF. */
final class RelationGenerator {
    private final Choices choices;
    private final TermGenerator terms;

    RelationGenerator(Choices choices, TermGenerator terms) {
        this.choices = choices;
        this.terms = terms;
    }

    /** Names a value for each column, or with the given chance, several. */
    List<String> exactly(List<GeneratedColumn> columns, int chanceOfIn) {
        List<String> relations = new ArrayList<>();
        for (GeneratedColumn column : columns) {
            if (choices.slips()) {
                relations.addAll(choices.several(0, 2, () -> anyOn(column)));
            } else {
                relations.add(
                        column + (choices.percent(chanceOfIn) ? " IN " + terms.in(column) : " = " + terms.of(column)));
            }
        }
        return relations;
    }

    /** Some rows of a partition: a prefix of the clustering, and perhaps a range or tuples after it. */
    List<String> someRows(GeneratedTable table, int chanceOfIn) {
        List<GeneratedColumn> clustering = table.clustering();
        int prefix = choices.between(0, clustering.size());
        List<String> relations = exactly(clustering.subList(0, prefix), chanceOfIn);
        List<GeneratedColumn> rest =
                clustering.subList(choices.slips() ? choices.between(0, clustering.size()) : prefix, clustering.size());
        if (rest.isEmpty() || choices.percent(20)) {
            return relations;
        }
        if (choices.percent(12)) {
            List<GeneratedColumn> columns = rest.subList(0, choices.between(1, rest.size()));
            String values = choices.percent(40)
                    ? "= " + tuple(columns)
                    : "IN (" + list(choices.several(1, 3, () -> tuple(columns))) + ")";
            relations.add("(" + list(columns) + ") " + values);
            return relations;
        }
        boolean tuples = choices.percent(35);
        for (String operator : bounds()) {
            List<GeneratedColumn> columns = choices.slips()
                    ? choices.someOf(table.columns(), 1, 2)
                    : rest.subList(0, choices.between(1, rest.size()));
            relations.add(
                    tuples != choices.slips()
                            ? "(" + list(columns) + ") " + operator + " " + tuple(columns)
                            : rest.get(0) + " " + operator + " " + terms.of(rest.get(0)));
        }
        return relations;
    }

    private List<String> bounds() {
        List<String> both = List.of(choices.oneOf(">", ">="), choices.slips() ? ">" : choices.oneOf("<", "<="));
        return choices.someOf(both, 1, 2);
    }

    private String tuple(List<GeneratedColumn> columns) {
        List<GeneratedColumn> given = choices.slips() ? choices.someOf(columns, 1, 2) : columns;
        return "(" + list(given.stream().map(terms::simple).toList()) + ")";
    }

    List<String> tokens(GeneratedTable table) {
        List<String> relations = new ArrayList<>();
        for (String operator : choices.percent(15) ? List.of("=") : bounds()) {
            List<GeneratedColumn> columns = choices.slips() ? choices.someOf(table.key(), 1, 2) : table.partition();
            String bound = choices.percent(60) ? "token" + tuple(table.partition()) : terms.of(NativeType.BIGINT);
            relations.add("token(" + list(columns) + ") " + operator + " " + bound);
        }
        return relations;
    }

    /** A relation that suits the column's type, for an index or a filter. */
    String filter(GeneratedColumn column) {
        CqlType type = column.type();
        if (choices.slips()) {
            return anyOn(column);
        }
        if (type.isCollection() && (type.isMultiCell() || choices.percent(40))) {
            return onElements(column);
        }
        return choices.percent(10)
                ? column + " IN " + terms.in(column)
                : column + " " + choices.oneOf("=", "=", "=", "=", "<", "<=", ">", ">=") + " " + terms.of(column);
    }

    private String onElements(GeneratedColumn column) {
        List<CqlType> inner = column.type().innerTypes();
        if (column.type() instanceof MapType map && choices.percent(66)) {
            return choices.percent(50)
                    ? column + " CONTAINS KEY " + terms.of(map.key())
                    : column + "[" + terms.of(map.key()) + "] = " + terms.of(map.value());
        }
        return column + " CONTAINS " + terms.of(inner.get(inner.size() - 1));
    }

    /** Any relation at all, suitable or not. */
    String anyOn(GeneratedColumn column) {
        return switch (choices.below(12)) {
            case 0 -> column + " IS NOT NULL";
            case 1 -> column + " IN " + terms.in(column);
            case 2 -> column + " LIKE 'a%'";
            case 3 -> column + "[1] = 1";
            case 4 -> column + choices.oneOf(" CONTAINS 1", " CONTAINS KEY 'a'");
            case 5 -> "missing = 1";
            default -> column + " " + choices.oneOf("=", "=", "!=", "<", ">=") + " " + terms.of(column);
        };
    }

    /** A condition of a lightweight transaction. */
    String condition(GeneratedColumn column) {
        CqlType type = column.type();
        String operator = " " + choices.oneOf("=", "=", "!=", "!=", "<", "<=", ">", ">=") + " ";
        if (choices.slips()) {
            return anyOn(column);
        }
        if (choices.percent(20)) {
            return column + choices.oneOf(" = null", " != null");
        }
        if (type instanceof MapType map && choices.percent(50)) {
            return column + "[" + terms.of(map.key()) + "]" + operator + terms.orNull(map.value());
        }
        if (type instanceof ListType list && choices.percent(50)) {
            return column + "[" + terms.number(choices.below(3)) + "]" + operator + terms.orNull(list.element());
        }
        if (type instanceof UserType user && choices.percent(50)) {
            UserType.Field field = choices.pick(user.fields());
            return column + "." + field.name() + operator + terms.orNull(field.type());
        }
        if (type.isCollection() && choices.percent(30)) {
            return onElements(column);
        }
        return choices.percent(15) ? column + " IN " + terms.in(column) : column + operator + terms.of(column);
    }

    /** The clause, with its relations now and then out of order. */
    String where(List<String> relations) {
        List<String> ordered =
                choices.percent(15) ? choices.someOf(relations, relations.size(), relations.size()) : relations;
        return relations.isEmpty() ? "" : " WHERE " + String.join(" AND ", ordered);
    }
}
