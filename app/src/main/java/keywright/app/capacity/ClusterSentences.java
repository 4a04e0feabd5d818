package keywright.app.capacity;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import keywright.analysis.capacity.DatacenterCapacity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.ring.Cluster;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.data.model.Unit;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.ByteSize;

/** The cluster, and what a node can take, as sentences whose blanks edit the project. */
record ClusterSentences(Project project, Consumer<Edit> editor) {
    List<Sentence> all() {
        List<Cluster.Datacenter> datacenters = project.cluster().datacentersFor(project.schema());
        return Stream.concat(
                        datacenters.stream().map(this::sentenceOf),
                        Stream.of(Sentence.of(
                                "A disk is filled to at most {}, and a node takes {} replica reads and writes a second.",
                                limit(
                                        Threshold.DISK_FILL_PERCENT,
                                        share -> Unit.SHARE.format(share / 100),
                                        ClusterSentences::percent),
                                limit(Threshold.NODE_OPERATIONS_PER_SECOND, Unit.COUNT::format, Unit.COUNT::parse))))
                .toList();
    }

    private Sentence sentenceOf(Cluster.Datacenter old) {
        String name = old.name();
        Blank.Look shape = lookOf(project.cluster().described());
        return Sentence.of(
                "Datacenter {} has {} nodes in {} {}, each with {} of disk.",
                name,
                Blank.typed(
                                "the nodes of " + name,
                                Amounts.count(old.nodes()),
                                text -> replace(
                                        old,
                                        new Cluster.Datacenter(
                                                name,
                                                whole(text),
                                                Math.min(old.racks(), whole(text)),
                                                old.diskPerNode())))
                        .looking(shape),
                Blank.typed(
                                "the racks of " + name,
                                Amounts.count(old.racks()),
                                text -> replace(
                                        old, new Cluster.Datacenter(name, old.nodes(), whole(text), old.diskPerNode())))
                        .looking(shape),
                old.racks() == 1 ? "rack" : "racks",
                Blank.typed(
                                "the disk of a node in " + name,
                                requireNonNullElse(old.diskPerNode(), DatacenterCapacity.ASSUMED_DISK)
                                        .toString(),
                                text -> replace(
                                        old,
                                        old.withDisk(
                                                text.isEmpty()
                                                        ? null
                                                        : new ByteSize(Math.round(Unit.BYTES.parse(text))))))
                        .looking(lookOf(old.diskPerNode() != null)));
    }

    private void replace(Cluster.Datacenter old, Cluster.Datacenter changed) {
        editor.accept(new Edit(
                "Describe the cluster",
                (now, ids) -> now.withCluster(now.cluster()
                        .reshaped(
                                now.cluster().datacentersFor(now.schema()).stream()
                                        .map(each -> each.name().equals(old.name()) ? changed : each)
                                        .toList(),
                                now.cluster().vnodes()))));
    }

    /** Clearing it brings back the default. */
    private Blank limit(Threshold limit, DoubleFunction<String> format, ToDoubleFunction<String> parse) {
        return Blank.typed(limit.label(), format.apply(project.limits().get(limit)), text -> {
                    Thresholds limits = text.isEmpty()
                            ? project.limits().without(limit)
                            : project.limits().with(limit, parse.applyAsDouble(text));
                    editor.accept(new Edit("Change a limit", (now, ids) -> now.withLimits(limits)));
                })
                .looking(lookOf(project.limits().changed().containsKey(limit)));
    }

    private static Blank.Look lookOf(boolean stated) {
        return stated ? Blank.Look.STATED : Blank.Look.ASSUMED;
    }

    private static double percent(String text) {
        double share = Unit.SHARE.parse(text);
        if (share > 1) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A disk can be filled to at most 100%.", "Write it as 70%.");
        }
        return share * 100;
    }

    static int whole(String text) {
        double number = Unit.COUNT.parse(text);
        if (number < 1 || number != Math.rint(number)) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "'" + text + "' is not a whole number above 0.", "");
        }
        return (int) number;
    }
}
