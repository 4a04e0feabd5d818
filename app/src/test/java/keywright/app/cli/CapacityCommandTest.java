package keywright.app.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CapacityCommandTest extends CommandTest {
    private Path project(String disk) throws IOException {
        return write("log.keywright.json", """
                {"formatVersion": 2, "horizon": "1y",
                 "entities": [{"name": "event", "identity": ["id"], "perSecond": 1000, "attributes": [{"name": "body", "size": 500}]}],
                 "keyspaces": [{"name": "log", "replication": {"east": 3}, "tables": [{"name": "events", "partitionKey": ["id"],
                   "columns": [{"name": "id", "type": "uuid"}, {"name": "body", "type": "text"}], "feed": {"entity": "event"}}]}],
                 "cluster": {"datacenters": [{"name": "east", "nodes": 3, "diskPerNode": "%s"}]}}
                """.formatted(disk));
    }

    @Test
    void eachOfThreeNodesHoldsAWholeReplicaAndLargeDisksLast() throws IOException {
        JsonNode json =
                keywright("capacity", project("100TB"), "--format", "json").json();

        assertThat(json.get("days").asInt()).isEqualTo(365);
        assertThat(json.at("/tables/0/rows").asDouble()).isCloseTo(1000.0 * 365 * 86_400, withinPercentage(0.01));
        assertThat(json.at("/datacenters/0/diskBytesPerNode").asDouble())
                .isCloseTo(json.at("/tables/0/diskBytes").asDouble(), withinPercentage(0.01));
        assertThat(json.at("/datacenters/0/nodesNeeded").asInt()).isEqualTo(3);
        assertThat(json.at("/datacenters/0/fullOnDay").isNull()).isTrue();
        assertThat(json.get("findings")).isEmpty();
    }

    @Test
    void aClusterThatFillsFailsTheCheck() throws IOException {
        JsonNode json = keywright("check", project("1TB"), "--format", "json").json(ExitStatus.FAILED);

        assertThat(json.get("findings").findValuesAsText("rule")).contains("cluster-full");
    }

    @Test
    void aWhatIfStandsBesideTodaysFigures() throws IOException {
        JsonNode json = keywright("capacity", project("1TB"), "--ttl", "1d", "--format", "json")
                .json();

        assertThat(json.at("/datacenters/0/fullOnDay").isNull()).isTrue();
        assertThat(json.at("/today/datacenters/0/fullOnDay").asInt()).isBetween(1, 60);
    }

    @Test
    void dataThatRepeatsIsSmallOnDisk() throws IOException {
        Path data = write(
                "data.csv",
                IntStream.range(0, 2000)
                        .mapToObj(row -> "a," + row + "," + "same ".repeat(40) + "\n")
                        .collect(joining("", "p,c,v\n", "")));

        JsonNode bytes = keywright("analyze", data, "--key", "(p, c)", "--format", "json")
                .json()
                .at("/tables/0/bytes");

        assertThat(bytes.get("onDisk").asLong())
                .isBetween(5_000L, bytes.get("total").asLong() / 10);
    }
}
