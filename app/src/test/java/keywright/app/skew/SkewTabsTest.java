package keywright.app.skew;

import static org.assertj.core.api.Assertions.assertThat;

import keywright.app.ui.Item;
import keywright.app.window.WindowTest;
import keywright.design.examples.Example;
import keywright.design.trial.TrialKey;
import keywright.language.cql.Cql;
import keywright.language.schema.TableId;
import org.junit.jupiter.api.Test;

class SkewTabsTest extends WindowTest {
    private static final String EMPTY_TABLE = """
            CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE k.t (p text, c int, v text, PRIMARY KEY (p, c));
            """;

    @Test
    void afterAKeyChangeItShowsBeforeAndAfter() {
        open(Example.CLOUD_AUDIT.project());
        TableId table = selectFirstTable();
        awaitText("#skew", "the busiest tenant");

        interact(
                () -> workbench().edit(TrialKey.parse("((tenant, service), at)").on(table)));

        awaitText("#skew", "the busiest tenant, service");
        assertThat(textIn("#skew")).contains("was 5,000", "the key before, (tenant, at)");
    }

    @Test
    void heatAndGrowthSayWhereTheirFiguresCameFrom() {
        open(Example.CLOUD_AUDIT.project());
        selectFirstTable();

        clickOn("Heat");
        awaitText("#heat", "Token ring");
        clickOn("Growth");

        awaitText("#growth", "Growth of a partition");
        assertThat(textIn("#growth")).contains("projected", "100 MB limit").doesNotContain("measured");
    }

    @Test
    void itFollowsWritesAndAClickOnAPartitionShowsItsTombstones() {
        open(EMPTY_TABLE);
        selectFirstTable();
        awaitText("#skew", "This table has no rows");

        Cql.parse("INSERT INTO k.t (p, c, v) VALUES ('only', 1, null); DELETE FROM k.t WHERE p = 'only' AND c = 2")
                .forEach(workbench().workspace().newConsole(folder)::execute);
        workbench().workspace().commit();
        awaitText("#skew", "only");
        clickOn("#skew .chart-partition");

        awaitText(".partition-rows", "row tombstone");
        assertThat(textIn(".partition-rows")).contains("(1 tombstone)");
    }

    private TableId selectFirstTable() {
        TableId table = project().schema().tables().get(0).id();
        interact(() -> workbench().select(new Item.OfTable(table)));
        return table;
    }
}
