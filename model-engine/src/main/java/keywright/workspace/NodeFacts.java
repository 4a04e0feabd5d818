package keywright.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import keywright.analysis.forecast.FactSheet;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.sstable.DescribedSizes;
import keywright.analysis.sstable.RowSize;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.model.ApplicationModel;
import keywright.data.model.ColumnOwner;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.text.log.TableStatistics;

/** Turns what nodes have measured of one table into figures for the facts of its entity, unless that has a sample. */
final class NodeFacts {
    /** A row's size is learned only where the largest partition has so many rows that its own overhead is lost. */
    private static final double LEAST_ROWS = 20;

    private final Project project;
    private final Table table;
    private final Feed feed;
    private final ApplicationModel model;
    private final Entity entity;
    private final Map<FactKey, Double> learned;

    private NodeFacts(Project project, Table table, Feed feed, Map<FactKey, Double> learned) {
        this.project = project;
        this.table = table;
        this.feed = feed;
        this.learned = learned;
        model = project.model();
        entity = model.existing(feed.entity());
    }

    /**
     * Empty for a table that holds a part of its entity, or many rows for each instance, and so tells nothing plain of it.
     *
     * @param learned gathers the figures. Where several tables tell of one fact, it keeps the largest.
     */
    static Optional<NodeFacts> of(Project project, Table table, Map<FactKey, Double> learned) {
        return project.feed(table.id())
                .filter(feed ->
                        feed.share() == null && feed.fanOut() == null && feed.forEach() == null && !feed.keepsLatest())
                .map(feed -> new NodeFacts(project, table, feed, learned))
                .filter(facts -> facts.entity.sample() == null);
    }

    /** @param shares for columns of the partition key, the commonest value's share of the writes */
    void learnShares(Map<Identifier, Double> shares) {
        shares.forEach(
                (column, share) -> learnShare(List.of(table.column(column).orElseThrow()), share));
    }

    void learn(TableStatistics figures) {
        double rowBytes = rowBytes(figures);
        if (rowBytes > 0) {
            learnSizes(rowBytes);
        }
        if (figures.partitions() == 0 || figures.meanBytes() == 0) {
            return;
        }
        double partitions = Math.rint((double) figures.partitions() * nodesForEachReplica());
        double bytes = partitions * (double) figures.meanBytes();
        List<Column> key = table.partitionKey();
        if (table.key().clustering().isEmpty() || rowBytes > 0) {
            learnCount(entity, table.key().clustering().isEmpty() ? partitions : Math.rint(bytes / rowBytes));
        }
        if (!table.key().clustering().isEmpty() && isLasting(key)) {
            parentBy(key)
                    .ifPresentOrElse(
                            parent -> learnCount(model.existing(parent.entity()), partitions),
                            () -> attributeBy(key)
                                    .ifPresent(
                                            column -> learn(FactKey.of(entity, column, Quantity.VALUES), partitions)));
            learnShare(key, Math.min(1, Math.max(1 / partitions, (double) figures.largestBytes() / bytes)));
        }
    }

    /** A node holds its share of each replica. Without a described cluster, it is taken to hold all. */
    private double nodesForEachReplica() {
        int replicas = project.schema().keyspaceOf(table).replication().factors().values().stream()
                .mapToInt(Integer::intValue)
                .sum();
        return Math.max(1, (double) project.cluster().nodeCount() / Math.max(1, replicas));
    }

    /** 0 if it is not known. A collection has a cell for each element, so its table's cells do not count the rows. */
    private double rowBytes(TableStatistics figures) {
        if (table.key().clustering().isEmpty()) {
            return (double) figures.meanBytes();
        }
        List<Column> regular = table.valueColumns().stream()
                .filter(column -> !column.isStatic())
                .toList();
        double rows = regular.isEmpty()
                        || regular.stream().anyMatch(column -> column.type().isMultiCell())
                ? 0
                : (double) figures.largestCells() / regular.size();
        return rows < LEAST_ROWS ? 0 : (double) figures.largestBytes() / rows;
    }

