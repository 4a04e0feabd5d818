package keywright.network.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datastax.oss.driver.api.core.ConsistencyLevel;
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.BatchStatement;
import com.datastax.oss.driver.api.core.cql.BatchType;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.servererrors.InvalidQueryException;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.network.server.learn.Recording;
import keywright.text.importer.ImportedSchema;
import keywright.text.importer.Importer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LearningTest {
    @AutoClose
    private final KeywrightServer server = KeywrightServer.start();

    @AutoClose
    private final CqlSession session = Drivers.connect(server);

    @BeforeEach
    void createTable() {
        session.execute(Drivers.KEYSPACE);
        session.execute("USE k");
        session.execute("CREATE TYPE place (city text)");
        session.execute("CREATE TABLE t (p text, c int, v text, home frozen<place>, PRIMARY KEY (p, c))");
    }

    private ImportedSchema recordedAndReadBack() {
        ImportedSchema read = Importer.ofText("record.cql", server.recording().toCql(), Schema.EMPTY, new Ids(0));
        assertThat(read.notes()).isEmpty();
        return read;
    }

    @Test
    void plainAndPreparedRunsOfAQueryAreCountedTogetherWithTheirLevelsAndCosts() {
        for (int c = 0; c < 5; c++) {
            session.execute("INSERT INTO t (p, c) VALUES ('ada', " + c + ")");
        }
        session.execute(SimpleStatement.newInstance("SELECT c FROM t WHERE p = 'ada'")
                        .setPageSize(2))
                .all();
        session.execute(session.prepare("select c from k.t where p=?")
                .bind("ada")
                .setConsistencyLevel(ConsistencyLevel.QUORUM));

        assertThat(server.queries())
                .map(query -> query.count() + " " + query.levels() + " " + query.cql())
                .containsExactly(
                        "5 [LOCAL_ONE] INSERT INTO k.t (p, c) VALUES (?, ?)",
                        "2 [LOCAL_ONE, QUORUM] SELECT c FROM k.t WHERE p = ?");
        assertThat(server.queries().get(1).cost().orElseThrow().returned()).isEqualTo(10);
        assertThat(server.queries().get(1).rate()).isPositive();
        assertThat(server.clients())
                .isNotEmpty()
                .allMatch(client -> client.driver().contains("Java") && client.protocolVersion() == 5);
    }

    @Test
    void aFindingWarnsItsClientOnceAndIsSummedUp() {
        String query = "SELECT * FROM t WHERE v = '%s' ALLOW FILTERING";

        assertThat(session.execute(query.formatted("a")).getExecutionInfo().getWarnings())
                .anyMatch(warning -> warning.contains("[allow-filtering]"));
        assertThat(session.execute(query.formatted("b")).getExecutionInfo().getWarnings())
                .isEmpty();
        assertThat(server.recording().findings())
                .filteredOn(found -> found.finding().rule() == Rule.ALLOW_FILTERING)
                .map(Recording.Found::subject)
                .containsExactly("SELECT * FROM k.t WHERE v = ? ALLOW FILTERING");
    }

    @Test
    void aQueryThatIsRefusedIsAFindingUnlessItsTableIsNotThere() {
        assertThatThrownBy(() -> session.prepare("SELECT * FROM t WHERE v = ?"))
                .isInstanceOf(InvalidQueryException.class);
        assertThatThrownBy(() -> session.execute("SELECT * FROM missing")).isInstanceOf(InvalidQueryException.class);

        assertThat(server.queries()).singleElement().satisfies(query -> {
            assertThat(query.failures()).isOne();
            assertThat(query.findings()).map(Finding::rule).containsExactly(Rule.REFUSED_STATEMENT);
        });
    }

    @Test
    void aQueryThatRanIsNotCalledRefusedForTheMarkersThatReplaceItsValues() {
        session.execute("SELECT c * 100 FROM t WHERE p = 'a'");
        session.execute("SELECT toJson(1) FROM t WHERE p = 'a'");

        assertThat(server.recording().findings())
                .noneMatch(found -> found.finding().rule() == Rule.REFUSED_STATEMENT);
        assertThat(recordedAndReadBack().queries())
                .map(ImportedSchema.Query::text)
                .containsExactly("SELECT c * (int)? FROM k.t WHERE p = ?");
    }

    @Test
    void theRecordHoldsNoValueAndKeepsTheTablesThatTestsDropped() {
        session.execute("INSERT INTO t (p, c, home) VALUES ('secret', 86420, {city: 'secret'}) -- secret");
        session.execute(BatchStatement.newInstance(
                BatchType.UNLOGGED, SimpleStatement.newInstance("DELETE FROM t WHERE p IN ('secret', ?)", "secret")));
        session.execute("DROP TABLE t");
        session.execute("DROP TYPE place");

        assertThat(server.recording().toCql()).doesNotContain("secret", "86420");
        assertThat(recordedAndReadBack().queries()).hasSize(2);

        session.execute("DROP KEYSPACE k");
        assertThat(recordedAndReadBack().schema().tables())
                .map(Table::qualifiedName)
                .containsExactly("k.t");
    }

    @Test
    void aQueryOfAnEarlierTableOfTheSameNameRaisesNoFalseAlarm() {
        session.execute("SELECT v FROM t WHERE p = 'a' AND c = 1");
        session.execute("DROP TABLE t");
        session.execute("CREATE TABLE t (id int PRIMARY KEY)");
        session.execute("SELECT * FROM t WHERE id = 1");

        assertThat(recordedAndReadBack().queries())
                .map(ImportedSchema.Query::text)
                .containsExactly("SELECT * FROM k.t WHERE id = ?");
        assertThat(server.recording().findings())
                .noneMatch(found -> found.finding().rule() == Rule.REFUSED_STATEMENT);
    }
}
