package keywright.conformance.speed;

/** Runs from when it is made. */
final class Stopwatch {
    private final long start = System.nanoTime();

    double seconds() {
        return (double) (System.nanoTime() - start) / 1e9;
    }
}
