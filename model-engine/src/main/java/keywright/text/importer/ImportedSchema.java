package keywright.text.importer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Schema;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.text.waiver.WaiverComments;

/**
 * What some scripts and source code hold.
 *
 * @param unread the statements of source code that were seen, and could not be put together
 * @param origins the statement that created each table and view
 * @param assumedKeyspaces those that no statement created or altered, whose replication is therefore made up
 * @param changes the DDL that altered or dropped something, or that did nothing
 * @param waivers by file
 * @param unknownTtls the tables whose {@code default_time_to_live} a template fills in
 */
public record ImportedSchema(
        Schema schema,
        List<Query> queries,
        List<Unread> unread,
        List<ImportNote> notes,
        Map<TableId, Origin> origins,
        Set<Identifier> assumedKeyspaces,
        List<Change> changes,
        Map<String, WaiverComments> waivers,
        Set<TableId> unknownTtls,
        ImportedComments comments,
        List<RenamedColumn> renamedColumns) {
    /** Where tables go when no script names a keyspace. */
    public static final Identifier DEFAULT_KEYSPACE = new Identifier("app");

    /** A statement's file, and its place there. Its line is exact; its offsets may be off after a placeholder. */
    public record Origin(String file, Span span) {}

    /** A statement that is not checked, and a sentence that says why. */
    public record Unread(String file, int line, String reason) {}

    /** With other reads and writes. */
    public ImportedSchema with(List<Query> newQueries, List<Unread> newUnread, Map<String, WaiverComments> newWaivers) {
        return new ImportedSchema(
                schema,
                newQueries,
                newUnread,
                notes,
                origins,
                assumedKeyspaces,
                changes,
                newWaivers,
                unknownTtls,
                comments,
                renamedColumns);
    }

    ImportedSchema noting(List<ImportNote> more) {
        return new ImportedSchema(
                schema,
                queries,
                unread,
                Stream.concat(notes.stream(), more.stream()).toList(),
                origins,
                assumedKeyspaces,
                changes,
                waivers,
                unknownTtls,
                comments,
                renamedColumns);
    }

    /** One renaming of {@code ALTER TABLE ... RENAME}. */
    public record RenamedColumn(Identifier table, Identifier from, Identifier to) {}

    /**
     * A read or a write, to be checked and not run.
     *
     * @param span its place in the file. The spans in the tree are of no use if the statement had to be rewritten.
     * @param scope the schema as it stood at that point, and the keyspace that the statement means
     * @param settings the last of each of cqlsh's settings that its file gave before it
     * @param nameInCode what source code calls it; empty if it is a script's
     */
    public record Query(
            String file,
            Span span,
            String text,
            ParsedStatement.Valid parsed,
            NameResolver scope,
            List<ShellCommand.Setting> settings,
            Optional<String> nameInCode) {
        Query in(NameResolver newScope) {
            return new Query(file, span, text, parsed, newScope, settings, nameInCode);
        }

        /** Whether it is a script's write of constants, which only fills a table. */
        public boolean isSeed() {
            return nameInCode.isEmpty() && parsed.markers().isEmpty() && !(parsed.statement() instanceof Select);
        }
    }

    /** A statement of DDL that was carried out, with the schema before and after it. */
    public record Change(Origin origin, String text, SchemaChange statement, NameResolver before, Schema after) {}
}
