package keywright.analysis.forecast;

import java.util.List;
import java.util.function.Supplier;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.concurrent.Memo;

/**
 * How the writes are shared out along one {@link Dimension}, at the horizon.
 *
 * @param share that of the commonest value
 * @param within the seconds in which one value gets all its instances; infinite if it lasts
 * @param largest for a value that does not last, the instances that the largest gets
 * @param names of the commonest values, as far as they are known
 */
record Factor(
        double values,
        Estimate share,
        Kind kind,
        double within,
        double largest,
        List<String> names,
        Supplier<Skew> skew) {
    /** What is known of the commonest value. */
    enum Kind {
        /** Its number is given, and no value has more. */
        COUNTED,
        /** Its share is given. */
        SHARED,
        /** Values are drawn independently by chance, so the luckiest exceeds its share. */
        DRAWN
    }

    static Factor lasting(double values, double share, Kind kind) {
        double all = Math.max(1, values);
        double top = Math.min(1, Math.max(share, 1 / all));
        return new Factor(
                all,
                Estimate.exactly(top, Basis.PROJECTED),
                kind,
                Double.POSITIVE_INFINITY,
                0,
                List.of(),
                once(() -> Skew.zipf(all, top)));
    }

    private static Supplier<Skew> once(Supplier<Skew> work) {
        Memo<Skew> memo = new Memo<>();
        return () -> memo.get(work);
    }

    boolean passes() {
        return Double.isFinite(within);
    }

    Factor passing(double seconds, double mostInstances) {
        return new Factor(values, share, kind, seconds, mostInstances, names, skew);
    }

    Factor ranging(double low, double high) {
        Estimate wider = new Estimate(
                share.value(),
                Math.min(low, share.value()),
                Math.min(1, Math.max(high, share.value())),
                Basis.PROJECTED);
        return new Factor(values, wider, kind, within, largest, names, skew);
    }

    Factor named(List<String> commonest) {
        return new Factor(values, share, kind, within, largest, commonest, skew);
    }

    Factor skewed(Supplier<Skew> known) {
        return new Factor(values, share, kind, within, largest, names, once(known));
    }
}
