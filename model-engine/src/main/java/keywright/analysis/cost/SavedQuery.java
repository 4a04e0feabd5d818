package keywright.analysis.cost;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.function.Consumer;
import keywright.analysis.forecast.FactSheet;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Consistency;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * A statement that the application will run, bind markers and all.
 *
 * @param keyspace where a table without a keyspace is looked for
 * @param rate runs a second; null when it is not known, or follows from the cause
 * @param cause what makes it run, in place of a rate
 * @param consistency null if the application's level is not known
 * @param pageSize the rows that the driver fetches at once; null for the driver's default, and 0 if paging is off
 * @param listLength how many values are bound to {@code IN ?}
 * @param parameters which keys it favours; as in the data, when left out
 * @param walks how far back the application goes, one time bucket after another, to fill a page; null if it reads one
 * @param source where it was read from; null if the user wrote it
 */
public record SavedQuery(
        String name,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) String description,
        String cql,
        @Nullable Identifier keyspace,
        @Nullable Double rate,
        @Nullable Double peakRate,
        @Nullable Cause cause,
        @Nullable Consistency consistency,
        @Nullable Integer pageSize,
        @Nullable Integer listLength,
        Popularity parameters,
        @Nullable TimeSpan walks,
        @Nullable Provenance source) {
    /** How often each value is asked for. */
    public enum Popularity {
        /** As often as it is written: busy partitions are also the most read. */
        DATA,
        /** Every distinct value alike. */
        UNIFORM
    }

    /**
     * The query runs whenever an instance of an entity is added.
     *
     * @param times how often it then runs; 1 if left out
     * @param forEach another entity: it runs for each of those that share a parent with the new instance, as for each
     *     membership of a message's channel. Or an attribute: it runs for each element of that collection.
     */
    public record Cause(
            String entity, double times, @Nullable String forEach) {
        public Cause {
            times = times == 0 ? 1 : times;
            if (entity == null || !(times > 0 && Double.isFinite(times))) {
                throw new Refusal(ErrorCode.INVALID_INPUT, "A query's cause needs an entity, and times above 0.", "");
            }
        }
    }

    /**
     * The place that a query was read from. Reading it again updates the query.
     *
     * @param file relative to the folder that was read
     * @param line 0 if it has none
     * @param logged what the latest log that had the query showed of it; null if none has had it
     */
    public record Provenance(
            Kind kind,
            String file,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) int line,
            @Nullable Logged logged) {

        public Provenance(Kind kind, String file, int line) {
            this(kind, file, line, null);
        }

        public Provenance withLogged(@Nullable Logged figures) {
            return new Provenance(kind, file, line, figures);
        }

        /** What was read. */
        public enum Kind {
            CODE,
            LOG
        }

        public Provenance {
            if (kind == null || file == null) {
                throw new Refusal(ErrorCode.INVALID_INPUT, "A query's source needs a kind and a file.", "");
            }
        }
    }

    /**
     * A log's figures for a query. A rate of the query's that differs from the one here is the user's own.
     *
     * @param busiestShare of its runs, those that read its busiest partition
     */
    public record Logged(
            @Nullable Double rate,
            @Nullable Double peakRate,
            @Nullable Double busiestShare) {
        public static final Logged NONE = new Logged(null, null, null);

        public Logged {
            if (busiestShare != null && !(busiestShare > 0 && busiestShare <= 1)) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT, "A query's busiestShare must lie above 0, and be at most 1.", "");
            }
        }
    }

    public SavedQuery {
        if (name == null || cql == null) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A saved query needs a name and its CQL.", "");
        }
        requireRate(name, rate);
        requireRate(name, peakRate);
        if ((pageSize != null && pageSize < 0) || (listLength != null && listLength < 1)) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "The query " + name + " needs a page size of 0 or more, and a list length of 1 or more.",
                    "");
        }
        description = requireNonNullElse(description, "");
        parameters = requireNonNullElse(parameters, Popularity.DATA);
    }

    /** A query of which only the text is known. */
    public SavedQuery(String name, String cql, @Nullable Identifier keyspace) {
        this(name, "", cql, keyspace, null, null, null, null, null, null, Popularity.DATA, null, null);
    }

    private static void requireRate(String name, @Nullable Double rate) {
        if (rate != null && !(rate >= 0 && Double.isFinite(rate))) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "The query " + name + " cannot run " + rate + " times a second.",
                    "Give a rate of 0 or more.");
        }
    }

    /** How many values are bound to {@code IN ?}, as stated or else as assumed. */
    public int listValues() {
        return requireNonNullElse(listLength, ReadSettings.UNKNOWN_LIST);
    }

    /** Whether its rate is the one that a log gave. */
    public boolean hasLoggedRate() {
        return rate != null && rate.equals(logged().rate());
    }

    public boolean hasLoggedPeak() {
        return peakRate != null && peakRate.equals(logged().peakRate());
    }

    public Logged logged() {
        return source == null || source.logged() == null ? Logged.NONE : source.logged();
    }

    /** This query, run as often and in the same way, under another name or text. */
    public SavedQuery with(String newName, String newCql, @Nullable Identifier newKeyspace) {
        return changed(draft -> {
            draft.name = newName;
            draft.cql = newCql;
            draft.keyspace = newKeyspace;
        });
    }

    public SavedQuery withCql(String newCql) {
        return with(name, newCql, keyspace);
    }

    public SavedQuery withDescription(String text) {
        return changed(draft -> draft.description = text);
    }

    public SavedQuery withRate(@Nullable Double perSecond) {
        return withRates(perSecond, peakRate);
    }

    public SavedQuery withRates(@Nullable Double average, @Nullable Double peak) {
        return changed(draft -> {
            draft.rate = average;
            draft.peakRate = peak;
        });
    }

    /** With the rates that follow from its cause, unless it has its own or the cause's rate is only assumed. */
    public SavedQuery withRatesFrom(ApplicationModel model) {
        if (rate != null || cause == null) {
            return this;
        }
        Entity entity = model.existing(cause.entity());
        FactSheet sheet = new FactSheet(model);
        double times = cause.times() * sheet.fanOut(entity, cause.forEach());
        return entity.fact(Quantity.PER_SECOND)
                .filter(added -> !added.isAssumed())
                .map(added -> withRates(added.value() * times, added.value() * times * sheet.peakFactor(entity)))
                .orElse(this);
    }

    public SavedQuery withCause(@Nullable Cause newCause) {
        return changed(draft -> draft.cause = newCause);
    }

    public SavedQuery withConsistency(@Nullable Consistency level) {
        return changed(draft -> draft.consistency = level);
    }

    public SavedQuery withSizes(@Nullable Integer ofPage, @Nullable Integer ofList) {
        return changed(draft -> {
            draft.pageSize = ofPage;
            draft.listLength = ofList;
        });
    }

    public SavedQuery withParameters(Popularity favoured) {
        return changed(draft -> draft.parameters = favoured);
    }

    public SavedQuery withWalks(@Nullable TimeSpan span) {
        return changed(draft -> draft.walks = span);
    }

    public SavedQuery withSource(@Nullable Provenance place) {
        return changed(draft -> draft.source = place);
    }

    private SavedQuery changed(Consumer<Draft> change) {
        Draft draft = new Draft(this);
        change.accept(draft);
        return draft.query();
    }

    /** A mutable copy, so that a change names only what it changes. */
    private static final class Draft {
        String name;
        String description;
        String cql;

        @Nullable
        Identifier keyspace;

        @Nullable
        Double rate;

        @Nullable
        Double peakRate;

        @Nullable
        Cause cause;

        @Nullable
        Consistency consistency;

        @Nullable
        Integer pageSize;

        @Nullable
        Integer listLength;

        Popularity parameters;

        @Nullable
        TimeSpan walks;

        @Nullable
        Provenance source;

        Draft(SavedQuery query) {
            name = query.name;
            description = query.description;
            cql = query.cql;
            keyspace = query.keyspace;
            rate = query.rate;
            peakRate = query.peakRate;
            cause = query.cause;
            consistency = query.consistency;
            pageSize = query.pageSize;
            listLength = query.listLength;
            parameters = query.parameters;
            walks = query.walks;
            source = query.source;
        }

        SavedQuery query() {
            return new SavedQuery(
                    name,
                    description,
                    cql,
                    keyspace,
                    rate,
                    peakRate,
                    cause,
                    consistency,
                    pageSize,
                    listLength,
                    parameters,
                    walks,
                    source);
        }
    }
}
