package keywright.text.importer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Select;
import keywright.language.schema.Column;
import keywright.language.schema.Descriptions;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;

/** Gathers {@link ImportedComments}, statement by statement. */
final class CommentCollector {
    private final Map<Descriptions.Part, String> ofSchema = new HashMap<>();
    private final Map<ImportedSchema.Origin, String> ofQueries = new HashMap<>();
    /** By script, where the last statement that was read from it ends. */
    private final Map<String, Integer> ends = new HashMap<>();

    void start(String script) {
        ends.remove(script);
    }

    void finished(ImportedSchema.Origin statement) {
        ends.put(statement.file(), statement.span().end());
    }

    /** A write of constants only fills a table, and a script may have millions. */
    void addQuery(ImportedSchema.Origin origin, String script, ParsedStatement.Valid query) {
        if (query.statement() instanceof Select || !query.markers().isEmpty()) {
            ofQueries.put(origin, comments(origin, script).ofStatement());
        }
    }

    /** A statement that creates a table describes it and its columns; one that adds a single column describes that. */
    void addTable(ImportedSchema.Origin origin, String script, Optional<Table> before, Table after) {
        List<Column> added = after.columns().stream()
                .filter(column -> before.filter(old -> old.has(column.id())).isEmpty())
                .toList();
        StatementComments comments = comments(origin, script);
        if (before.isEmpty()) {
            ofSchema.put(Descriptions.Part.of(after.id()), comments.ofStatement());
        }
        for (Column column : added) {
            String own = comments.of(column.name());
            boolean isAlone = before.isPresent() && added.size() == 1 && own.isEmpty();
            ofSchema.put(Descriptions.Part.of(after.id(), column.id()), isAlone ? comments.ofStatement() : own);
        }
    }

    private StatementComments comments(ImportedSchema.Origin origin, String script) {
        return new StatementComments(script, ends.getOrDefault(origin.file(), 0), origin.span());
    }

    ImportedComments result(Schema schema) {
        return new ImportedComments(new Descriptions(ofSchema).within(schema), Map.copyOf(ofQueries));
    }
}
