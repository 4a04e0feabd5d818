package keywright.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import keywright.advice.Advice;
import keywright.advice.Advisor;
import keywright.advice.query.SavedRead;
import keywright.analysis.cost.SavedQuery;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.cql.Cql;
import keywright.language.cql.tree.Select;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.types.Identifier;
import keywright.storage.project.JsonLayout;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code keywright advise}. */
@Command(
        name = "advise",
        description = "Finds the keys that serve a query, measures them on the data, and ranks them.",
        footer = {
            "  keywright advise events.csv --time at --rate 2000 --keep 90d \\",
            "      --query \"SELECT * FROM data WHERE tenant = ? ORDER BY at DESC LIMIT 50\"",
            "  keywright advise shop.keywright.json --format json"
        })
final class AdviseCommand implements Callable<Integer> {
    private static final Identifier DATA = new Identifier("data");

    private enum Format {
        TEXT,
        JSON
    }

    private final Terminal terminal;

    @Option(
            names = "--query",
            paramLabel = "CQL",
            description =
                    "A SELECT to find a key for; a data file is the table named data. Repeat it for more. Without it,"
                            + " a project's saved queries are taken.")
    private List<String> queries = new ArrayList<>();

    @Option(names = "--format", paramLabel = "text|json", description = "How to print the advice. The default is text.")
    private Format format = Format.TEXT;

    @Mixin
    private InputOptions input = new InputOptions();

    AdviseCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (queries.isEmpty() && !input.isDesign()) {
            throw new Refusal(
                    ErrorCode.MISSING_INPUT,
                    "A key is derived from a query, and none is given.",
                    "Add one, such as --query \"SELECT * FROM data WHERE tenant = ?\".");
        }
        try (Workspace workspace = input.open(terminal)) {
            if (!input.isDesign()) {
                workspace.edit(new Edit("Name the table", (project, ids) -> withDraftNamedData(project)));
            }
            Snapshot snapshot = workspace.snapshot();
            List<AdviceReport.Entry> entries = reads(snapshot.project()).stream()
                    .map(read -> advise(snapshot, read))
                    .toList();
            AdviceReport report = new AdviceReport(entries);
            terminal.out().print(format == Format.JSON ? JsonLayout.of(report.json()) : report.text());
        }
        return ExitStatus.DONE;
    }

    /** With --schema, tables keep the names that it gives them. */
    private static Project withDraftNamedData(Project project) {
        List<Table> tables = project.schema().tables();
        return tables.size() == 1 && tables.get(0).isDraft()
                ? project.withSchema(
                        TableEdits.rename(project.schema(), tables.get(0).id(), DATA))
                : project;
    }

    private List<SavedRead> reads(Project project) {
        if (!queries.isEmpty()) {
            return queries.stream().map(cql -> read(project, cql)).toList();
        }
        Optional<Table> only = input.table(project.schema());
        List<SavedRead> saved = project.queries().stream()
                .flatMap(query -> SavedRead.find(project, query).stream())
                .filter(read -> only.stream().allMatch(read.from().table()::equals))
                .toList();
        if (saved.isEmpty()) {
            throw new Refusal(
                    ErrorCode.MISSING_INPUT,
                    "The project has no saved SELECT to find a key for.",
                    "Give one with --query.");
        }
        return saved;
    }

    private SavedRead read(Project project, String cql) {
        try {
            requireDataNamed(cql, project.schema());
            return SavedRead.of(project, new SavedQuery(cql, cql, keyspaceOf(cql, project.schema())));
        } catch (Refusal refusal) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "The query \"" + cql + "\" cannot be used.",
                    refusal.diagnostic().message());
        }
    }

    private void requireDataNamed(String cql, Schema schema) {
        if (!input.isDesign()
                && schema.tables().stream().allMatch(Table::isDraft)
                && Cql.parseOne(cql).statement() instanceof Select select
                && !select.table().identifier().equals(DATA)) {
            throw new Refusal(ErrorCode.UNKNOWN_TABLE, "A data file is the table named data.", "Write FROM data.");
        }
    }

    /** The first keyspace that has the table which a query names. */
    private @Nullable Identifier keyspaceOf(String cql, Schema schema) {
        Stream<Keyspace> having = Cql.parseOne(cql).statement() instanceof Select select
                ? schema.keyspaces().stream()
                        .filter(keyspace ->
                                keyspace.table(select.table().identifier()).isPresent())
                : Stream.empty();
        return input.table(schema)
                .map(Table::keyspace)
                .or(() -> Stream.concat(having, schema.keyspaces().stream())
                        .map(Keyspace::name)
                        .findFirst())
                .orElse(null);
    }

    /** Each query is advised on by itself, as the only read of the project. The writes stay, with their rates. */
    private AdviceReport.Entry advise(Snapshot snapshot, SavedRead read) {
        Stream<SavedQuery> writes = snapshot.project().queries().stream()
                .filter(query -> SavedRead.find(snapshot.project(), query).isEmpty());
        List<SavedQuery> kept = Stream.concat(Stream.of(read.query()), writes).toList();
        Snapshot alone = snapshot.after(new Edit("Keep one read", (project, ids) -> project.withQueries(kept)));
        Advice advice = terminal.withProgress("Trying keys", progress -> new Advisor(alone, progress).forQuery(read));
        return new AdviceReport.Entry(read.query(), advice, input.isDesign());
    }
}
