package keywright.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class DurableRenameTest {
    @Test
    void aRenameIsTriedAgainWhileWindowsSaysThatTheFileIsInUse() throws IOException {
        Queue<IOException> answers = new ArrayDeque<>(List.of(
                new AccessDeniedException("file"),
                new FileSystemException("file", null, "It is being used by another process")));

        DurableRename.retryWhileInUse(answering(answers));

        assertThat(answers).isEmpty();
    }

    @Test
    void anyOtherFailureIsReportedAtOnce() {
        Queue<IOException> answers = new ArrayDeque<>(List.of(new NoSuchFileException("file")));

        assertThatThrownBy(() -> DurableRename.retryWhileInUse(answering(answers)))
                .isInstanceOf(NoSuchFileException.class);
    }

    private static DurableRename.Rename answering(Queue<IOException> failures) {
        return () -> {
            if (!failures.isEmpty()) {
                throw failures.remove();
            }
        };
    }
}
