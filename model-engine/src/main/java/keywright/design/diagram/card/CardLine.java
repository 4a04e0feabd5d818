package keywright.design.diagram.card;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.Figure.Caption;
import keywright.design.diagram.figure.TextStyle;
import keywright.design.edits.KeyZone;
import keywright.language.schema.ColumnId;

/** One line of a table's card. All are equally high, so that the place for a dragged column is the pointer's line. */
public sealed interface CardLine {
    int HEIGHT = 22;

    KeyZone zone();

    /** Its shapes, within the box that the card gives it, of which {@code markRoom} is kept for marks. */
    List<Figure> figures(Box box, int markRoom);

    /** The name of a zone. */
    record Heading(KeyZone zone) implements CardLine {
        @Override
        public List<Figure> figures(Box box, int markRoom) {
            String text = zone.toString().toUpperCase(Locale.ROOT);
            return List.of(Caption.from(
                    box.x() + CardMetrics.PADDING,
                    box.y() + 18,
                    text,
                    TextStyle.HEADING,
                    "zone-name " + CardMetrics.styleOf(zone)));
        }
    }

    /** The placeholder of an empty zone. In a draft it says what to drop there. */
    record Hint(KeyZone zone, boolean inDraft) implements CardLine {
        @Override
        public List<Figure> figures(Box box, int markRoom) {
            String text = switch (zone) {
                case PARTITION_KEY -> "Drop what a query looks up by";
                case CLUSTERING -> inDraft ? "Drop what rows are sorted by" : "None: one row per partition";
                case COLUMNS -> inDraft ? "Drop a type to add a column" : "None outside the key";
            };
            return List.of(Caption.from(
                    box.x() + CardMetrics.PADDING, CardMetrics.baseline(box), text, TextStyle.PROSE, "zone-hint"));
        }
    }

    /** The room that a dragged column would take. */
    record Gap(KeyZone zone, boolean refused) implements CardLine {
        @Override
        public List<Figure> figures(Box box, int markRoom) {
            Box room = new Box(box.x() + 6, box.y() + 1, box.width() - 12, HEIGHT - 2);
            return List.of(new Figure.Plate(room, 5, "gap " + (refused ? "is-error" : CardMetrics.styleOf(zone))));
        }
    }

    /**
     * A column.
     *
     * @param origin what it is derived from, such as {@code day(at)}; empty if it is not
     * @param mark its part in Chebotko's notation, such as {@code K}, {@code C↓} or {@code S IDX}
     * @param role the same in words
     */
    record Entry(KeyZone zone, ColumnId column, String name, String origin, String type, String mark, String role)
            implements CardLine {
        @Override
        public List<Figure> figures(Box box, int markRoom) {
            List<Figure> figures = new ArrayList<>(CardMetrics.nameAndType(box, markRoom, name, origin, type));
            if (!mark.isEmpty()) {
                figures.add(Caption.upTo(
                        box.right() - CardMetrics.PADDING,
                        CardMetrics.baseline(box),
                        mark,
                        TextStyle.MARK,
                        "key-mark " + CardMetrics.styleOf(zone)));
            }
            return figures;
        }

        /** Its name, type and part in the key, in words. */
        public String description() {

            return Stream.of(name + " " + type, origin, role)
                    .filter(part -> !part.isEmpty())
                    .collect(joining(", "));
        }
    }
}
