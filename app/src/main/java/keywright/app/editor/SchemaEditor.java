package keywright.app.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import keywright.app.ui.Action;
import keywright.app.ui.Background;
import keywright.app.ui.Dialogs;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.Tone;
import keywright.app.ui.Workbench;
import keywright.design.edits.SchemaReplacement;
import keywright.design.project.Edit;
import keywright.language.cql.NameResolver;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.text.assist.Completer;
import keywright.text.importer.EditedSchemaReader;
import keywright.text.splice.Splice;

/** The text of a {@link SchemaPane}. It follows every edit of the design until the user types in it. */
final class SchemaEditor implements AutoCloseable {
    private static final String OVERTAKEN = "The design has changed since you began. Apply would undo that change.";

    private final Workbench workbench;
    private final Subscriptions subscriptions = new Subscriptions();
    private final CqlArea area = new CqlArea("The schema as CQL");
    private final BorderPane root = new BorderPane(area.scrolled());
    private final BooleanProperty typedIn;
    private final Highlighter highlighter;
    private final CompletionPopup completion;
    private final Background.Lane writing;
    private final Background.Lane checking;
    private final Action apply;

    /** The text that the area holds, or held before the user typed in it. */
    private SchemaText shown = SchemaText.of(Schema.EMPTY);

    private Optional<Item> scrolledTo = Optional.empty();

    /** @param typedIn is set while the text differs from the design's */
    SchemaEditor(Workbench workbench, Dialogs dialogs, BooleanProperty typedIn, Action apply, Node bar) {
        this.typedIn = typedIn;
        this.apply = apply;
        this.workbench = workbench;
        Background background = workbench.background();
        writing = background.lane("Writing the schema");
        checking = background.lane("Checking the schema");
        highlighter = new Highlighter(area, background, line -> new Region());
        UnderlinePopup.install(area, highlighter, dialogs);
        completion = new CompletionPopup(area, () -> new Completer(new NameResolver(schema(), null)), background);

        area.setId("schema-text");
        area.setPlaceholder(Labels.hint("What you draw appears here as CQL."));
        area.onTextChange(change -> check());
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        root.setId("schema");
        HelpTopic.SCHEMA.attachTo(root);
        KeyScope.keepWithin(root);
        root.setTop(bar);
        Theme.style(root, SchemaEditor.class, "editor.css");
        subscriptions.follow(workbench.projectProperty().map(project -> project.schema()), schema -> followDesign());
        subscriptions.follow(workbench.selectionProperty(), selection -> scrollToSelection());
    }

    String text() {
        return area.getText();
    }

    Node root() {
        return root;
    }

    @Override
    public void close() {
        subscriptions.close();
        writing.close();
        checking.close();
        completion.close();
        highlighter.close();
        area.dispose();
    }

    private Schema schema() {
        return workbench.project().schema();
    }

    private void steer(KeyEvent key) {
        if (key.isShortcutDown() && key.getCode() == KeyCode.ENTER) {
            apply.run();
            key.consume();
        } else if (key.isControlDown() && key.getCode() == KeyCode.SPACE) {
            completion.offerAll();
            key.consume();
        }
    }

    private void followDesign() {
        if (typedIn.get()) {
            check();
            return;
        }
        Schema schema = schema();
        writing.run(job -> SchemaText.of(schema), written -> {
            if (!typedIn.get()) {
                show(written);
            }
        });
    }

    /** Brings into view the end of what changed, which is where a table's key stands. */
    private void show(SchemaText written) {

        boolean first = area.getLength() == 0;
        shown = written;
        Splice change = area.change(written.text());
        area.getUndoManager().forgetHistory();
        if (first) {
            area.moveTo(0);
            // Until the new lines have been laid out, their wrapped heights are guesses, and so is any place among
            // them.
            highlighter.afterNextColouring(() -> Platform.runLater(() -> {
                scrolledTo = Optional.empty();
                scrollToSelection();
            }));
        } else if (!area.isFocused()
                && change.start() < change.end() + change.text().length()) {
            area.moveTo(change.start() + change.text().length());
            area.requestFollowCaret();
        }
    }

    private void scrollToSelection() {
        Optional<Item> item = workbench.selection().owner();
        if (!typedIn.get() && !area.isFocused() && !item.equals(scrolledTo)) {
            scrolledTo = item;
            item.map(shown.offsets()::get).ifPresent(offset -> {
                area.moveTo(offset);
                area.showParagraphAtTop(area.getCurrentParagraph());
            });
        }
    }

    private void check() {
        typedIn.set(area.getLength() != shown.text().length() || !area.getText().equals(shown.text()));
        if (!typedIn.get()) {
            checking.cancel();
            report(Optional.empty());
            if (!shown.schema().equals(schema())) {
                followDesign();
            }
            return;
        }
        Supplier<String> text = area.textNow();
        Schema schema = schema();
        checking.run(job -> mistakeIn(text.get(), schema), this::report);
    }

    private static Optional<Diagnostic> mistakeIn(String text, Schema schema) {
        try {
            EditedSchemaReader.of(schema, text, Ids.after(schema));
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal.diagnostic());
        }
    }

    private void report(Optional<Diagnostic> mistake) {
        highlighter.mark(mistake.stream()
                .map(found -> Underline.at(found.span(), Tone.ERROR, found.message(), List.of()))
                .toList());
        boolean overtaken = typedIn.get() && !shown.schema().equals(schema());
        Optional<String> problem =
                mistake.map(Diagnostic::message).or(() -> Optional.of(OVERTAKEN).filter(text -> overtaken));
        root.setBottom(
                problem.map(text -> Labels.paragraph(text, "schema-problem")).orElse(null));
    }

    void apply() {
        String text = area.getText();
        Edit edit = new Edit(
                "Edit the schema's CQL",
                (project, ids) -> SchemaReplacement.of(project, EditedSchemaReader.of(project.schema(), text, ids)));
        try {
            workbench.editOrRefuse(edit);
            revert();
        } catch (Refusal refusal) {
            report(Optional.of(refusal.diagnostic()));
            area.moveTo(Math.min(area.getLength(), refusal.diagnostic().span().start()));
            area.requestFollowCaret();
        }
    }

    void revert() {
        show(SchemaText.of(schema()));
        check();
    }
}
