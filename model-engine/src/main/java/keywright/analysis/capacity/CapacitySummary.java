package keywright.analysis.capacity;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.data.model.Unit;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;
import keywright.storage.ByteSize;

/** A design's capacity in the words that the window, the command and the review share. */
public record CapacitySummary(Capacity capacity) {
    /**
     * One figure under its caption.
     *
     * @param lacking whether it is more than today's cluster has
     */
    public record KeyFigure(String caption, String value, String detail, boolean lacking) {}

    /** Such as {@code You need 63 nodes after 2 years. Today's 12 are full in month 5.} */
    public String headline() {
        return headline("You need ", capacity.input().cluster().described() ? "Today's " : "The assumed ");
    }

    /** The same for a what-if, or for another design. */
    public String headlineOfTrial() {
        return headline("That would need ", "Its ");
    }

    private String headline(String need, String whose) {
        if (capacity.tables().isEmpty()) {
            return "No table has a known size yet.";
        }
        int nodes = capacity.datacenters().stream()
                .mapToInt(DatacenterCapacity::nodes)
                .sum();
        String these = whose + Amounts.count(nodes) + (nodes == 1 ? " is " : " are ");
        OptionalDouble full = capacity.fullOnDay();
        OptionalDouble overloaded = capacity.datacenters().stream()
                .flatMapToDouble(each -> each.overloadedOnDay().stream())
                .min();
        String fate;
        if (overloaded.isPresent() && overloaded.getAsDouble() < full.orElse(Double.POSITIVE_INFINITY)) {
            fate = "too few for the peak " + Breakage.when(overloaded.getAsDouble());
        } else if (full.isPresent()) {
            fate = "full " + Breakage.when(full.getAsDouble());
        } else if (!capacity.datacenters().stream().allMatch(DatacenterCapacity::roomToLoseANode)) {
            fate = "too full by then to lose one";
        } else {
            fate = capacity.tightest()
                            .filter(each -> each.nodesNeeded() > each.nodes())
                            .isPresent()
                    ? "too few for the replicas and whole racks"
                    : "enough";
        }
        return need + Amounts.count(capacity.nodesNeeded(), "node") + " after "
                + Unit.SPAN.format((double) capacity.horizon().toSeconds()) + ". " + these + fate + ".";
    }

    /** Always four, in the same order, so that two designs can stand side by side. */
    public List<KeyFigure> figures() {
        return List.of(forDisk(), forPeak(), onDisk(), dearestEvent());
    }

    private KeyFigure forDisk() {
        Estimate nodes = capacity.datacenters().stream()
                .map(DatacenterCapacity::nodesForDisk)
                .reduce(Estimate::plus)
                .orElse(Estimate.exactly(0, Basis.PROJECTED));
        String range = nodes.low() == nodes.high()
                ? ""
                : Amounts.count(Math.round(nodes.low())) + " to " + Amounts.count(Math.round(nodes.high())) + "; ";
        return new KeyFigure(
                "Nodes for the disk, with one down",
                Amounts.count(nodes.rounded()),
                range
                        + capacity.tables().stream()
                                .findFirst()
                                .map(largest -> "largest: " + largest.table().name())
                                .orElse("no sizes"),
                !capacity.datacenters().stream().allMatch(DatacenterCapacity::roomToLoseANode));
    }

    private KeyFigure forPeak() {
        return new KeyFigure(
                "Nodes for the peak, with one down",
                Amounts.count(capacity.datacenters().stream()
                        .mapToLong(DatacenterCapacity::nodesForPeak)
                        .sum()),
                capacity.tightest()
                        .flatMap(DatacenterCapacity::busiest)
                        .map(load -> "busiest: " + load.name())
                        .orElse("no rate is known"),
                capacity.datacenters().stream()
                        .anyMatch(each -> each.overloadedOnDay().isPresent()));
    }

    private KeyFigure onDisk() {
        Estimate bytes = capacity.bytes();
        String codecs = capacity.input().tables().stream()
                .map(table -> table.profile().codec())
                .distinct()
                .collect(joining(", "));
        return new KeyFigure(
                "On disk, all replicas",
                new ByteSize(bytes.rounded()).toString(),
                (bytes.isRange() ? Phrases.bytes(bytes) + "; " : "") + codecs + ", with indexes",
                false);
    }

    private KeyFigure dearestEvent() {
        return capacity.events().stream()
                .findFirst()
                .map(event -> new KeyFigure(
                        "One " + event.entity() + " causes",
                        event.writesInWords(),
                        event.size() + " on disk"
                                + (event.writesThere() > 1
                                        ? "; " + Unit.COUNT.format(event.writesThere()) + " go to "
                                                + event.mostWritten().name()
                                        : ", over all replicas"),
                        false))
                .orElse(new KeyFigure("One event causes", "unknown", "no entity has a stated rate", false));
    }

    /** A sentence for each thing that the figures take for granted. */
    public List<String> assumptions() {
        CapacityInput input = capacity.input();
        List<String> sentences = new ArrayList<>();
        if (!input.cluster().described()) {
            sentences.add("The cluster is not described, so its nodes are assumed.");
        }
        if (capacity.datacenters().stream().anyMatch(each -> each.datacenter().diskPerNode() == null)) {
            sentences.add("A disk whose size is not stated is taken to have " + DatacenterCapacity.ASSUMED_DISK + ".");
        }
        sentences.add("A node takes " + Unit.COUNT.format(input.limits().get(Threshold.NODE_OPERATIONS_PER_SECOND))
                + " replica operations a second. Its disk is filled to at most "
                + Amounts.percent(input.limits().share(Threshold.DISK_FILL_PERCENT))
                + ", and keeps room for its largest compaction.");
        long guessed = input.tables().stream()
                .filter(table -> table.profile().ratio().basis() == Basis.ASSUMED)
                .count();
        if (guessed > 0) {
            sentences.add("The compression of " + Amounts.count(guessed, "table")
                    + " is assumed from the column types. A sample of the data would measure it.");
        }
        if (!capacity.unsized().isEmpty()) {
            sentences.add("Left out, for want of an entity or rows: "
                    + capacity.unsized().stream().map(Table::qualifiedName).collect(joining(", ")) + ".");
        }
        return sentences;
    }
}
