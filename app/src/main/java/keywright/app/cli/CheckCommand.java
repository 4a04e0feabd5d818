package keywright.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import keywright.analysis.findings.check.Severity;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.project.JsonLayout;
import keywright.workspace.DesignInputs;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keywright check}. */
@Command(
        name = "check",
        description =
                "Reports the findings of a project, of CQL files or of a repository, and fails on severe ones. It runs no statement.",
        footer = {
            "  keywright check migrations/ queries.cql",
            "  keywright check shop.keywright.json --fail-on warning --format sarif",
            "  keywright check migrations/ --baseline known.json --update-baseline"
        })
final class CheckCommand implements Callable<Integer> {
    private enum Format {
        TEXT,
        JSON,
        SARIF
    }

    private final Terminal terminal;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description =
                    "CQL files, source code, logs, nodetool's output, or folders of them. The first may be a project.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--fail-on",
            paramLabel = "error|warning",
            description = "The severity that gives exit status 1. The default is error.")
    private Severity failOn = Severity.ERROR;

    @Option(
            names = "--format",
            paramLabel = "text|json|sarif",
            description = "How to print the findings. The default is text.")
    private Format format = Format.TEXT;

    @Option(
            names = "--notes",
            description = "Also print the findings that are only notes. Other formats than text always have them.")
    private boolean notes;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "A list of known findings. Only others are printed, and can fail the check.")
    private @Nullable Path baselineFile;

    @Option(names = "--update-baseline", description = "Write today's errors and warnings to the file of --baseline.")
    private boolean updateBaseline;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Baseline baseline = storedBaseline();
        CheckReport report;
        try (DesignInputs design = DesignInputs.read(files, terminal.resources())) {
            report = CheckReport.of(design, terminal);
            if (updateBaseline && baselineFile != null) {
                baseline = Baseline.of(report.places());
                design.outputGuard().write(baselineFile, baseline.bytes());
            }
            report = report.against(baseline);
        }
        terminal.out()
                .print(
                        switch (format) {
                            case TEXT -> report.text(notes);
                            case JSON -> JsonLayout.of(report.json());
                            case SARIF -> JsonLayout.of(Sarif.of(report.findings(), baselineFile != null));
                        });
        return report.hasNew(failOn) ? ExitStatus.FAILED : ExitStatus.DONE;
    }

    /** A file that is there is read even for an update, so that nothing but a baseline is overwritten. */
    private Baseline storedBaseline() {
        if (baselineFile == null && updateBaseline) {
            throw new Refusal(
                    ErrorCode.MISSING_INPUT, "--update-baseline needs a file to write.", "Add --baseline FILE.");
        }
        return baselineFile == null || (updateBaseline && Files.notExists(baselineFile))
                ? Baseline.NONE
                : Baseline.read(baselineFile);
    }
}
