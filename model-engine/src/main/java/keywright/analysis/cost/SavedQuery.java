package keywright.analysis.cost;

import java.util.Objects;
import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * A statement that the application will run, bind markers and all.
 *
 * @param keyspace where a table without a keyspace is looked for
 * @param rate runs a second; null when it is not known
 * @param parameters how its bind markers are filled; as in the data, when left out
 * @param walks how far back the application goes, one time bucket after another, to fill a page; null if it reads one
 */
public record SavedQuery(
        String name,
        String cql,
        @Nullable Identifier keyspace,
        @Nullable Double rate,
        Popularity parameters,
        @Nullable TimeSpan walks) {
    /** How often each value is asked for. */
    public enum Popularity {
        /** As often as it is written: busy partitions are also the most read. */
        DATA,
        /** Every distinct value alike. */
        UNIFORM
    }

    public SavedQuery {
        if (name == null || cql == null) {
            throw new Refusal(ErrorCode.MISSING_INPUT, "A saved query needs a name and its CQL.", "");
        }
        if (rate != null && !(rate >= 0 && Double.isFinite(rate))) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "The query " + name + " cannot run " + rate + " times a second.",
                    "Give a rate of 0 or more.");
        }
        parameters = Objects.requireNonNullElse(parameters, Popularity.DATA);
    }

    /** This query, run as often and in the same way, under another name or text. */
    public SavedQuery with(String newName, String newCql, @Nullable Identifier newKeyspace) {
        return new SavedQuery(newName, newCql, newKeyspace, rate, parameters, walks);
    }

    public SavedQuery withCql(String newCql) {
        return with(name, newCql, keyspace);
    }

    /** A query whose rate is not known. */
    public SavedQuery(String name, String cql, @Nullable Identifier keyspace) {
        this(name, cql, keyspace, null, Popularity.DATA, null);
    }
}
