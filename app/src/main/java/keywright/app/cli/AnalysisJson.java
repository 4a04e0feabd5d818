package keywright.app.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.List;
import java.util.Optional;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.MeasuredPartition;
import keywright.analysis.partition.NodeLoad;
import keywright.analysis.partition.PartitionKey;
import keywright.analysis.partition.PartitionSizes;
import keywright.analysis.partition.TableAnalysis;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.workspace.CapacityPlanner;

/** {@code analyze --format json}. */
final class AnalysisJson {
    private static final double SECONDS_A_DAY = 86_400;

    private AnalysisJson() {}

    static ObjectNode of(AnalysisReport report) {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        ArrayNode tables = root.putArray("tables");
        ArrayNode findings = root.putArray("findings");
        for (AnalysisReport.Entry entry : report.entries()) {
            write(entry, tables.addObject());
            Optional<String> table = Optional.of(entry.table().qualifiedName());
            entry.findings()
                    .forEach(finding -> findings.add(FindingJson.of(finding, table)
                            .put("key", entry.key().toString())));
        }
        report.others().forEach(other -> findings.add(FindingJson.of(other.finding(), other.table())));
        return root;
    }

    private static void write(AnalysisReport.Entry entry, ObjectNode json) {
        json.put("table", entry.table().qualifiedName()).put("key", entry.key().toString());
        entry.rows().ifPresent(analysis -> write(analysis, entry.table(), json));
        entry.report().forecast().ifPresent(forecast -> write(forecast, json.putObject("projected")));
        json.put("millis", entry.took().toMillis());
    }

    private static void write(TableAnalysis analysis, Table table, ObjectNode json) {
        PartitionSizes sizes = analysis.sizes();
        json.put("basis", analysis.basis().toString())
                .put("sourceRows", analysis.sourceRows())
                .put("rows", analysis.rows())
                .put("overwrittenRows", analysis.overwrites().rows())
                .put("keylessRows", analysis.keylessRows())
                .put("partitions", analysis.partitions());
        json.putObject("bytes")
                .put("total", sizes.total().bytes())
                .put("onDisk", CapacityPlanner.onDisk(table, analysis).sstable())
                .put("max", sizes.max().bytes())
                .put("p50", sizes.p50().bytes())
                .put("p99", sizes.p99().bytes());
        ArrayNode largest = json.putArray("largest");
        for (MeasuredPartition partition : analysis.largest()) {
            addKey(largest, partition.key(), table)
                    .put("rows", partition.rows())
                    .put("bytes", partition.bytes().bytes());
        }
        ArrayNode hottest = json.putArray("hottest");
        for (Heat.Spot spot : analysis.heat().hottest()) {
            addKey(hottest, spot.key(), table).put("writeShare", spot.share().value());
        }
        write(analysis.nodes(), json.putArray("nodes"));
        analysis.sampledRecords().ifPresent(records -> {
            ObjectNode estimates = json.putObject("estimates").put("sampledRows", records);
            ArrayNode figures = estimates.putArray("figures").add("bytes.onDisk");
            if (analysis.heat().basis() == Basis.ESTIMATED) {
                figures.add("hottest").add("nodes.peakLoad");
            }
        });
    }

    private static ObjectNode addKey(ArrayNode partitions, PartitionKey key, Table table) {
        ObjectNode json = partitions.addObject();
        ArrayNode values = json.putArray("key");
        for (Column column : table.partitionKey()) {
            values.addRawValue(new RawValue(column.type().toJson(key.values().get(values.size()))));
        }
        return json.put("token", Long.toString(key.token()));
    }

    private static void write(List<NodeLoad> loads, ArrayNode json) {
        for (NodeLoad load : loads) {
            json.addObject()
                    .put("name", load.node().name())
                    .put("datacenter", load.node().datacenter())
                    .put("bytes", load.bytes().bytes())
                    .put("writeShare", load.writeShare())
                    .put("peakLoad", load.peakLoad());
        }
    }

    private static void write(TableForecast forecast, ObjectNode json) {
        Estimate largest = forecast.largest().bytes();
        Estimate mostRows = forecast.largest().rows();
        json.put("days", forecast.horizon().toSeconds() / SECONDS_A_DAY)
                .put("basis", largest.basis().toString())
                .put("maxBytes", largest.rounded())
                .put("maxRows", mostRows.rounded())
                .put("totalBytes", forecast.sizes().total().bytes())
                .put("rows", forecast.rows().rounded())
                .put("partitions", forecast.partitions())
                .put("collidingShare", forecast.collidingShare().value());
        json.putArray("maxBytesRange").add(Math.round(largest.low())).add(Math.round(largest.high()));
        json.putArray("maxRowsRange").add(Math.round(mostRows.low())).add(Math.round(mostRows.high()));
        forecast.reading().ifPresent(reading -> {
            json.put("reading", reading.sentence());
            reading.open()
                    .ifPresent(values -> json.put("question", values.question().text()));
        });
        write(forecast.nodes(), json.putArray("nodes"));
    }
}
