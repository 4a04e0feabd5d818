package keywright.network.cluster;

import static java.util.Objects.requireNonNullElse;

import com.datastax.oss.driver.api.core.cql.QueryTrace;
import com.datastax.oss.driver.api.core.cql.TraceEvent;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.language.types.Identifier;

/**
 * A cluster's own account of one read. Its counts leave out the lookups of the user's role and permissions, which are in the
 * same trace whenever a node's cache of them has expired.
 *
 * @param micros how long the coordinator took
 * @param nodes the replicas that read the table
 * @param liveRows summed over those; with filtering, only the rows that passed
 * @param tombstones summed over those
 */
public record Trace(int micros, long nodes, long liveRows, long tombstones, List<Event> events) {
    /** An index's own table is named {@code table.index}. */
    private static final Pattern LOOKUP = Pattern.compile("Executing single-partition query on (\\w+).*");

    private static final Pattern READ = Pattern.compile("Read (\\d+) live (?:rows )?and (\\d+) tombstone cells.*");

    /**
     * One step.
     *
     * @param micros since its node took up the request
     */
    public record Event(String node, String thread, int micros, String activity) {}

    static Trace of(QueryTrace trace, Identifier table) {
        List<Event> events = trace.getEvents().stream().map(Trace::event).toList();
        Set<String> nodes = new HashSet<>();
        long liveRows = 0;
        long tombstones = 0;
        for (Event event : withoutOtherTables(events, table)) {
            Matcher read = READ.matcher(event.activity());
            if (read.matches()) {
                nodes.add(event.node());
                liveRows += Long.parseLong(read.group(1));
                tombstones += Long.parseLong(read.group(2));
            }
        }
        return new Trace(trace.getDurationMicros(), nodes.size(), liveRows, tombstones, events);
    }

    /** A lookup names its table as it begins, and ends with its counts on the same thread. */
    private static List<Event> withoutOtherTables(List<Event> events, Identifier table) {
        List<Event> own = new ArrayList<>();
        Set<List<String>> elsewhere = new HashSet<>();
        for (Event event : events) {
            List<String> thread = List.of(event.node(), event.thread());
            Matcher lookup = LOOKUP.matcher(event.activity());
            if (lookup.matches() && !lookup.group(1).equals(table.text())) {
                elsewhere.add(thread);
            } else if (!elsewhere.contains(thread)) {
                own.add(event);
            } else if (READ.matcher(event.activity()).matches()) {
                elsewhere.remove(thread);
            }
        }
        return own;
    }

    private static Event event(TraceEvent event) {
        InetSocketAddress source = event.getSourceAddress();
        return new Event(
                source == null ? "" : source.getHostString(),
                requireNonNullElse(event.getThreadName(), ""),
                event.getSourceElapsedMicros(),
                requireNonNullElse(event.getActivity(), ""));
    }
}
