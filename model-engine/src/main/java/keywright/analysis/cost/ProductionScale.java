package keywright.analysis.cost;

import java.util.Comparator;
import java.util.List;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.Projection;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.dataset.TableData;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.schema.Column;
import keywright.language.types.NativeType;

/** How many times more rows, and partitions, a read finds in production than on the sample. */
record ProductionScale(double rows, double partitions) {
    /** A column with at least this many values for each record tells them apart at any size. */
    private static final double NEARLY_UNIQUE = 0.5;

    static ProductionScale of(ReadPlan read, TableAnalysis analysis, Projection projection, TableData data) {
        KeyShape shape = analysis.shape();
        List<Restriction> finding = RecordFilter.finding(read);
        List<Column> fixed = finding.stream()
                .filter(Restriction::fixesColumns)
                .flatMap(restriction -> restriction.columns().stream())
                .toList();
        boolean pinned = (read.partitions().isNamed() && read.rows().namesRows(read.table()))
                || fixed.stream()
                        .anyMatch(column ->
                                shape.plays(column, KeyShape.Role.PASSING) || isIndexedId(column, read, data));
        if (pinned) {
            return new ProductionScale(1, 1);
        }
        double ofTable = projection.rows().value() / Math.max(1, analysis.rows());
        double morePartitions =
                read.partitions().isNamed() ? 1 : projection.partitions().value() / Math.max(1, analysis.partitions());
        double sampleSeconds = analysis.heat().map().orElseThrow().seconds();
        double denser = ofTable * sampleSeconds / projection.horizon().toSeconds();
        boolean inWindow = read.rows().range().size() == 2
                && read.rows().range().stream()
                        .allMatch(bound -> RecordFilter.isConstant(bound) && followsTime(bound.column(), shape));
        if (inWindow) {
            return new ProductionScale(denser, morePartitions);
        }
        return shape.parts()
                .filter(part -> part.role() == KeyShape.Role.TIME && fixed.contains(part.column()))
                .map(KeyShape.Part::width)
                .min(Comparator.naturalOrder())
                .map(width -> Math.min(width.toSeconds(), projection.horizon().toSeconds()) / sampleSeconds)
                .map(longer -> new ProductionScale(denser * Math.max(1, longer), morePartitions))
                .orElse(new ProductionScale(ofTable, morePartitions));
    }

    private static boolean isIndexedId(Column column, ReadPlan read, TableData data) {
        return !read.table().key().contains(column.id())
                && data.column(column.id()).coded().dictionary().size() >= NEARLY_UNIQUE * data.size();
    }

    /** Whether later rows have greater values in a clustering column. */
    static boolean followsTime(Column column, KeyShape shape) {
        return shape.plays(column, KeyShape.Role.TIME)
                || (shape.plays(column, KeyShape.Role.PASSING) && column.type() != NativeType.UUID);
    }
}
