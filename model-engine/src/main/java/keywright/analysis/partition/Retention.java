package keywright.analysis.partition;

import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.data.model.DeleteStyle;
import keywright.data.model.Load;
import keywright.data.parsing.TimeSpan;
import keywright.language.schema.Table;

/** How long a table's rows stay. */
public final class Retention {
    private Retention() {}

    /** The shorter of the table's default TTL and the load's retention, if there is either. */
    public static Optional<Duration> of(Table table, Load load) {
        Optional<Duration> ttl = Optional.of(Duration.ofSeconds(table.options().defaultTimeToLive()))
                .filter(seconds -> !seconds.isZero());
        Optional<Duration> stated = Optional.ofNullable(load.retention()).map(TimeSpan::duration);
        return Stream.concat(ttl.stream(), stated.stream()).min(Comparator.naturalOrder());
    }

    /** Whether rows leave as fast as they come: they expire, or deletes keep up with the writes. */
    public static boolean isLimited(Table table, Load load) {
        Load.Deletes deletes = load.deletes();
        boolean cleared = deletes != null && deletes.scope() != DeleteStyle.Scope.ROW;
        return cleared || deletedShare(load) == 1 || of(table, load).isPresent();
    }

    /** The share of the rows written that are deleted one by one. With no write rate, deletes are taken to keep up. */
    public static double deletedShare(Load load) {
        Load.Deletes deletes = load.deletes();
        Double rate = load.writesPerSecond();
        if (deletes == null || deletes.scope() != DeleteStyle.Scope.ROW) {
            return 0;
        }
        return rate == null ? 1 : Math.min(1, deletes.perSecond() / rate);
    }
}
