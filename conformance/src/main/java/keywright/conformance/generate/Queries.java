package keywright.conformance.generate;

import static keywright.conformance.generate.GeneratedTable.list;

import java.util.ArrayList;
import java.util.List;

/** Makes up SELECT. */
final class Queries {
    private final Choices choices;
    private final TermGenerator terms;
    private final RelationGenerator relations;
    private final Selectors selectors;

    Queries(Choices choices, TermGenerator terms, RelationGenerator relations, Selectors selectors) {
        this.choices = choices;
        this.terms = terms;
        this.relations = relations;
        this.selectors = selectors;
    }

    String any(GeneratedTable table) {
        boolean distinct = choices.percent(6);
        boolean grouped = choices.percent(10);
        boolean namesPartitions = choices.percent(60);
        List<String> where = namesPartitions ? relations.exactly(table.partition(), 20) : acrossPartitions(table);
        boolean filters = false;
        if ((!distinct || choices.slips()) && choices.percent(namesPartitions ? 70 : 20)) {
            where.addAll(relations.someRows(table, 20));
            filters = !namesPartitions;
        }
        if (choices.percent(namesPartitions ? 15 : 50)) {
            List<String> others = filters(table, namesPartitions, distinct);
            where.addAll(others);
            filters |= table.indexed().isEmpty() || others.size() > 1 || choices.percent(40);
        }
        return "SELECT " + choices.maybe(6, "JSON ") + (distinct ? distinct(table) : selection(table, grouped))
                + " FROM " + table + relations.where(where)
                + (grouped ? groupBy(table) : "")
                + ((namesPartitions ? choices.percent(30) : choices.slips()) ? orderBy(table) : "")
                + (choices.percent(12) ? " PER PARTITION LIMIT " + terms.number(choices.between(1, 3)) : "")
                + (choices.percent(25) ? " LIMIT " + terms.number(choices.between(1, 6)) : "")
                + choices.maybe(filters ? 88 : 5, " ALLOW FILTERING");
    }

    private List<String> acrossPartitions(GeneratedTable table) {
        int roll = choices.below(100);
        if (roll < 25) {
            return relations.tokens(table);
        }
        return new ArrayList<>();
    }

    private List<String> filters(GeneratedTable table, boolean namesPartitions, boolean distinct) {
        List<GeneratedColumn> candidates = namesPartitions && !choices.slips() ? table.values() : table.columns();
        if (!table.indexed().isEmpty() && choices.percent(75)) {
            candidates = table.indexed();
        } else if (distinct && !table.statics().isEmpty()) {
            candidates = table.statics();
        }
        List<GeneratedColumn> columns = choices.someOf(candidates, 1, choices.percent(25) ? 2 : 1);
        if (!columns.isEmpty() && choices.percent(10)) {
            columns.add(choices.percent(50) ? columns.get(0) : choices.pick(table.columns()));
        }
        return columns.stream().map(relations::filter).toList();
    }

    private String distinct(GeneratedTable table) {
        List<GeneratedColumn> columns = new ArrayList<>(table.partition());
        columns.removeIf(column -> choices.slips());
        columns.addAll(choices.someOf(choices.slips() ? table.columns() : table.statics(), 0, 2));
        return "DISTINCT " + (columns.isEmpty() ? "*" : list(columns));
    }

    private String selection(GeneratedTable table, boolean grouped) {
        if (choices.percent(grouped ? 75 : 10)) {
            return list(choices.several(
                    1, 3, () -> choices.percent(70) ? selectors.aggregate(table) : selectors.any(table)));
        }
        int roll = choices.below(100);
        if (roll < 45) {
            return "*";
        }
        return list(
                roll < 65 ? choices.someOf(table.columns(), 1, 4) : choices.several(1, 3, () -> selectors.any(table)));
    }

    private String groupBy(GeneratedTable table) {
        List<GeneratedColumn> key = table.key();
        int from = choices.percent(20) ? choices.below(key.size()) : 0;
        int to = choices.between(
                Math.max(from + 1, choices.slips() ? 1 : table.partition().size()), key.size());
        return " GROUP BY " + list(choices.slips() ? choices.someOf(table.columns(), 1, 2) : key.subList(from, to));
    }

    private String orderBy(GeneratedTable table) {
        List<GeneratedColumn> clustering = table.clustering();
        if (choices.slips()) {
            return " ORDER BY " + list(choices.someOf(table.columns(), 1, 2));
        }
        if (clustering.isEmpty()) {
            return "";
        }
        boolean reversed = choices.percent(75);
        int from = choices.percent(15) ? choices.below(clustering.size()) : 0;
        List<String> orderings = clustering.subList(from, choices.between(from + 1, clustering.size())).stream()
                .map(column -> column
                        + ((table.descending().contains(column) != reversed) != choices.slips() ? " DESC" : " ASC"))
                .toList();
        return " ORDER BY " + list(orderings);
    }
}
