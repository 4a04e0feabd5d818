package keywright.engine.plan;

import static keywright.language.schema.TableOptions.LONGEST_TTL;

import keywright.language.cql.tree.Term;
import keywright.language.cql.tree.Using;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Bindings;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.TermCompiler;
import keywright.language.schema.Table;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** The USING clause of a write or a batch. */
public record UsingClause(
        @Nullable CompiledTerm timestamp, @Nullable CompiledTerm ttl) {

    static UsingClause of(TermCompiler terms, Using using) {
        Term timestamp = using.timestamp();
        Term ttl = using.ttl();
        return new UsingClause(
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
            throw new Refusal(
                    ErrorCode.INVALID_TTL_OR_TIMESTAMP,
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
            throw new Refusal(
                    ErrorCode.INVALID_TTL_OR_TIMESTAMP,
                    "A TTL must be from 0 to " + LONGEST_TTL + " seconds (20 years), not " + seconds + ".",
                    "Use TTL 0 for values that never expire.");
        }
        return seconds;
    }
}
