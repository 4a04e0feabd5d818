package keywright.analysis.forecast;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import keywright.data.model.Consistency;
import keywright.engine.plan.WritePlan;

/**
 * One of the application's statements, as far as it concerns one table.
 *
 * @param query the name of the saved query; empty for a statement of a script
 * @param deletion what a DELETE takes away; empty for any other statement
 * @param collections what it does to them
 * @param ttl in seconds, 0 for none; empty if it takes the table's, and NaN if it is bound
 * @param perSecond how often it writes to the table, if that is known
 * @param cause the entity that makes it run
 * @param times how often it runs for each instance of its cause, or for each of what that fans out over
 */
public record WriteStatement(
        Optional<String> query,
        WritePlan.Kind kind,
        Optional<Write.Reach> deletion,
        CollectionChanges collections,
        OptionalDouble ttl,
        OptionalDouble perSecond,
        double peakFactor,
        Optional<String> cause,
        double times,
        Optional<String> forEach,
        Optional<Consistency> consistency) {
    /** Whether it changes only the elements of collections. */
    public boolean appends() {
        return collections.only();
    }

    /** In a table whose default TTL is not known, a write without its own is like one that binds it. */
    private WriteStatement withUnknownTtl() {
        return ttl.isPresent() || kind == WritePlan.Kind.DELETE
                ? this
                : new WriteStatement(
                        query,
                        kind,
                        deletion,
                        collections,
                        OptionalDouble.of(Double.NaN),
                        perSecond,
                        peakFactor,
                        cause,
                        times,
                        forEach,
                        consistency);
    }

    /** The statements of such a table, with an INSERT for it if none is known. */
    public static List<WriteStatement> underUnknownDefaultTtl(List<WriteStatement> statements) {
        boolean writesRows = statements.stream().anyMatch(statement -> statement.kind != WritePlan.Kind.DELETE);
        return Stream.concat(
                        statements.stream(),
                        writesRows ? Stream.empty() : Stream.of(implied(WritePlan.Kind.INSERT, Optional.empty())))
                .map(WriteStatement::withUnknownTtl)
                .toList();
    }

    /** Stands for what an entity's facts say, where no statement says it. */
    static WriteStatement implied(WritePlan.Kind kind, Optional<Write.Reach> deletion) {
        return new WriteStatement(
                Optional.empty(),
                kind,
                deletion,
                CollectionChanges.NONE,
                OptionalDouble.empty(),
                OptionalDouble.empty(),
                1,
                Optional.empty(),
                1,
                Optional.empty(),
                Optional.empty());
    }
}
