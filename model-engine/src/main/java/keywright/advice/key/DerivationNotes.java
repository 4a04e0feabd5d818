package keywright.advice.key;

import java.util.List;
import java.util.Optional;
import keywright.advice.query.FedTable;
import keywright.data.dataset.CalendarUnit;
import keywright.data.dataset.Origin;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;
import keywright.language.types.Identifier;

/** Says how an application computes the derived parts of a key. */
public final class DerivationNotes {
    private DerivationNotes() {}

    static List<String> of(FedTable table, TrialKey key) {
        return key.parts().flatMap(part -> of(part, table).stream()).toList();
    }

    private static Identifier nameOf(Origin part, FedTable table) {
        return table.column(part).map(Column::name).orElse(part.defaultName());
    }

    private static Optional<String> of(Origin part, FedTable table) {
        Identifier column = nameOf(part, table);
        if (part instanceof Origin.Bucket bucket) {
            return Optional.of("To get " + column + ", round " + part.source() + " down to " + start(bucket)
                    + ". Read one bucket after another, until the range ends or the page is full.");
        }
        if (part instanceof Origin.Shard shard) {
            return Optional.of("To get " + column + ", take the CRC-32 of the serialized "
                    + nameOf(shard.input(), table) + ", modulo "
                    + shard.count() + ". Where that is not known, read shards 0 to " + (shard.count() - 1)
                    + " at once, and merge the answers.");
        }
        return part instanceof Origin.NewId
                ? Optional.of(
                        "To get " + column + ", make a new timeuuid for each record. Use the same one in a retry.")
                : Optional.empty();
    }

    private static String start(Origin.Bucket bucket) {
        if (bucket instanceof Origin.CalendarBucket calendar) {
            return "the start of its " + calendar.unit() + (calendar.unit() == CalendarUnit.WEEK ? ", a Monday," : "")
                    + " in UTC";
        }
        return "a multiple of " + width(bucket) + " since 1970";
    }

    /** {@code day}, or {@code 10 minutes}. */
    public static String width(Origin.Bucket bucket) {
        return bucket instanceof Origin.CalendarBucket calendar
                ? calendar.unit().toString()
                : Amounts.duration(bucket.width());
    }
}
