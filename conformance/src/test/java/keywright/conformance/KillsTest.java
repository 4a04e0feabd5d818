package keywright.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import keywright.conformance.crash.Kills;
import keywright.storage.store.Store;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KillsTest {
    @Test
    void killingAProcessLosesNothingThatItAcknowledged(@TempDir Path folder) throws IOException, InterruptedException {
        Kills kills = new Kills(folder, 1);

        for (int kill = 0; kill < 4; kill++) {
            kills.killOne();
        }

        assertThat(kills.acknowledgedEntries()).isGreaterThan(200);
        assertThat(kills.faults()).isEmpty();
    }

    @Test
    void aRefusedOpeningInTheSameProcessStillKeepsOthersOut(@TempDir Path folder)
            throws IOException, InterruptedException {
        Kills kills = new Kills(folder, 1);
        kills.killOne();
        Path data = folder.resolve("ledger.keywright.data");

        try (Store held = Store.open(data)) {
            assertThat(held.contents().propertyNames()).isNotEmpty();
            assertThatThrownBy(() -> Store.open(data)).hasMessageContaining("in use");
            assertThatThrownBy(kills::killOne).hasMessageContaining("in use");
        }
    }
}
