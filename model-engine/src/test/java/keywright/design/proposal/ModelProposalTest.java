package keywright.design.proposal;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.data.dataset.Feed;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.edits.ColumnDesign;
import keywright.design.edits.ColumnSlot;
import keywright.design.edits.EntityDesign;
import keywright.design.edits.KeyZone;
import keywright.design.edits.KeyspaceDesign;
import keywright.design.edits.SelectedParts;
import keywright.design.edits.TableDesign;
import keywright.design.edits.TableTemplate;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.language.cql.Cql;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.text.importer.Importer;
import keywright.workspace.ApplicationImport;
import keywright.workspace.Console;
import keywright.workspace.Resources;
import keywright.workspace.Snapshot;
import keywright.workspace.TableReport;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelProposalTest {
    private static final String LIBRARY = """
            CREATE TABLE users (id uuid PRIMARY KEY, email text, joined_at timestamp);
            CREATE TABLE user_logins (email text PRIMARY KEY, user_id uuid, secret text);
            CREATE TABLE books (book_id uuid PRIMARY KEY, author_id uuid, title text, genres set<text>);
            CREATE TABLE books_by_author (author_id uuid, title text, book_id uuid, PRIMARY KEY (author_id, title, book_id));
            CREATE TABLE books_by_genre (genre text, book_id uuid, PRIMARY KEY (genre, book_id));
            CREATE TABLE book_totals (book_id uuid PRIMARY KEY, loans counter);
            CREATE TABLE books_by_reader (user_id uuid, book_id uuid, PRIMARY KEY (user_id, book_id));
            CREATE TABLE readers_by_book (book_id uuid, user_id uuid, PRIMARY KEY (book_id, user_id));
            CREATE TABLE reviews_by_book (book_id uuid, review_id timeuuid, user_id uuid, PRIMARY KEY (book_id, review_id));
            CREATE TABLE latest_reviews (yyyymm text, review_id timeuuid, book_id uuid, PRIMARY KEY (yyyymm, review_id));
            """;
    private static final String READINGS =
            "CREATE TABLE readings (sensor_id uuid, at timestamp, value double, PRIMARY KEY (sensor_id, at));";

    private final Workspace workspace =
            Workspace.untitled(Project.EMPTY, new Resources(InstantSource.fixed(Instant.EPOCH), Runnable::run));

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void groupsTablesIntoEntitiesAndFindsTheirParents() {
        read(LIBRARY);

        assertThat(outline())
                .containsExactlyInAnyOrder(
                        "user(id) at joined_at: users, user_logins {user_id=id}",
                        "book(book_id) of user as author_id: books, books_by_author, books_by_genre for each of genres, book_totals",
                        "reader(book_id, user_id) of book, user as user_id: books_by_reader, readers_by_book",
                        "review(review_id) at review_id coming of book, user as user_id: reviews_by_book, latest_reviews {yyyymm=month(review_id)}");
        assertThat(workspace.project().entities()).allMatch(ModelProposal::isOnlyGuessed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            readings (sensor text, day date, at timestamp, PRIMARY KEY ((sensor, day), at)) | reading(sensor, at) at at coming of sensor: readings {day=day(at)}; sensor(sensor)
            hits (page text, hour timestamp, n counter, PRIMARY KEY (page, hour))           | hit() at written_at coming: hits {hour=hour(written_at)}
            films (title text, year int, plot text, PRIMARY KEY ((title, year)))            | film(title, year): films
            people (born date, id text, PRIMARY KEY (born, id))                             | people(born, id): people
            lines (order_id text, line_no int, PRIMARY KEY (order_id, line_no))             | line(order_id, line_no) coming of order: lines; order(order_id) coming
            keys (tenant_id int, device_id int, k text, PRIMARY KEY ((tenant_id, device_id), k)) | key(tenant_id, device_id, k) of tenant, device: keys; tenant(tenant_id); device(device_id) of tenant
            """)
    void readsOneTable(String table, String expected) {
        read("CREATE TABLE " + table + ";");

        assertThat(String.join("; ", outline())).isEqualTo(expected);
    }

    @Test
    void neitherAThingsHistoryNorAnotherSeriesOfTheSameMomentsIsThatThing() {
        read("""
                CREATE TABLE gates (gate text PRIMARY KEY);
                CREATE TABLE gate_index (gate text, day date, at timestamp, PRIMARY KEY ((gate, day), at));
                CREATE TABLE rains (day date, at timestamp, PRIMARY KEY (day, at));
                CREATE TABLE winds (day date, at timestamp, PRIMARY KEY (day, at));
                """);

        assertThat(workspace.project().feeds().values())
                .extracting(Feed::entity)
                .doesNotHaveDuplicates();
    }

    @Test
    void everyTableGetsAForecastAndNoGuessChangesAFinding() {
        read(LIBRARY + READINGS + "CREATE TABLE events (day date, id timeuuid, PRIMARY KEY (day, id));");
        Snapshot proposed = workspace.snapshot();
        Snapshot bare = proposed.after(new Edit("Forget", (project, ids) -> project.withEntities(List.of())));

        for (Table table : proposed.project().schema().tables()) {
            assertThat(proposed.report(table).forecast()).isPresent();
            assertThat(verdicts(proposed, table)).isEqualTo(verdicts(bare, table));
        }
        assertThat(proposed.report(table("readings")).findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.rule()).isEqualTo(Rule.UNBOUNDED_PARTITION));
    }

    @Test
    void threeAnswersGiveAForecastWithoutAssumptions() {
        read(READINGS);
        Map<Quantity, Double> answers =
                Map.of(Quantity.PER_SECOND, 1_000.0, Quantity.COUNT, 500.0, Quantity.LARGEST_SHARE, 0.01);
        for (int asked = 0; asked < answers.size(); asked++) {
            FactKey key = workspace.snapshot().questions().stream()
                    .map(open -> open.question().key())
                    .findFirst()
                    .orElse(new FactKey(Quantity.COUNT, "sensor", ""));
            workspace.edit(EntityDesign.state(key, Fact.stated(requireNonNull(answers.get(key.quantity())))));
        }

        TableReport report = workspace.snapshot().report(table("readings"));
        assertThat(report.forecast().orElseThrow().largest().rows().value())
                .isCloseTo(315_360_000, withinPercentage(1));
        assertThat(report.findings())
                .anyMatch(finding -> finding.rule() == Rule.LARGE_PARTITION && finding.severity() == Severity.ERROR);
    }

    @Test
    void oneAnswerDoesNotMakeACountedEntityGrow() {
        read("CREATE TABLE settings (user_id uuid, name text, value text, PRIMARY KEY (user_id, name));");
        workspace.edit(EntityDesign.state(new FactKey(Quantity.COUNT, "user", ""), Fact.stated(1000)));

        assertThat(workspace.snapshot().report(table("settings")).findings()).allMatch(Finding::isNote);
    }

    @Test
    void followsATableThatIsBuiltOnTheCanvas() {
        Identifier keyspace = new Identifier("app");
        workspace.edit(KeyspaceDesign.ensuring(keyspace, TableDesign.add(keyspace, TableTemplate.EMPTY)));
        TableId id = table("new_table").id();
        assertThat(outline()).isEmpty();

        workspace.edit(ColumnDesign.add(id, NativeType.TEXT, ColumnSlot.endOf(KeyZone.PARTITION_KEY)));
        workspace.edit(ColumnDesign.add(id, NativeType.TIMESTAMP, ColumnSlot.endOf(KeyZone.CLUSTERING)));
        workspace.edit(TableDesign.rename(id, new Identifier("visits")));
        assertThat(outline()).containsExactly("visit(name, at) at at coming: visits");

        workspace.edit(new SelectedParts(List.of(new CanvasElement.OfTable(id)), List.of()).removal());
        assertThat(outline()).isEmpty();
    }

    @Test
    void followsAScriptOfDdlOnceItIsCommittedWithoutAStepOfItsOwn() {
        Console console = workspace.newConsole(Path.of(""));
        Cql.parse("CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; USE k;"
                        + READINGS)
                .forEach(console::execute);
        workspace.commit();
        assertThat(outline())
                .containsExactly("reading(sensor_id, at) at at coming of sensor: readings", "sensor(sensor_id)");

        workspace.undo();
        workspace.commit();
        assertThat(workspace.project().schema().tables()).isEmpty();
        assertThat(outline()).isEmpty();
    }

    @Test
    void proposingAgainKeepsWhatTheUserStated() {
        read(LIBRARY);
        workspace.edit(EntityDesign.rename("user", "member"));
        workspace.edit(EntityDesign.state(new FactKey(Quantity.PER_SECOND, "review", ""), Fact.stated(7)));
        Feed half = Feed.of("reader").withShare(0.5);
        workspace.edit(TableDesign.setFeed(table("readers_by_book").id(), half));
        List<Entity> stated = workspace.project().entities();

        read("CREATE TABLE reviews_by_user (user_id uuid, review_id timeuuid, PRIMARY KEY (user_id, review_id));"
                + READINGS);

        Project project = workspace.project();
        assertThat(project.entities()).containsAll(stated).hasSize(stated.size() + 2);
        assertThat(project.feed(table("readers_by_book").id())).contains(half);
        assertThat(project.feed(table("reviews_by_user").id())).contains(Feed.of("review"));
    }

    @Test
    void isSavedAndReadBackAsItIs(@TempDir Path folder) {
        read(LIBRARY + READINGS);
        Path file = folder.resolve("library.keywright.json");
        ProjectFile.write(file, workspace.project());

        Project saved = ProjectFile.read(file).project();
        assertThat(saved.model()).isEqualTo(workspace.project().model());
        assertThat(saved.feeds()).isEqualTo(workspace.project().feeds());
    }

    private static List<String> verdicts(Snapshot snapshot, Table table) {
        return snapshot.report(table).findings().stream()
                .map(finding -> finding.severity() + " " + finding.message())
                .toList();
    }

    private void read(String script) {
        workspace.edit(new Edit(
                "Import",
                (project, ids) -> ApplicationImport.withTablesOf(
                        Importer.ofText("schema.cql", script, project.schema(), ids), project)));
    }

    private List<String> outline() {
        return ModelOutline.of(workspace.project());
    }

    private Table table(String name) {
        return workspace
                .project()
                .schema()
                .keyspaces()
                .get(0)
                .table(new Identifier(name))
                .orElseThrow();
    }
}
