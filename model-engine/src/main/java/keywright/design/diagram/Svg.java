package keywright.design.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.SvgWriter;
import keywright.design.diagram.figure.SvgWriter.Layer;
import keywright.design.project.Project;

/** A diagram as an SVG document that stands alone. */
public final class Svg {
    private static final int MARGIN = 16;

    private Svg() {}

    public static String of(Project project, Statuses statuses) {
        return of(new DiagramBuilder().sketch(project, statuses));
    }

    public static String of(Diagram diagram) {
        Box page = diagram.bounds().orElse(new Box(0, 0, 0, 0)).grownBy(MARGIN);
        List<Layer> layers = new ArrayList<>();
        layers.add(Layer.of(List.of(new Figure.Plate(page, 0, "diagram-page"))));
        diagram.frames().forEach(frame -> layers.add(new Layer(frame.figures(), 0, 0, frame.description())));
        diagram.arrows().forEach(arrow -> layers.add(Layer.of(arrow.figures())));
        for (PlacedCard placed : diagram.cards()) {
            layers.add(new Layer(
                    placed.card().figures(),
                    placed.box().x(),
                    placed.box().y(),
                    placed.card().description()));
        }
        return SvgWriter.write(page, "keywright-diagram", stylesheet(), layers);
    }

    private static String stylesheet() {
        try (InputStream in = requireNonNull(Svg.class.getResourceAsStream("svg.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
