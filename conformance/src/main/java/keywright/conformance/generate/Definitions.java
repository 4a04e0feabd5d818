package keywright.conformance.generate;

import static keywright.conformance.generate.GeneratedTable.list;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import keywright.conformance.generate.GeneratedTable.Kind;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.VectorType;

/** Makes up tables, indexes and views, and the statements that create and alter them. */
final class Definitions {
    private final Choices choices;
    private final Types types;
    private final SampleValues samples;
    private int names;

    Definitions(Choices choices, Types types, SampleValues samples) {
        this.choices = choices;
        this.types = types;
        this.samples = samples;
    }

    GeneratedTable table(Kind kind) {
        Supplier<CqlType> valueType = kind == Kind.COUNTERS ? () -> NativeType.COUNTER : types::value;
        List<GeneratedColumn> clustering = fields("c", choices.pick(List.of(0, 1, 1, 2, 2, 2, 3)), types::part, 3);
        boolean hasStatics = (!clustering.isEmpty() || choices.slips()) && choices.percent(45);
        return new GeneratedTable(
                "t" + names++,
                kind,
                fields("p", choices.pick(List.of(1, 1, 1, 2, 2, 3)), types::part, 2),
                clustering,
                new ArrayList<>(clustering.stream()
                        .filter(column -> choices.percent(35))
                        .toList()),
                fields("s", hasStatics ? choices.between(1, 2) : 0, valueType, 4),
                fields("v", choices.between(kind == Kind.COUNTERS ? 1 : 2, 5), valueType, 4),
                new ArrayList<>());
    }

    private List<GeneratedColumn> fields(String prefix, int count, Supplier<CqlType> type, int favourites) {
        List<GeneratedColumn> fields = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            fields.add(field(prefix + index, type.get(), count == 1 ? favourites + 2 : favourites));
        }
        return fields;
    }

    private GeneratedColumn field(String name, CqlType type, int favourites) {
        return new GeneratedColumn(name, type, choices.several(favourites, favourites, () -> samples.of(type)));
    }

    /** @param expires whether it may have a default TTL, which a table with a view may not */
    String create(GeneratedTable table, boolean expires) {
        List<String> columns = new ArrayList<>();
        for (GeneratedColumn column : table.columns()) {
            boolean isStatic = table.statics().contains(column) || (choices.slips() && choices.percent(30));
            columns.add(column + " " + column.type() + (isStatic ? " STATIC" : ""));
        }
        List<String> options = order(table);
        if (choices.percent(50)) {
            options.add("gc_grace_seconds = " + choices.oneOf("3600", "86400", choices.slips() ? "-1" : "600"));
        }
        if (expires && choices.percent(15)) {
            options.add("default_time_to_live = 50000");
        }
        return "CREATE TABLE " + table + " (" + list(columns) + ", " + primaryKey(table) + ")" + with(options);
    }

    private String primaryKey(GeneratedTable table) {
        List<Object> parts = new ArrayList<>(List.of("(" + list(table.partition()) + ")"));
        parts.addAll(table.clustering());
        if (choices.slips()) {
            parts.add(choices.percent(70) ? choices.pick(table.columns()) : "missing");
        }
        return "PRIMARY KEY (" + list(parts) + ")";
    }

    private List<String> order(GeneratedTable table) {
        List<GeneratedColumn> ordered = choices.slips() ? choices.someOf(table.columns(), 1, 2) : table.clustering();
        List<String> directions = ordered.stream()
                .map(column -> column + (table.descending().contains(column) ? " DESC" : " ASC"))
                .toList();
        return new ArrayList<>(
                ordered.isEmpty() ? List.of() : List.of("CLUSTERING ORDER BY (" + list(directions) + ")"));
    }

    private static String with(List<String> options) {
        return options.isEmpty() ? "" : " WITH " + String.join(" AND ", options);
    }

    String createIndex(GeneratedTable table, boolean storageAttached) {
        GeneratedColumn column = choices.pick(choices.percent(70) ? table.values() : table.columns());
        CqlType type = column.type();
        if (type instanceof VectorType) {
            // A vector that its index refuses fails a write that is by then half applied.
            return createIndex(table, storageAttached);
        }
        String target = column.name();
        if (choices.slips()) {
            target = choices.oneOf("KEYS", "VALUES", "ENTRIES", "FULL") + "(" + column + ")";
        } else if (type.isCollection() && !type.isMultiCell()) {
            target = "FULL(" + column + ")";
        } else if (type instanceof MapType) {
            target = choices.oneOf("KEYS", "VALUES", "ENTRIES") + "(" + column + ")";
        }
        table.indexed().add(column);
        return "CREATE INDEX " + choices.maybe(50, "i" + names++ + " ") + "ON " + table + " (" + target + ")"
                + (storageAttached ? " USING 'sai'" : "");
    }

    /** A view with the base's key columns in another order, and perhaps one more. */
    GeneratedTable view(GeneratedTable base) {
        List<GeneratedColumn> key = new ArrayList<>(base.key());
        base.regulars().stream()
                .filter(column -> !column.type().isMultiCell() && column.type() != NativeType.DURATION)
                .filter(column -> choices.percent(70))
                .limit(choices.slips() ? 2 : 1)
                .forEach(key::add);
        key = choices.someOf(key, choices.slips() ? 1 : key.size(), key.size());
        int split = choices.between(1, Math.min(2, key.size()));
        List<GeneratedColumn> clustering = key.subList(split, key.size());
        List<GeneratedColumn> regulars = new ArrayList<>(base.regulars());
        regulars.removeAll(key);
        return new GeneratedTable(
                "t" + names++,
                Kind.VIEW,
                key.subList(0, split),
                clustering,
                clustering.stream().filter(column -> choices.percent(30)).toList(),
                List.of(),
                regulars,
                List.of());
    }

    String createView(GeneratedTable view, GeneratedTable base) {
        List<String> conditions = view.key().stream()
                .filter(column -> !choices.slips())
                .map(column -> column + " IS NOT NULL")
                .toList();
        return "CREATE MATERIALIZED VIEW " + view + " AS SELECT " + (choices.percent(50) ? "*" : list(view.columns()))
                + " FROM " + base + " WHERE " + String.join(" AND ", conditions) + " " + primaryKey(view)
                + with(order(view));
    }

    String alter(GeneratedTable table) {
        int roll = choices.below(10);
        if (roll < 4) {
            GeneratedColumn added =
                    field("w" + names++, table.kind() == Kind.COUNTERS ? NativeType.COUNTER : types.value(), 4);
            table.regulars().add(added);
            return "ALTER TABLE " + table + " ADD " + added + " " + added.type();
        }
        GeneratedColumn column = choices.pick(table.regulars());
        if (roll < 7 && table.regulars().size() > 1 && !table.indexed().contains(column)) {
            table.regulars().remove(column);
            return "ALTER TABLE " + table + " DROP " + column;
        }
        return "ALTER TABLE " + table + " "
                + choices.oneOf(
                        "DROP " + choices.pick(table.key()),
                        "ADD " + column + " int",
                        "ADD IF NOT EXISTS " + column + " int",
                        "DROP IF EXISTS missing",
                        "RENAME " + column + " TO other",
                        "ALTER " + column + " TYPE blob",
                        "WITH comment = 'changed'",
                        "WITH gc_grace_seconds = 7200");
    }
}
