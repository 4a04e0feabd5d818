package keywright.analysis.capacity;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.analysis.forecast.Write;
import keywright.analysis.forecast.WriteList;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.data.model.Unit;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.storage.ByteSize;

/**
 * What one new instance of an entity costs, over all tables.
 *
 * @param writes the rows that it writes, in views too
 * @param bytes what it adds on disk, over all replicas
 * @param mostWritten the table that takes the most of those writes
 */
public record EventCost(String entity, double writes, double bytes, Table mostWritten, double writesThere) {
    /** The rows and the bytes that an entity makes one table take, a second. */
    private record Caused(Table table, double rows, double bytes) {}

    /** Of each entity that has a rate, and causes a write whose rate is known. */
    public static List<EventCost> ofEach(List<Entity> entities, Map<Table, WriteList> writes, CapacityInput input) {
        Map<TableId, TableDisk> disks =
                input.tables().stream().collect(toMap(disk -> disk.table().id(), disk -> disk));
        Map<String, List<Caused>> byEntity = new HashMap<>();
        writes.forEach((table, list) -> {
            TableDisk disk = disks.get(table.id());
            double bytesPerRow = disk == null ? 0 : disk.bytesPerRow() * input.replicasOf(table);
            list.all().stream()
                    .flatMap(write -> causeOf(write).stream())
                    .distinct()
                    .forEach(entity -> byEntity.computeIfAbsent(entity, none -> new ArrayList<>())
                            .add(new Caused(
                                    table,
                                    rateOf(entity, list.all()),
                                    rateOf(entity, list.that(Write.Effect.ADDS)) * bytesPerRow)));
        });
        return entities.stream()
                .flatMap(entity -> entity
                        .fact(Quantity.PER_SECOND)
                        .flatMap(rate ->
                                of(entity.name(), rate.value(), byEntity.getOrDefault(entity.name(), List.of())))
                        .stream())
                .toList();
    }

    private static Optional<EventCost> of(String entity, double perSecond, List<Caused> caused) {
        double rows =
                caused.stream().mapToDouble(each -> each.rows() / perSecond).sum();
        double bytes =
                caused.stream().mapToDouble(each -> each.bytes() / perSecond).sum();
        return caused.stream()
                .filter(each -> each.rows() > 0)
                .max(comparingDouble(Caused::rows))
                .map(most -> new EventCost(entity, rows, bytes, most.table(), most.rows() / perSecond));
    }

    private static Optional<String> causeOf(Write write) {
        return write.statement().cause().or(() -> write.entity().map(Entity::name));
    }

    private static double rateOf(String entity, List<Write> writes) {
        return writes.stream()
                .filter(write -> causeOf(write).equals(Optional.of(entity)))
                .mapToDouble(write -> write.perSecond().orElse(0))
                .sum();
    }

    /** Such as {@code 303 writes}. */
    public String writesInWords() {
        String amount = Unit.COUNT.format(writes);
        return amount + (amount.equals("1") ? " write" : " writes");
    }

    public ByteSize size() {
        return new ByteSize(Math.round(bytes));
    }
}
