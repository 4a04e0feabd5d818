package keywright.storage.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectLockTest {
    @TempDir
    Path folder;

    @Test
    void aLockThatIsHeldIsRefusedAndOneThatIsLetGoLeavesNoFile() {
        ProjectPaths shop = ProjectPaths.named(folder.resolve("shop"));
        ProjectLock first = ProjectLock.forChanging(shop, Duration.ZERO);

        assertThatThrownBy(() -> ProjectLock.forChanging(shop, Duration.ZERO))
                .hasMessageContaining("in use by another Keywright command");

        first.close();
        ProjectLock.forChanging(shop, Duration.ZERO).close();
        assertThat(folder).isEmptyDirectory();
    }
}
