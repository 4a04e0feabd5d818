package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.text.importer.Importer;
import org.junit.jupiter.api.Test;

class VendorOptionsTest extends CommandTest {
    private static final String SCRIPT = """
            CREATE KEYSPACE s WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3} AND tablets = {'enabled': false};
            CREATE TABLE s.t (k int PRIMARY KEY) WITH CUSTOM_PROPERTIES = {'capacity_mode': {'read': 5, 'write': 5}};""";

    @Test
    void aProjectKeepsThemThroughARunForTheExportThatAsksForThem() throws IOException {
        Path project = project();
        keywright("run", write("add.cql", "ALTER TABLE s.t ADD v int;"), "--project", project)
                .output();

        assertThat(keywright("export", project, "--format", "cql", "--vendor-options")
                        .output())
                .contains("AND tablets = {'enabled': false};", "v int")
                .contains("WITH custom_properties = {'capacity_mode': {'read': 5, 'write': 5}};");
        Path portable = write(
                "portable.cql", keywright("export", project, "--format", "cql").output());
        assertThat(keywright("run", portable).status()).isZero();
    }

    @Test
    void aValueInTheProjectFileCannotAddAStatement() throws IOException {
        Path project = project();
        Files.writeString(project, Files.readString(project).replace("{'enabled': false}", "1; DROP TABLE s.t"));

        assertThat(keywright("export", project, "--format", "cql", "--vendor-options")
                        .complaint())
                .contains("not the value of one option");
    }

    @Test
    void diffSeesAChangeButNotAnotherSpelling() throws IOException {
        Path old = write("old.cql", SCRIPT);
        Path raised =
                write("raised.cql", SCRIPT.replace("'write': 5", "'write': 500").replace("false", "true"));
        Path respelled = write("respelled.cql", SCRIPT.replace("'read': 5, 'write': 5", "'write':'5','read':5"));

        Result changed = keywright("diff", old, raised);
        assertThat(changed.out() + changed.err()).contains("2 manual", "custom_properties", "500", "tablets");
        Result same = keywright("diff", old, respelled);
        assertThat(same.out() + same.err()).contains("the same");
    }

    private Path project() {
        Path file = folder.resolve("s.keywright.json");
        Schema schema =
                Importer.ofText("s.cql", SCRIPT, Schema.EMPTY, Ids.unique()).schema();
        ProjectFile.write(file, Project.EMPTY.withSchema(schema));
        return file;
    }
}
