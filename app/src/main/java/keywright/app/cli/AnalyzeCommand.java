package keywright.app.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.storage.project.JsonLayout;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code keywright analyze}. */
@Command(
        name = "analyze",
        description =
                "Measures what a key makes of some data: partition sizes, heat, load on nodes and overwritten rows.",
        footer = {
            "  keywright analyze events.csv --key \"(tenant, at)\" \\",
            "      --key \"((tenant, day(at), shard(id, 4)), at DESC, id)\"",
            "  keywright analyze events.csv --schema events.cql --time at --rate 2000",
            "  keywright analyze shop.keywright.json --format json"
        })
final class AnalyzeCommand implements Callable<Integer> {
    private enum Format {
        TEXT,
        JSON
    }

    private final Terminal terminal;

    @Option(
            names = "--key",
            paramLabel = "KEY",
            description =
                    "A primary key to try, as in CQL, with directions and derived parts. Repeat it to compare keys.")
    private List<String> keys = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "text|json",
            description = "How to print the analysis. The default is text.")
    private Format format = Format.TEXT;

    @Mixin
    private InputOptions input = new InputOptions();

    @Option(
            names = "--notes",
            description = "Also print the findings that are only notes. Other formats than text always have them.")
    private boolean notes;

    AnalyzeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<TrialKey> trials = keys.stream().map(AnalyzeCommand::parse).toList();
        try (Workspace workspace = input.open(terminal)) {
            Snapshot snapshot = workspace.snapshot();
            Optional<Table> named = input.table(snapshot.project().schema());
            AnalysisReport report = terminal.withProgress(
                    "Analyzing",
                    progress -> trials.isEmpty()
                            ? AnalysisReport.ofProject(snapshot, named, progress)
                            : AnalysisReport.ofKeys(
                                    snapshot,
                                    named.orElseGet(() -> onlyFedTable(snapshot.project())),
                                    trials,
                                    progress));
            if (report.entries().isEmpty() && !input.isDesign()) {
                throw noKey(snapshot.project());
            }
            report.notes().forEach(terminal::note);
            if (format == Format.JSON) {
                terminal.out().print(JsonLayout.of(AnalysisJson.of(report)));
            } else {
                new AnalysisText(terminal.out(), notes).print(report);
            }
        }
        return ExitStatus.DONE;
    }

    private static TrialKey parse(String key) {
        try {
            return TrialKey.parse(key.replaceFirst("(?i)^\\s*PRIMARY\\s+KEY\\s*(?=\\()", ""));
        } catch (Refusal refusal) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "The key " + key + " cannot be read.",
                    refusal.diagnostic().message());
        }
    }

    private static Table onlyFedTable(Project project) {
        Map<Boolean, List<Table>> byGuess = project.schema().tables().stream()
                .filter(table -> project.entityOf(table.id()).isPresent())
                .collect(Collectors.partitioningBy(table ->
                        ModelProposal.isOnlyGuessed(project.entityOf(table.id()).orElseThrow())));
        List<Table> fed =
                requireNonNull(byGuess.get(requireNonNull(byGuess.get(false)).isEmpty()));
        if (fed.isEmpty()) {
            throw new Refusal(ErrorCode.NO_DATA, "No table has data to try a key on.", "");
        }
        if (fed.size() > 1) {
            throw new Refusal(
                    ErrorCode.MISSING_INPUT,
                    "The key could be tried on "
                            + fed.stream().map(Table::qualifiedName).collect(joining(" or ")) + ".",
                    "Choose one with --table.");
        }
        return fed.get(0);
    }

    private static Refusal noKey(Project project) {
        if (project.feeds().isEmpty()) {
            return new Refusal(ErrorCode.INVALID_DATA, "The data fits the key of no table in the schema.", "");
        }
        String columns = onlyFedTable(project).columns().stream()
                .map(column -> column.name() + " " + column.type())
                .collect(joining(", "));
        return new Refusal(
                ErrorCode.MISSING_INPUT,
                "There is no key to analyze.",
                "Give one with --key, or a table with --schema. The columns are: " + columns + ".");
    }
}
