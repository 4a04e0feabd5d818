package keywright.app.editor;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import keywright.app.ui.Background;
import keywright.app.ui.Tone;
import keywright.text.assist.ClassifiedToken;
import keywright.text.assist.TokenClassifier;
import org.fxmisc.richtext.model.PlainTextChange;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Colours an area's words, underlines its {@link Underline}s and flags them in the gutter. The text is split into words in
 * the background, and only the lines in and near the view are styled, so a long script costs no more than a short one.
 */
final class Highlighter implements AutoCloseable {
    private static final int LINES_BEYOND_VIEW = 15;
    private static final int LONGEST_STYLED_LINE = 5_000;
    private static final List<Tone> FLAGGED = List.of(Tone.ERROR, Tone.WARNING, Tone.INFO);

    private final CqlArea area;
    private final Background.Lane lexing;

    /** Null from a change to the text until the new text has been split. */
    private @Nullable List<ClassifiedToken> split;

    private List<Underline> marks = List.of();
    private boolean paintPending;
    private Runnable afterColouring = () -> {};

    Highlighter(CqlArea area, Background background, IntFunction<Node> lineNumbers) {
        this.area = area;
        lexing = background.lane("Highlighting");
        area.onTextChange(this::follow);
        area.getVisibleParagraphs().addListener((InvalidationListener) paragraphs -> paintSoon());

        area.setParagraphGraphicFactory(line -> gutter(line, lineNumbers.apply(line)));
    }

    /** Replaces the marks with those of the text as it is now. */
    void mark(List<Underline> found) {
        marks = found;
        paint();
    }

    void afterNextColouring(Runnable step) {
        afterColouring = step;
    }

    List<Underline> marksOnLine(int line) {
        int start = area.getAbsolutePosition(line, 0);
        return marksTouching(start, start + area.getParagraphLength(line));
    }

    List<Underline> marksTouching(int from, int to) {
        return marks.stream().filter(mark -> mark.touches(from, to)).toList();
    }

    @Override
    public void close() {
        lexing.close();
        split = null;
    }

    private void follow(PlainTextChange change) {
        marks = marks.stream()
                .filter(mark -> !mark.touches(change.getPosition(), change.getRemovalEnd()))
                .map(mark -> mark.movedBy(mark.start() > change.getPosition() ? change.getNetLength() : 0))
                .toList();
        split = null;
        Supplier<String> text = area.textNow();
        lexing.run(job -> TokenClassifier.read(text.get()), found -> {
            split = found;
            paint();
            afterColouring.run();
            afterColouring = () -> {};
        });
    }

    /** The view changes during layout, when the text must not be restyled. */
    private void paintSoon() {
        if (!paintPending) {
            paintPending = true;
            Platform.runLater(() -> {
                paintPending = false;
                paint();
            });
        }
    }

    private void paint() {
        List<ClassifiedToken> words = split;
        if (words == null) {
            return;
        }
        int shown = area.getVisibleParagraphs().size();
        int top = shown == 0 ? 0 : area.firstVisibleParToAllParIndex();
        int end = Math.min(area.getParagraphs().size(), top + shown + LINES_BEYOND_VIEW);
        int first = Math.max(0, top - LINES_BEYOND_VIEW);
        int[] stale =
                IntStream.range(first, end).filter(line -> isStale(line, words)).toArray();
        if (stale.length > 0) {
            // Each change of style has a fixed cost, so all the stale lines take one.
            int last = stale[stale.length - 1];
            int from = area.getAbsolutePosition(stale[0], 0);
            int to = area.getAbsolutePosition(last, styledLength(last));
            area.setStyleSpans(from, styles(from, to - from, words, marksTouching(from, to)));
        }
        IntStream.range(first, end).forEach(this::flag);
    }

    private boolean isStale(int line, List<ClassifiedToken> words) {
        int length = styledLength(line);
        return length > 0
                && !styles(area.getAbsolutePosition(line, 0), length, words, marksOnLine(line))
                        .equals(area.getStyleSpans(line, 0, length));
    }

    private int styledLength(int line) {
        return Math.min(LONGEST_STYLED_LINE, area.getParagraphLength(line));
    }

    private void flag(int line) {
        int start = area.getAbsolutePosition(line, 0);
        List<Underline> here = marksOnLine(line);
        List<String> flag = FLAGGED.stream()
                .filter(tone -> here.stream().anyMatch(mark -> mark.tone() == tone && mark.start() >= start))
                .limit(1)
                .map(Highlighter::styleClass)
                .toList();
        if (!flag.equals(List.copyOf(area.getParagraph(line).getParagraphStyle()))) {
            area.setParagraphStyle(line, flag);
        }
    }

    private static StyleSpans<Collection<String>> styles(
            int start, int length, List<ClassifiedToken> words, List<Underline> marks) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        int next = firstEndingAfter(start, words);
        for (int offset = start; offset < start + length; offset++) {
            if (next < words.size() && words.get(next).end() <= offset) {
                next++;
            }
            List<String> classes = new ArrayList<>(2);
            if (next < words.size() && words.get(next).start() <= offset) {
                classes.add(styleClass(words.get(next).kind()));
            }
            for (Underline mark : marks) {
                if (mark.start() <= offset && offset < mark.end()) {
                    classes.add(styleClass(mark.tone()));
                }
            }
            spans.add(classes, 1);
        }
        return spans.create();
    }

    private static int firstEndingAfter(int offset, List<ClassifiedToken> words) {
        int low = 0;
        int high = words.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (words.get(middle).end() <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private Node gutter(int line, Node number) {
        StackPane flag = new StackPane();
        flag.getStyleClass().add("flag");
        if (line >= 0 && line < area.getParagraphs().size()) {
            Collection<String> style = area.getParagraph(line).getParagraphStyle();
            FLAGGED.stream()
                    .filter(tone -> style.contains(styleClass(tone)))
                    .forEach(tone -> flag.getChildren().add(explained(tone.icon(), line)));
        }
        HBox gutter = new HBox(flag, number);
        gutter.getStyleClass().add("gutter");
        return gutter;
    }

    private Node explained(Node icon, int line) {
        Tooltip reasons = new Tooltip();
        reasons.setOnShowing(event -> reasons.setText(
                marksOnLine(line).stream().map(Underline::message).collect(joining("\n\n"))));
        Tooltip.install(icon, reasons);
        return icon;
    }

    private static String styleClass(Enum<?> kind) {
        return "cql-" + kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
