package keywright.conformance.analysis;

import static java.util.Objects.requireNonNull;

import com.datastax.oss.driver.api.core.CqlSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.analysis.partition.MeasuredPartition;
import keywright.analysis.partition.PartitionSizes;
import keywright.analysis.partition.TableAnalysis;
import keywright.conformance.node.CassandraNode;
import keywright.data.dataset.TableData;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Token;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * One table's partition sizes, as analysed and as {@code sstablepartitions} reports them after a flush.
 *
 * @param bytes the real total
 * @param totalError of the analysis, as a share of the real total
 * @param worstError the largest of its errors in the median, the 99th percentile and each of the ten largest partitions
 * @param textbookError of the usual formula's total
 */
record SizeComparison(
        String shape, int partitions, long bytes, double totalError, double worstError, double textbookError) {
    private static final int TIMESTAMP_BYTES = 8;
    /** Of a line of the tool's CSV: the key's bytes, the size, and later the keyspace and the table. */
    private static final Pattern REPORTED =
            Pattern.compile(",(\\p{XDigit}+),(?:true|false),\\d+,(\\d+),.*," + AnalysisFixture.KEYSPACE + ",(\\w+),");

    private record Prediction(TableAnalysis analysis, long textbook) {}

    static List<SizeComparison> run(int records) throws IOException, InterruptedException {
        AnalysisFixture evaluator = new AnalysisFixture();
        Map<String, Prediction> predictions = new LinkedHashMap<>();
        try (CassandraNode node = CassandraNode.start();
                CqlSession session = node.connect()) {
            session.execute(AnalysisFixture.CREATE_KEYSPACE);
            session.execute("USE " + AnalysisFixture.KEYSPACE);
            session.execute(TableShape.TYPE);
            evaluator.run(TableShape.TYPE);
            for (TableShape shape : TableShape.all()) {
                session.execute("CREATE TABLE " + shape.name() + " " + shape.definition());
            }
            for (TableShape shape : TableShape.all()) {
                predictions.put(shape.name(), fill(shape, records, evaluator, session));
            }
            Map<String, Map<Long, Long>> real = weigh(node.flush(AnalysisFixture.KEYSPACE));
            return predictions.entrySet().stream()
                    .map(entry -> compare(entry.getKey(), entry.getValue(), requireNonNull(real.get(entry.getKey()))))
                    .toList();
        }
    }

    private static Prediction fill(TableShape shape, int records, AnalysisFixture evaluator, CqlSession session) {
        Table table = evaluator.create(shape.name(), shape.definition());
        Optional<TableData> data = shape.data(table, records);
        data.ifPresent(present -> Loader.load(present, session));
        for (int round = 0; round < TableShape.STATEMENT_ROUNDS; round++) {
            for (String template : shape.statements().apply(round)) {
                String statement = template.replace("TABLE", shape.name());
                session.execute(statement);
                evaluator.run(statement);
            }
        }
        return new Prediction(evaluator.analyze(table, data), textbook(table, evaluator.rows(table, data)));
    }

    /** The partition key and the static values once, the other values in each row, and 8 bytes for each cell. */
    private static long textbook(Table table, List<List<@Nullable Bytes>> rows) {
        Set<List<@Nullable Bytes>> seen = new HashSet<>();
        List<Column> columns = table.columns();
        List<Column> partitionKey = table.partitionKey();
        List<Column> values = table.valueColumns();
        long bytes = 0;
        for (List<@Nullable Bytes> row : rows) {
            boolean first = seen.add(partitionKey.stream()
                    .map(column -> row.get(columns.indexOf(column)))
                    .toList());
            for (int index = 0; index < columns.size(); index++) {
                Column column = columns.get(index);
                Bytes value = row.get(index);
                if (value != null && (first || !(column.isStatic() || partitionKey.contains(column)))) {
                    bytes += value.length() + (values.contains(column) ? TIMESTAMP_BYTES : 0);
                }
            }
        }
        return bytes;
    }

    /** By table and token. Each table must have one file, so that no partition is reported twice. */
    private static Map<String, Map<Long, Long>> weigh(Path keyspace) throws IOException, InterruptedException {
        String report = CassandraNode.tool(List.of(
                "org.apache.cassandra.tools.SSTablePartitions",
                "--csv",
                "--min-size",
                "1",
                "--recursive",
                keyspace.toString()));
        Map<String, Map<Long, Long>> sizes = new HashMap<>();
        for (Matcher line = REPORTED.matcher(report); line.find(); ) {
            byte[] key = HexFormat.of().parseHex(line.group(1));
            Map<Long, Long> ofTable = sizes.computeIfAbsent(line.group(3), table -> new HashMap<>());
            if (ofTable.put(Token.of(key, 0, key.length), Long.valueOf(line.group(2))) != null) {
                throw new IOException("The node flushed " + line.group(3) + " early. Try fewer records.");
            }
        }
        return sizes;
    }

    private static SizeComparison compare(String shape, Prediction prediction, Map<Long, Long> real) {
        long[] sorted =
                real.values().stream().mapToLong(Long::longValue).sorted().toArray();
        long total = Arrays.stream(sorted).sum();
        PartitionSizes sizes = prediction.analysis().sizes();
        List<Double> errors = new ArrayList<>();
        errors.add(error(sizes.p50().bytes(), sorted[(int) Math.ceil(0.5 * sorted.length) - 1]));
        errors.add(error(sizes.p99().bytes(), sorted[(int) Math.ceil(0.99 * sorted.length) - 1]));
        for (MeasuredPartition partition : prediction.analysis().largest()) {
            errors.add(error(
                    partition.bytes().bytes(), real.getOrDefault(partition.key().token(), 0L)));
        }
        return new SizeComparison(
                shape,
                sorted.length,
                total,
                error(sizes.total().bytes(), total),
                Collections.max(errors, Comparator.comparingDouble(Math::abs)),
                error(prediction.textbook(), total));
    }

    private static double error(long predicted, long real) {
        return (double) predicted / real - 1;
    }
}
