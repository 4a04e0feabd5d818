package keywright.text.assist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** In each script, a bar stands for the caret. */
class CompleterTest {
    @Test
    void keyColumnsComeFirstInKeyOrder() {
        assertThat(at("SELECT * FROM orders_by_customer WHERE |")).startsWith("customer", "placed", "total");
    }

    @Test
    void columnsComeFromATableThatIsNamedAfterTheCaret() {
        assertThat(at("SELECT pl| FROM shop.orders_by_customer;")).containsExactly("placed");
    }

    @Test
    void tablesOfOtherKeyspacesHaveTheirFullNames() {
        assertThat(at("SELECT * FROM |")).startsWith("orders_by_customer", "audit.logins");
        assertThat(at("SELECT * FROM log|")).containsExactly("audit.logins");
        assertThat(at("SELECT * FROM audit.|")).containsExactly("logins");
    }

    @Test
    void useChangesTheKeyspaceForWhatFollows() {
        assertThat(at("USE audit; SELECT * FROM l|")).containsExactly("logins");
    }

    @Test
    void onlyTheKeywordsThatTheGrammarAllowsAreOffered() {
        assertThat(at("SELECT * FROM orders_by_customer |"))
                .containsExactlyInAnyOrder(
                        "WHERE", "GROUP BY", "ORDER BY", "PER PARTITION LIMIT", "LIMIT", "ALLOW FILTERING");
        assertThat(at("sel|")).containsExactly("SELECT");
        assertThat(at("CREATE TA|")).containsExactly("TABLE");
    }

    @Test
    void noColumnIsOfferedWhereAValueBelongs() {
        assertThat(at("SELECT * FROM orders_by_customer WHERE placed > to|"))
                .contains("to_timestamp")
                .doesNotContain("total");
    }

    @Test
    void aDefinitionIsOfferedTypesThenItsOwnColumnsThenOptions() {
        assertThat(at("CREATE TABLE t (id |"))
                .contains("uuid", "map", "address")
                .doesNotContain("MAP");
        assertThat(at("CREATE TABLE t (id int, at date, PRIMARY KEY (|")).containsExactly("id", "at");
        assertThat(at("CREATE TABLE t (id int PRIMARY KEY) WITH gc|")).containsExactly("gc_grace_seconds");
        assertThat(at("ALTER KEYSPACE shop WITH r|")).containsExactly("replication");
    }

    @Test
    void namesThatNeedQuotesGetThem() {
        assertThat(at("UPDATE orders_by_customer SET no|")).containsExactly("\"Note\"");
        assertThat(at("SELECT * FROM audit.logins WHERE \"城|")).containsExactly("\"城市\"");
    }

    @Test
    void indexesAndFieldsAreCompleted() {
        assertThat(at("DROP INDEX b|")).containsExactly("by_total");
        assertThat(at("SELECT ship_to.| FROM orders_by_customer")).containsExactly("street", "city");
    }

    @Test
    void nothingIsOfferedInAStringOrAComment() {
        assertThat(at("SELECT * FROM orders_by_customer WHERE customer = 'a|")).isEmpty();
        assertThat(at("-- sel|")).isEmpty();
    }

    @Test
    void aSuggestionReplacesTheWholeWordAtTheCaret() {
        String script = "SELECT cusXX FROM orders_by_customer";
        Completions found = new Completer(Shop.SCOPE).complete(script, "SELECT cus".length());

        assertThat(found.taking(found.suggestions().get(0)).applyTo(script))
                .isEqualTo("SELECT customer FROM orders_by_customer");
    }

    @Test
    void everyPlaceInAMangledScriptHasAnAnswer() {
        String script = "USE ; . SELECT ((a[ FROM \"x WHERE\n; WITH x.y. CREATE TABLE t (a map<, 'b";
        for (int offset = 0; offset <= script.length(); offset++) {
            Completions found = new Completer(Shop.SCOPE).complete(script, offset);
            assertThat(found.start()).isLessThanOrEqualTo(offset);
        }
    }

    private static List<String> at(String marked) {
        return new Completer(Shop.SCOPE)
                .complete(marked.replace("|", ""), marked.indexOf('|')).suggestions().stream()
                        .map(Suggestion::text)
                        .toList();
    }
}
