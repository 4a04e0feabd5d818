package keywright.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.StorageException;
import keywright.text.log.NodeOutput;
import keywright.text.source.FolderContents;

/**
 * Some inputs, sorted into what came from running nodes and the rest.
 *
 * @param others scripts, source code and their folders, in their order
 */
record NodeFiles(Map<NodeOutput, List<Path>> byKind, List<Path> others) {
    static NodeFiles among(List<Path> inputs) {
        NodeFiles sorted = new NodeFiles(new EnumMap<>(NodeOutput.class), new ArrayList<>());
        Set<Path> seen = new HashSet<>();
        for (Path input : inputs) {
            Map<Path, NodeOutput> found = in(input);
            if (found.isEmpty()) {
                requireNoBinaryLog(input);
                sorted.others.add(input);
            }
            found.forEach((file, kind) -> {
                if (seen.add(file.toAbsolutePath().normalize())) {
                    sorted.byKind
                            .computeIfAbsent(kind, absent -> new ArrayList<>())
                            .add(file);
                }
            });
        }
        return sorted;
    }

    /** The file itself, or those of a folder that holds no application. */
    static Map<Path, NodeOutput> in(Path input) {
        List<Path> files = filesOf(input);
        Map<Path, NodeOutput> found = new LinkedHashMap<>();
        if (files.stream().noneMatch(NodeFiles::isOfApplication)) {
            files.stream()
                    .filter(file -> !FileKind.isNamedAsData(file))
                    .forEach(file -> NodeOutput.of(file).ifPresent(kind -> found.put(file, kind)));
        }
        return found;
    }

    boolean isEmpty() {
        return byKind.isEmpty();
    }

    Stream<Path> files() {
        return byKind.values().stream().flatMap(List::stream);
    }

    private static boolean isOfApplication(Path file) {
        return Files.isDirectory(file) || FileKind.isNamedAsScript(file) || FolderContents.isSource(file);
    }

    private static void requireNoBinaryLog(Path input) {
        if (filesOf(input).stream().anyMatch(NodeOutput::isBinaryLog)) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    input + " is a log in Cassandra's binary form.",
                    "Save what 'fqltool dump' or 'auditlogviewer' prints of its folder, and name that file.");
        }
    }

    private static List<Path> filesOf(Path input) {
        if (!Files.isDirectory(input)) {
            return List.of(input);
        }
        try (Stream<Path> entries = Files.list(input)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw StorageException.reading(input, e);
        }
    }
}
