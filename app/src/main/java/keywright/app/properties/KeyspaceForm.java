package keywright.app.properties;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import keywright.app.ui.Item;
import keywright.app.ui.Workbench;
import keywright.design.edits.KeyspaceDesign;
import keywright.design.project.Edit;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.Replication.NetworkTopology;

/** A keyspace's name and replication. */
final class KeyspaceForm extends Form {
    private static final int USUAL_FACTOR = 3;

    private final Keyspace keyspace;

    KeyspaceForm(Workbench workbench, Keyspace keyspace) {
        super(workbench);
        this.keyspace = keyspace;
    }

    @Override
    void fill() {
        name(new Item.OfKeyspace(keyspace.name()));
        heading("Replication");
        Replication replication = keyspace.replication();
        int factor =
                replication.factors().values().stream().max(Integer::compare).orElse(USUAL_FACTOR);
        List<Replication> strategies = List.of(NetworkTopology.everywhere(factor), new Replication.Simple(factor));
        choice("Strategy", replication, strategies, Replication::strategy, this::replicate);
        if (replication instanceof NetworkTopology topology) {
            addDatacenters(topology, factor);
        } else {
            line(
                    "Replicas",
                    String.valueOf(factor),
                    "On the next nodes of the ring, whatever their datacenter.",
                    text -> replicate(new Replication.Simple(FormValues.count(text))));
        }
        toggle(
                "Durable writes: use the commit log",
                keyspace.durableWrites(),
                durable -> KeyspaceDesign.setDurableWrites(keyspace.name(), durable));
    }

    private void addDatacenters(NetworkTopology topology, int usualFactor) {
        for (String datacenter : topology.datacenters()) {
            line(
                    "In " + datacenter,
                    String.valueOf(topology.factorIn(datacenter)),
                    "",
                    text -> withFactor(topology, datacenter, text));
        }
        Integer elsewhere = topology.factors().get(Replication.FACTOR);
        line(
                topology.datacenters().isEmpty() ? "Replicas" : "In any other",
                elsewhere == null ? "" : elsewhere.toString(),
                topology.datacenters().isEmpty() ? "In each datacenter." : "Empty means no replicas there.",
                text -> withFactor(topology, Replication.FACTOR, text));
        line("Add datacenter", "", "Its name, as the cluster spells it.", name -> {
            if (name.isBlank() || name.strip().equals("class")) {
                throw new Refusal(ErrorCode.INVALID_REPLICATION, "That cannot be the name of a datacenter.", "");
            }
            return withFactor(topology, name.strip(), String.valueOf(usualFactor));
        });
    }

    private Edit withFactor(NetworkTopology topology, String datacenter, String factor) {
        SortedMap<String, Integer> factors = new TreeMap<>(topology.factors());
        factors.compute(datacenter, (name, old) -> factor.isBlank() ? null : FormValues.count(factor));
        if (factors.isEmpty()) {
            throw new Refusal(
                    ErrorCode.INVALID_REPLICATION, "A keyspace needs replicas in at least one datacenter.", "");
        }
        return replicate(new NetworkTopology(factors));
    }

    private Edit replicate(Replication replication) {
        return KeyspaceDesign.setReplication(keyspace.name(), replication);
    }
}
