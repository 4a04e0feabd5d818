package keywright.text.importer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import keywright.language.schema.SchemaCql;
import keywright.language.types.Identifier;

/** Rewrites the definitions of cassandra-cli, the Thrift shell that Cassandra had until 2.1, as CQL. */
final class ThriftDefinitions {
    private final EditableTokens words;
    private final NoteCollector remarks;
    /** Each setting's value, by its name in lower case. What is still here at the end was not used. */
    private final Map<String, EditableTokens.Range> settings;

    private ThriftDefinitions(EditableTokens words, NoteCollector remarks) {
        this.words = words;
        this.remarks = remarks;
        int with = words.find("WITH");
        settings = with < 0 ? new TreeMap<>() : pairs(words.from(with + 1), "AND");
    }

    /** The CQL for a CREATE COLUMN FAMILY, or for a CREATE KEYSPACE with a placement strategy. */
    static Optional<String> translate(EditableTokens words, NoteCollector remarks) {
        if (words.has(0, "CREATE", "COLUMN", "FAMILY")) {
            return Optional.of(new ThriftDefinitions(words, remarks).table());
        }
        boolean keyspace = words.has(0, "CREATE", "KEYSPACE") && words.find("placement_strategy") > 0;
        return keyspace ? Optional.of(new ThriftDefinitions(words, remarks).keyspace()) : Optional.empty();
    }

    private String keyspace() {
        Map<String, String> replication = new LinkedHashMap<>(Map.of("class", take("placement_strategy", "")));
        EditableTokens.Range options = settings.remove("strategy_options");
        if (options != null) {
            int brace = words.has(options.from(), "[") ? options.from() + 1 : options.from();
            for (EditableTokens.Range entry : words.splitBackwards(words.inside(brace), ",")) {
                replication.put(unquoted(entry.from()), unquoted(entry.to() - 1));
            }
        }
        String durable = take("durable_writes", "true");
        note("keyspace");
        return "CREATE KEYSPACE " + words.get(2) + " WITH replication = " + SchemaCql.map(replication)
                + " AND durable_writes = " + SchemaCql.string(durable);
    }

    /** As CQL sees a column family: its declared columns if it has any, and otherwise one row for each cell. */
    private String table() {
        List<String> columns = new ArrayList<>(List.of("key " + type(take("key_validation_class", "BytesType"))));
        List<String> key = new ArrayList<>(List.of("key"));
        EditableTokens.Range declared = settings.remove("column_metadata");
        List<String> names = new ArrayList<>(List.of(take("comparator", "BytesType")));
        if (take("column_type", "Standard").equalsIgnoreCase("Super")) {
            names.add(take("subcomparator", "BytesType"));
        }
        String value = type(take("default_validation_class", "BytesType"));
        if (declared != null && declared.size() > 2 && names.size() == 1) {
            columns.addAll(declaredColumns(declared));
        } else {
            for (String name : names) {
                key.add("column" + key.size());
                columns.add(key.get(key.size() - 1) + " " + type(name));
            }
            columns.add("value " + value);
        }
        String options = "comment = " + SchemaCql.string(take("comment", "")) + " AND gc_grace_seconds = "
                + SchemaCql.string(take("gc_grace", "864000"));
        note("column family");
        return "CREATE TABLE " + new Identifier(unquoted(3)) + " (" + String.join(", ", columns) + ", PRIMARY KEY ("
                + String.join(", ", key) + ")) WITH " + options;
    }

    private List<String> declaredColumns(EditableTokens.Range list) {
        Deque<String> columns = new ArrayDeque<>();
        for (EditableTokens.Range column : words.splitBackwards(words.inside(list.from()), ",")) {
            Map<String, EditableTokens.Range> facts = pairs(words.inside(column.from()), ",");
            EditableTokens.Range name = facts.get("column_name");
            EditableTokens.Range type = facts.get("validation_class");
            if (name != null && type != null) {
                columns.push(new Identifier(unquoted(name.from())) + " " + type(unquoted(type.to() - 1)));
            }
            if (facts.containsKey("index_type") && name != null) {
                remarks.notPortable("The Thrift index on " + unquoted(name.from()) + " is left out.");
            }
        }
        return List.copyOf(columns);
    }

    /** A class of the marshal package, which the rest of the import knows how to read. */
    private static String type(String className) {
        return SchemaCql.string(className);
    }

    private void note(String kind) {
        String rest =
                settings.isEmpty() ? "" : " These settings are left out: " + String.join(", ", settings.keySet()) + ".";
        remarks.notPortable("This " + kind + " is written for cassandra-cli, and is rewritten as CQL." + rest);
    }

    private Map<String, EditableTokens.Range> pairs(EditableTokens.Range range, String separator) {
        Map<String, EditableTokens.Range> pairs = new TreeMap<>();
        for (EditableTokens.Range pair : words.splitBackwards(range, separator)) {
            if (pair.size() > 2) {
                pairs.put(
                        unquoted(pair.from()).toLowerCase(Locale.ROOT),
                        new EditableTokens.Range(pair.from() + 2, pair.to()));
            }
        }
        return pairs;
    }

    private String take(String setting, String usual) {
        EditableTokens.Range value = settings.remove(setting);
        return value == null ? usual : unquoted(value.to() - 1);
    }

    private String unquoted(int index) {
        return words.get(index).replaceAll("^'|'$", "").replace("''", "'");
    }
}
