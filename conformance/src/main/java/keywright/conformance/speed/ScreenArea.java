package keywright.conformance.speed;

/** The parts of a {@link Screen} that tell how far a launch is. Keywright's first window fills the screen. */
enum ScreenArea {
    WHOLE(0, 0, Screen.WIDTH, Screen.HEIGHT),
    /** It is drawn once, in the same frame as the menus, the navigator and the canvas. */
    PALETTE(0, 740, 240, 960),
    /** The inspector, between its tabs and the findings. */
    CHARTS(1180, 110, 1580, 680);

    private final int left;
    private final int top;
    private final int right;
    private final int bottom;

    ScreenArea(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    boolean contains(int x, int y) {
        return left <= x && x < right && top <= y && y < bottom;
    }
}
