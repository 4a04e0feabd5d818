package keywright.text.log;

import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportedSchema;
import keywright.text.shape.StatementShape;
import org.jspecify.annotations.Nullable;

/** Makes sense of the statements of a log against a schema. A text that comes again, as a prepared one does, is parsed once. */
final class LoggedStatements {
    private static final int MOST_REMEMBERED = 2_000;
    private static final int LONGEST_REMEMBERED = 5_000;

    /** What a text is. */
    sealed interface Reading {}

    /** A read or a write of the schema's tables. */
    record Known(StatementShape shape, Plan plan) implements Reading {}

    /** A read or a write of another table. */
    record Foreign(String table) implements Reading {}

    /** What is neither. */
    enum Other implements Reading {
        MALFORMED,
        OF_NO_INTEREST
    }

    private record Key(String cql, @Nullable Identifier keyspace) {}

    private final Schema schema;
    private final Map<Identifier, List<Identifier>> keyspacesOfTable;
    private final Map<Key, Reading> remembered = new HashMap<>();

    /** The keyspace of the latest USE, by whichever client. */
    private @Nullable Identifier used;

    LoggedStatements(Schema schema) {
        this.schema = schema;
        keyspacesOfTable = schema.tables().stream()
                .collect(groupingBy(Table::name, Collectors.mapping(Table::keyspace, Collectors.toList())));
    }

    Reading read(LoggedRequest.Text text) {
        Key key = new Key(text.cql(), text.keyspace() == null ? used : text.keyspace());
        Reading reading = remembered.get(key);
        if (reading == null) {
            reading = parse(text.cql(), text.keyspace());
            if (remembered.size() == MOST_REMEMBERED) {
                remembered.clear();
            }
            if (text.cql().length() <= LONGEST_REMEMBERED && reading != Other.OF_NO_INTEREST) {
                remembered.put(key, reading);
            }
        }
        return reading;
    }

    private Reading parse(String cql, @Nullable Identifier logged) {
        Iterator<ParsedStatement> parsed = Cql.parse(cql).iterator();
        if (cql.length() >= LoggedRequest.LONGEST_TEXT
                || !parsed.hasNext()
                || !(parsed.next() instanceof ParsedStatement.Valid valid)) {
            return Other.MALFORMED;
        }
        Statement statement = valid.statement();
        if (statement instanceof Statement.Use use) {
            used = use.keyspace().identifier();
        }
        List<QualifiedName> tables = tablesOf(statement);
        if (tables.isEmpty()) {
            return Other.OF_NO_INTEREST;
        }
        Identifier keyspace = logged == null ? likelyKeyspace(tables.get(0)) : logged;
        for (QualifiedName table : tables) {
            Identifier named =
                    table.keyspace() == null ? keyspace : table.keyspace().identifier();
            if (named != null && Names.isSystemKeyspace(named)) {
                return Other.OF_NO_INTEREST;
            }
            if (named == null || !keyspacesOf(table).contains(named)) {
                return standsForDefault(named, table)
                        ? parse(inDefaultKeyspace(cql, tables), ImportedSchema.DEFAULT_KEYSPACE)
                        : new Foreign((named == null ? "" : named + ".")
                                + table.name().identifier());
            }
        }
        return new Known(
                StatementShape.of(statement, cql, keyspace).orElseThrow(),
                new Planner(schema, keyspace).planUnpaged(statement));
    }

    private static List<QualifiedName> tablesOf(Statement statement) {
        if (statement instanceof Batch batch) {
            return batch.statements().stream().map(Modification::table).toList();
        }
        if (statement instanceof Select select) {
            return List.of(select.table());
        }
        return statement instanceof Modification write ? List.of(write.table()) : List.of();
    }

    private List<Identifier> keyspacesOf(QualifiedName table) {
        return keyspacesOfTable.getOrDefault(table.name().identifier(), List.of());
    }

    /** The full query log does not print a connection's keyspace. */
    private @Nullable Identifier likelyKeyspace(QualifiedName table) {
        List<Identifier> having = keyspacesOf(table);
        return having.size() == 1 ? having.get(0) : used;
    }

    /** Scripts that name no keyspace get one with a made-up name, which no log knows. */
    private boolean standsForDefault(@Nullable Identifier keyspace, QualifiedName table) {
        return keyspace != null
                && schema.keyspace(keyspace).isEmpty()
                && keyspacesOf(table).contains(ImportedSchema.DEFAULT_KEYSPACE);
    }

    private static String inDefaultKeyspace(String cql, List<QualifiedName> tables) {
        StringBuilder text = new StringBuilder(cql);
        for (int place = tables.size() - 1; place >= 0; place--) {
            QualifiedName table = tables.get(place);
            text.replace(
                    table.span().start(),
                    table.span().end(),
                    table.name().identifier().toString());
        }
        return text.toString();
    }
}
