package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.app.manual.Page;
import keywright.design.examples.Example;
import keywright.design.project.file.ProjectFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's commands and CQL, on files of the names that it uses. The tutorial's CQL has a test in the window. */
class ManualTest extends CommandTest {
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\S+");
    private static final Pattern OPTION = Pattern.compile("--[a-z-]+");
    private static final Pattern SYNOPSIS = Pattern.compile("keywright \\w+ [A-Z]{3}.*");
    private static final Pattern FILE_NAME = Pattern.compile("[\\w.-]+\\.(cql|csv|json|svg|html)|\\w+/");

    /** The tutorial says that this one ends with status 1. */
    private static final String CHECK_THAT_FINDS_AN_ERROR = "keywright check audit.keywright.json";

    private static final String SCHEMA = """
            CREATE KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};
            USE k;
            CREATE TABLE orders (customer text, id int, note text, PRIMARY KEY (customer, id));
            """;

    private boolean openedWindow;

    @BeforeEach
    void writeTheFilesThatTheManualNames() throws IOException {
        window = file -> openedWindow = true;
        Files.createDirectory(folder.resolve("migrations"));
        for (String name : List.of("schema.cql", "old-dump.cql", "migrations/V1__orders.cql")) {
            write(name, SCHEMA);
        }
        write("queries.cql", "SELECT * FROM k.orders WHERE customer = ?;");
        write("events.csv", """
                tenant,user,at,id,event_id,service,action,status
                acme,ann,2026-01-01 10:00:00,1,1,storage,read,200
                acme,bob,2026-01-02 10:00:00,2,2,storage,list,403
                """);
        write(
                "shop.keywright.json",
                Page.read("docs/project-file.md").blocks("json").get(0));
        write("orders.csv", "customer,placed,id\nann,2026-01-01 10:00:00,123e4567-e89b-42d3-a456-426614174000\n");
        ProjectFile.write(folder.resolve("audit.keywright.json"), Example.CLOUD_AUDIT.project());
    }

    static List<String> calls() throws IOException {
        return Page.paths().stream()
                .flatMap(path -> Page.read(path).blocks("|sh").stream())
                .flatMap(block -> block.replaceAll("\\s*\\\\\n\\s*", " ").lines())
                .filter(line -> line.matches("(\\./)?keywright\\b.*"))
                .map(line -> line.replaceFirst("^\\./", "").replaceFirst(" {2}.*", ""))
                .distinct()
                .toList();
    }

    /** A synopsis cannot be run, {@code pull} needs a cluster, and {@code serve} never ends. */
    @ParameterizedTest
    @MethodSource("calls")
    void aCallRunsOrAtLeastHasTheOptionsThatItNames(String call) {
        List<String> words = new ArrayList<>(
                all(WORD, call).skip(1).map(word -> word.replace("\"", "")).toList());

        if (SYNOPSIS.matcher(call).matches()
                || words.contains("pull")
                || words.contains("serve")
                || words.contains("--host")) {
            assertThat(keywright(words.get(0), "--help").output())
                    .contains("keywright " + words.get(0))
                    .contains(Stream.concat(Stream.of("--help"), all(OPTION, call))
                            .toList());
        } else {
            words.replaceAll(word ->
                    FILE_NAME.matcher(word).matches() ? folder.resolve(word).toString() : word);
            Result result = keywright(words.toArray());
            int status = call.equals(CHECK_THAT_FINDS_AN_ERROR) ? ExitStatus.FAILED : ExitStatus.DONE;
            assertThat(result.status()).as(result.out() + result.err()).isEqualTo(status);
            int output = words.indexOf("--output");
            if (output >= 0) {
                assertThat(Path.of(words.get(output + 1))).isNotEmptyFile();
            } else if (!openedWindow) {
                assertThat(result.out()).isNotBlank();
            }
        }
    }

    @Test
    void theCqlOfTheEditorsPageRuns() throws IOException {
        String cql = String.join("", Page.read("docs/editor.md").blocks("sql"));

        assertThat(keywright("run", write("page.cql", SCHEMA + cql)).output()).contains("ann");
    }

    private static Stream<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group);
    }
}
