package keywright.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.partition.TableAnalysis;
import keywright.design.examples.Example;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.engine.execute.Outcome;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.schema.Table;
import keywright.storage.StorageException;
import keywright.storage.project.ProjectPaths;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
    private static final String SCHEMA = """
            CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE k.t (p int, c int, v text, PRIMARY KEY (p, c));
            """;
    private static final String TWO_ROWS = """
            INSERT INTO k.t (p, c, v) VALUES (1, 1, 'a');
            INSERT INTO k.t (p, c, v) VALUES (1, 2, 'b');
            """;

    @TempDir
    Path folder;

    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final Resources resources =
            new Resources(InstantSource.fixed(Instant.parse("2026-06-01T00:00:00Z")), workers);
    private final List<Workspace> opened = new ArrayList<>();

    @AfterEach
    void closeAll() {
        opened.forEach(Workspace::close);
        workers.shutdownNow();
    }

    @Test
    void ddlIsAnEditAndUndoingADropBringsTheRowsBack() {
        Workspace workspace = untitled(SCHEMA + TWO_ROWS + "DROP TABLE k.t;");

        workspace.undo();

        assertThat(run(workspace, "SELECT v FROM k.t")).containsExactly("a", "b");
    }

    @Test
    void aTableMadeAfterAnUndoDoesNotInheritRows() {
        Workspace workspace = untitled(SCHEMA + TWO_ROWS);

        workspace.undo();

        assertThat(run(workspace, "CREATE TABLE k.t (p int, c int, v text, PRIMARY KEY (p, c)); SELECT v FROM k.t"))
                .isEmpty();
    }

    @Test
    void rowsTypedBeforeTheFirstSaveAreSavedWithTheProject() {
        Workspace workspace = untitled(SCHEMA + TWO_ROWS);

        workspace.saveAs(folder.resolve("model"));

        assertThat(workspace.isModified()).isFalse();
        assertThat(run(afterCrash(), "SELECT v FROM k.t")).containsExactly("a", "b");
    }

    @Test
    void rowsOfATableThatWasNeverSavedAreRecoveredAfterACrash() {
        Workspace workspace = untitled("");
        workspace.saveAs(file());
        run(workspace, SCHEMA + TWO_ROWS);

        Workspace survivor = afterCrash();

        assertThat(survivor.recover()).containsInstanceOf(Recovered.InPlace.class);
        assertThat(run(survivor, "SELECT v FROM k.t")).containsExactly("a", "b");
    }

    @Test
    void editsToAFileThatHasSinceChangedAreRecoveredApartFromIt() throws IOException {
        Workspace crashed = untitled(SCHEMA);
        crashed.saveAs(file());
        run(crashed, "CREATE TABLE k.mine (p int PRIMARY KEY); INSERT INTO k.mine (p) VALUES (7);");
        Files.writeString(file(), Files.readString(file()).replace("\"t\"", "\"theirs\""));

        Workspace survivor = afterCrash();
        Recovered.Apart apart = (Recovered.Apart) survivor.recover().orElseThrow();

        assertThat(table(survivor).name().text()).isEqualTo("theirs");
        assertThat(survivor.isModified()).isFalse();
        assertThat(run(open(apart.file()), "SELECT p FROM k.mine")).containsExactly("7");
        assertThat(survivor.recover()).isEmpty();
    }

    @Test
    void unsavedEditsOfFormatOneNameNoFileAndSoAreRecoveredApart() throws IOException {
        Files.writeString(file(), "{\"formatVersion\": 1}");
        Files.writeString(
                new ProjectPaths(file()).unsaved(), "{\"formatVersion\": 1, \"keyspaces\": [{\"name\": \"k\"}]}");

        assertThat(open(file()).recover()).containsInstanceOf(Recovered.Apart.class);
    }

    @Test
    void aSecondWindowLeavesTheUnsavedEditsOfTheFirstAlone() {
        Workspace first = untitled("");
        first.saveAs(file());
        run(first, SCHEMA);
        Workspace second = open(file());

        assertThatThrownBy(second::recover).hasMessageContaining("open in another Keywright window");
        assertThatThrownBy(() -> untitled("").saveAs(file())).hasMessageContaining("open in another");
        close(second);

        assertThat(afterCrash().recover()).containsInstanceOf(Recovered.InPlace.class);
    }

    @Test
    void aCommandMayChangeAProjectThatAWindowShowsAndTheWindowDoesNotSaveOverIt() {
        Workspace window = untitled("");
        window.saveAs(file());
        try (Workspace command = Workspace.openForCommand(file(), resources)) {
            command.newConsole(folder).run(folder.resolve("schema.cql"), SCHEMA, (file, statement, outcome) -> true);
            command.save();
        }

        assertThatThrownBy(window::save).hasMessageContaining("has changed since it was opened");
        assertThat(file()).content().contains("partitionKey");
    }

    @Test
    void closingWithoutSavingLeavesNothingToRecoverAndKeepsTheRowsOfADroppedTable() {
        Workspace workspace = untitled(SCHEMA + TWO_ROWS);
        workspace.saveAs(file());
        run(workspace, "DROP TABLE k.t");

        close(workspace);
        Workspace reopened = open(file());

        assertThat(reopened.recover()).isEmpty();
        assertThat(run(reopened, "SELECT v FROM k.t")).containsExactly("a", "b");
    }

    @Test
    void aTableThatOneVersionOfTheFileLacksKeepsItsRows() throws IOException {
        Workspace workspace = untitled(SCHEMA + TWO_ROWS);
        workspace.saveAs(file());
        close(workspace);
        String withTable = Files.readString(file());

        Files.writeString(file(), "{\"formatVersion\": 1}");
        Workspace otherBranch = open(file());
        run(otherBranch, SCHEMA + "INSERT INTO k.t (p, c, v) VALUES (1, 1, 'other');");
        otherBranch.save();
        close(otherBranch);
        Files.writeString(file(), withTable);

        assertThat(run(open(file()), "SELECT v FROM k.t")).containsExactly("a", "b");
    }

    @Test
    void aFileWrittenByHandGetsItsIdsBeforeRowsDependOnThem() throws IOException {
        Files.writeString(file(), """
                {"formatVersion": 1, "keyspaces": [{"name": "k", "tables": [{"name": "t", "partitionKey": ["p"], "clustering": ["c"],
                 "columns": [{"name": "p", "type": "int"}, {"name": "c", "type": "int"}, {"name": "v", "type": "text"}]}]}]}
                """);

        run(open(file()), TWO_ROWS);

        assertThat(run(afterCrash(), "SELECT v FROM k.t")).containsExactly("a", "b");
    }

    @Test
    void aSaveThatFailsLosesNothing() {
        Workspace workspace = untitled(SCHEMA + TWO_ROWS);

        assertThatThrownBy(() -> workspace.saveAs(
                        Files.writeString(folder.resolve("a file"), "").resolve("model")))
                .isInstanceOf(StorageException.class);

        assertThat(workspace.isModified()).isTrue();
        assertThat(run(workspace, "SELECT v FROM k.t")).containsExactly("a", "b");
    }

    @Test
    void queriesAndAnalysisSeeTheSameRowsOfFileAndWrites() throws IOException {
        Workspace workspace = withFile("Region,Id,Note\neast,1,a\neast,2,b\neast,2,c\nwest,1,d\n", "(region, id)");

        List<String> notes = run(workspace, """
                DELETE FROM data.sales WHERE region = 'west';
                INSERT INTO data.sales (region, id, note) VALUES ('east', 3, 'e');
                SELECT note FROM data.sales""");

        assertThat(notes).containsExactly("a", "c", "e");
        assertThat(analysis(workspace).rows()).isEqualTo(3);
    }

    @Test
    void aChangedDataFileIsReadAgainAndAMissingOneIsAProblem() throws IOException {
        Workspace workspace = withFile("region,id\neast,1\n", "(region, id)");
        assertThat(analysis(workspace).rows()).isEqualTo(1);

        Files.writeString(folder.resolve("sales.csv"), "region,id\neast,1\nwest,2\n");
        workspace.refreshData();
        assertThat(analysis(workspace).rows()).isEqualTo(2);

        Files.delete(folder.resolve("sales.csv"));
        workspace.refreshData();
        assertThat(workspace.snapshot().report(table(workspace)).problem())
                .get()
                .asString()
                .contains("sales.csv");
    }

    @Test
    void aTrialKeyChangesNeitherTheProjectNorItsHistory() throws IOException {
        Workspace workspace = withFile("region,id\neast,1\neast,2\n", "(region, id)");
        Project before = workspace.project();

        Snapshot trial = workspace
                .snapshot()
                .after(TrialKey.parse("(region)").on(table(workspace).id()));

        assertThat(trial.review(share -> {})
                        .analysis(table(workspace).id())
                        .orElseThrow()
                        .overwrites()
                        .rows())
                .isEqualTo(1);
        assertThat(workspace.project()).isSameAs(before);
    }

    @Test
    void aPartitionShowsItsTombstonesUntilTheirGraceHasPassed() {
        Workspace workspace = untitled(SCHEMA + TWO_ROWS + "DELETE FROM k.t WHERE p = 1 AND c = 1;");
        assertThat(kindsInFirstPartition(workspace))
                .containsExactly(PartitionView.Kind.DELETED_ROW, PartitionView.Kind.ROW);

        workspace.advanceClock(Duration.ofDays(11));

        assertThat(kindsInFirstPartition(workspace)).containsExactly(PartitionView.Kind.ROW);
    }

    @Test
    void aScriptIsCheckedAgainstTheTablesThatItCreates() {
        Workspace workspace = untitled("");

        List<StatementReport> reports = workspace
                .snapshot()
                .statements()
                .checkScript(SCHEMA + "USE k; SELECT * FROM t WHERE p = 1; SELECT * FROM t WHERE v = 'a'", null);

        assertThat(reports)
                .extracting(report -> report.refusal().isPresent())
                .containsExactly(false, false, false, false, true);
        assertThat(workspace.project()).isEqualTo(Project.EMPTY);
    }

    @Test
    void copyCarriesRowsAndCountersThroughAFile() {
        Workspace workspace = untitled(SCHEMA + TWO_ROWS + """
                CREATE TABLE k.n (hits counter, p int PRIMARY KEY);
                UPDATE k.n SET hits = hits + 7 WHERE p = 1;
                COPY k.t TO 't.csv' WITH HEADER = true;
                COPY k.n TO 'n.csv';
                TRUNCATE k.t;
                """);

        assertThat(run(workspace, "COPY k.t FROM 't.csv' WITH HEADER = true; SELECT v FROM k.t"))
                .containsExactly("a", "b");
        assertThat(run(workspace, "COPY k.n FROM 'n.csv'; SELECT hits FROM k.n"))
                .containsExactly("14");
    }

    @Test
    void copyWritesEveryPageInOrder() throws IOException {
        List<String> numbers =
                IntStream.range(0, 2500).mapToObj(Integer::toString).toList();
        Files.write(folder.resolve("in.csv"), numbers.stream().map("1,"::concat).toList());

        untitled(SCHEMA + """
                CREATE TABLE k.n (p int, c int, PRIMARY KEY (p, c));
                COPY k.n FROM 'in.csv';
                COPY k.n (c) TO 'out.csv';
                """);

        assertThat(Files.readAllLines(folder.resolve("out.csv"))).isEqualTo(numbers);
    }

    @Test
    void copyLeavesThePageSizeAsItWas() {
        Console console = untitled(SCHEMA + TWO_ROWS).newConsole(folder);

        console.execute(Cql.parseOne("PAGING 1"));
        Outcome copied = console.execute(Cql.parseOne("COPY k.t TO 't.csv'"));

        assertThat(copied).isInstanceOf(Outcome.Done.class);
        assertThat(console.execute(Cql.parseOne("SELECT * FROM k.t")))
                .isInstanceOfSatisfying(
                        Outcome.Rows.class, page -> assertThat(page.rows()).hasSize(1));
    }

    @Test
    void sourceRunsAFileAndRefusesOneThatSourcesItself() throws IOException {
        Files.writeString(folder.resolve("rows.cql"), TWO_ROWS);
        Files.writeString(folder.resolve("loop.cql"), "SOURCE 'loop.cql';");
        Workspace workspace = untitled(SCHEMA + "SOURCE 'rows.cql';");

        Outcome loop = workspace.newConsole(folder).execute(Cql.parseOne("SOURCE 'loop.cql'"));

        assertThat(run(workspace, "SELECT v FROM k.t")).containsExactly("a", "b");
        assertThat(((Outcome.Refused) loop).diagnostic().message()).contains("source itself");
    }

    @Test
    void exitEndsTheFileThatHoldsIt() throws IOException {
        Files.writeString(folder.resolve("rows.cql"), TWO_ROWS + "\nEXIT;\nTRUNCATE k.t;");

        Workspace workspace = untitled(SCHEMA + "SOURCE 'rows.cql';");

        assertThat(run(workspace, "SELECT v FROM k.t")).containsExactly("a", "b");
    }

    @Test
    void theExampleHasOneBadTableAndOneSoundOne() {
        Workspace workspace = track(Workspace.untitled(Example.CLOUD_AUDIT.project(), resources));

        List<TableReport> tables =
                List.copyOf(workspace.snapshot().review(share -> {}).tables().values());

        assertThat(tables.get(0).findings())
                .extracting(found -> found.rule().id())
                .contains("hot-partition", "large-partition", "overwritten-rows");
        assertThat(tables.get(1).findings())
                .noneMatch(finding -> finding.severity().reaches(Severity.WARNING));
        assertThat(workspace.project().queries())
                .allSatisfy(query ->
                        assertThat(run(workspace, "USE audit; " + query.cql())).isNotEmpty());
    }

    private Workspace untitled(String script) {
        Workspace workspace = track(Workspace.untitled(Project.EMPTY, resources));
        run(workspace, script);
        return workspace;
    }

    private Workspace withFile(String csv, String key) throws IOException {
        Workspace workspace = untitled("");
        workspace.edit(workspace
                .importData(DataImport.entityOf(Files.writeString(folder.resolve("sales.csv"), csv)), share -> {})
                .edit());
        workspace.edit(TrialKey.parse(key).on(table(workspace).id()));
        return workspace;
    }

    /** Opens a copy of the files as they are now, as a process would find them if this one were killed. */
    private Workspace afterCrash() {
        try (Stream<Path> files = Files.walk(folder)) {
            List<Path> found = files.toList();
            Path copy = folder.resolve("after the crash");
            for (Path file : found) {
                Files.copy(file, copy.resolve(folder.relativize(file)));
            }
            return open(copy.resolve(file().getFileName()));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private Workspace open(Path file) {
        return track(Workspace.open(file, resources));
    }

    private Workspace track(Workspace workspace) {
        opened.add(workspace);
        return workspace;
    }

    private void close(Workspace workspace) {
        opened.remove(workspace);
        workspace.close();
    }

    private Path file() {
        return folder.resolve("model" + ProjectPaths.SUFFIX);
    }

    /** Runs and commits a script that must not be refused, and gives the first column of its last result. */
    private List<String> run(Workspace workspace, String script) {
        Console console = workspace.newConsole(folder);
        List<String> values = new ArrayList<>();
        for (ParsedStatement statement : Cql.parse(script)) {
            values.clear();
            Outcome outcome = console.execute(statement);
            assertThat(outcome).isNotInstanceOf(Outcome.Refused.class);
            if (outcome instanceof Outcome.Rows page) {
                page.rows()
                        .forEach(row -> values.add(page.columns().get(0).type().display(row.get(0))));
            }
        }
        workspace.commit();
        return values;
    }

    private static Table table(Workspace workspace) {
        return workspace.project().schema().tables().get(0);
    }

    private static TableAnalysis analysis(Workspace workspace) {
        return workspace.snapshot().report(table(workspace)).analysis().orElseThrow();
    }

    private static List<PartitionView.Kind> kindsInFirstPartition(Workspace workspace) {
        PartitionView view = workspace
                .snapshot()
                .partition(
                        table(workspace), analysis(workspace).largest().get(0).key())
                .orElseThrow();
        return view.lines().stream().map(PartitionView.Line::kind).toList();
    }
}
