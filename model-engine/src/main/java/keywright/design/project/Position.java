package keywright.design.project;

/** The top left corner of something on the canvas, in pixels at 100% zoom. */
public record Position(int x, int y) {
    public Position movedBy(int right, int down) {
        return new Position(x + right, y + down);
    }
}
