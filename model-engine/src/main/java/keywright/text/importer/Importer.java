package keywright.text.importer;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Describe;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.SchemaChange.CreateTable;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.cql.tree.Statement;
import keywright.language.cql.tree.TableAlteration;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.schema.TableOption;
import keywright.language.types.Identifier;
import keywright.text.importer.TableRecovery.Salvaged;
import keywright.text.waiver.WaiverComments;
import org.jspecify.annotations.Nullable;

/** Reads scripts in order. DDL builds the schema, and reads and writes are handed back. No statement stops the rest. */
public final class Importer {
    /** In characters. Repairing a statement holds all its words in memory, which the parser does not past its limits. */
    private static final int LONGEST_REPAIRED = 1_000_000;

    /** Where gocqlx, golang-migrate, Ecto, Flyway and Liquibase note the migrations that have run. */
    private static final Set<String> LEDGERS =
            Set.of("gocqlx_migrate", "schema_migrations", "flyway_schema_history", "databasechangelog");

    private final Ids ids;
    private final LenientDdl ddl;
    private final DefaultKeyspace keyspaces;
    private final ScriptOverlaps overlaps = new ScriptOverlaps();
    private final List<ImportedSchema.Query> queries = new ArrayList<>();
    private final List<ImportNote> notes = new ArrayList<>();
    private final Map<TableId, ImportedSchema.Origin> origins = new HashMap<>();
    private final List<ImportedSchema.RenamedColumn> renamedColumns = new ArrayList<>();
    private final List<ImportedSchema.Change> changes = new ArrayList<>();
    private final Map<String, WaiverComments> waivers = new LinkedHashMap<>();
    private final Set<TableId> unknownTtls = new HashSet<>();
    private final CommentCollector comments = new CommentCollector();
    private final Set<Path> sourced = new HashSet<>();
    private final Set<Path> read = new HashSet<>();

    /** The tables of refused statements. A server would not have them, so a later statement may take their names. */
    private final Set<TableId> salvaged = new HashSet<>();

    private Schema schema;
    private Optional<Diagnostic> lastRefusal = Optional.empty();

    /**
     * What came of a statement.
     *
     * @param hasMistakes whether it or any part of it is refused
     * @param refusal why it is refused as a whole, if it is
     */
    record Trial(boolean changesSchema, boolean hasMistakes, Optional<Diagnostic> refusal) {}

    /** A script's name and text, its file if it has one, and the settings of cqlsh that it has given so far. */
    private record Script(
            String name,
            String text,
            @Nullable Path file,
            Map<ShellCommand.Setting.Kind, ShellCommand.Setting> settings) {}

    /** Takes the keyspace that statements mean until one names another. */
    Importer(Schema start, Ids ids, Identifier keyspace) {
        schema = start;
        this.ids = ids;
        ddl = new LenientDdl(ids);
        keyspaces = new DefaultKeyspace(keyspace);
    }

    /** Scripts, source code, and folders of either. Throws a {@link StorageException} if one cannot be read. */
    public static ImportedSchema ofFiles(List<Path> paths, Schema start, Ids ids) {
        return new ApplicationFiles(paths).after(start, ids);
    }

    public static ImportedSchema ofText(String name, String text, Schema start, Ids ids) {
        Importer importer = new Importer(start, ids, ImportedSchema.DEFAULT_KEYSPACE);
        importer.read(name, text, null);
        return importer.result();
    }

    Schema schema() {
        return schema;
    }

    Set<Identifier> disputedTables() {
        return overlaps.disputed();
    }

    void note(ImportNote note) {
        notes.add(note);
    }

    void readScript(InputLayout.ScriptFile script) {
        if (!sourced.contains(script.file().toAbsolutePath().normalize())) {
            overlaps.start(script);
            readFile(script.file());
            overlaps.start(null);
        }
    }

    /** What a statement would do. This importer is left as it is. */
    Trial tryOut(String statement) {
        Importer copy = new Importer(schema, Ids.after(schema), keyspaces.latest());
        copy.read("", statement, null);
        boolean hasMistakes = copy.notes.stream().anyMatch(note -> note.kind() == ImportNote.Kind.REFUSED);
        return new Trial(!copy.schema.equals(schema), hasMistakes, copy.lastRefusal);
    }

    /** Reads a statement as if it stood at a place in a file. Unless it is exact, no note on it is a finding. */
    void readAt(ImportedSchema.Origin place, String statement, boolean isExact) {
        int lines = place.span().line() - 1;
        int first = notes.size();
        read(
                place.file(),
                "\n".repeat(lines) + " ".repeat(Math.max(0, place.span().start() - lines)) + statement,
                null);
        notes.subList(first, notes.size())
                .removeIf(note -> !isExact && (note.kind() != ImportNote.Kind.INFO || note.table() == null));
    }

