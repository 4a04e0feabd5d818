package keywright.storage.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;
import keywright.storage.StorageException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aDiskThatFillsHalfwayLeavesTheOldContentAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("rows.csv"), "old");

        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write("half of the ne".getBytes(UTF_8));
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(StorageException.class)
                .hasMessage("Cannot write " + file + ": No space left on device.");

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("rows.csv");
    }

    @Test
    void aDraftThatAKilledWriterLeftIsRemovedAndOneInUseIsKept() throws IOException {
        FileTime longAgo = FileTime.fromMillis(0);
        Path left = Files.setLastModifiedTime(draft(), longAgo);
        Path stillGrowing = draft();
        Path notOurs = Files.setLastModifiedTime(Files.createFile(folder.resolve(".notes.saving")), longAgo);

        AtomicFile.write(folder.resolve("design"), new byte[1]);

        assertThat(left).doesNotExist();
        assertThat(List.of(stillGrowing, notOurs)).allMatch(Files::exists);
    }

    private Path draft() throws IOException {
        return Files.createFile(folder.resolve(".keywright-" + UUID.randomUUID() + ".saving"));
    }

    @Test
    void twoWritersOfOneFileDoNotMixTheirContent() {
        Path file = folder.resolve("rows.csv");

        AtomicFile.write(file, out -> {
            out.write("the slow ".getBytes(UTF_8));
            AtomicFile.write(file, "the quick writer, with more to say".getBytes(UTF_8));
            out.write("writer".getBytes(UTF_8));
            return file;
        });

        assertThat(file).hasContent("the slow writer");
    }

    @Test
    void theLongestNameThatAFileCanHaveIsWritten() {
        Path file = folder.resolve("n".repeat(255));

        AtomicFile.write(file, "new".getBytes(UTF_8));

        assertThat(file).hasContent("new");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "older and longer");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);

        AtomicFile.write(link, "new".getBytes(UTF_8));

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }
}
