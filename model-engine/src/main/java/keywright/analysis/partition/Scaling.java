package keywright.analysis.partition;

import java.util.OptionalDouble;

/**
 * How production differs from a sample, beyond its rate and its span. What these leave of a higher rate makes each
 * partition and each row busier.
 *
 * @param partitions how many times as many values the partition key has at one time, buckets and shards apart
 * @param clusterings the same for the clustering columns
 * @param sharing the doubt, as a log ratio, that comes from a sample of some of the values that share a partition
 * @param random whether the sample is a random one of the same traffic
 * @param thinned whether the sample is known to be a part of the same traffic: a random one, or that of some values
 * @param keys how many values the partition key has in all, buckets and shards apart, if that is stated
 * @param largestStream the instances that the largest of those values has at the horizon, if that is stated
 * @param horizon in seconds after launch
 */
public record Scaling(
        double partitions,
        double clusterings,
        double sharing,
        boolean random,
        boolean thinned,
        OptionalDouble keys,
        OptionalDouble largestStream,
        double horizon) {
    /** How far an extrapolation by some factor reaches. Errors grow far more slowly than the factor does. */
    public static double reach(double factor) {
        return Math.log1p(Math.abs(Math.log(factor)));
    }
}
