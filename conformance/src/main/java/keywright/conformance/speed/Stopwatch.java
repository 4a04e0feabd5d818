package keywright.conformance.speed;

/** Runs from when it is made. */
final class Stopwatch {
    private final long start = System.nanoTime();

    static double seconds(Runnable work) {
        Stopwatch watch = new Stopwatch();
        work.run();
        return watch.seconds();
    }

    double seconds() {
        return (double) (System.nanoTime() - start) / 1e9;
    }
}
