package keywright.app.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Labels;
import keywright.app.ui.Workbench;
import keywright.language.cql.NameResolver;
import keywright.text.assist.Completer;
import org.fxmisc.richtext.LineNumberFactory;
import org.jspecify.annotations.Nullable;

/** One script in the editor, with its file if it has one. */
final class ScriptTab extends TabsWithTools.Page implements AutoCloseable {
    private final CqlArea area = new CqlArea("CQL script");
    private final BorderPane content = new BorderPane(area.scrolled());
    private final Highlighter highlighter;
    private final UnderlinePopup problems;
    private final CompletionPopup completion;
    private final LiveCheck check;
    private @Nullable FindBar findBar;
    private String title;
    private @Nullable Path file;
    private String savedText = "";
    private boolean windowsLineEnds;

    ScriptTab(String title, String text, Workbench workbench, Dialogs dialogs, Supplier<NameResolver> scope) {
        super(title);
        this.title = title;
        highlighter = new Highlighter(area, workbench.background(), LineNumberFactory.get(area));
        problems = UnderlinePopup.install(area, highlighter, dialogs);
        completion = new CompletionPopup(area, () -> new Completer(scope.get()), workbench.background());
        check = new LiveCheck(area, highlighter, workbench, scope);
        area.setPlaceholder(Labels.hint("Type CQL here."));
        area.load(text);
        windowsLineEnds = text.contains("\r\n");
        area.getUndoManager().atMarkedPositionProperty().subscribe(saved -> showTitle());
        setBody(content);
    }

    CqlArea area() {
        return area;
    }

    String title() {
        return title;
    }

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    boolean isBlank() {
        return file == null && area.getLength() == 0;
    }

    boolean isModified() {
        return !area.getUndoManager().isAtMarkedPosition();
    }

    /** The text, with the line ends that it came with. */
    String fileText() {
        return windowsLineEnds ? area.getText().replace("\n", "\r\n") : area.getText();
    }

    /** What its file held when it was last read or written. */
    String savedText() {
        return savedText;
    }

    /** Takes what the file now holds, in a step that can be undone. */
    void reload(Path saved, String text) {
        windowsLineEnds = text.contains("\r\n");
        area.change(text.replace("\r\n", "\n"));
        savedAs(saved, text);
    }

    /** Notes that the file holds this text. */
    void savedAs(Path saved, String text) {
        savedText = text;
        file = saved;
        title = saved.getFileName().toString();
        setTooltip(new Tooltip(saved.toString()));
        if (text.equals(fileText())) {
            area.getUndoManager().mark();
        }
        showTitle();
    }

    /** The draft to keep; empty if nothing would be lost without it. */
    Optional<Draft> draft() {
        boolean typed = isModified() && (file != null || area.getLength() > 0);
        return file == null && !typed
                ? Optional.empty()
                : Optional.of(new Draft(title, file, typed ? area.getText() : null));
    }

    /** Selects a statement, after adding it at the end if the script lacks it. */
    void reveal(String cql) {
        String statement = cql.strip().replace("\r\n", "\n").replaceFirst(";$", "");
        if (!area.getText().contains(statement + ";")) {
            String text = area.getText();
            area.appendText((text.isEmpty() || text.endsWith("\n") ? "" : "\n") + statement + ";\n");
        }
        int start = area.getText().indexOf(statement + ";");
        area.selectRange(start + statement.length() + 1, start);
        area.requestFollowCaret();
        area.requestFocus();
    }

    void find() {
        if (findBar == null) {
            findBar = new FindBar(area, () -> {
                content.setTop(null);
                area.requestFocus();
            });
        }
        content.setTop(findBar);
        findBar.begin();
    }

    void complete() {
        area.requestFocus();
        completion.offerAll();
    }

    /** Returns whether the caret's line has any. */
    boolean showProblems() {
        return problems.showAtCaret();
    }

    /** Checks the script again, against a project or in a keyspace that has changed. */
    void recheck() {
        check.soon();
    }

    @Override
    public void close() {
        check.close();
        completion.close();
        highlighter.close();
        area.dispose();
    }

    private void showTitle() {
        setText(file != null && isModified() ? title + " •" : title);
    }
}
