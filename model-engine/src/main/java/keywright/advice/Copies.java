package keywright.advice;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.Basis;
import keywright.analysis.TableAnalysis;
import keywright.dataset.Dataset;
import keywright.diagnostics.Amounts;
import keywright.project.Project;
import keywright.schema.Table;
import keywright.schema.TableId;
import keywright.storage.ByteSize;
import keywright.workspace.Review;

/**
 * The price of keeping one dataset's records in several tables. Bytes are uncompressed.
 *
 * @param writes for each record: one to each table and view
 * @param recordBytes what a record takes in all those tables, on one replica
 * @param disk what they take on all replicas; a view that could not be measured is left out
 * @param basis projected if every table has a projection
 */
public record Copies(int writes, ByteSize recordBytes, ByteSize disk, Basis basis) {
    /** Of the dataset that a table draws on; empty if it has none, or no table of it has been analysed. */
    public static Optional<Copies> of(Review review, TableId table) {
        Project project = review.project();
        Optional<Dataset> dataset = project.datasetOf(table);
        List<Table> tables = project.schema().tables().stream()
                .filter(other -> dataset.isPresent()
                        && !other.isDraft()
                        && project.datasetOf(other.id()).equals(dataset))
                .flatMap(base ->
                        Stream.concat(Stream.of(base), project.schema().keyspaceOf(base).viewsOf(base.id()).stream()))
                .toList();
        List<TableAnalysis> analyses = tables.stream()
                .flatMap(each -> review.analysis(each.id()).stream())
                .toList();
        if (analyses.isEmpty()) {
            return Optional.empty();
        }

        double recordBytes = analyses.stream()
                .mapToDouble(
                        analysis -> (double) analysis.sizes().total().bytes() / (double) Math.max(1, analysis.rows()))
                .sum();
        boolean projected =
                analyses.stream().allMatch(analysis -> analysis.projection().isPresent());
        long disk = analyses.stream()
                .flatMap(analysis ->
                        (projected ? analysis.projection().orElseThrow().nodes() : analysis.nodes()).stream())
                .mapToLong(node -> node.bytes().bytes())
                .sum();
        return Optional.of(new Copies(
                tables.size(),
                new ByteSize(Math.round(recordBytes)),
                new ByteSize(disk),
                projected ? Basis.PROJECTED : Basis.MEASURED));
    }

    public String sentence() {
        return "Each record costs " + Amounts.count(writes, "write") + " and " + recordBytes + ". On all replicas, "
                + (basis == Basis.PROJECTED ? "production takes " : "the sample takes ") + disk
                + " before compression.";
    }
}
