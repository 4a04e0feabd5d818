package keywright.language.types;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.storage.Bytes;

/** A value of the duration type. Months and days vary in length, so they are counted apart; all three share a sign. */
public record CqlDuration(int months, int days, long nanos) {
    private static final Pattern QUANTITY =
            Pattern.compile("(\\d+)(mo|ms|us|µs|ns|[ywdhms])", Pattern.CASE_INSENSITIVE);
    private static final Pattern ISO_DESIGNATED =
            Pattern.compile("P(?:(\\d+)Y)?(?:(\\d+)M)?(?:(\\d+)D)?(?:T(?:(\\d+)H)?(?:(\\d+)M)?(?:(\\d+)S)?)?");
    private static final Pattern ISO_POSITIONAL =
            Pattern.compile("P(\\d{4})-(\\d\\d)-(\\d\\d)T(\\d\\d):(\\d\\d):(\\d\\d)");
    private static final Pattern ISO_WEEKS = Pattern.compile("P(\\d+)W");
    private static final List<Unit> ISO_UNITS = List.of(Unit.Y, Unit.MO, Unit.D, Unit.H, Unit.M, Unit.S);

    /** Named by symbol, in the order in which a duration must give them. */
    private enum Unit {
        Y(12, 0, 0),
        MO(1, 0, 0),
        W(0, 7, 0),
        D(0, 1, 0),
        H(0, 0, 3_600_000_000_000L),
        M(0, 0, 60_000_000_000L),
        S(0, 0, 1_000_000_000),
        MS(0, 0, 1_000_000),
        US(0, 0, 1_000),
        NS(0, 0, 1);

        private final int months;
        private final int days;
        private final long nanos;

        Unit(int months, int days, long nanos) {
            this.months = months;
            this.days = days;
            this.nanos = nanos;
        }
    }

    public static CqlDuration of(Bytes value) {
        ByteBuffer in = value.buffer();
        int months = Math.toIntExact(VariableInts.readSigned(in));
        int days = Math.toIntExact(VariableInts.readSigned(in));
        return new CqlDuration(months, days, VariableInts.readSigned(in));
    }

    /** Reads {@code 1h30m} or an ISO 8601 form. Anything else is an illegal argument, or overflows arithmetic. */
    static CqlDuration parse(String text) {
        boolean negative = text.startsWith("-");
        String unsigned = negative ? text.substring(1) : text;
        CqlDuration duration = unsigned.startsWith("P") ? parseIso(unsigned) : parseQuantities(unsigned);
        return negative ? duration.negate() : duration;
    }

    private static CqlDuration parseQuantities(String text) {
        CqlDuration total = new CqlDuration(0, 0, 0);
        Matcher quantity = QUANTITY.matcher(text);
        Unit previous = null;
        int position = 0;
        do {
            if (!quantity.region(position, text.length()).lookingAt()) {
                throw new IllegalArgumentException("no quantity at " + position);
            }
            Unit unit = Unit.valueOf(quantity.group(2).replace('µ', 'u').toUpperCase(Locale.ROOT));
            if (previous != null && unit.compareTo(previous) <= 0) {
                throw new IllegalArgumentException(unit + " after " + previous);
            }
            total = total.plus(quantity.group(1), unit);
            previous = unit;
            position = quantity.end();
        } while (position < text.length());
        return total;
    }

    private static CqlDuration parseIso(String text) {
        CqlDuration total = new CqlDuration(0, 0, 0);
        Matcher weeks = ISO_WEEKS.matcher(text);
        if (weeks.matches()) {
            return total.plus(weeks.group(1), Unit.W);
        }
        Matcher fields = (text.contains("-") ? ISO_POSITIONAL : ISO_DESIGNATED).matcher(text);
        if (!fields.matches()) {
            throw new IllegalArgumentException("not ISO 8601");
        }
        for (int i = 0; i < ISO_UNITS.size(); i++) {
            total = total.plus(Objects.requireNonNullElse(fields.group(i + 1), "0"), ISO_UNITS.get(i));
        }
        return total;
    }

    private CqlDuration plus(String digits, Unit unit) {
        long count = Long.parseLong(digits);
        return new CqlDuration(
                Math.toIntExact(months + Math.multiplyExact(count, unit.months)),
                Math.toIntExact(days + Math.multiplyExact(count, unit.days)),
                Math.addExact(nanos, Math.multiplyExact(count, unit.nanos)));
    }

    public CqlDuration negate() {
        return new CqlDuration(-months, -days, -nanos);
    }

    public boolean isNegative() {
        return months < 0 || days < 0 || nanos < 0;
    }

    boolean hasMixedSigns() {
        return isNegative() && (months > 0 || days > 0 || nanos > 0);
    }

    public Bytes toBytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        VariableInts.writeSigned(months, out);
        VariableInts.writeSigned(days, out);
        VariableInts.writeSigned(nanos, out);
        return Bytes.wrap(out.toByteArray());
    }

    /** Cassandra's spelling, such as {@code 1y2mo3d4h}. A duration of zero is the empty string. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(isNegative() ? "-" : "");
        append(text, months / Unit.Y.months, Unit.Y);
        append(text, months % Unit.Y.months, Unit.MO);
        append(text, days, Unit.D);
        long rest = nanos;
        for (Unit unit : EnumSet.range(Unit.H, Unit.NS)) {
            append(text, rest / unit.nanos, unit);
            rest %= unit.nanos;
        }
        return text.toString();
    }

    private static void append(StringBuilder text, long count, Unit unit) {
        if (count != 0) {
            text.append(Math.abs(count)).append(unit.name().toLowerCase(Locale.ROOT));
        }
    }
}