    ImportedSchema result() {
        origins.keySet().removeIf(table -> schema.table(table).isEmpty());
        return new ImportedSchema(
                schema,
                List.copyOf(queries),
                List.of(),
                List.copyOf(notes),
                Map.copyOf(origins),
                keyspaces.assumed(),
                List.copyOf(changes),
                Collections.unmodifiableMap(waivers),
                Set.copyOf(unknownTtls),
                comments.result(schema),
                List.copyOf(renamedColumns));
    }

    private void readFile(Path file) {
        read.add(file.toAbsolutePath().normalize());
        read(file.toString(), ScriptFiles.read(file), file);
    }

    private void read(String name, String text, @Nullable Path file) {
        ScriptCleanup cleanup = new ScriptCleanup(name, text);
        Script script = new Script(name, cleanup.text(), file, new EnumMap<>(ShellCommand.Setting.Kind.class));
        waivers.put(name, WaiverComments.in(script.text));
        Deque<ImportNote> earlier = new ArrayDeque<>(cleanup.notes());
        keyspaces.startFile();
        comments.start(name);
        StatementSplitter.read(script.text, parsed -> {
            while (!earlier.isEmpty()
                    && earlier.peek().span().line() <= parsed.span().line()) {
                notes.add(earlier.remove());
            }
            readStatement(script, parsed);
        });
        notes.addAll(earlier);
    }

    private void readStatement(Script script, ParsedStatement parsed) {
        ImportedSchema.Origin origin = new ImportedSchema.Origin(script.name, parsed.span());
        NoteCollector remarks = new NoteCollector();
        String table;
        try {
            table = take(script, parsed, remarks);
        } catch (Refusal refusal) {
            TableRecovery salvage = new TableRecovery(ids, parsed.span().textIn(script.text));
            Optional<CreateTable> create =
                    isBeyondRepair(parsed) ? Optional.empty() : salvage.read(keyspaces.latestIn(schema));
            table = refuse(refusal, create, salvage, origin, remarks);
        }
        notes.addAll(remarks.at(origin, table));
        comments.finished(origin);
    }

    private static boolean isBeyondRepair(ParsedStatement parsed) {
        return parsed instanceof ParsedStatement.Malformed
                && parsed.span().end() - parsed.span().start() > LONGEST_REPAIRED;
    }

    /** Returns the name of the table that the statement is about, if there is one. */
    private @Nullable String take(Script script, ParsedStatement parsed, NoteCollector remarks) {
        if (isBeyondRepair(parsed)) {
            throw new Refusal(((ParsedStatement.Malformed) parsed).diagnostic());
        }
        String text = parsed.span().textIn(script.text);
        String table = null;
        VendorClauses vendors = new VendorClauses(text, remarks);
        for (ParsedStatement.Valid valid :
                Dialects.translate(parsed, text, keyspaces.latestIn(schema), remarks, vendors)) {
            table = take(script, parsed.span(), valid, remarks, vendors);
        }
        return table;
    }

    private @Nullable String take(
            Script script, Span span, ParsedStatement.Valid valid, NoteCollector remarks, VendorClauses vendors) {
        Statement statement = valid.statement();
        if (statement instanceof SchemaChange change) {
            return change(change, script, span, remarks, vendors);
        }
        if (statement instanceof Statement.Use use) {
            keyspaces.use(use.keyspace().identifier());
        } else if (statement instanceof ShellCommand.Source source) {
            source(script.file, source.file(), remarks);
        } else if (statement instanceof ShellCommand.Setting setting && setting.affectsRequests()) {
            script.settings.put(setting.kind(), setting);
        } else if (statement instanceof ShellCommand) {
            remarks.info("This command of cqlsh says nothing about the schema, so it is skipped.");
        } else if (statement instanceof Statement.AccessControl access) {
            remarks.info(access.action() + " is skipped: roles and permissions are no part of a design.");
        } else if (isOnLedgerOfTool(statement)) {
            remarks.info("This statement is skipped: its table is one that a migration tool creates for itself.");
        } else if (!(statement instanceof Describe)) {
            comments.addQuery(new ImportedSchema.Origin(script.name, span), script.text, valid);
            queries.add(new ImportedSchema.Query(
                    script.name,
                    span,
                    span.textIn(script.text),
                    valid,
                    keyspaces.scopeOf(statement, schema),
                    List.copyOf(script.settings.values()),
                    Optional.empty()));
        }
        return null;
    }

    private boolean isOnLedgerOfTool(Statement statement) {
        QualifiedName table = DefaultKeyspace.tableOf(statement);
        return table != null
                && LEDGERS.contains(table.identifier().text())
                && keyspaces.scopeOf(statement, schema).findTable(table).isEmpty();
    }

