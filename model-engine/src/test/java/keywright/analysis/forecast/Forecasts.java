package keywright.analysis.forecast;

import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.UnaryOperator;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.data.model.FactKey;
import keywright.data.model.Models;
import keywright.data.model.Quantity;
import keywright.design.edits.EntityDesign;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.workspace.Resources;
import keywright.workspace.Snapshot;
import keywright.workspace.TableReport;
import keywright.workspace.Workspace;

/** Looks at a project's tables as a user would. */
final class Forecasts {
    private static final Resources RESOURCES = new Resources(InstantSource.fixed(Instant.EPOCH), Runnable::run);

    private final Snapshot snapshot;

    private Forecasts(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    static Forecasts of(Project project) {
        try (Workspace workspace = Workspace.untitled(project, RESOURCES)) {
            return new Forecasts(workspace.snapshot());
        }
    }

    static Forecasts named(String model) {
        return of(Models.named(model));
    }

    Snapshot snapshot() {
        return snapshot;
    }

    Table table(String name) {
        return snapshot.project().schema().tables().stream()
                .filter(table -> table.name().text().equals(name))
                .findFirst()
                .orElseThrow();
    }

    Forecasts after(Edit edit) {
        return new Forecasts(snapshot.after(edit));
    }

    Forecasts keyed(String table, String key) {
        return after(TrialKey.parse(key).on(table(table).id()));
    }

    Forecasts stating(Quantity quantity, String entity, String part, String amount) {
        return after(EntityDesign.state(new FactKey(quantity, entity, part), quantity.parse(amount)));
    }

    Forecasts running(String cql, UnaryOperator<SavedQuery> how) {
        Identifier keyspace = snapshot.project().schema().keyspaces().get(0).name();
        return after(new Edit(
                "Add a query",
                (project, ids) -> QueryDesign.with(project, how.apply(new SavedQuery(cql, cql, keyspace)))));
    }

    TableReport report(String table) {
        return snapshot.report(table(table));
    }

    TableForecast forecast(String table) {
        return report(table).forecast().orElseThrow();
    }

    /** Without the findings, which take longer. */
    TableForecast forecastAlone(String table) {
        return snapshot.forecaster(table(table)).flatMap(Forecaster::forecast).orElseThrow();
    }

    WriteList writes(String table) {
        return snapshot.forecaster(table(table)).orElseThrow().writes();
    }

    Optional<Finding> finding(String table, Rule rule) {
        return snapshot.review(share -> {}).findings().stream()
                .filter(finding -> finding.rule() == rule
                        && finding.subject()
                                .table()
                                .equals(Optional.of(table(table).id())))
                .findFirst();
    }
}
