package keywright.app.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.InstantSource;
import keywright.app.ui.Tone;
import keywright.design.examples.Example;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Table;
import keywright.workspace.Resources;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DropPreviewTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ((message_id))                          | GOOD
            ((channel_id, author_id), message_id)   | NEUTRAL
            ((channel_id), message_id, author_id)   | ERROR
            """)
    void aPartitionGetsATickOnlyIfItIsSurelyWithinTheLimit(String key, Tone tone) {
        Resources resources = new Resources(InstantSource.system(), Runnable::run);
        try (Workspace workspace = Workspace.untitled(Example.CHAT_SERVICE.project(), resources)) {
            Snapshot now = workspace.snapshot();
            Table messages = now.project().schema().tables().stream()
                    .filter(table -> table.name().text().equals("messages_by_channel"))
                    .findFirst()
                    .orElseThrow();

            DropPreview preview =
                    DropPreview.of(now, now.after(TrialKey.parse(key).on(messages.id())), messages.id());

            assertThat(preview.figures().get(0).tone()).isEqualTo(tone);
        }
    }
}
