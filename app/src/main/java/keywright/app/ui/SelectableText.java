package keywright.app.ui;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Lets the labels, sentences and chart captions of a region be selected and copied as on a web page: by a drag, by a
 * double or triple click, or from a context menu. Controls in the region keep their own gestures, since they consume
 * their events. The selection lasts while the region has the focus.
 */
public final class SelectableText {
    /** A word, a name such as {@code shop.orders}, or a figure such as {@code 1,204.5%}. */
    private static final Pattern WORD = Pattern.compile("(?U)\\w+([.,:'-]\\w+)*%?");

    /** Vertical distance weighs more, so that a pointer to the right of a short line selects in that line. */
    private static final double WEIGHT_OF_HEIGHT = 100;

    private record Caret(int piece, int index) {
        boolean isAfter(Caret other) {
            return piece != other.piece ? piece > other.piece : index > other.index;
        }
    }

    private final Region region;
    private List<TextPiece> pieces = List.of();
    private @Nullable Caret anchor;
    private @Nullable ContextMenu menu;

    private SelectableText(Region region) {
        this.region = region;
    }

    /** In a scroll pane, give this its content. Each child of the region is a passage that a right click selects whole. */
    public static <R extends Region> R allowIn(R region) {
        SelectableText text = new SelectableText(region);
        region.addEventHandler(MouseEvent.MOUSE_PRESSED, text::press);
        region.addEventHandler(MouseEvent.MOUSE_DRAGGED, text::drag);
        region.addEventHandler(KeyEvent.KEY_PRESSED, text::type);
        region.addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, text::offerMenu);
        region.addEventFilter(MouseEvent.MOUSE_MOVED, text::point);
        region.addEventFilter(MouseEvent.MOUSE_CLICKED, click -> {
            if (!click.isStillSincePress() && text.hasSelection()) {
                click.consume();
            }
        });
        region.focusedProperty().subscribe((before, focused) -> {
            if (!text.ownsFocus()) {
                text.clear();
            }
        });
        return region;
    }

    /** True also while another window is in front. */
    private boolean ownsFocus() {
        return region.getScene() != null && region.equals(region.getScene().getFocusOwner());
    }

    private void point(MouseEvent move) {
        boolean onText = move.getTarget() instanceof Text || move.getTarget() instanceof Label;
        boolean inControl = onText
                && upToRegion((Node) move.getTarget())
                        .anyMatch(node -> node instanceof Control && !(node instanceof Label));
        region.setCursor(onText && !inControl ? Cursor.TEXT : null);
    }

    private void press(MouseEvent press) {
        press.consume();
        if (menu != null) {
            menu.hide();
        }
        anchor = null;
        if (press.getButton() != MouseButton.PRIMARY || press.isPopupTrigger()) {
            return;
        }
        begin();
        caretAt(press).ifPresent(caret -> {
            String text = pieces.get(caret.piece()).text();
            switch (press.getClickCount()) {
                case 1 -> anchor = caret;
                case 2 ->
                    wordAt(text, caret.index())
                            .ifPresent(word -> pieces.get(caret.piece()).select(word.start(), word.end()));
                default -> pieces.get(caret.piece()).select(0, text.length());
            }
        });
    }

    private static Optional<MatchResult> wordAt(String text, int index) {
        return WORD.matcher(text)
                .results()
                .filter(word -> word.start() <= index && index <= word.end())
                .findFirst();
    }

    private void drag(MouseEvent drag) {
        Caret fixed = anchor;
        if (fixed != null) {
            drag.consume();
            caretAt(drag)
                    .ifPresent(moved ->
                            select(fixed.isAfter(moved) ? moved : fixed, fixed.isAfter(moved) ? fixed : moved));
        }
    }

    private void type(KeyEvent key) {
        if (key.isShortcutDown() && key.getCode() == KeyCode.C && hasSelection()) {
            key.consume();
            copy();
        } else if (key.isShortcutDown() && key.getCode() == KeyCode.A) {
            key.consume();
            selectWhole(region);
        } else if (key.getCode() == KeyCode.DELETE || (key.isShortcutDown() && key.getCode() == KeyCode.X)) {
            key.consume(); // The window would apply these to the selected table.
        }
    }

    private void offerMenu(ContextMenuEvent request) {
        request.consume();
        if (!hasSelection()) {
            selectWhole(upToRegion((Node) request.getTarget())
                    .reduce((inner, outer) -> outer)
                    .orElse(region));
        }
        if (hasSelection()) {
            menu = new ContextMenu(
                    Action.of(MenuSection.EDIT_CLIPBOARD, "Copy", this::copy).menuItem(),
                    Action.of(MenuSection.EDIT_CLIPBOARD, "Copy all", () -> {
                                selectWhole(region);
                                copy();
                            })
                            .menuItem());
            menu.show(region.getScene().getWindow(), request.getScreenX(), request.getScreenY());
        }
    }

    private Stream<Node> upToRegion(Node from) {
        return Stream.iterate(from, node -> node != null && !node.equals(region), Node::getParent);
    }

    private void begin() {
        clear();
        region.requestFocus();
        pieces = TextPiece.under(region).toList();
    }

    private void clear() {
        pieces.forEach(piece -> piece.select(0, 0));
        pieces = List.of();
    }

    private void selectWhole(Node passage) {
        begin();
        pieces.stream()
                .filter(piece -> piece.isWithin(passage))
                .forEach(piece -> piece.select(0, piece.text().length()));
    }

    private void select(Caret first, Caret last) {
        for (int i = 0; i < pieces.size(); i++) {
            TextPiece piece = pieces.get(i);
            if (i < first.piece() || i > last.piece()) {
                piece.select(0, 0);
            } else {
                piece.select(
                        i == first.piece() ? first.index() : 0,
                        i == last.piece() ? last.index() : piece.text().length());
            }
        }
    }

    private Optional<Caret> caretAt(MouseEvent mouse) {
        Point2D point = new Point2D(mouse.getSceneX(), mouse.getSceneY());
        return IntStream.range(0, pieces.size())
                .boxed()
                .min(comparingDouble(i -> distance(pieces.get(i).boundsInScene(), point)))
                .map(i -> new Caret(i, pieces.get(i).indexAt(point)));
    }

    private static double distance(Bounds bounds, Point2D point) {
        double across = Math.max(0, Math.max(bounds.getMinX() - point.getX(), point.getX() - bounds.getMaxX()));
        double down = Math.max(0, Math.max(bounds.getMinY() - point.getY(), point.getY() - bounds.getMaxY()));
        return across + WEIGHT_OF_HEIGHT * down;
    }

    private boolean hasSelection() {
        return pieces.stream().anyMatch(TextPiece::hasSelection);
    }

    /** Pieces that stand side by side are parted by a tab, so that a grid of figures pastes as a table. */
    private void copy() {
        StringBuilder text = new StringBuilder();
        Bounds before = null;
        for (TextPiece piece : pieces.stream().filter(TextPiece::hasSelection).toList()) {
            Bounds bounds = piece.boundsInScene();
            if (before != null) {
                text.append(standsBeside(before, bounds) ? '\t' : '\n');
            }
            text.append(piece.selectedText());
            before = bounds;
        }
        ClipboardText.put(text.toString());
    }

    private static boolean standsBeside(Bounds left, Bounds right) {
        double sharedHeight = Math.min(left.getMaxY(), right.getMaxY()) - Math.max(left.getMinY(), right.getMinY());
        return right.getMinX() > left.getMinX() && sharedHeight > Math.min(left.getHeight(), right.getHeight()) / 2;
    }
}
