package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Waiver;
import keywright.data.model.Consistency;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.language.schema.Table;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ImportCommandTest extends CommandTest {
    private static final String CODE = """
            from cassandra.query import SimpleStatement
            def by_id(id):
                return SimpleStatement("SELECT name FROM cows WHERE id = %s", consistency_level=ConsistencyLevel.QUORUM)
            def by_name(name):
                return run("SELECT id FROM cows WHERE name = %s ALLOW FILTERING")
            def by_any(condition):
                return run("SELECT id FROM cows WHERE " + condition)
            def sell(id):
                return run("DELETE FROM barns WHERE id = 1")
            """;

    private Path repository;
    private Path project;

    @BeforeEach
    void writeRepository() throws IOException {
        repository = Files.createDirectory(folder.resolve("farm"));
        project = folder.resolve("farm.keywright.json");
        write(
                "farm/V1__start.cql",
                "CREATE TABLE cows (id int PRIMARY KEY, name text); CREATE TABLE barns (id int PRIMARY KEY);");
        write("farm/store.py", CODE);
    }

    private Project imported() {
        keywright("import", repository, "--output", project).output();
        return ProjectFile.read(project).project();
    }

    @Test
    void checkCountsTheStatementsAndPlacesFindingsInTheSource() throws IOException {
        JsonNode report = keywright("check", repository, "--format", "json").json();
        JsonNode place = keywright("check", repository, "--format", "sarif")
                .json()
                .at("/runs/0/results/0/locations/0/physicalLocation");

        assertThat(report.get("statements").asInt()).isEqualTo(3);
        assertThat(report.get("unread").findValuesAsText("line")).containsExactly("7");
        assertThat(report.get("findings").findValuesAsText("rule")).containsExactly("allow-filtering");
        assertThat(place.at("/artifactLocation/uri").asText()).endsWith("farm/store.py");
        assertThat(place.at("/region/startLine").asInt()).isEqualTo(5);
    }

    @Test
    void aCommentWaivesAFindingInTheSourceAndInTheProject() throws IOException {
        write(
                "farm/store.py",
                CODE.replace(
                        "def by_name(name):\n",
                        "def by_name(name):\n    # keywright: waive allow-filtering: ten cows\n"));

        assertThat(keywright("check", repository, "--fail-on", "warning").output())
                .contains("0 warnings");
        assertThat(imported().waivers()).extracting(Waiver::reason).containsExactly("ten cows");
        assertThat(imported().waivers()).hasSize(1);
        assertThat(keywright("check", project, "--fail-on", "warning").output()).contains("0 warnings");
    }

    @Test
    void importGivesTablesQueriesAndAModel() {
        Project farm = imported();

        assertThat(farm.schema().tables())
                .hasSize(2)
                .allMatch(table -> farm.entityOf(table.id()).isPresent());
        assertThat(farm.queries())
                .extracting(SavedQuery::name)
                .containsExactly("store.by_id", "store.by_name", "store.sell");
        assertThat(farm.queries().get(0).consistency()).isEqualTo(Consistency.QUORUM);
        assertThat(farm.queries().get(0).source())
                .isEqualTo(new SavedQuery.Provenance(SavedQuery.Provenance.Kind.CODE, "store.py", 3));
    }

    @Test
    void readingAgainUpdatesWhatWasReadAndKeepsWhatTheUserSaid() throws IOException {
        Project first = imported();
        Table cows = first.schema().tables().get(0);
        FactKey herd = FactKey.of(first.entityOf(cows.id()).orElseThrow(), Quantity.COUNT);
        SavedQuery own = new SavedQuery("Mine", "SELECT * FROM app.cows LIMIT 1", null);
        ProjectFile.write(
                project,
                first.withModel(first.model().with(herd, Fact.stated(500)))
                        .withQueries(Stream.concat(
                                        first.queries().stream().map(query -> query.withRate(7.0)), Stream.of(own))
                                .toList())
                        .withWaivers(List.of(new Waiver("allow-filtering", null, "store.by_name", "Few cows", null))));
        keywright("run", "--project", project, write("mine.cql", "CREATE TABLE app.sheds (id int PRIMARY KEY);"))
                .output();
        write("farm/V2__age.cql", "ALTER TABLE cows ADD age int; DROP TABLE barns;");
        write(
                "farm/store.py",
                "\n" + CODE.substring(0, CODE.indexOf("def sell")).replace("SELECT name", "SELECT name, age"));

        Project second = imported();

        assertThat(second.schema().tables()).extracting(Table::qualifiedName).containsExactly("app.cows", "app.sheds");
        assertThat(second.schema().table(cows.id()).orElseThrow().columns())
                .hasSize(3)
                .containsAll(cows.columns());
        assertThat(second.model().fact(herd)).contains(Fact.stated(500));
        assertThat(second.queries())
                .extracting(SavedQuery::name)
                .containsExactly("store.by_id", "store.by_name", "Mine");
        assertThat(second.queries().get(0).cql()).contains("name, age");
        assertThat(second.queries().get(0).rate()).isEqualTo(7.0);
        assertThat(second.queries().get(0).source().line()).isEqualTo(4);
        assertThat(second.waivers()).extracting(Waiver::reason).containsExactly("Few cows");
    }

    @Test
    void readingTheSameFilesAgainChangesNothing() throws IOException {
        imported();
        String before = Files.readString(project);
        imported();

        assertThat(project).hasContent(before);
    }

    @Test
    void aProjectIsCheckedWithItsRepositoryAsOne() throws IOException {
        imported();
        write("farm/store.py", "\n" + CODE);

        JsonNode report =
                keywright("check", project, repository, "--format", "json").json();

        assertThat(report.get("statements").asInt()).isEqualTo(3);
        assertThat(report.get("findings")).hasSize(1);
        assertThat(report.at("/findings/0/file").asText())
                .isEqualTo(repository.resolve("store.py").toString());
        assertThat(report.at("/findings/0/line").asInt()).isEqualTo(6);
    }

    @Test
    void aTtlThatATemplateFillsInStaysATtl() throws IOException {
        write("farm/V2__weighings.cql", """
                CREATE TABLE weighings (cow int, at timestamp, PRIMARY KEY (cow, at))
                WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'HOURS'}
                AND default_time_to_live = ${keep} AND gc_grace_seconds = 10800;""");
        imported();

        assertThat(keywright("check", project).output()).doesNotContain("twcs-windows", "unbounded-partition");
    }

    @Test
    void withoutDataOnlyKeysThatSuggestHarmAreWarnings() throws IOException {
        Path schema = write("keys.cql", """
                CREATE TABLE videos_by_user (userid uuid, at timestamp, PRIMARY KEY (userid, at));
                CREATE TABLE events_by_user (userid uuid, at timestamp, PRIMARY KEY (userid, at));
                CREATE TABLE schema_updates (month int, at timestamp, PRIMARY KEY (month, at));
                CREATE TABLE updates (month int, at timestamp, PRIMARY KEY (month, at));""");

        JsonNode findings =
                keywright("check", schema, "--format", "json").json().get("findings");

        assertThat(findings)
                .filteredOn(finding -> finding.get("severity").asText().equals("warning"))
                .extracting(finding -> finding.get("table").asText())
                .containsExactly("app.events_by_user", "app.updates");
    }

    @Test
    void adviseTakesARepository() {
        assertThat(keywright("advise", repository).output()).contains("cows_by_name");
    }

    @Test
    void withoutATableNothingIsWritten() {
        Result result = keywright("import", repository.resolve("store.py"), "--output", project);

        assertThat(result.status()).isEqualTo(ExitStatus.UNUSABLE);
        assertThat(result.err()).contains("No table was found");
        assertThat(project).doesNotExist();
    }
}
