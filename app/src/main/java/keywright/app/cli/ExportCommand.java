package keywright.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import keywright.advice.report.ReviewPage;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.CqlDialect;
import keywright.language.schema.SchemaCql;
import keywright.storage.project.AtomicFile;
import keywright.storage.project.ProjectPaths;
import keywright.text.importer.ImportNote;
import keywright.text.importer.ImportedSchema;
import keywright.workspace.DesignInputs;
import keywright.workspace.Snapshot;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keywright export}. */
@Command(
        name = "export",
        description = "Writes a design as CQL for Cassandra 5.0, as a diagram, or as a page to review.",
        footer = {
            "  keywright export shop.keywright.json --format cql",
            "  keywright export schema.cql --format svg --output schema.svg",
            "  keywright export shop.keywright.json --format html --output review.html"
        })
final class ExportCommand implements Callable<Integer> {
    private enum Format {
        CQL,
        SVG,
        HTML
    }

    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A project, or CQL files or folders of them.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--format", required = true, paramLabel = "cql|svg|html", description = "What to write.")
    private Format format = Format.CQL;

    @Option(names = "--output", paramLabel = "FILE", description = "Where to write it. The default is standard output.")
    private @Nullable Path output;

    @Option(
            names = "--vendor-options",
            description = "Write CQL for the server that the design came from, such as ScyllaDB, with its own options.")
    private boolean vendorOptions;

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        String text;
        try (DesignInputs design = DesignInputs.read(files, terminal.resources())) {
            if (output != null) {
                design.outputGuard().withInputs(files).check(output);
            }
            requireSchema(design.scripts());
            design.scripts().notes().stream().map(DesignInputs::describe).forEach(terminal::note);
            text = switch (format) {
                case CQL ->
                    SchemaCql.of(design.scripts().schema(), vendorOptions ? CqlDialect.VENDOR : CqlDialect.CASSANDRA);
                case SVG ->
                    terminal.withProgress("Reading", progress -> design.whole().svg(progress));
                case HTML -> page(design);
            };
        }
        if (output == null) {
            terminal.out().print(text);
        } else {
            AtomicFile.write(output, text.getBytes(UTF_8));
        }
        return ExitStatus.DONE;
    }

    /** Where every statement was refused, the file is of another kind, and an empty export would pass for its design. */
    private static void requireSchema(ImportedSchema scripts) {
        Optional<ImportNote> mistake = scripts.notes().stream()
                .filter(note -> note.kind() == ImportNote.Kind.REFUSED)
                .findFirst();
        if (mistake.isPresent() && scripts.schema().keyspaces().isEmpty()) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "No schema could be read. " + DesignInputs.describe(mistake.get()),
                    "Export takes a project or CQL.");
        }
    }

    /** The page is for other people, so it names files without their folders. */
    private String page(DesignInputs design) {
        String name = design.projectFile()
                .map(file -> new ProjectPaths(file).name())
                .orElseGet(() -> fileName(files.get(0).toString()).replaceFirst("(?i)\\.cql$", ""));
        List<String> notes = design.scripts().notes().stream()
                .map(note -> place(note.file(), note.span()) + ": " + note.message())
                .toList();
        Snapshot snapshot = design.imported();
        return terminal.withProgress("Reading", progress -> ReviewPage.of(name, snapshot, notes, progress));
    }

    private static String place(String file, Span span) {
        return fileName(file) + ":" + span.line();
    }

    private static String fileName(String file) {
        return String.valueOf(whole(Path.of(file)).getFileName());
    }

    private static Path whole(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
