package keywright.app.advice;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import keywright.advice.fix.Fix;
import keywright.advice.fix.Fixes;
import keywright.analysis.findings.Finding;
import keywright.app.ui.Background;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.Workbench;
import keywright.design.project.Project;
import keywright.language.types.Identifier;
import keywright.workspace.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * Makes the nodes that show the fixes of a finding or a statement. Fixes are computed in the background one after
 * another, never while the project is being reviewed, and again whenever the design changes.
 */
public final class FixOffers implements AutoCloseable {
    private final Workbench workbench;
    private final Background.Lane lane;
    private final Subscriptions subscriptions = new Subscriptions();
    private final Map<Object, Offer> offers = new LinkedHashMap<>();
    private Project design;
    private boolean working;
    private boolean closed;

    private record StatementKey(String cql, @Nullable Identifier keyspace) {}

    private static final class Offer {
        private final VBox place = new VBox();
        private final Function<Snapshot, List<Fix>> search;
        private final Consumer<Fix> applied;
        private boolean current;

        Offer(Function<Snapshot, List<Fix>> search, Consumer<Fix> applied) {
            this.search = search;
            this.applied = applied;
            place.getStyleClass().add("fixes");
            place.setManaged(false);
            Theme.style(place, FixOffers.class, "advice.css");
        }

        /** Disables the fixes on show until they have been computed again. */
        void outdate() {
            current = false;
            place.setDisable(true);
        }
    }

    public FixOffers(Workbench workbench) {
        this.workbench = workbench;
        this.design = workbench.project();
        this.lane = workbench.background().lane("Trying fixes", () -> working = false);
        subscriptions.followAll(this::follow, workbench.projectProperty(), workbench.reviewingProperty());
    }

    /** It takes no room, and is not managed, while it has no fix. */
    public Node forFinding(Finding finding) {
        return offer(finding, snapshot -> new Fixes(snapshot).of(finding), fix -> {});
    }

    /** Takes the place of all earlier offers. A fix that rewords the statement sends the new words to the editor. */
    public Node forStatement(String cql, @Nullable Identifier keyspace) {
        StatementKey key = new StatementKey(cql, keyspace);
        offers.keySet().retainAll(Set.of(key));
        return offer(
                key,
                snapshot -> Fixes.ofStatement(snapshot, cql, keyspace),
                fix -> fix.rewritten().forEach(query -> workbench.cqlRequests().send(query.cql())));
    }

    /** Forgets the offers for all other findings. */
    public void keepOnly(List<Finding> findings) {
        offers.keySet().retainAll(Set.copyOf(findings));
    }

    @Override
    public void close() {
        closed = true;
        subscriptions.close();
        lane.close();
    }

    private Node offer(Object key, Function<Snapshot, List<Fix>> search, Consumer<Fix> applied) {
        Offer offer = offers.computeIfAbsent(key, absent -> new Offer(search, applied));
        resume();
        return offer.place;
    }

    private void follow() {
        if (!workbench.project().hasSameDesignAs(design)) {
            design = workbench.project();
            offers.values().forEach(Offer::outdate);
            lane.cancel();
            working = false;
        }
        workbench.background().publish(this::resume);
    }

    private void resume() {
        if (working || workbench.reviewingProperty().getValue() || closed) {
            return;
        }
        offers.values().stream().filter(offer -> !offer.current).findFirst().ifPresent(offer -> {
            Snapshot snapshot = workbench.snapshot();
            working = true;
            lane.run(job -> offer.search.apply(snapshot), fixes -> show(offer, fixes));
        });
    }

    private void show(Offer offer, List<Fix> fixes) {
        offer.place
                .getChildren()
                .setAll(fixes.stream()
                        .map(fix -> new FixView(fix, () -> apply(fix, offer)))
                        .toList());
        offer.place.setManaged(!fixes.isEmpty());
        offer.place.setDisable(false);
        offer.current = true;
        working = false;
        resume();
    }

    private void apply(Fix fix, Offer offer) {
        if (new AdviceApplier(workbench).apply(fix.edit(), fix.duties())) {
            offer.applied.accept(fix);
        }
    }
}
