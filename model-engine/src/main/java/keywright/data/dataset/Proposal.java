package keywright.data.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.data.dataset.Records.Field;
import keywright.data.generate.RecipeGuesser;
import keywright.data.model.Distribution;
import keywright.data.model.Entity;
import keywright.data.model.Generator;
import keywright.data.model.Recipe;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.schema.Column;
import keywright.language.schema.Names;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/**
 * Made-up data for a table that has none, guessed from the names and types of its columns and from its key. Columns
 * that look like time buckets or shards are derived, so that they agree with the rest of their record.
 */
public record Proposal(Entity entity, Feed feed) {
    private static final List<CqlType> BUCKET_TYPES = List.of(
            NativeType.DATE,
            NativeType.TIMESTAMP,
            NativeType.TEXT,
            NativeType.ASCII,
            NativeType.INT,
            NativeType.BIGINT);
    private static final int SHARDS = 16;

    public static Proposal of(Table table, String entityName) {
        List<Column> columns = keyFirst(table);
        Optional<Identifier> time = DraftTables.timeColumn(columns.stream()
                .filter(column -> !isDescriptive(column))
                .filter(column -> !table.partitionKey().contains(column)
                        || bucketUnit(column).isEmpty())
                .map(column -> new Field(column.name(), column.type()))
                .toList());
        Identifier clock = time.orElseGet(
                () -> Names.free("written_at", taken -> table.column(taken).isPresent()));

        Feed feed = Feed.of(entityName);
        List<Recipe> recipes = new ArrayList<>();
        for (Column column : columns) {
            Optional<Origin> origin = column.name().equals(clock) ? Optional.empty() : derivation(table, column, clock);
            if (origin.isPresent()) {
                feed = feed.with(column.name(), origin.get());
            } else {
                recipes.add(RecipeGuesser.suggest(table, column, recipes));
            }
        }
        if (time.isEmpty()) {
            recipes.add(
                    Recipe.of(clock, NativeType.TIMESTAMP, new Distribution.Clock(Distribution.Precision.MILLISECOND)));
        }
        Entity entity = Entity.of(entityName, Generator.of(recipes));
        return new Proposal(entity.withTime(clock), feed);
    }

    private static List<Column> keyFirst(Table table) {
        return Stream.of(table.partitionKey(), table.clusteringColumns(), table.valueColumns())
                .flatMap(List::stream)
                .toList();
    }

    private static Optional<Origin> derivation(Table table, Column column, Identifier clock) {
        if (!table.key().columns().contains(column.id())) {
            return Optional.empty();
        }
        if (NameHints.of(column.name()).names(Meaning.SHARD) && column.type() == NativeType.INT) {
            return Optional.of(new Origin.Shard(clock, SHARDS));
        }
        return bucketUnit(column).map(unit -> new Origin.CalendarBucket(clock, unit));
    }

    private static Optional<CalendarUnit> bucketUnit(Column column) {
        if (!BUCKET_TYPES.contains(column.type()) || isDescriptive(column)) {
            return Optional.empty();
        }
        return NameHints.of(column.name())
                .calendarUnit()
                .map(named -> switch (named) {
                    case MINUTES -> CalendarUnit.MINUTE;
                    case HOURS -> CalendarUnit.HOUR;
                    case WEEKS -> CalendarUnit.WEEK;
                    case MONTHS -> CalendarUnit.MONTH;
                    case YEARS -> CalendarUnit.YEAR;
                    default -> CalendarUnit.DAY;
                })
                .map(unit -> column.type() == NativeType.DATE && unit.width().toDays() == 0 ? CalendarUnit.DAY : unit);
    }

    private static boolean isDescriptive(Column column) {
        return NameHints.of(column.name()).mentions(Meaning.DESCRIPTIVE_DATE);
    }
}
