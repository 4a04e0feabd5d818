package keywright.conformance.speed;

import java.util.List;
import java.util.stream.Stream;

/** Shapes whose results are averaged together. */
record ShapeGroup(String name, List<DataShape> shapes) {
    static final List<ShapeGroup> ALL = List.of(
            new ShapeGroup(
                    "Tuned",
                    Stream.concat(DataShapes.ALL.stream(), ExportShapes.ALL.stream())
                            .toList()),
            new ShapeGroup("Untuned", UntunedShapes.ALL));

    static List<DataShape> everyShape() {
        return ALL.stream().flatMap(group -> group.shapes().stream()).toList();
    }
}
