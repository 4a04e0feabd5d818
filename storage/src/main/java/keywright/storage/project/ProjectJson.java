package keywright.storage.project;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.JsonPointerBasedFilter;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.Module;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.cfg.MutableConfigOverride;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import keywright.storage.ByteSize;
import keywright.storage.StorageException;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes a project's JSON as a document of records.
 *
 * @param <D> the record for the whole file, with the format version in its field {@code formatVersion}
 */
public final class ProjectJson<D> {
    /** The format that this release writes, and the newest that it reads. */
    public static final int FORMAT_VERSION = 2;

    private static final ByteSize LARGEST_FILE = ByteSize.megabytes(100);
    private static final JsonPointer VERSION = JsonPointer.compile("/formatVersion");

    private static final String EDITS_OF = "editsOf";

    private final Class<D> documentType;
    private final ObjectMapper mapper;

    /** The spellings say how those values are written that are not plain records. */
    public ProjectJson(Class<D> documentType, Module spellings) {
        this.documentType = documentType;
        this.mapper = JsonMapper.builder()
                .addModule(spellings)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
                .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
                .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
                .defaultPropertyInclusion(omitting(JsonInclude.Include.NON_NULL))
                .withConfigOverride(
                        boolean.class, flag -> flag.setIncludeAsProperty(omitting(JsonInclude.Include.NON_DEFAULT)))
                .withConfigOverride(
                        documentType,
                        root -> root.setIgnorals(JsonIgnoreProperties.Value.forIgnoredProperties(EDITS_OF)))
                .withConfigOverride(List.class, ProjectJson::emptyWhenLeftOut)
                .withConfigOverride(Map.class, ProjectJson::emptyWhenLeftOut)
                .build();
    }

    private static void emptyWhenLeftOut(MutableConfigOverride container) {
        container
                .setIncludeAsProperty(omitting(JsonInclude.Include.NON_EMPTY))
                .setSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL));
    }

    private static JsonInclude.Value omitting(JsonInclude.Include what) {
        return JsonInclude.Value.construct(what, JsonInclude.Include.ALWAYS);
    }

    /** The bytes of a project, and what to call them in a message. */
    public static final class Source {
        private final String name;
        private final byte[] content;

        private Source(String name, byte[] content) {
            this.name = name;
            this.content = content;
        }

        public static Source of(Path file) {
            try {
                if (new ByteSize(Files.size(file)).exceeds(LARGEST_FILE)) {
                    throw new StorageException(file + " is larger than " + LARGEST_FILE + ", the limit for a project.");
                }
                return new Source(file.toString(), Files.readAllBytes(file));
            } catch (IOException e) {
                throw StorageException.reading(file, e);
            }
        }

        public FileVersion version() {
            return FileVersion.of(content);
        }

        public static Source of(URL resource) {
            try (InputStream in = resource.openStream()) {
                return new Source(resource.toString(), in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public D read(Source source) {
        try {
            requireKnownVersion(source);
            return mapper.readValue(source.content, documentType);
        } catch (JsonProcessingException e) {
            throw new StorageException(placed(source, e.getLocation(), JsonMistakes.describe(e)), e);
        } catch (IOException e) {
            throw new StorageException(source.name + " is not JSON text.", e);
        }
    }

    private void requireKnownVersion(Source source) throws IOException {
        try (JsonParser version = valueAt(source, VERSION)) {
            if (version.nextToken() == null || version.getValueAsInt() < 1) {
                throw new StorageException(source.name + " is not a Keywright project: it lacks \"formatVersion\": "
                        + FORMAT_VERSION + ".");
            }
            if (version.getValueAsInt() > FORMAT_VERSION) {
                throw new StorageException(source.name + " was saved by a newer Keywright, in format "
                        + version.getText() + ". This one reads up to format " + FORMAT_VERSION
                        + ": update it to open the project.");
            }
        }
    }

    /** The error for a part that was read well but makes no sense, with the line of that part. */
    public StorageException mistakeAt(Source source, JsonPointer part, String problem) {
        return new StorageException(source.name + ", line " + lineOf(source, part) + ": " + problem);
    }

    /** The line on which a part of a well-formed file starts, or that of the nearest part around it. */
    public int lineOf(Source source, JsonPointer part) {
        if (part.matches()) {
            return 1;
        }
        try (JsonParser parser = valueAt(source, part)) {
            return parser.nextToken() == null
                    ? lineOf(source, part.head())
                    : parser.currentTokenLocation().getLineNr();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replaces the file, unless the check, which runs at the last moment, throws. */
    public FileVersion write(Path file, D document, Runnable lastCheck) {
        return writeTree(file, mapper.valueToTree(document), lastCheck);
    }

    /** Writes a document that was made by editing a version of another file, and names that version in it. */
    public void writeEdits(Path file, D document, FileVersion base) {
        ObjectNode tree = mapper.valueToTree(document);
        writeTree(file, tree.put(EDITS_OF, base.digest()), () -> {});
    }

    /** The version that {@link #writeEdits} named in a well-formed file, or {@link FileVersion#NONE}. */
    public FileVersion baseOf(Source source) {
        try (JsonParser base = valueAt(source, JsonPointer.empty().appendProperty(EDITS_OF))) {
            return base.nextToken() == null ? FileVersion.NONE : new FileVersion(base.getText());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static FileVersion writeTree(Path file, ObjectNode tree, Runnable lastCheck) {
        byte[] content = JsonLayout.of(tree).getBytes(StandardCharsets.UTF_8);
        AtomicFile.Content<FileVersion> writing = out -> {
            out.write(content);
            return FileVersion.of(content);
        };
        return AtomicFile.write(file, writing, lastCheck);
    }

    private JsonParser valueAt(Source source, JsonPointer part) throws IOException {
        return new FilteringParserDelegate(
                mapper.createParser(source.content),
                new JsonPointerBasedFilter(part),
                TokenFilter.Inclusion.ONLY_INCLUDE_ALL,
                false);
    }

    private static String placed(Source source, @Nullable JsonLocation location, String problem) {
        return source.name + (location == null ? "" : ", line " + location.getLineNr()) + ": " + problem;
    }
}
