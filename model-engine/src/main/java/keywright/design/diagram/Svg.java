package keywright.design.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import keywright.analysis.forecast.Question;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.SvgWriter;
import keywright.design.diagram.figure.TextStyle;
import keywright.design.project.Project;

/** Diagrams as SVG documents that stand alone. */
public final class Svg {
    private static final int MARGIN = 16;
    private static final int PART_GAP = 40;
    private static final int HEADING_ROOM = 28;
    private static final int LINE = 18;

    private final List<SvgWriter.Layer> layers = new ArrayList<>();
    private Box page = new Box(0, 0, 0, 0);

    private Svg() {}

    /** A whole design: its model if it has one, below that its tables, and last what its forecasts assume. */
    public static String of(Project project, Statuses statuses, List<Question> assumptions) {
        Diagram tables = new DiagramBuilder().sketch(project, statuses);
        if (project.entities().isEmpty()) {
            return of(tables);
        }
        Svg svg = new Svg();
        svg.addPart("Model", ModelDiagram.of(project, statuses));
        svg.addPart("Tables", tables);
        svg.addLines("Assumptions", assumptions.stream().map(Question::toString).toList());
        return svg.document();
    }

    public static String of(Diagram diagram) {
        Svg svg = new Svg();
        svg.page = diagram.bounds().orElse(svg.page);
        svg.add(diagram, 0, 0);
        return svg.document();
    }

    private void addPart(String heading, Diagram diagram) {
        diagram.bounds().ifPresent(bounds -> {
            int top = addHeading(heading);
            add(diagram, -bounds.x(), top - bounds.y());
            page = page.union(new Box(0, top, bounds.width(), bounds.height()));
        });
    }

    private void addLines(String heading, List<String> lines) {
        int top = lines.isEmpty() ? 0 : addHeading(heading);
        for (String line : lines) {
            addText(line, top, TextStyle.PROSE, "column-name");
            top += LINE;
        }
    }

    /** Returns the top of what goes under it. */
    private int addHeading(String text) {
        int top = layers.isEmpty() ? 0 : page.bottom() + PART_GAP;
        addText(text, top, TextStyle.TITLE, "card-title");
        return top + HEADING_ROOM;
    }

    private void addText(String text, int top, TextStyle textStyle, String style) {
        layers.add(SvgWriter.Layer.of(List.of(Figure.Caption.from(0, top + LINE - 4, text, textStyle, style))));
        page = page.union(new Box(0, top, textStyle.widthOf(text), LINE));
    }

    private void add(Diagram diagram, int across, int down) {
        diagram.frames()
                .forEach(frame -> layers.add(new SvgWriter.Layer(frame.figures(), across, down, frame.description())));
        diagram.groups()
                .forEach(group -> layers.add(new SvgWriter.Layer(group.figures(), across, down, group.description())));
        diagram.arrows().forEach(arrow -> layers.add(new SvgWriter.Layer(arrow.figures(), across, down, "")));
        for (PlacedCard placed : diagram.cards()) {
            Box box = placed.box().movedBy(across, down);
            layers.add(new SvgWriter.Layer(
                    placed.card().figures(), box.x(), box.y(), placed.card().description()));
        }
    }

    private String document() {
        Box whole = page.grownBy(MARGIN);
        layers.add(0, SvgWriter.Layer.of(List.of(new Figure.Plate(whole, 0, "diagram-page"))));
        return SvgWriter.write(whole, "keywright-diagram", stylesheet(), layers);
    }

    private static String stylesheet() {
        try (InputStream in = requireNonNull(Svg.class.getResourceAsStream("svg.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
