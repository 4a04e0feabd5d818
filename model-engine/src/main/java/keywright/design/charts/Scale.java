package keywright.design.charts;

import java.util.ArrayList;
import java.util.List;

/** Maps the values from {@code low} to {@code high} onto the pixels from {@code start} to {@code end}. */
record Scale(double low, double high, int start, int end, boolean logarithmic) {
    static Scale linear(double high, int start, int end) {
        return new Scale(0, high, start, end, false);
    }

    static Scale logarithmic(double low, double high, int start, int end) {
        return new Scale(low, high, start, end, true);
    }

    /** A value outside the scale lies at its nearer end. */
    double exactly(double value) {
        double within = Math.max(low, Math.min(value, high));
        double part = logarithmic ? Math.log(within / low) / Math.log(high / low) : (within - low) / (high - low);
        return high > low ? start + part * (end - start) : start;
    }

    int at(double value) {
        return (int) Math.round(exactly(value));
    }

    /** The powers of ten on the scale, thinned to lie at least so many pixels apart; the anchor's is among them. */
    List<Double> decades(int gap, double anchor) {
        double pixelsEach = Math.abs(end - start) / Math.log10(high / low);
        int step = (int) Math.max(1, Math.ceil(gap / pixelsEach));
        int anchored = (int) Math.round(Math.log10(anchor));
        List<Double> decades = new ArrayList<>();
        for (int power = (int) Math.ceil(Math.log10(low)); power <= Math.log10(high); power++) {
            if ((power - anchored) % step == 0) {
                decades.add(Math.pow(10, power));
            }
        }
        return decades;
    }
}
