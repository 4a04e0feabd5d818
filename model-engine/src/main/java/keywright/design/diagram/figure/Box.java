package keywright.design.diagram.figure;

import java.util.Collection;
import java.util.Optional;

/** A rectangle, in pixels at 100% zoom. */
public record Box(int x, int y, int width, int height) {
    /** The smallest box that holds all the given ones, if there are any. */
    public static Optional<Box> around(Collection<Box> boxes) {
        return boxes.stream().reduce(Box::union);
    }

    public static Box between(int left, int top, int right, int bottom) {
        return new Box(left, top, right - left, bottom - top);
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public int centreX() {
        return x + width / 2;
    }

    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    public boolean intersects(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    public Box union(Box other) {
        return between(
                Math.min(x, other.x),
                Math.min(y, other.y),
                Math.max(right(), other.right()),
                Math.max(bottom(), other.bottom()));
    }

    public Box movedBy(int across, int down) {
        return new Box(x + across, y + down, width, height);
    }

    /** With a margin on every side; a negative one shrinks it. */
    public Box grownBy(int margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }
}
