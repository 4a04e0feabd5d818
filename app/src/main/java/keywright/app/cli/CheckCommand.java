package keywright.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import keywright.analysis.findings.check.Severity;
import keywright.storage.project.JsonLayout;
import keywright.workspace.DesignInputs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keywright check}. */
@Command(
        name = "check",
        description =
                "Reports the findings of a project or of CQL files, and fails on severe ones. It runs no statement.",
        footer = {
            "  keywright check migrations/ queries.cql",
            "  keywright check shop.keywright.json --fail-on warning --format sarif"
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
            description = "CQL files or folders of them, read in order. The first may be a project.")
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

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        CheckReport report;
        try (DesignInputs design = DesignInputs.read(files, terminal.resources())) {
            report = CheckReport.of(design, terminal);
        }
        terminal.out()
                .print(
                        switch (format) {
                            case TEXT -> report.text();
                            case JSON -> JsonLayout.of(report.json());
                            case SARIF -> JsonLayout.of(Sarif.of(report.findings()));
                        });
        boolean failed = report.findings().stream()
                .anyMatch(placed -> placed.finding().severity().reaches(failOn));
        return failed ? ExitStatus.FAILED : ExitStatus.DONE;
    }
}
