package keywright.app.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import keywright.analysis.capacity.Capacity;
import keywright.analysis.capacity.CapacitySummary;
import keywright.analysis.capacity.DatacenterCapacity;
import keywright.analysis.capacity.TableCapacity;
import keywright.analysis.partition.Estimate;
import keywright.workspace.CapacityComparison;

/** {@code capacity --format json}. */
final class CapacityJson {
    private CapacityJson() {}

    static ObjectNode of(CapacityComparison comparison) {
        ObjectNode root = of(comparison.shown());
        comparison.baseline().ifPresent(today -> root.set("today", of(today)));
        return root;
    }

    private static ObjectNode of(Capacity capacity) {
        ObjectNode root = JsonNodeFactory.instance.objectNode().put("days", (long)
                Math.ceil(capacity.input().days()));
        ArrayNode tables = root.putArray("tables");
        for (TableCapacity table : capacity.tables()) {
            range(
                    table.bytes(),
                    tables.addObject()
                            .put("table", table.table().qualifiedName())
                            .put("rows", Math.round(table.rows()))
                            .put("diskBytes", table.bytes().rounded())
                            .put("writesPerSecond", table.writesPerSecond())
                            .put("readsPerSecond", table.readsPerSecond())
                            .putArray("diskBytesRange"));
        }
        ArrayNode datacenters = root.putArray("datacenters");
        capacity.datacenters().forEach(needs -> write(needs, datacenters.addObject()));
        ArrayNode breaks = root.putArray("breaksFirst");
        capacity.breakages()
                .forEach(each -> breaks.addObject()
                        .put("day", each.day())
                        .put("problem", each.problem())
                        .put("wayOut", each.wayOut()));
        ArrayNode events = root.putArray("events");
        capacity.events()
                .forEach(each -> events.addObject()
                        .put("entity", each.entity())
                        .put("writes", each.writes())
                        .put("diskBytes", each.size().bytes()));
        new CapacitySummary(capacity).assumptions().forEach(root.putArray("assumptions")::add);
        ArrayNode findings = root.putArray("findings");
        capacity.findings()
                .forEach(finding -> findings.add(FindingJson.of(
                        finding, finding.subject().tableName(capacity.input().schema()))));
        return root;
    }

    private static void write(DatacenterCapacity needs, ObjectNode json) {
        json.put("name", needs.name())
                .put("nodes", needs.nodes())
                .put("diskBytesPerNode", needs.bytesPerNode().bytes())
                .put("nodesNeeded", needs.nodesNeeded());
        needs.fullOnDay()
                .ifPresentOrElse(day -> json.put("fullOnDay", (long) Math.ceil(day)), () -> json.putNull("fullOnDay"));
        json.put("nodesForDisk", needs.nodesForDisk().rounded());
        range(needs.nodesForDisk(), json.putArray("nodesForDiskRange"));
        json.put("nodesForPeak", needs.nodesForPeak())
                .put("peakOperationsPerSecond", Math.round(needs.peakOperations()));
    }

    private static void range(Estimate estimate, ArrayNode json) {
        json.add(Math.round(estimate.low())).add(Math.round(estimate.high()));
    }
}
