package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Versions of a project's file come and go, as git's branches do, while its data folder stays. */
class BranchesTest extends CommandTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String PROJECT = "p.keywright.json";
    private static final String FORMAT_ONE = """
            {"formatVersion": 1, "keyspaces": [{"name": "k", "tables": [{"id": 2, "name": "staff", "partitionKey": ["p"],
             "columns": [{"id": 1, "name": "p", "type": "int"}, {"id": 3, "name": "salary", "type": "int"}]}]}]}
            """;
    private static final String BY_HAND = """
            {"formatVersion": 2, "keyspaces": [{"name": "k", "tables": [{"name": "staff", "partitionKey": ["p"],
             "columns": [{"name": "p", "type": "int"}, {"name": "salary", "type": "int"}]}]}]}
            """;

    @ParameterizedTest
    @ValueSource(strings = {FORMAT_ONE, BY_HAND})
    void aBranchNeitherShowsNorDropsTheRowsOfAnother(String main) throws IOException {
        String first = after(main, "CREATE TABLE k.a (p int PRIMARY KEY, v int); ALTER TABLE k.staff ADD floor int;");
        String second = after(main, """
                CREATE TABLE k.b (p int PRIMARY KEY, v int); ALTER TABLE k.staff ADD age int;
                INSERT INTO k.b (p, v) VALUES (1, 2); INSERT INTO k.staff (p, age) VALUES (1, 40);
                """);

        assertThat(rows(first, "SELECT * FROM k.a")).isEqualTo("[]");
        assertThat(rows(first, "SELECT p, floor FROM k.staff")).isEqualTo("[[1,null]]");
        after(first, "DROP TABLE k.a");
        assertThat(rows(second, "SELECT * FROM k.b")).isEqualTo("[[1,2]]");
    }

    @ParameterizedTest
    @ValueSource(strings = {FORMAT_ONE, BY_HAND})
    void aMergeThatKeepsTheTablesOfBothBranchesGivesEachItsRows(String main) throws IOException {
        JsonNode first =
                JSON.readTree(after(main, "CREATE TABLE k.a (p int PRIMARY KEY); INSERT INTO k.a (p) VALUES (1);"));
        JsonNode second =
                JSON.readTree(after(main, "CREATE TABLE k.b (p int PRIMARY KEY); INSERT INTO k.b (p) VALUES (2);"));
        assertThat(tables(first).get(0)).isEqualTo(tables(second).get(0));

        tables(first).add(tables(second).get(1));

        assertThat(rows(first.toString(), "SELECT * FROM k.a")).isEqualTo("[[1]]");
        assertThat(rows(first.toString(), "SELECT * FROM k.b")).isEqualTo("[[2]]");
    }

    @Test
    void aTableCopiedWithItsIdIsRefusedByNameAndWithoutItIsEmpty() throws IOException {
        JsonNode project = JSON.readTree(after(BY_HAND, "INSERT INTO k.staff (p) VALUES (1)"));
        ObjectNode copy = tables(project).get(0).<ObjectNode>deepCopy().put("name", "guests");
        tables(project).insert(0, copy);

        assertThat(keywright("check", write(PROJECT, project.toString())).complaint())
                .contains("in use by both k.guests and k.staff");

        copy.remove("id");
        assertThat(rows(project.toString(), "SELECT p FROM k.guests")).isEqualTo("[]");
        assertThat(rows(project.toString(), "SELECT p FROM k.staff")).isEqualTo("[[1]]");
    }

    @Test
    void aTableWrittenByHandDoesNotTakeTheRowsOfOneThatOnceHadItsName() throws IOException {
        JsonNode project = JSON.readTree(
                after(BY_HAND, "INSERT INTO k.staff (p) VALUES (1)").replace("staff", "former"));

        tables(project).add(tables(JSON.readTree(BY_HAND)).get(0));

        assertThat(rows(project.toString(), "SELECT p FROM k.staff")).isEqualTo("[]");
        assertThat(rows(project.toString(), "SELECT p FROM k.former")).isEqualTo("[[1]]");
    }

    @ParameterizedTest
    @ValueSource(strings = {FORMAT_ONE, BY_HAND})
    void aColumnAddedInALaterRunIsNoRenameOfOneThatWasDropped(String main) throws IOException {
        String before = after(main, "ALTER TABLE k.staff WITH comment = 'saved'");
        String later = after(after(before, "ALTER TABLE k.staff DROP salary"), "ALTER TABLE k.staff ADD floor int");

        assertThat(diff(before, later)).contains("ADD floor", "DROP salary").doesNotContain("backfill");
    }

    @Test
    void anIdThatFormatOneGaveOutTwiceIsNoRename() throws IOException {
        String reused = FORMAT_ONE.replace("salary", "floor");
        String withItsDrop = reused.replace(
                "\"partitionKey\"",
                "\"droppedColumns\": [{\"name\": \"salary\", \"type\": \"int\", \"droppedAt\": 1}], \"partitionKey\"");
        String migrated = after(withItsDrop, "ALTER TABLE k.staff WITH comment = 'saved'");

        assertThat(diff(FORMAT_ONE, reused)).contains("ADD floor").doesNotContain("backfill");
        assertThat(diff(FORMAT_ONE, migrated)).contains("ADD floor").doesNotContain("backfill");
    }

    @Test
    void unrelatedProjectsHaveNoRenames() throws IOException {
        String empty = "{\"formatVersion\": 2, \"keyspaces\": [{\"name\": \"k\"}]}";

        assertThat(diff(
                        after(empty, "CREATE TABLE k.staff (p int PRIMARY KEY, salary int)"),
                        after(empty, "CREATE TABLE k.staff (p int PRIMARY KEY, floor int)")))
                .contains("ADD floor")
                .doesNotContain("backfill");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'id': 2, 'name': 'p', 'type': 'int'}, {'id': 3, 'name': 'floor', 'type': 'text'}",
                "{'id': 2, 'name': 'p', 'type': 'int'}, {'id': 3, 'name': 'floor', 'type': 'int'},"
                        + "{'id': 4, 'name': 'desk', 'type': 'int'}, {'id': 5, 'name': 'room', 'type': 'int'}"
            })
    void countedIdsThatUnrelatedProjectsShareByChanceAreNoRenames(String columns) throws IOException {
        String staff = """
                {'formatVersion': 2, 'keyspaces': [{'name': 'k', 'tables': [
                  {'id': 1, 'name': 'staff', 'partitionKey': ['p'], 'columns': [COLUMNS]}]}]}""";
        String ours = "{'id': 2, 'name': 'p', 'type': 'int'}, {'id': 3, 'name': 'salary', 'type': 'int'},"
                + "{'id': 4, 'name': 'age', 'type': 'int'}, {'id': 5, 'name': 'grade', 'type': 'int'}";

        assertThat(diff(
                        staff.replace("COLUMNS", ours).replace('\'', '"'),
                        staff.replace("COLUMNS", columns).replace('\'', '"')))
                .contains("ADD floor")
                .doesNotContain("backfill");
    }

    @ParameterizedTest
    @ValueSource(strings = {FORMAT_ONE, BY_HAND})
    void aRealRenameIsSeen(String main) throws IOException {
        String before = after(main, "ALTER TABLE k.staff WITH comment = 'saved'");

        assertThat(diff(before, before.replace("salary", "pay"))).contains("backfill pay from salary");
    }

    /** Checks out a version, runs a script on it, and gives the version that it leaves. */
    private String after(String version, String script) throws IOException {
        run(version, script);
        return Files.readString(folder.resolve(PROJECT));
    }

    private String rows(String version, String select) throws IOException {
        return JSON.readTree(run(version, select)).get("rows").toString();
    }

    private String run(String version, String script) throws IOException {
        Path project = write(PROJECT, version);
        return keywright("run", write("script.cql", script), "--project", project, "--format", "jsonl")
                .output();
    }

    private String diff(String older, String newer) throws IOException {
        return keywright("diff", write("old.keywright.json", older), write("new.keywright.json", newer))
                .output();
    }

    private static ArrayNode tables(JsonNode project) {
        return (ArrayNode) project.at("/keyspaces/0/tables");
    }
}
