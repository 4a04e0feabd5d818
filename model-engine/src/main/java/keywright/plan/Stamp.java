package keywright.plan;

import static keywright.schema.TableOptions.LONGEST_TTL;

import keywright.cql.tree.Term;
import keywright.cql.tree.Using;
import keywright.diagnostics.Refusal;
import keywright.expression.Bindings;
import keywright.expression.Terms;
import keywright.expression.Value;
import keywright.schema.Table;
import keywright.storage.Bytes;
import keywright.types.NativeType;
import keywright.types.Values;
import org.jspecify.annotations.Nullable;

/** The USING clause of a write or a batch. */
public record Stamp(@Nullable Value timestamp, @Nullable Value ttl) {

    static Stamp of(Terms terms, Using using) {
        Term timestamp = using.timestamp();
        Term ttl = using.ttl();
        return new Stamp(
                timestamp == null ? null : terms.value(timestamp, "[timestamp]", NativeType.BIGINT),
                ttl == null ? null : terms.value(ttl, "[ttl]", NativeType.INT));
    }

    /** The write's timestamp: its own, or else the one given. */
    public long timestampOr(long otherwise, Bindings bindings) {
        if (timestamp == null || timestamp.isUnset(bindings)) {
            return otherwise;
        }
        Bytes micros = timestamp.evaluate(bindings);
        if (micros == null || micros.isEmpty() || Values.toLong(micros) == Long.MIN_VALUE) {
            throw Refusal.invalid(
                    "A write's timestamp must be a number above " + Long.MIN_VALUE + ".",
                    "Give microseconds since 1970.");
        }
        return Values.toLong(micros);
    }

    /** The seconds that the write lives, or 0 for ever: its own TTL, or else the table's. */
    public int timeToLive(Table table, Bindings bindings) {
        if (ttl == null || ttl.isUnset(bindings)) {
            return table.options().defaultTimeToLive();
        }
        Bytes given = ttl.evaluate(bindings);
        int seconds = given == null || given.isEmpty() ? 0 : Values.toInt(given);
        if (seconds < 0 || seconds > LONGEST_TTL) {
            throw Refusal.invalid(
                    "A TTL must be from 0 to " + LONGEST_TTL + " seconds (20 years), not " + seconds + ".",
                    "Use TTL 0 for values that never expire.");
        }
        return seconds;
    }
}
