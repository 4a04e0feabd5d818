package keywright.analysis.capacity;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.analysis.forecast.Write;
import keywright.analysis.forecast.WriteList;
import keywright.data.model.Entity;
import keywright.data.model.Unit;
import keywright.language.schema.Table;
import keywright.storage.ByteSize;

/**
 * What one new instance of an entity costs, over all tables.
 *
 * @param writes the rows that it writes, in views too
 * @param bytes what it adds on disk, over all replicas
 * @param mostWritten the table that takes the most of those writes
 */
public record EventCost(String entity, double writes, double bytes, Table mostWritten, double writesThere) {
    /** Empty if the entity causes no write whose rate is known. */
    public static Optional<EventCost> of(
            String entity, double perSecond, Map<Table, WriteList> writes, CapacityInput input) {
        Map<Table, Double> rows = new LinkedHashMap<>();
        writes.forEach((table, list) -> rows.put(table, rateOf(entity, list.all()) / perSecond));
        double bytes = input.tables().stream()
                .mapToDouble(disk ->
                        rateOf(entity, requireNonNull(writes.get(disk.table())).that(Write.Effect.ADDS))
                                / perSecond
                                * disk.bytesPerRow()
                                * input.replicasOf(disk.table()))
                .sum();
        double all = rows.values().stream().mapToDouble(Double::doubleValue).sum();
        return rows.entrySet().stream()
                .filter(each -> each.getValue() > 0)
                .max(Map.Entry.comparingByValue())
                .map(most -> new EventCost(entity, all, bytes, most.getKey(), most.getValue()));
    }

    private static double rateOf(String entity, List<Write> writes) {
        return writes.stream()
                .filter(write -> write.statement()
                        .cause()
                        .or(() -> write.entity().map(Entity::name))
                        .equals(Optional.of(entity)))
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
