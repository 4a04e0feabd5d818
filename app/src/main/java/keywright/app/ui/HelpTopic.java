package keywright.app.ui;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The places in the manual that the window leads to. F1 opens the one that is attached nearest to the focus. */
public enum HelpTopic {
    OVERVIEW("README.md"),
    TUTORIAL("docs/tutorial.md"),
    MODEL("docs/model-view.md"),
    FACTS("docs/model-view.md#facts"),
    QUESTIONS("docs/model-view.md#questions"),
    DESIGNER("docs/designer.md"),
    PROPERTIES("docs/designer.md#properties"),
    ADVICE("docs/advice.md"),
    FINDINGS("docs/findings.md"),
    LIMITS("docs/findings.md#limits"),
    WAIVERS("docs/findings.md#waivers"),
    WRITING("docs/editor.md#writing"),
    RUNNING("docs/editor.md#running"),
    SCHEMA("docs/editor.md#editing-the-schemas-cql"),
    QUERIES("docs/queries.md"),
    CAPACITY("docs/capacity.md"),
    DATA("docs/data.md"),
    CONNECTIONS("docs/clusters.md#connections"),
    MIGRATION("docs/migration.md");

    private final String entry;

    HelpTopic(String entry) {
        this.entry = entry;
    }

    /** The page's path in the repository, and perhaps the anchor of a heading. */
    public String entry() {
        return entry;
    }

    public void attachTo(Node pane) {
        pane.getProperties().put(HelpTopic.class, this);
    }

    /** The topic of a node, or of the nearest node around it that has one. */
    public static Optional<HelpTopic> around(@Nullable Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .map(pane -> (HelpTopic) pane.getProperties().get(HelpTopic.class))
                .filter(Objects::nonNull)
                .findFirst();
    }
}
