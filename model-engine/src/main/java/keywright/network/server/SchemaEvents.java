package keywright.network.server;

import com.datastax.oss.protocol.internal.ProtocolConstants.SchemaChangeTarget;
import com.datastax.oss.protocol.internal.ProtocolConstants.SchemaChangeType;
import com.datastax.oss.protocol.internal.response.event.SchemaChangeEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Routine;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.UserFunction;
import keywright.language.types.UserType;

/** What changed between two schemas, as the events that drivers refresh their metadata by. */
final class SchemaEvents {
    private SchemaEvents() {}

    /** After one statement, the first event is about what that statement named, and any others follow from it. */
    static List<SchemaChangeEvent> between(Schema before, Schema after) {
        List<SchemaChangeEvent> events = new ArrayList<>();
        compare(before.keyspaces(), after.keyspaces(), Keyspace::name, (change, keyspace) -> {
            String name = keyspace.name().text();
            int eventsBefore = events.size();
            if (change.equals(SchemaChangeType.UPDATED)) {
                addContents(before.keyspace(keyspace.name()).orElseThrow(), keyspace, events);
            }
            if (events.size() == eventsBefore) {
                events.add(new SchemaChangeEvent(change, SchemaChangeTarget.KEYSPACE, name, null, List.of()));
            }
        });
        return events;
    }

    private static void addContents(Keyspace before, Keyspace after, List<SchemaChangeEvent> events) {
        String keyspace = after.name().text();
        compare(
                before.types(),
                after.types(),
                UserType::name,
                (change, type) -> events.add(new SchemaChangeEvent(
                        change, SchemaChangeTarget.TYPE, keyspace, type.name().text(), List.of())));
        compare(
                before.routines(),
                after.routines(),
                Routine::signature,
                (change, routine) -> events.add(new SchemaChangeEvent(
                        change,
                        routine instanceof UserFunction ? SchemaChangeTarget.FUNCTION : SchemaChangeTarget.AGGREGATE,
                        keyspace,
                        routine.name().text(),
                        routine.parameterTypes().stream().map(Routine::spelling).toList())));
        List<Table> basesFirst = after.tables().stream()
                .sorted(Comparator.comparing(Table::isView))
                .toList();
        compare(
                before.tables(),
                basesFirst,
                Table::name,
                (change, table) -> events.add(new SchemaChangeEvent(
                        change, SchemaChangeTarget.TABLE, keyspace, table.name().text(), List.of())));
    }

    /** Reports each element that was created, updated or dropped. */
    private static <T> void compare(
            List<T> before, List<T> after, Function<T, Object> name, BiConsumer<String, T> report) {
        Map<Object, T> unmatched = new LinkedHashMap<>();
        before.forEach(element -> unmatched.put(name.apply(element), element));
        for (T element : after) {
            T old = unmatched.remove(name.apply(element));
            if (!element.equals(old)) {
                report.accept(old == null ? SchemaChangeType.CREATED : SchemaChangeType.UPDATED, element);
            }
        }
        unmatched.values().forEach(element -> report.accept(SchemaChangeType.DROPPED, element));
    }
}
