package keywright.design.edits;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Origin.Shard;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/** The columns that are computed from others to split a partition. */
public enum DerivedColumn {
    TIME_BUCKET("time bucket", "Splits partitions by time, so that each stops growing."),
    SHARD("shard", "Splits each partition into several, so that a busy one spreads over more nodes.");

    private static final List<Integer> SHARD_COUNTS = List.of(2, 4, 8, 16, 32, 64, 128, 256);
    private static final List<String> WIDTHS =
            List.of("minute(%s)", "bucket(%s, 10m)", "hour(%s)", "day(%s)", "week(%s)", "month(%s)", "year(%s)");
    private static final int USUAL_SHARDS = 4;
    private static final Set<CqlType> TIMES = Set.of(NativeType.TIMESTAMP, NativeType.TIMEUUID, NativeType.DATE);
    private static final Set<CqlType> IDENTITIES = Set.of(NativeType.UUID, NativeType.TIMEUUID);

    /** The sizes to choose from, smallest first, and the place among them of the one to try first. */
    public record Sizes(List<Origin> origins, int usual) {
        /** The origin some steps from the usual one, or the last that there is in that direction. */
        public Origin stepped(int steps) {
            return origins.get(usual + within(steps));
        }

        /** The nearest number of steps that stays among the sizes. */
        public int within(int steps) {
            return Math.max(-usual, Math.min(steps, origins.size() - 1 - usual));
        }
    }

    private final String title;
    private final String description;

    DerivedColumn(String title, String description) {
        this.title = title;
        this.description = description;
    }

    public String title() {
        return title;
    }

    public String description() {
        return description;
    }

    /** What could be derived for a table from its likeliest column, or a {@link Refusal} if it has no such column. */
    public Sizes sizesFor(Project project, TableId id) {
        Table table = TableEdits.existing(project.schema(), id);
        Feed feed = project.feeds().get(id);
        Function<Column, Origin> origins =
                column -> feed == null ? new Origin.Copy(column.name()) : feed.origin(column.name());
        List<Column> columns = Stream.of(table.clusteringColumns(), table.valueColumns(), table.partitionKey())
                .flatMap(List::stream)
                .toList();
        if (this == SHARD) {
            return shards(origins.apply(mostDistinct(table, columns, origins)));
        }
        Identifier writeTime = project.feed(id)
                .flatMap(fed -> project.entity(fed.entity()))
                .map(entity -> entity.time())
                .orElse(null);
        Column time = columns.stream()
                .filter(column -> origins.apply(column) instanceof Origin.Copy && TIMES.contains(column.type()))
                .min(Comparator.comparing(
                        column -> !origins.apply(column).source().equals(writeTime)))
                .orElseThrow(() -> new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "A time bucket is made from a timestamp, a timeuuid or a date.",
                        "Add such a column first."));
        return buckets(origins.apply(time).source(), time.type() == NativeType.DATE);
    }

    /** An id if there is one, and else the column likeliest to vary within a partition; never a measurement. */
    private static Column mostDistinct(Table table, List<Column> columns, Function<Column, Origin> origins) {
        return columns.stream()
                .filter(column ->
                        origins.apply(column) instanceof Origin.Copy || origins.apply(column) instanceof Origin.NewId)
                .filter(column -> !(column.type() instanceof NativeType type && type.isFractional()))
                .filter(column -> !table.key().partition().contains(column.id()))
                .filter(column ->
                        !column.type().isMultiCell() && !column.isStatic() && column.type() != NativeType.COUNTER)
                .min(Comparator.comparing(column -> !IDENTITIES.contains(column.type())))
                .orElseThrow(() -> new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "A shard is made from a column outside the partition key that is no measurement.",
                        "Add such a column first, such as an id."));
    }

    private static Sizes shards(Origin input) {
        List<Origin> origins = SHARD_COUNTS.stream()
                .<Origin>map(count -> new Shard(input, count))
                .toList();
        return new Sizes(origins, SHARD_COUNTS.indexOf(USUAL_SHARDS));
    }

    private static Sizes buckets(Identifier source, boolean ofDates) {
        List<String> widths = ofDates ? WIDTHS.subList(WIDTHS.indexOf("week(%s)"), WIDTHS.size()) : WIDTHS;
        List<Origin> origins = widths.stream()
                .map(width -> Origin.parse(width.formatted(source)))
                .toList();
        return new Sizes(origins, widths.indexOf(ofDates ? "month(%s)" : "day(%s)"));
    }
}
