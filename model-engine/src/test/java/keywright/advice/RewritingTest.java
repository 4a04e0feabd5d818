package keywright.advice;

import static org.assertj.core.api.Assertions.assertThat;

import keywright.advice.key.KeyTarget;
import keywright.advice.query.BrokenQueries;
import keywright.data.parsing.TimeSpan;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.Test;

class RewritingTest {
    private static final String HOURS = "((user, hour(at), shard(event_id, 4)), at DESC, event_id)";
    private static final String WEEKS = "((user, week(at)), at DESC, event_id)";

    @Test
    void aReadNamesTheNewPartsAndKeepsTheDayThatItsOldBucketMeant() {
        assertThat(under(HOURS, "SELECT * FROM events_by_user WHERE user = ? AND day = '2026-03-03' LIMIT 5"))
                .startsWith(
                        "SELECT * FROM events_by_user WHERE user = ? AND at_hour = ? AND event_id_shard = ? AND at >= '2026-03-03")
                .contains("AND at < '2026-03-04")
                .endsWith("LIMIT 5");
    }

    @Test
    void aBucketIsALiteralWhereTheRangeLiesInOne() {
        assertThat(under(WEEKS, "SELECT * FROM events_by_user WHERE user = ? AND day = '2026-03-03'"))
                .contains("at_week = '2026-03-02'");
    }

    @Test
    void deletingAnOldBucketDeletesNoMoreOfAWiderOne() {
        assertThat(under(WEEKS, "DELETE FROM events_by_user WHERE user = ? AND day = ?"))
                .isEqualTo("DELETE FROM events_by_user WHERE user = ? AND at_week = ? AND at >= ? AND at < ?");
    }

    @Test
    void writesInABatchAreRewrittenAndThoseOfOtherTablesAreNot() {
        assertThat(under(WEEKS, """
                BEGIN BATCH -- both copies
                  INSERT INTO events_by_user (user, day, at, event_id) VALUES ('u', ?, ?, now());
                  UPDATE events_by_user SET status = 1 WHERE user = ? AND day = ? AND at = ? AND event_id = ?;
                  INSERT INTO events_by_tenant (tenant, at) VALUES (?, ?);
                APPLY BATCH""")).isEqualTo("""
                BEGIN BATCH -- both copies
                  INSERT INTO events_by_user (user, at, event_id, at_week) VALUES ('u', ?, now(), ?);
                  UPDATE events_by_user SET status = 1 WHERE user = ? AND at = ? AND event_id = ? AND at_week = ?;
                  INSERT INTO events_by_tenant (tenant, at) VALUES (?, ?);
                APPLY BATCH""");
    }

    @Test
    void aScanIsNotNarrowedToOneBucket() {
        String scan = "SELECT * FROM events_by_user WHERE status = 500 ALLOW FILTERING";

        assertThat(under(HOURS, scan)).isEqualTo(scan);
    }

    @Test
    void aQueryThatIsMalformedIsLeftAlone() {
        assertThat(under(WEEKS, "SELEKT day")).isEqualTo("SELEKT day");
    }

    @Test
    void aKeyChangedByHandMendsTheQueriesWhoseCallersKnowEnough() {
        Project before = Designs.asking(
                Designs.named("cloud-audit"),
                "SELECT * FROM events_by_tenant WHERE tenant = ? LIMIT 10",
                "DELETE FROM events_by_tenant WHERE tenant = ? AND at = ?",
                "SELECT * FROM events_by_user WHERE user = ? AND day = ?");
        Edit drag = TrialKey.parse("((tenant, day(at)), at, event_id)")
                .on(Designs.table(before, "events_by_tenant").id());
        BrokenQueries broken;
        try (Workspace workspace = Designs.open(before)) {
            broken = BrokenQueries.between(before, workspace.snapshot().after(drag));
        }

        assertThat(broken.stranded()).containsExactly("Q2");
        assertThat(broken.mended()).singleElement().satisfies(query -> {
            assertThat(query.cql())
                    .isEqualTo("SELECT * FROM events_by_tenant WHERE tenant = ? AND at_day = ? LIMIT 10");
            assertThat(query.walks()).isEqualTo(TimeSpan.days(90));
        });
    }

    private static String under(String key, String query) {
        Project project = Designs.asking(Designs.named("cloud-audit"), query);
        try (Workspace workspace = Designs.open(project)) {
            KeyTarget site = KeyTarget.inPlace(workspace.snapshot(), Designs.table(project, "events_by_user"));
            workspace.edit(site.placing().apply(TrialKey.parse(key)));
            return workspace.project().queries().get(0).cql();
        }
    }
}
