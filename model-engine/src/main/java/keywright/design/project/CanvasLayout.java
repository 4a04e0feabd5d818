package keywright.design.project;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Where things stand on the canvas. Whatever has no position here is placed automatically. */
public record CanvasLayout(Map<CanvasElement, Position> positions) {
    public static final CanvasLayout EMPTY = new CanvasLayout(Map.of());

    public CanvasLayout {
        positions = Map.copyOf(positions);
    }

    public Optional<Position> positionOf(CanvasElement element) {
        return Optional.ofNullable(positions.get(element));
    }

    public CanvasLayout with(CanvasElement element, Position position) {
        return with(Map.of(element, position));
    }

    public CanvasLayout with(Map<CanvasElement, Position> moves) {
        Map<CanvasElement, Position> moved = new HashMap<>(positions);
        moved.putAll(moves);
        return new CanvasLayout(moved);
    }

    public CanvasLayout keeping(Predicate<CanvasElement> kept) {
        Map<CanvasElement, Position> remaining = new HashMap<>(positions);
        remaining.keySet().removeIf(kept.negate());
        return new CanvasLayout(remaining);
    }

    /** With an element's position kept under its new name. */
    public CanvasLayout renaming(CanvasElement old, CanvasElement renamed) {
        return renaming(element -> element.equals(old) ? renamed : element);
    }

    public CanvasLayout renaming(UnaryOperator<CanvasElement> newNames) {
        Map<CanvasElement, Position> renamed = new HashMap<>();
        positions.forEach((element, position) -> renamed.put(newNames.apply(element), position));
        return new CanvasLayout(renamed);
    }
}
