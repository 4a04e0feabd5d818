package keywright.text.log;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import keywright.language.schema.Schema;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.storage.records.TextLines;
import keywright.text.importer.ImportedSchema;
import keywright.text.shape.StatementShape;
import org.jspecify.annotations.Nullable;

/**
 * What some logs show of an application. It holds no value.
 *
 * @param queries in an order that depends only on their shapes
 * @param covered the time for which there is a log, once however many nodes' logs there are
 * @param writtenShares by table and column of its partition key, the commonest value's share of the inserts and updates
 * @param notes sentences on what was left out, each after its file and line
 */
public record LoggedWorkload(
        List<Query> queries,
        Duration covered,
        Map<TableId, Map<Identifier, Double>> writtenShares,
        List<ImportedSchema.Unread> unread,
        List<String> notes) {

    /**
     * The statements of one shape.
     *
     * @param file where it was first seen
     * @param rate runs a second; null if the logs cover too short a time
     * @param busiestShare of its runs, those on its busiest partition; null if the logs do not tell
     */
    public record Query(
            StatementShape shape,
            Path file,
            int line,
            long runs,
            @Nullable Double rate,
            @Nullable Double peakRate,
            @Nullable Double busiestShare) {}

    /** Reads logs of one kind, of one node or of many, and keeps the statements on the schema's tables. */
    public static LoggedWorkload read(NodeOutput kind, List<Path> files, Schema schema) {
        WorkloadTally tally = new WorkloadTally(schema);
        for (Path file : files) {
            try (TextLines lines = TextLines.of(file)) {
                Consumer<LoggedRequest> listener = request -> tally.add(file, request);
                if (kind == NodeOutput.AUDIT_LOG) {
                    AuditLogReader.read(lines, listener);
                } else {
                    FullQueryLogReader.read(lines, listener);
                }
            }
        }
        return tally.result();
    }
}
