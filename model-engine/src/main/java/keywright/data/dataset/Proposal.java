package keywright.data.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.data.dataset.Records.Field;
import keywright.data.generate.Distribution;
import keywright.data.generate.Generator;
import keywright.data.generate.Recipe;
import keywright.data.generate.RecipeGuesser;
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
public record Proposal(Dataset dataset, Feed feed) {
    private static final Pattern BUCKET = Pattern.compile("(?:.*_)?(minute|hour|day|date|week|month|year|bucket)");
    private static final Pattern SHARD = Pattern.compile("(?:.*_)?shard(?:_id)?");
    private static final Pattern NOT_OF_THE_WRITE = Pattern.compile(".*(birth|expir|due|release|valid).*");
    private static final List<CqlType> BUCKET_TYPES = List.of(
            NativeType.DATE,
            NativeType.TIMESTAMP,
            NativeType.TEXT,
            NativeType.ASCII,
            NativeType.INT,
            NativeType.BIGINT);
    private static final int SHARDS = 16;

    public static Proposal of(Table table, String datasetName) {
        List<Column> columns = keyFirst(table);
        Optional<Identifier> time = DraftTables.timeColumn(columns.stream()
                .filter(column -> !NOT_OF_THE_WRITE.matcher(name(column)).matches())
                .filter(column -> !table.partitionKey().contains(column)
                        || bucketUnit(column).isEmpty())
                .map(column -> new Field(column.name(), column.type()))
                .toList());
        Identifier clock = time.orElseGet(
                () -> Names.free("written_at", taken -> table.column(taken).isPresent()));

        Feed feed = Feed.of(datasetName);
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
        Dataset dataset = Dataset.of(datasetName, Generator.of(recipes));
        return new Proposal(dataset.withLoad(Load.UNKNOWN.withTimeColumn(clock)), feed);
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
        if (SHARD.matcher(name(column)).matches() && column.type() == NativeType.INT) {
            return Optional.of(new Origin.Shard(clock, SHARDS));
        }
        return bucketUnit(column).map(unit -> new Origin.CalendarBucket(clock, unit));
    }

    private static Optional<CalendarUnit> bucketUnit(Column column) {
        Matcher bucket = BUCKET.matcher(name(column).replaceFirst("(?<=minute|hour|day|week|month|year)_bucket$", ""));
        if (!bucket.matches()
                || !BUCKET_TYPES.contains(column.type())
                || NOT_OF_THE_WRITE.matcher(name(column)).matches()) {
            return Optional.empty();
        }
        String word = bucket.group(1);
        CalendarUnit unit = word.equals("date") || word.equals("bucket")
                ? CalendarUnit.DAY
                : CalendarUnit.valueOf(word.toUpperCase(Locale.ROOT));
        return Optional.of(column.type() == NativeType.DATE && unit.width().toDays() == 0 ? CalendarUnit.DAY : unit);
    }

    private static String name(Column column) {
        return column.name().text().toLowerCase(Locale.ROOT);
    }
}
