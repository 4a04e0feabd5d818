package keywright.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import keywright.language.schema.Table;
import org.junit.jupiter.api.Test;

class RecoveredEditsTest extends WindowTest {
    @Test
    void editsThatACrashLeftDoNotReplaceANewerFileAndCanBeOpenedApart() throws IOException {
        String design = """
                {"formatVersion": 2, "keyspaces": [{"name": "k", "tables": [{"name": "theirs"}]}]}
                """;
        Files.writeString(folder.resolve(".shop.keywright.unsaved"), design.replace("theirs", "mine"));

        launch(Files.writeString(folder.resolve("shop.keywright.json"), design));
        assertThat(project().schema().tables()).map(Table::qualifiedName).containsExactly("k.theirs");

        clickOn(text(".notices", "Open it"));
        awaitText("#navigator", "mine");
    }
}
