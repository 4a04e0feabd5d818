package keywright.app.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.datastax.oss.driver.api.core.CqlSession;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.Tone;
import keywright.app.ui.sentence.Sentence;
import keywright.data.dataset.Feed;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.design.edits.EntityDesign;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Project;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import keywright.network.server.KeywrightServer;
import keywright.network.server.learn.LearnedQuery;
import keywright.text.importer.EditedSchemaReader;
import keywright.workspace.Resources;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class QueryRowsTest {
    private static final String SCHEMA = """
            CREATE KEYSPACE chat WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
            CREATE TABLE chat.messages (channel_id uuid, message_id timeuuid, body text,
                PRIMARY KEY (channel_id, message_id));
            """;
    private static final Identifier CHAT = new Identifier("chat");

    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final Workspace workspace = Workspace.untitled(chat(), new Resources(InstantSource.system(), workers));
    private LiveQueries live = LiveQueries.NONE;

    private static Project chat() {
        Schema schema = EditedSchemaReader.of(Schema.EMPTY, SCHEMA, new Ids(0));
        return Project.EMPTY
                .withSchema(schema)
                .withNewEntity(Entity.named("channel")
                        .withIdentity(List.of(new Identifier("channel_id")))
                        .stating(Quantity.COUNT, 1_000))
                .withNewEntity(Entity.named("message")
                        .withIdentity(List.of(new Identifier("message_id")))
                        .stating(Quantity.PER_SECOND, 100))
                .withFeed(schema.tables().get(0).id(), Feed.of("message"))
                .withQueries(List.of(
                        new SavedQuery("Latest", "SELECT * FROM messages WHERE channel_id = ? LIMIT 10", CHAT)
                                .withRate(40.0),
                        new SavedQuery("Typo", "SELECT bdy FROM messages", CHAT)
                                .withSource(new SavedQuery.Provenance(
                                        SavedQuery.Provenance.Kind.CODE, "src/Store.java", 41))));
    }

    @BeforeEach
    void relateMessagesToChannels() {
        workspace.edit(EntityDesign.relate("message", "channel"));
    }

    @AfterEach
    void close() {
        workspace.close();
        workers.shutdown();
    }

    @Test
    void listsTheSavedQueriesAndTheWritesThatTheModelImplies() {
        assertThat(rows())
                .extracting(
                        QueryColumn.QUERY::text, QueryColumn.FROM::text, QueryColumn.RATE::text, QueryColumn.ROWS::text)
                .containsExactly(
                        tuple("Latest", "you", "40", "~10"),
                        tuple("Typo", "Store.java:41", "?", "–"),
                        tuple("Write messages", "model", "100", "–"));
        assertThat(row("Typo").verdict()).isEqualTo(Tone.ERROR);
    }

    @Test
    void theKnownSharesMakeUpTheWholeAndAWriteCountsOnEveryReplica() {
        double read = row("Latest").share().orElseThrow();
        double write = row("Write messages").share().orElseThrow();

        assertThat(read + write).isCloseTo(1, within(1e-9));
        assertThat(write / read).isGreaterThan(100.0 / 40 * 2);
        assertThat(rows().stream().sorted(QueryColumn.SHARE.order().reversed()))
                .map(QueryColumn.QUERY::text)
                .containsExactly("Write messages", "Latest", "Typo");
    }

    @Test
    void aSavedInsertTakesThePlaceAndTheRateOfTheImpliedWrite() {
        workspace.edit(QueryDesign.add(row("Write messages").query().withRates(null, null)));

        assertThat(rows()).allMatch(QueryRow::isSaved);
        assertThat(row("Write messages").rate()).hasValue(100);
    }

    @Test
    void aNameFromSourceCodeIsListedWithoutItsClass() {
        workspace.edit(QueryDesign.rename("Typo", "Store.latest"));

        assertThat(QueryColumn.QUERY.text(row("Store.latest"))).isEqualTo("latest");
    }

    @Test
    void filtersByTextFileAndFinding() {
        assertThat(QueryRows.filtered(rows(), " limit  MESSAGES", false))
                .map(QueryColumn.QUERY::text)
                .containsExactly("Latest");
        assertThat(QueryRows.filtered(rows(), "src/store", false))
                .map(QueryColumn.QUERY::text)
                .containsExactly("Typo");
        assertThat(QueryRows.filtered(rows(), "refused-statement", true))
                .map(QueryColumn.QUERY::text)
                .containsExactly("Typo");
        assertThat(QueryRows.filtered(rows(), "Latest", true)).isEmpty();
    }

    @Test
    void theSentenceEditsRateLevelAndFavouredKeys() {
        assertThat(sentence("Latest", 0))
                .hasToString(
                        "Runs [40] times [a second] at [an unknown level], for channels [in proportion to their size]");

        sentence("Latest", 0).blanks().get(1).enter("a day");
        sentence("Latest", 0).blanks().get(2).enter("LOCAL_QUORUM");
        sentence("Latest", 0).blanks().get(3).enter("all alike");
        assertThat(sentence("Latest", 0))
                .hasToString("Runs [1.67] times [an hour] at [LOCAL_QUORUM], for channels [all alike]");

        sentence("Latest", 0).blanks().get(0).enter("5k/s");
        assertThat(row("Latest").query().rate()).isEqualTo(5_000);
        assertThatThrownBy(() -> sentence("Latest", 0).blanks().get(0).enter("often"))
                .isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> sentence("Latest", 1).blanks().get(0).enter("10"))
                .hasMessageContaining("peak");
    }

    @Test
    void aCauseGivesTheRate() {
        sentence("Latest", 0).blanks().get(1).enter("for each new message");
        sentence("Latest", 0).blanks().get(0).enter("3");

        assertThat(sentence("Latest", 1)).hasToString("It does so [once], which makes 300 a second");
    }

    @Test
    void whatClientsSendJoinsItsSavedQueryOrCanBeSavedWithItsTable() {
        try (KeywrightServer server =
                        KeywrightServer.start(workspace.snapshot().sandbox(InstantSource.system(), share -> {}), 0);
                CqlSession session = CqlSession.builder()
                        .addContactPoint(server.address())
                        .withLocalDatacenter(server.datacenter())
                        .build()) {
            session.execute(
                    "select * from chat.messages where channel_id = 123e4567-e89b-12d3-a456-426614174000 limit 5");
            session.execute("CREATE TABLE chat.pins (name text PRIMARY KEY)");
            session.execute("INSERT INTO chat.pins (name) VALUES ('secret')");
            live = new LiveQueries.Matching(workspace.snapshot()).of(server.queries());

            assertThat(row("Latest").live()).map(LearnedQuery::count).hasValue(1L);
            assertThat(QueryColumn.FROM.text(row("Insert into pins"))).isEqualTo("live, 1 run");
            assertThat(ServeButton.describe(server.clients())).contains("Java");

            workspace.edit(
                    server.recording().saving(List.of(row("Insert into pins").query())));
            live = new LiveQueries.Matching(workspace.snapshot()).of(server.queries());
        }

        QueryRow saved = row("Insert into pins");
        assertThat(saved.isSaved()).isTrue();
        assertThat(saved.query().cql()).isEqualTo("INSERT INTO chat.pins (name) VALUES (?)");
        assertThat(saved.query().rate()).isNull();
        assertThat(saved.hasProblems()).isFalse();
        assertThat(live.others()).isEmpty();
    }

    private List<QueryRow> rows() {
        Snapshot snapshot = workspace.snapshot();
        return QueryRows.of(
                snapshot.project(),
                snapshot.review(share -> {}),
                snapshot.costs().all(),
                live);
    }

    private QueryRow row(String name) {
        return rows().stream()
                .filter(row -> row.query().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private Sentence sentence(String name, int index) {
        return new QuerySentences(row(name), workspace.project().model(), workspace::edit)
                .all()
                .get(index);
    }
}
