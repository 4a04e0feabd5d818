package keywright.analysis.ring;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import keywright.analysis.ring.Cluster.Datacenter;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/**
 * A node of a cluster that exists.
 *
 * @param tokens written as strings, since many readers of JSON round a number of 64 bits
 */
public record LiveNode(
        String name,
        String datacenter,
        String rack,
        @JsonFormat(shape = JsonFormat.Shape.STRING) List<Long> tokens) {
    public LiveNode {
        tokens = requireNonNullElse(tokens, List.<Long>of()).stream().sorted().toList();
        if (tokens.isEmpty() || Stream.of(name, datacenter, rack).anyMatch(Objects::isNull)) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "A member of a cluster needs a name, a datacenter, a rack and tokens.",
                    "");
        }
    }

    Stream<Vnode> vnodes() {
        Node node = new Node(name, datacenter, rack);
        return tokens.stream().map(token -> new Vnode(token, node));
    }

    /** In the order of their names. */
    static List<Datacenter> datacenters(List<LiveNode> members) {
        Map<String, List<LiveNode>> byName =
                members.stream().collect(groupingBy(LiveNode::datacenter, TreeMap::new, toList()));
        return byName.entrySet().stream()
                .map(place -> new Datacenter(place.getKey(), place.getValue().size(), racks(place.getValue())))
                .toList();
    }

    private static int racks(List<LiveNode> members) {
        return members.stream().map(LiveNode::rack).collect(toSet()).size();
    }

    static int mostTokens(List<LiveNode> members) {
        return members.stream().mapToInt(member -> member.tokens.size()).max().orElse(0);
    }
}
