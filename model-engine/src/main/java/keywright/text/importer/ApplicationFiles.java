package keywright.text.importer;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import keywright.storage.StorageException;
import keywright.text.source.DocumentDefinitions;
import keywright.text.source.SourceSearch;
import keywright.text.source.SourceStatement;
import keywright.text.waiver.WaiverComment;
import keywright.text.waiver.WaiverComments;

/** The scripts and the source code that some paths name. Trouble with a file is a {@code StorageException}. */
public final class ApplicationFiles {
    private final InputLayout layout;
    private final List<SourceStatement> statements;

    /** Searches the paths, which may take seconds. */
    public ApplicationFiles(List<Path> paths) {
        layout = new InputLayout(paths);
        statements = SourceSearch.statements(layout.sources(), ApplicationFiles::textOf);
    }

    /** What the files make of a schema, to which they add. */
    public ImportedSchema after(Schema start, Ids ids) {
        Importer importer = new Importer(start, ids, defaultKeyspace(start));
        SourceDefinitions definitions = define(importer);
        return withQueries(importer.result(), definitions);
    }

    /** The same, unless the files define some of the known tables themselves: then they bring those up to date. */
    public ImportedSchema over(Schema known, Ids ids) {
        if (!known.tables().isEmpty()) {
            Importer importer = new Importer(Schema.EMPTY, ids, defaultKeyspace(known));
            SourceDefinitions definitions = define(importer);
            if (SchemaMerge.overlap(importer.schema(), known)) {
                return withQueries(SchemaMerge.of(importer.result(), known), definitions);
            }
        }
        return after(known, ids);
    }

    /** A file may be no text, though it is named like source code: {@code .ts} is also video. */
    private static String textOf(Path source) {
        try {
            return ScriptFiles.read(source);
        } catch (StorageException notText) {
            return "";
        }
    }

    private static Identifier defaultKeyspace(Schema known) {
        return known.keyspaces().size() == 1 ? known.keyspaces().get(0).name() : ImportedSchema.DEFAULT_KEYSPACE;
    }

    /**
     * Scripts come before source code, unless they can only be using its tables. A table that the code uses and neither
     * defines is looked for in the schema's earlier versions, or in the tests if there is no schema at all, and then
     * in the documents.
     */
    private SourceDefinitions define(Importer importer) {
        SourceDefinitions definitions = new SourceDefinitions(importer, layout::isMigration);
        boolean scriptsComeFirst = statements.isEmpty() || layout.createsAnything();
        layout.notes().forEach(importer::note);
        if (scriptsComeFirst) {
            layout.scripts().forEach(importer::readScript);
        }
        definitions.addAll(statements);
        if (!scriptsComeFirst) {
            layout.scripts().forEach(importer::readScript);
        }
        Set<Identifier> missing = SourceQueries.missing(statements, importer.schema());
        if (!missing.isEmpty()) {
            List<Path> spare = importer.schema().tables().isEmpty() ? layout.ofTests() : layout.retired();
            spare.forEach(script -> definitions.borrow(script, missing));
        }
        boolean lacksAll =
                importer.schema().tables().isEmpty() && statements.stream().anyMatch(ApplicationFiles::hasStandIn);
        if (lacksAll || !SourceQueries.missing(statements, importer.schema()).isEmpty()) {
            layout.documents()
                    .forEach((file, relative) -> definitions.borrow(
                            DocumentDefinitions.in(file, relative, ApplicationFiles::textOf), missing, lacksAll));
        }
        return definitions;
    }

    private static boolean hasStandIn(SourceStatement statement) {
        return statement.isCassandras()
                && statement.wordings().stream()
                        .anyMatch(wording -> wording.standIn().isPresent());
    }

    private ImportedSchema withQueries(ImportedSchema scripts, SourceDefinitions definitions) {
        SourceQueries code =
                new SourceQueries(statements, scripts.schema(), definitions.doubtful(), layout::isMigration);
        Map<String, WaiverComments> waivers = new LinkedHashMap<>(scripts.waivers());
        for (SourceStatement statement : statements) {
            if (!statement.waivers().isEmpty()) {
                String file = statement.file().toString();
                NavigableMap<Integer, List<WaiverComment>> byOffset = new TreeMap<>(
                        waivers.getOrDefault(file, WaiverComments.NONE).byOffset());
                byOffset.put(statement.span().start(), statement.waivers());
                waivers.put(file, new WaiverComments(byOffset));
            }
        }
        return scripts.noting(code.notes())
                .with(
                        Stream.concat(scripts.queries().stream(), code.queries().stream())
                                .toList(),
                        Stream.concat(definitions.unread().stream(), code.unread().stream())
                                .toList(),
                        waivers);
    }
}
