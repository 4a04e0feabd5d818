package keywright.network.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.StorageException;
import keywright.storage.project.AtomicFile;
import keywright.storage.project.JsonLayout;
import org.jspecify.annotations.Nullable;

/** The file of a user's connections, which belongs to no project. Trouble with it is a {@link StorageException}. */
public record ConnectionFile(Path path) {
    /** None if there is no such file. */
    public List<Connection> read() {
        if (!Files.exists(path)) {
            return List.of();
        }
        try {
            Connection[] found = new ObjectMapper().readValue(Files.readAllBytes(path), Connection[].class);
            return Stream.ofNullable(found)
                    .flatMap(Arrays::stream)
                    .filter(Objects::nonNull)
                    .toList();
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw new StorageException(path + " is damaged" + line + ". Mend or remove it.", e);
        } catch (IOException e) {
            throw StorageException.reading(path, e);
        }
    }

    /** Saves a connection, in place of a former one if that is given. Throws a {@link Refusal} if its name is taken. */
    public void save(Connection connection, @Nullable Connection former) {
        List<Connection> all = new ArrayList<>(former == null ? read() : without(former));
        if (all.stream().anyMatch(other -> other.name().equals(connection.name()))) {
            throw new Refusal(
                    ErrorCode.DUPLICATE_NAME,
                    "There is already a connection named " + connection.name() + ".",
                    "Choose another name.");
        }
        all.add(connection);
        all.sort(Comparator.comparing(Connection::name, String.CASE_INSENSITIVE_ORDER));
        write(all);
    }

    public void remove(Connection connection) {
        write(without(connection));
    }

    private List<Connection> without(Connection unwanted) {
        return read().stream()
                .filter(other -> !other.name().equals(unwanted.name()))
                .toList();
    }

    private void write(List<Connection> connections) {
        AtomicFile.write(
                path, JsonLayout.of(new ObjectMapper().valueToTree(connections)).getBytes(UTF_8));
    }
}
