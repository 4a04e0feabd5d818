package keywright.app.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.data.dataset.Feed;
import keywright.data.dataset.HeaderlessFile;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Records;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.text.importer.ImportNote;
import keywright.text.importer.ImportedSchema;
import keywright.text.importer.Importer;
import keywright.workspace.ApplicationImport;
import keywright.workspace.DataImport;
import keywright.workspace.DesignInputs;
import keywright.workspace.FileKind;
import keywright.workspace.Workspace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The rows that a command works on: a project, or a data file that is made into one in memory. */
final class InputOptions {
    @Parameters(
            index = "0",
            paramLabel = "PROJECT|DATA",
            description =
                    "A project, CQL, source code, or a CSV, TSV, JSON, JSON Lines or Parquet file, or a folder of such parts.")
    private Path input = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "FILE",
            description = "More CQL or source code, after a project or after other such files.")
    private List<Path> more = new ArrayList<>();

    @Option(
            names = "--schema",
            paramLabel = "S.cql",
            description = "The types and the key for a data file. Without it, types are inferred.")
    private @Nullable Path schema;

    @Option(names = "--table", paramLabel = "T", description = "Only this table of the schema or project.")
    private @Nullable String tableName;

    @Option(
            names = "--unset",
            split = ",",
            paramLabel = "COLUMN",
            description = "Columns of the schema that the data file lacks because they are never written.")
    private List<String> unset = new ArrayList<>();

    @ArgGroup(validate = false, heading = "%nProduction:%n", order = 1)
    private WorkloadOptions workload = new WorkloadOptions();

    @ArgGroup(validate = false, heading = "%nReading a data file (needed only where it leaves a doubt):%n", order = 2)
    private ReadingOptions reading = new ReadingOptions();

    /** Whether the input is a project or CQL, and no data file. */
    boolean isDesign() {
        return isProject() || (FileKind.of(input) == FileKind.SCRIPT && (schema == null || !Files.isDirectory(input)));
    }

    private boolean isProject() {
        return FileKind.of(input) == FileKind.PROJECT;
    }

    /** A workspace in memory, whose data has been read. Notes on the reading go to the terminal. */
    Workspace open(Terminal terminal) {
        if (isDesign() && schema != null) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    (isProject() ? "A project" : "A script") + " has its own schema.",
                    "Leave --schema out, or name a data file.");
        }
        if (!isDesign() && !more.isEmpty()) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "Nothing can follow the data file " + input + ".",
                    "Name CQL with --schema, or several parts by their folder.");
        }
        Workspace workspace =
                isProject() ? openProject(terminal) : isDesign() ? openScripts(terminal) : openData(terminal);
        workspace.edit(new Edit("Set the workload", (project, ids) -> workload.applyTo(project)));
        for (Entity entity : workspace.project().entities()) {
            if (entity.hasRecords()) {
                read(entity, workspace, terminal).notes().forEach(terminal::note);
            }
        }
        return workspace;
    }

    private Workspace openProject(Terminal terminal) {
        Workspace workspace = Workspace.copyOf(input, terminal.resources());
        if (!more.isEmpty()) {
            ApplicationImport.into(workspace, more).notes().forEach(terminal::note);
        }
        return workspace;
    }

    private Workspace openScripts(Terminal terminal) {
        Workspace workspace = Workspace.untitled(Project.EMPTY, terminal.resources());
        ApplicationImport.into(
                        workspace,
                        Stream.concat(Stream.of(input), more.stream()).toList())
                .notes()
                .forEach(terminal::note);
        if (workspace.project().schema().tables().isEmpty()) {
            throw new Refusal(ErrorCode.INVALID_INPUT, input + " creates no table.", "");
        }
        terminal.note(
                "The figures rest on assumptions, since a schema has no data. State the facts in a project made by"
                        + " 'keywright import', or name a data file with --schema " + input + ".");
        return workspace;
    }

    private Workspace openData(Terminal terminal) {
        Entity entity = reading.entityOf(input);
        if (schema != null) {
            return openWithSchema(entity, readSchema(schema, terminal), terminal);
        }
        Workspace workspace = Workspace.untitled(Project.EMPTY, terminal.resources());
        DataImport data = terminal.withProgress("Reading", progress -> workspace.importData(entity, progress));
        data.remarks().forEach(terminal::note);
        workspace.edit(data.edit());
        return workspace;
    }

    private static Schema readSchema(Path file, Terminal terminal) {
        ImportedSchema imported = Importer.ofFiles(List.of(file), Schema.EMPTY, new Ids(0));
        for (ImportNote note : imported.notes()) {
            String placed = DesignInputs.describe(note);
            if (note.kind() == ImportNote.Kind.REFUSED
                    && imported.schema().tables().isEmpty()) {
                throw new Refusal(ErrorCode.INVALID_INPUT, placed, "");
            }
            terminal.note(placed);
        }
        if (imported.schema().tables().isEmpty()) {
            throw new Refusal(ErrorCode.INVALID_INPUT, file + " creates no table.", "");
        }
        return imported.schema();
    }

    /** Feeds each table whose columns the file can fill. */
    private Workspace openWithSchema(Entity given, Schema design, Terminal terminal) {
        List<Table> tables = table(design)
                .map(List::of)
                .orElse(design.tables().stream()
                        .filter(table -> !table.isView())
                        .toList());
        DataFile file = given.file();
        Entity entity =
                file != null && tables.size() == 1 ? given.withFile(HeaderlessFile.named(file, tables.get(0))) : given;
        Workspace workspace =
                Workspace.untitled(Project.EMPTY.withSchema(design).withNewEntity(entity), terminal.resources());
        Records records = read(entity, workspace, terminal);
        Map<Table, List<Column>> lacking = new LinkedHashMap<>();
        Set<String> notes = new LinkedHashSet<>();
        for (Table table : tables) {
            List<Column> lacked = lacked(table, records);
            if (lacked.isEmpty()) {
                Feed feed = feedOf(table, entity, records);
                workspace.edit(new Edit("Feed a table", (project, ids) -> project.withFeed(table.id(), feed)));
                table.columns().stream()
                        .filter(column -> records.has(column.name()))
                        .forEach(column ->
                                records.remark(column.name(), column.type()).ifPresent(notes::add));
            } else {
                lacking.put(table, lacked);
                notes.add(lack(table, lacked) + " That table is left out.");
            }
        }
        if (!tables.isEmpty() && lacking.size() == tables.size()) {
            throw nearestMiss(lacking, records);
        }
        notes.forEach(terminal::note);
        return workspace;
    }

    /** What the file lacks by now is never written, so no forecast may assume a size for it. */
    private static Feed feedOf(Table table, Entity entity, Records records) {
        Feed feed = Feed.byName(entity.name(), records.names(), table);
        for (Column column : table.valueColumns()) {
            feed = records.has(column.name()) ? feed : feed.with(column.name(), new Origin.Dropped(column.name()));
        }
        return feed;
    }

    /** The columns that the file lacks: only those of the key, if there are any such. */
    private List<Column> lacked(Table table, Records records) {
        List<Column> ofKey = table.keyColumns().stream()
                .filter(column -> !records.has(column.name()))
                .toList();
        return !ofKey.isEmpty()
                ? ofKey
                : table.columns().stream()
                        .filter(column -> !records.has(column.name()))
                        .filter(column -> unset.stream().noneMatch(column.name().text()::equalsIgnoreCase))
                        .toList();
    }

    private String lack(Table table, List<Column> lacked) {
        return input + " has no column " + Column.names(lacked) + " for "
                + (table.keyColumns().containsAll(lacked) ? "the key of " : "") + table.qualifiedName() + ".";
    }

    private Refusal nearestMiss(Map<Table, List<Column>> lacking, Records records) {
        Comparator<Map.Entry<Table, List<Column>>> lacksKey =
                Comparator.comparing(miss -> miss.getKey().keyColumns().containsAll(miss.getValue()));
        Map.Entry<Table, List<Column>> nearest = Collections.min(
                lacking.entrySet(),
                lacksKey.thenComparingInt(miss -> miss.getValue().size()));
        List<Column> lacked = nearest.getValue();
        String advice =
                "It has " + records.names().stream().map(Object::toString).collect(joining(", ")) + ".";
        if (!nearest.getKey().keyColumns().containsAll(lacked)) {
            advice += " Sizes would be too low, unless that is never written (--unset "
                    + lacked.stream().map(column -> column.name().text()).collect(joining(",")) + ").";
        }
        return new Refusal(ErrorCode.INVALID_INPUT, lack(nearest.getKey(), lacked), advice);
    }

    private static Records read(Entity entity, Workspace workspace, Terminal terminal) {
        return terminal.withProgress("Reading", progress -> workspace.snapshot().records(entity, progress));
    }

    Optional<Table> table(Schema design) {
        return Optional.ofNullable(tableName).map(name -> tableNamed(name, design));
    }

    /** The one table of this name, which is given with its keyspace or without. */
    static Table tableNamed(String tableName, Schema design) {
        List<Table> named = design.tables().stream()
                .filter(table -> isNamed(table, tableName))
                .toList();
        if (named.size() == 1) {
            return named.get(0);
        }
        String choices = (named.isEmpty() ? design.tables() : named)
                .stream().map(Table::qualifiedName).limit(20).collect(joining(", "));
        throw new Refusal(
                ErrorCode.UNKNOWN_TABLE,
                (named.isEmpty() ? "No table is named " : "Several tables are named ") + tableName + ".",
                "Choose from " + choices + ".");
    }

    private static boolean isNamed(Table table, String tableName) {
        return table.name().text().equalsIgnoreCase(tableName)
                || table.qualifiedName().equalsIgnoreCase(tableName);
    }
}