    /** What a row holds beyond its known parts is shared among its texts and blobs, as their sizes were before. */
    private void learnSizes(double rowBytes) {
        FactSheet sheet = new FactSheet(model);
        Map<Column, Fact> sizes = table.columns().stream()
                .collect(toMap(
                        column -> column,
                        column -> sheet.fact(keyOf(column, Quantity.SIZE), column.type())
                                .orElseThrow()));
        List<Column> open = table.valueColumns().stream()
                .filter(column -> List.of(NativeType.TEXT, NativeType.ASCII, NativeType.BLOB)
                        .contains(column.type()))
                .filter(column -> requireNonNull(sizes.get(column)).source() != Fact.Source.STATED)
                .toList();
        ToDoubleFunction<Column> size =
                column -> Math.max(1, requireNonNull(sizes.get(column)).value());
        RowSize rest = DescribedSizes.of(
                table,
                column -> new DescribedSizes.ValueFacts(
                        () -> open.contains(column) ? 0 : size.applyAsDouble(column),
                        () -> sheet.amount(keyOf(column, Quantity.LENGTH)).orElseThrow(),
                        0,
                        0,
                        0),
                0,
                table.options().defaultTimeToLive() > 0,
                false);
        double left = rowBytes - rest.mean() - (table.key().clustering().isEmpty() ? rest.perPartition() : 0);
        double before = open.stream().mapToDouble(size).sum();
        if (left >= open.size()
                && table.valueColumns().stream()
                        .noneMatch(column -> column.type().isMultiCell())) {
            open.forEach(column ->
                    learn(keyOf(column, Quantity.SIZE), Math.rint(left * size.applyAsDouble(column) / before)));
        }
    }

    private FactKey keyOf(Column column, Quantity quantity) {
        return FactKey.of(entity, feed.origin(column.name()).source(), quantity);
    }

    /** A count alone would say that no more are added, so what has a time gets one only beside its rate. */
    private void learnCount(Entity counted, double count) {
        if (counted.time() == null
                || counted.fact(Quantity.PER_SECOND)
                        .filter(rate -> !rate.isAssumed())
                        .isPresent()) {
            learn(FactKey.of(counted, Quantity.COUNT), count);
        }
    }

    private void learnShare(List<Column> key, double share) {
        if (!isLasting(key)) {
            return;
        }
        parentBy(key)
                .ifPresentOrElse(
                        parent -> {
                            if (parent.facts()
                                    .get(Quantity.LARGEST)
                                    .filter(fact -> fact.source() == Fact.Source.STATED)
                                    .isEmpty()) {
                                learn(FactKey.of(entity, parent, Quantity.LARGEST_SHARE), share);
                            }
                        },
                        () -> attributeBy(key)
                                .ifPresent(
                                        column -> learn(FactKey.of(entity, column, Quantity.COMMONEST_SHARE), share)));
    }

    /** Today's bucket takes all of a log's writes, and that says nothing of its share in a year. */
    private boolean isLasting(List<Column> key) {
        KeyShape shape = KeyShape.guess(table);
        return key.stream()
                .allMatch(column -> feed.origin(column.name()) instanceof Origin.Copy
                        && !shape.plays(column, KeyShape.Role.TIME)
                        && !shape.plays(column, KeyShape.Role.BUCKET));
    }

    private List<Identifier> sourcesOf(List<Column> key) {
        return key.stream().map(column -> feed.origin(column.name()).source()).toList();
    }

    private Optional<Parent> parentBy(List<Column> key) {
        return entity.parents().stream()
                .filter(parent -> Set.copyOf(parent.columns(model.existing(parent.entity())))
                        .equals(Set.copyOf(sourcesOf(key))))
                .findFirst();
    }

    private Optional<Identifier> attributeBy(List<Column> key) {
        return Optional.of(sourcesOf(key).get(0))
                .filter(column -> key.size() == 1 && !entity.identity().equals(List.of(column)))
                .filter(column -> ColumnOwner.chain(model, entity, column).size() == 1);
    }

    private void learn(FactKey key, double value) {
        learned.merge(key, new BigDecimal(value, new MathContext(3)).doubleValue(), Math::max);
    }
}
