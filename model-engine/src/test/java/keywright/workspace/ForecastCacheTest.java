package keywright.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.InstantSource;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.design.examples.Example;
import keywright.design.project.Edit;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Table;
import keywright.text.importer.Importer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ForecastCacheTest {
    private final Workspace workspace =
            Workspace.untitled(Example.CLOUD_AUDIT.project(), new Resources(InstantSource.system(), Runnable::run));
    private final Table byTenant = workspace.project().schema().tables().get(0);
    private final Table byUser = workspace.project().schema().tables().get(1);

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void aTableIsNotJudgedAgainWhenAnotherGetsANewKey() {
        Finding worst = workspace.snapshot().report(byTenant).findings().get(0);

        workspace.edit(TrialKey.parse("((user, day), event_id)").on(byUser.id()));

        assertThat(workspace.snapshot().report(byTenant).findings().get(0)).isSameAs(worst);
    }

    @Test
    void aTableIsJudgedAgainWhenItGetsAView() {
        assertThat(workspace.snapshot().report(byTenant).findings())
                .extracting(Finding::rule)
                .doesNotContain(Rule.COSTLY_FEATURE);
        String view = """
                CREATE MATERIALIZED VIEW audit.by_time AS SELECT * FROM audit.events_by_tenant
                WHERE at IS NOT NULL AND tenant IS NOT NULL PRIMARY KEY (at, tenant);
                """;

        workspace.edit(new Edit(
                "Add a view",
                (project, ids) -> project.withSchema(
                        Importer.ofText("view", view, project.schema(), ids).schema())));

        assertThat(workspace.snapshot().report(byTenant).findings())
                .extracting(Finding::rule)
                .contains(Rule.COSTLY_FEATURE);
    }
}
