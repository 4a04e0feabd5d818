package keywright.storage.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import keywright.storage.StorageException;
import org.jspecify.annotations.Nullable;

/** The files of a dataset: one file, or the parts in a folder and its subfolders, as Spark, Hive and DSBulk write them. */
public final class PartFiles {
    /** As in Hadoop, a name that starts with a point or an underscore is no data. */
    private static final Pattern HIDDEN = Pattern.compile("[._].*|.*_\\$folder\\$|(?i:thumbs\\.db|desktop\\.ini)");

    private static final Pattern DESCRIBES_DATA = Pattern.compile(
            "(?i)(readme|licen[cs]e|checksums?|\\w+sums)(\\.\\w+)?|(.*[-_.])?(manifest|schema)([-_.].*)?"
                    + "|.*\\.(crc|md5|sha\\d*|md|cql|sql|metadata|keywright\\.json)");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,19}");
    private static final String NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__";
    private static final String FOLDER_MARK = "parts-";
    private static final int NAMES_LISTED = 5;

    /** The bytes of the parts before one, and its own. */
    private record Extent(long start, long length) {}

    private final Path source;
    private final boolean isFolder;
    private final Map<Path, Extent> parts = new LinkedHashMap<>();
    private final List<Path> passedOver = new ArrayList<>();
    private long length;

    private PartFiles(Path source) throws IOException {
        this.source = source;
        isFolder = Files.isDirectory(source);
        if (Files.isDirectory(source.resolve("_delta_log"))) {
            throw StorageException.reading(
                    source,
                    "it is a Delta table, whose files also hold rows that were deleted. Export it as plain Parquet.");
        }
        for (Path file : isFolder ? visibleFiles() : List.of(source)) {
            long size = Files.size(file);
            if (isFolder && describesData(file)) {
                passedOver.add(file);
            } else if (!isFolder || size > 0) {
                parts.put(file, new Extent(length, size));
                length += size;
            }
        }
    }

    /** Throws a {@link StorageException} if there is no such file or folder. */
    public static PartFiles of(Path source) {
        try {
            return new PartFiles(source);
        } catch (UncheckedIOException e) {
            throw StorageException.reading(source, requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw StorageException.reading(source, e);
        }
    }

    /**
     * Whether a folder has parts, and beside them only what describes data. It stops at the first file that is neither.
     *
     * @param isForeign a file that makes the folder something else, even if it could describe data
     */
    public static boolean holdsOnly(Path folder, Predicate<Path> isPart, Predicate<Path> isForeign) {
        List<Path> parts = new ArrayList<>();
        try {
            return allVisible(
                            folder,
                            file -> !isForeign.test(file)
                                    && (isPart.test(file) ? parts.add(file) : describesData(file)))
                    && !parts.isEmpty();
        } catch (IOException | UncheckedIOException unreadable) {
            return false;
        }
    }

    private static boolean describesData(Path file) {
        return DESCRIBES_DATA.matcher(file.getFileName().toString()).matches();
    }

    private List<Path> visibleFiles() throws IOException {
        List<Path> files = new ArrayList<>();
        allVisible(source, files::add);
        return files;
    }

    /** Tests the files in order, until one fails. */
    private static boolean allVisible(Path folder, Predicate<Path> test) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry :
                    entries.sorted(Comparator.comparing(PartFiles::sortKey)).toList()) {
                boolean hidden = HIDDEN.matcher(entry.getFileName().toString()).matches();
                if (!hidden && !(Files.isDirectory(entry) ? allVisible(entry, test) : test.test(entry))) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Puts part 2 before part 10. */
    private static String sortKey(Path file) {
        String name = file.getFileName().toString();
        return NUMBER.matcher(name)
                        .replaceAll(number -> "0".repeat(19 - number.group().length()) + "$0")
                + name;
    }

    /** In the order in which they are read. */
    public List<Path> parts() {
        return List.copyOf(parts.keySet());
    }

    Path source() {
        return source;
    }

    boolean isFolder() {
        return isFolder;
    }

    String nameOf(Path part) {
        return String.valueOf(isFolder ? source.relativize(part) : part.getFileName());
    }

    /** The columns that a part's folders give it, as in {@code year=2024/}. A value is empty if it is null. */
    Map<String, String> partitionValues(Path part) {
        Map<String, String> values = new LinkedHashMap<>();
        Path folders = isFolder ? source.relativize(part).getParent() : null;
        for (Path folder : folders == null ? List.<Path>of() : folders) {
            String[] pair = folder.toString().split("=", 2);
            if (pair.length == 2) {
                values.put(unescaped(pair[0]), pair[1].equals(NULL_PARTITION) ? "" : unescaped(pair[1]));
            }
        }
        return values;
    }

    /** Hive escapes with {@code %}, as an address does, but leaves a plus as it is. */
    private static String unescaped(String text) {
        return URLDecoder.decode(text.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
    }

    double shareRead(Path part, double shareOfPart) {
        Extent extent = requireNonNull(parts.get(part));
        return length == 0 ? 1 : (extent.start() + extent.length() * shareOfPart) / length;
    }

    /** The dataset's fingerprint, from those of its parts. */
    String fingerprint(List<String> ofParts) {
        if (!isFolder) {
            return ofParts.get(0);
        }
        CRC32C checksum = new CRC32C();
        checksum.update(String.join(" ", ofParts).getBytes(UTF_8));
        return FOLDER_MARK + fingerprint(length, checksum);
    }

    /** Whether a fingerprint was taken of a folder, which may have moved since. */
    public static boolean isOfFolder(@Nullable String fingerprint) {
        return fingerprint != null && fingerprint.startsWith(FOLDER_MARK);
    }

    static String fingerprint(long length, CRC32C checksum) {
        return String.format(Locale.ROOT, "%d-%08x", length, checksum.getValue());
    }

    Optional<String> note() {
        String names = passedOver.stream().limit(NAMES_LISTED).map(this::nameOf).collect(joining(", "));
        return passedOver.isEmpty()
                ? Optional.empty()
                : Optional.of("Not read as data: " + names + (passedOver.size() > NAMES_LISTED ? " and more." : "."));
    }
}
