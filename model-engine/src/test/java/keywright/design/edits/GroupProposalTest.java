package keywright.design.edits;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import keywright.data.dataset.Proposal;
import keywright.design.project.TableGroup;
import keywright.language.schema.Keyspace;
import keywright.language.schema.TableId;
import org.junit.jupiter.api.Test;

class GroupProposalTest {
    /** Each table is a name, and after a colon its partition key if that is not {@code id}. */
    private static Workshop withTables(String tables) {
        return new Workshop(
                "CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};"
                        + Stream.of(tables.split(" "))
                                .map(table -> (table + ":id").split(":", -1))
                                .map(parts -> "CREATE TABLE shop." + parts[0] + " (" + parts[1] + " int PRIMARY KEY);")
                                .collect(joining()));
    }

    private static String groupsOf(Workshop shop) {
        Map<String, List<String>> groups = new TreeMap<>();
        Keyspace keyspace = shop.project.schema().keyspaces().get(0);
        Map<TableId, TableGroup> proposed = GroupProposal.of(keyspace, shop.project);
        keyspace.tables().stream()
                .filter(table -> proposed.containsKey(table.id()))
                .forEach(
                        table -> groups.computeIfAbsent(proposed.get(table.id()).name(), name -> new ArrayList<>())
                                .add(table.name().text()));
        return groups.toString();
    }

    @Test
    void tablesWhoseNamesStartWithOneWordAreAGroup() {
        assertThat(groupsOf(withTables("users user_tokens orders_by_day orders_by_id audit")))
                .isEqualTo("{order=[orders_by_day, orders_by_id], user=[users, user_tokens]}");
    }

    @Test
    void wordsThatRunTogetherAreToldApart() {
        assertThat(groupsOf(withTables("cart cartlines warehousebins warehousedoors carrier")))
                .isEqualTo("{cart=[cart, cartlines], warehouse=[warehousebins, warehousedoors]}");
    }

    @Test
    void aPrefixOfNearlyAllNamesIsPassedOver() {
        assertThat(groupsOf(withTables("app_user app_user_keys app_post app_post_tags app_log")))
                .isEqualTo("{post=[app_post, app_post_tags], user=[app_user, app_user_keys]}");
    }

    @Test
    void aTableJoinsTheGroupThatItsNameOrItsKeyMentions() {
        assertThat(groupsOf(withTables("team team_admin billing_team invites:team_id audit")))
                .isEqualTo("{team=[team, team_admin, billing_team, invites]}");
    }

    @Test
    void theTablesOfOneEntityAreAGroup() {
        Workshop shop = withTables("inbox outbox audit");
        Proposal data = Proposal.of(shop.table("inbox"), "letter");
        shop.project = shop.project
                .withNewEntity(data.entity())
                .withFeed(shop.id("inbox"), data.feed())
                .withFeed(shop.id("outbox"), data.feed());

        assertThat(groupsOf(shop)).isEqualTo("{letter=[inbox, outbox]}");
    }
}
