package keywright.conformance.speed;

import java.util.List;

/** Shapes whose results are averaged together. */
record ShapeGroup(String name, List<DataShape> shapes) {
    static final List<ShapeGroup> ALL = List.of(
            new ShapeGroup("First", DataShapes.ALL),
            new ShapeGroup("Exports", ExportShapes.ALL),
            new ShapeGroup("Untuned", UntunedShapes.ALL));

    static List<DataShape> everyShape() {
        return ALL.stream().flatMap(group -> group.shapes().stream()).toList();
    }
}
