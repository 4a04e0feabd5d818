package keywright.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.storage.project.ProjectPaths;
import keywright.storage.records.PartFiles;
import keywright.text.log.NodeOutput;
import keywright.text.source.FolderContents;

/** What a path holds, as its name tells or, for what came from a node, its content. */
public enum FileKind {
    PROJECT,
    /** CQL, source code, a node's log or nodetool's output: a file, or a folder of them. */
    SCRIPT,
    /** A data file, or a folder of part files. */
    DATA;

    private static final List<String> DATA_ENDINGS = List.of("csv", "tsv", "json", "jsonl", "ndjson", "parquet");
    private static final List<String> COMPRESSED_ENDINGS = List.of("gz", "zst", "bz2", "snappy", "lz4", "deflate");
    private static final Pattern DATA_NAME = Pattern.compile(
            "(?is).*\\.(%s)(\\.(%s))?".formatted(String.join("|", DATA_ENDINGS), String.join("|", COMPRESSED_ENDINGS)));
    /** As Hadoop, Hive and Redshift name their parts. */
    private static final Pattern PART_NAME = Pattern.compile("(?s)part-.*\\d.*|\\d{4,}_(\\d+|part_.*)(\\.\\w+)?");

    /** Whether the name says that it is data. {@link #of} also takes any name that it does not know for data. */
    public static boolean isNamedAsData(Path path) {
        return DATA_NAME.matcher(path.toString()).matches();
    }

    /** The patterns by which a file chooser offers data files, such as {@code *.csv}. */
    public static List<String> dataPatterns() {
        return Stream.of(DATA_ENDINGS, List.of("txt"), COMPRESSED_ENDINGS)
                .flatMap(List::stream)
                .map("*."::concat)
                .toList();
    }

    public static FileKind of(Path path) {
        if (ProjectPaths.isProject(path)) {
            return PROJECT;
        }
        if (Files.isDirectory(path)) {
            return PartFiles.holdsOnly(path, FileKind::isNamedAsPart, FileKind::isNamedAsScript) ? DATA : SCRIPT;
        }
        return isNamedAsScript(path) || FolderContents.isSource(path) || isFromNode(path) ? SCRIPT : DATA;
    }

    /** Whether it is a node's log or nodetool's output, or a folder of those. */
    public static boolean isFromNode(Path path) {
        return NodeOutput.isBinaryLog(path) || !NodeFiles.in(path).isEmpty();
    }

    private static boolean isNamedAsPart(Path file) {
        return !ProjectPaths.isProject(file)
                && (isNamedAsData(file)
                        || PART_NAME.matcher(String.valueOf(file.getFileName())).matches());
    }

    /** Whether the name says that it is CQL. */
    public static boolean isNamedAsScript(Path path) {
        return FolderContents.isScript(path)
                || path.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(sql|ddl)");
    }
}
