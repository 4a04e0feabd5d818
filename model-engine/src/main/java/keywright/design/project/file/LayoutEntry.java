package keywright.design.project.file;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import keywright.design.project.CanvasElement;
import keywright.design.project.Position;
import keywright.design.project.Project;
import keywright.language.schema.Keyspace;

/** Positions on the canvas, by kind and name: {@code "table shop.orders"}. A name that matches nothing is ignored. */
final class LayoutEntry {
    private LayoutEntry() {}

    static Map<String, Position> of(Map<CanvasElement, Position> placed, Project project) {
        Map<String, Position> positions = new LinkedHashMap<>();
        elementsOf(project).forEach((name, element) -> positions.compute(name, (key, none) -> placed.get(element)));
        return positions;
    }

    static Map<CanvasElement, Position> read(Map<String, Position> positions, Project project) {
        Map<CanvasElement, Position> placed = new HashMap<>();
        elementsOf(project).forEach((name, element) -> {
            Position position = positions.get(name);
            if (position != null) {
                placed.put(element, position);
            }
        });
        return placed;
    }

    private static Map<String, CanvasElement> elementsOf(Project project) {
        Map<String, CanvasElement> elements = new LinkedHashMap<>();
        project.entities()
                .forEach(entity -> elements.put("entity " + entity.name(), new CanvasElement.OfEntity(entity.name())));
        for (Keyspace keyspace : project.schema().keyspaces()) {
            elements.put("keyspace " + keyspace.name(), new CanvasElement.OfKeyspace(keyspace.name()));
            keyspace.types()
                    .forEach(type -> elements.put(
                            "type " + keyspace.name() + "." + type.name(),
                            new CanvasElement.OfType(keyspace.name(), type.name())));
            keyspace.tables()
                    .forEach(table ->
                            elements.put("table " + table.qualifiedName(), new CanvasElement.OfTable(table.id())));
        }
        project.queries()
                .forEach(query -> elements.put("query " + query.name(), new CanvasElement.OfQuery(query.name())));
        return elements;
    }
}
