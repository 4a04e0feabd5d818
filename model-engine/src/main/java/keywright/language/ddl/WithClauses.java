package keywright.language.ddl;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import keywright.language.cql.tree.Property;
import keywright.language.cql.tree.TableProperties;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.SpellingSuggestions;
import keywright.language.schema.TableOption;
import keywright.language.schema.TableOptions;

/** Reads WITH clauses. As in Cassandra, an unknown option or a value of the wrong shape counts as bad syntax. */
final class WithClauses {
    private static final String ID = "id";

    private WithClauses() {}

    /** The options of a new table or view. Its id is checked and not kept, since a design is no particular cluster's. */
    static TableOptions ofNewTable(TableProperties properties) {
        TableOptions options = TableOptions.DEFAULT.withCompactStorage(properties.compactStorage());
        for (Property property : properties.options()) {
            if (is(property, ID)) {
                checkId(property);
            } else {
                options = with(options, property);
            }
        }
        return options;
    }

    /** Refuses a bad value of a known option, as Cassandra does even when IF NOT EXISTS leaves nothing to do. */
    static void checkValues(TableProperties properties) {
        properties.options().stream()
                .filter(property ->
                        TableOption.named(property.name().identifier().text()).isPresent())
                .forEach(property -> with(TableOptions.DEFAULT, property));
    }

    static TableOptions altered(TableOptions old, List<Property> properties) {
        TableOptions options = old;
        for (Property property : properties) {
            if (is(property, ID)) {
                throw new Refusal(ErrorCode.INVALID_OPTION, property.span(), "A table's id cannot change.", "");
            }
            options = with(options, property);
        }
        // This option's default depends on the compaction, but only when the table is created.
        TableOption bloomFilter = TableOption.BLOOM_FILTER_FP_CHANCE;
        boolean drifted =
                !options.isSet(bloomFilter) && !options.value(bloomFilter).equals(old.value(bloomFilter));
        return drifted ? options.with(bloomFilter, old.value(bloomFilter)) : options;
    }

    static boolean is(Property property, String name) {
        return property.name().identifier().text().equals(name);
    }

    static String text(Property property) {
        if (property instanceof Property.Scalar scalar) {
            return scalar.value();
        }
        throw new Refusal(
                ErrorCode.MALFORMED_OPTION, property.span(), property.name() + " takes a single value, not a map.", "");
    }

    static Map<String, String> entries(Property property) {
        if (property instanceof Property.Entries map) {
            return map.entries();
        }
        throw new Refusal(
                ErrorCode.MALFORMED_OPTION,
                property.span(),
                property.name() + " takes a map.",
                "Write " + property.name() + " = {'name': 'value'}.");
    }

    static Refusal unknown(Property property, String owner, List<?> known) {
        String name = property.name().identifier().text();
        String fallback = name.endsWith("read_repair_chance") ? "Cassandra 4.0 removed it; leave it out." : "";
        return new Refusal(
                ErrorCode.MALFORMED_OPTION,
                property.name().span(),
                owner + " has no option " + property.name() + ".",
                SpellingSuggestions.advice(name, known, fallback));
    }

    private static TableOptions with(TableOptions options, Property property) {
        TableOption option = TableOption.named(property.name().identifier().text())
                .orElseThrow(() -> unknown(property, "A table", List.of(TableOption.values())));
        if (option == TableOption.EXTENSIONS) {
            return options;
        }
        return Refusal.at(
                property.span(),
                () -> option.shape() == TableOption.Shape.MAP
                        ? options.with(option, entries(property))
                        : options.with(option, text(property)));
    }

    private static void checkId(Property property) {
        try {
            UUID.fromString(text(property));
        } catch (IllegalArgumentException e) {
            throw new Refusal(ErrorCode.INVALID_OPTION, property.span(), "A table's id is a UUID.", "");
        }
    }
}
