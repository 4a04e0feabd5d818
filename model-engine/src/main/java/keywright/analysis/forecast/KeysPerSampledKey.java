package keywright.analysis.forecast;

/**
 * How many of production's partition keys, buckets and shards aside, stand for one of its sample's.
 *
 * @param atOnce side by side, since the rate is higher
 * @param inTurn one after another, since keys come and go
 */
public record KeysPerSampledKey(double atOnce, double inTurn) {
    static final KeysPerSampledKey ONE = new KeysPerSampledKey(1, 1);

    public double inAll() {
        return atOnce * inTurn;
    }
}
