package keywright.advice;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.storage.ByteSize;
import keywright.workspace.Review;
import keywright.workspace.TableReport;

/**
 * The price of keeping one dataset's records in several tables. Bytes are uncompressed.
 *
 * @param writes for each record: one to each table and view
 * @param recordBytes what a record takes in all those tables, on one replica
 * @param disk what they take on all replicas; a view that could not be measured is left out
 * @param basis projected if every table has a projection
 */
public record DuplicationCost(int writes, ByteSize recordBytes, ByteSize disk, Basis basis) {
    /** Of the dataset that a table draws on; empty if it has none, or no table of it has been analysed. */
    public static Optional<DuplicationCost> of(Review review, TableId table) {
        Project project = review.project();
        Optional<Entity> entity = project.entityOf(table);
        List<Table> tables = project.schema().tables().stream()
                .filter(other -> entity.isPresent()
                        && !other.isDraft()
                        && project.entityOf(other.id()).equals(entity))
                .flatMap(base ->
                        Stream.concat(Stream.of(base), project.schema().keyspaceOf(base).viewsOf(base.id()).stream()))
                .toList();
        List<TableReport> reports = tables.stream()
                .flatMap(each -> review.table(each.id()).stream())
                .filter(report -> report.spread().isPresent())
                .toList();
        if (reports.isEmpty()) {
            return Optional.empty();
        }
        double recordBytes = reports.stream()
                .mapToDouble(report -> report.analysis()
                        .map(TableAnalysis::bytesPerRow)
                        .orElseGet(() -> report.forecast().orElseThrow().bytesPerRow()))
                .sum();
        boolean projected =
                reports.stream().allMatch(report -> report.forecast().isPresent());
        double disk = reports.stream()
                .flatMap(
                        report -> (projected ? report.forecast().map(TableForecast::spread) : report.spread()).stream())
                .flatMap(spread -> spread.nodes().stream())
                .mapToDouble(node -> (double) node.bytes().bytes())
                .sum();
        return Optional.of(new DuplicationCost(
                tables.size(),
                new ByteSize(Math.round(recordBytes)),
                new ByteSize(Math.round(disk)),
                projected ? Basis.PROJECTED : Basis.MEASURED));
    }

    public String sentence() {
        return "Each record costs " + Amounts.count(writes, "write") + " and " + recordBytes + ". On all replicas, "
                + (basis == Basis.PROJECTED ? "production takes " : "the sample takes ") + disk
                + " before compression.";
    }
}
