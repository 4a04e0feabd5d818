package keywright.app.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import keywright.data.parsing.TimeSpan;
import keywright.design.trial.WhatIf;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.project.JsonLayout;
import keywright.workspace.CapacityComparison;
import keywright.workspace.DesignInputs;
import keywright.workspace.Snapshot;
import keywright.workspace.TableReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keywright capacity}. */
@Command(
        name = "capacity",
        description = "Works out bytes on disk, the nodes that a design needs, and what breaks first.",
        footer = {
            "  keywright capacity chat.keywright.json",
            "  keywright capacity chat.keywright.json --traffic 10 --ttl 90d",
            "  keywright capacity chat.keywright.json --compare other.keywright.json"
        })
final class CapacityCommand implements Callable<Integer> {
    private enum Format {
        TEXT,
        JSON
    }

    private final Terminal terminal;

    @Parameters(
            arity = "1..*",
            paramLabel = "INPUT",
            description = "CQL files, source files or folders of either. The first may be a project.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "text|json",
            description = "How to print the figures. The default is text.")
    private Format format = Format.TEXT;

    @Option(names = "--traffic", paramLabel = "N", description = "What if every rate were N times as high?")
    private String traffic = "1";

    @Option(names = "--ttl", paramLabel = "TIME", description = "What if the tables that grow with time had this TTL?")
    private @Nullable String ttl;

    @Option(names = "--replication-factor", paramLabel = "N", description = "What if every datacenter had N replicas?")
    private @Nullable Integer replicationFactor;

    @Option(names = "--add-datacenter", description = "What if there were another datacenter like the first?")
    private boolean anotherDatacenter;

    @Option(
            names = "--compare",
            paramLabel = "INPUT",
            description = "Another design, to show beside this one at the same horizon.")
    private @Nullable Path other;

    CapacityCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        WhatIf whatIf = new WhatIf(
                WhatIf.parseTraffic(traffic),
                Optional.ofNullable(ttl)
                        .map(text -> Duration.ofSeconds(TimeSpan.parse(text).seconds())),
                replicationFactor == null ? OptionalInt.empty() : OptionalInt.of(replicationFactor),
                anotherDatacenter);
        CapacityComparison found;
        try (DesignInputs design = DesignInputs.read(files, terminal.resources())) {
            design.scripts().notes().stream().map(DesignInputs::describe).forEach(terminal::note);
            Snapshot snapshot = design.imported();
            terminal.withProgress("Reading", snapshot::reviewTables)
                    .tables()
                    .values()
                    .forEach(CapacityCommand::requireReadable);
            found = CapacityComparison.of(snapshot, whatIf, Optional.ofNullable(other), terminal.resources());
        }
        terminal.out().print(format == Format.JSON ? JsonLayout.of(CapacityJson.of(found)) : CapacityText.of(found));
        return ExitStatus.DONE;
    }

    private static void requireReadable(TableReport table) {
        if (table.problem().isPresent()) {
            throw new Refusal(ErrorCode.NO_DATA, table.problem().get(), "");
        }
    }
}