    private @Nullable String change(
            SchemaChange change, Script script, Span span, NoteCollector remarks, VendorClauses vendors) {
        ImportedSchema.Origin origin = new ImportedSchema.Origin(script.name, span);
        NameResolver scope = keyspaces.scopeOf(change, schema);
        Identifier keyspace = DefaultKeyspace.nameOf(change, scope);
        if (ServerKeyspaces.include(keyspace)) {
            remarks.info("The keyspace " + keyspace + " is the server's own, so this statement is skipped.");
            return null;
        }
        if (overlaps.repeats(change, scope, remarks)) {
            keyspaces.saw(change, schema);
            return null;
        }
        try {
            NameResolver before = keyspaces.providing(change, makingRoom(change, scope), remarks);
            Schema after = ddl.apply(change, before, remarks, new LegacyOptions(remarks, vendors));
            schema = vendors.applyTo(after, change, before);
            overlaps.saw(change, scope);
            if (!change.creates() || after.equals(before.schema())) {
                changes.add(new ImportedSchema.Change(origin, span.textIn(script.text), change, before, schema));
            }
        } catch (Refusal refusal) {
            if (overlaps.explains(refusal, change, scope)) {
                return null;
            }
            Optional<CreateTable> create = change instanceof CreateTable table ? Optional.of(table) : Optional.empty();
            refuse(refusal, create, new TableRecovery(ids, span.textIn(script.text)), origin, remarks);
        }
        keyspaces.saw(change, schema);
        Optional<Table> table = change instanceof SchemaChange.InKeyspace inKeyspace
                ? new NameResolver(schema, keyspace).findTable(inKeyspace.name())
                : Optional.empty();
        if (change instanceof SchemaChange.AlterTable alter
                && alter.alteration() instanceof TableAlteration.Rename rename) {
            rename.renamings()
                    .forEach(pair -> renamedColumns.add(new ImportedSchema.RenamedColumn(
                            alter.name().identifier(),
                            pair.from().identifier(),
                            pair.to().identifier())));
        }
        table.ifPresent(found -> {
            origins.putIfAbsent(found.id(), origin);
            comments.addTable(origin, script.text, scope.schema().table(found.id()), found);
        });
        if (remarks.hasPlaceholder(TableOption.DEFAULT_TIME_TO_LIVE.toString())) {
            table.map(Table::id).ifPresent(unknownTtls::add);
        }
        return table.map(Table::qualifiedName).orElse(null);
    }

    /** Notes a refusal, and keeps what it can of a table. Returns the name of that table. */
    private @Nullable String refuse(
            Refusal refusal,
            Optional<CreateTable> create,
            TableRecovery salvage,
            ImportedSchema.Origin origin,
            NoteCollector remarks) {
        lastRefusal = Optional.of(refusal.diagnostic());
        Optional<Salvaged> kept = create.flatMap(
                table -> salvage.add(table, () -> keyspaces.providing(table, keyspaces.latestIn(schema), remarks)));
        remarks.refused(message(refusal.diagnostic(), origin.span())
                + kept.map(found -> " " + found.remark()).orElse(""));
        kept.ifPresent(found -> {
            schema = found.schema();
            salvaged.add(found.table().id());
            origins.put(found.table().id(), origin);
        });
        return kept.map(found -> found.table().qualifiedName()).orElse(null);
    }

    private NameResolver makingRoom(SchemaChange change, NameResolver scope) {
        return (change instanceof CreateTable create ? scope.findTable(create.name()) : Optional.<Table>empty())
                .filter(table -> salvaged.contains(table.id()))
                .map(table -> new NameResolver(TableEdits.drop(scope.schema(), table.id()), scope.current()))
                .orElse(scope);
    }

    /** Follows SOURCE to a CQL file beside or below the script. Each file is read once, so a cycle ends. */
    private void source(@Nullable Path from, String name, NoteCollector remarks) {
        Optional<Path> file = Optional.ofNullable(from).flatMap(script -> ScriptFiles.sourced(script, name));
        if (file.isEmpty()) {
            remarks.info(
                    "SOURCE is skipped: " + name + " is no .cql file in this script's folder. Open that file too.");
        } else if (!read.contains(file.get().toAbsolutePath().normalize())) {
            sourced.add(file.get().toAbsolutePath().normalize());
            readFile(file.get());
        }
    }

    private static String message(Diagnostic diagnostic, Span statement) {
        Span place = diagnostic.span();
        boolean furtherDown =
                place.line() > statement.line() && place.start() > statement.start() && place.end() <= statement.end();
        return (furtherDown ? "On line " + place.line() + ": " : "") + diagnostic.message();
    }
}
