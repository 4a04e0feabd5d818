package keywright.design.project.file;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import keywright.data.dataset.Feed;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.model.Models;
import keywright.data.parsing.ValueFormat;
import keywright.design.examples.Example;
import keywright.design.project.Deployment;
import keywright.design.project.Project;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.storage.StorageException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ProjectFileTest {
    @TempDir
    Path folder;

    @Test
    void aFileWithEveryFeatureIsWrittenBackAsItWas() throws IOException {
        Project project = read(everything()).project();

        ProjectFile.write(file(), project);

        ObjectMapper json = new ObjectMapper();
        assertThat(json.readTree(file().toFile()).toPrettyString())
                .isEqualTo(json.readTree(everything()).toPrettyString());
        assertThat(ProjectFile.read(file()).project()).isEqualTo(project);
    }

    @ParameterizedTest
    @EnumSource
    void anExampleIsTheSameAfterSaving(Example example) {
        ProjectFile.write(file(), example.project());

        assertThat(ProjectFile.read(file()).project()).isEqualTo(example.project());
    }

    @Test
    void theDeployedDesignIsKeptWhileTablesAndEntitiesChange() {
        Project deployed = Deployment.MARK.applyTo(Models.named("chat"), Ids.unique());
        Entity first = deployed.entities().get(0);
        Project project = deployed.withSchema(Schema.EMPTY).withEntity(first.name(), first.withName("renamed"));

        ProjectFile.write(file(), project);

        Project read = ProjectFile.read(file()).project();
        assertThat(read).isEqualTo(project);
        assertThat(read.asDeployed().schema()).isEqualTo(deployed.schema());
        assertThat(read.deployed().feeds().values())
                .map(Feed::entity)
                .contains("renamed")
                .doesNotContain(first.name());
    }

    @Test
    void aListOfOptionsThatIsLeftToDetectionStaysSo() {
        DataFile detected = DataFile.at(folder.resolve("a.csv").toString());
        DataFile noNullMarkers = detected.withSpelling(new ValueFormat(List.of(""), null, null, null, null));
        Project project = Project.EMPTY.withEntities(List.of(Entity.of("a", detected), Entity.of("b", noNullMarkers)));

        ProjectFile.write(file(), project);

        assertThat(ProjectFile.read(file()).project()).isEqualTo(project);
    }

    @Test
    void amountsMayBeWrittenAsPeopleSayThem() throws IOException {
        String spoken = everything()
                .replace("\"count\": 5000", "\"count\": \"5k\"")
                .replace("\"perSecond\": 10", "\"perSecond\": \"600 a minute\"")
                .replace("\"largestShare\": 0.02", "\"largestShare\": \"2%\"")
                .replace("\"rate\": 5.0", "\"rate\": \"5/s\"")
                .replace("\"2y\"", "\"2 years\"");

        assertThat(read(spoken).project()).isEqualTo(read(everything()).project());
    }

    @Test
    void aToolThatSortsKeysChangesNoTypeOrFunction() throws IOException {
        Project project = read(everything()).project();
        ProjectFile.write(file(), project);
        ObjectMapper json = new ObjectMapper().enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);

        String sorted = json.writeValueAsString(json.readValue(file().toFile(), Object.class));

        assertThat(read(sorted).project().schema()).isEqualTo(project.schema());
    }

    @Test
    void aColumnTakesOneLine() throws IOException {
        ProjectFile.write(file(), read(everything()).project());

        assertThat(Files.readAllLines(file()))
                .contains("            {\"id\": 3, \"name\": \"day\", \"type\": \"date\"},");
    }

    @Test
    void savedElsewhereItStillFindsItsData() throws IOException {
        Project project = read(everything()).project();
        Path moved = Files.createDirectory(folder.resolve("models")).resolve("shop.keywright.json");

        ProjectFile.write(moved, project);

        assertThat(moved).content().contains("\"../data/orders.csv\"");
        assertThat(ProjectFile.read(moved).project()).isEqualTo(project);
    }

    @Test
    void whatIsAddedByHandGetsAUniqueId() throws IOException {
        Files.writeString(file(), everything().replace("{\"id\": 10, ", "{"));

        ProjectFile.Reading reading = ProjectFile.read(file());

        assertThat(reading.lacksIds()).isTrue();
        assertThat(reading.project().schema().tables())
                .extracting(table -> Ids.isUnique(table.id().value()))
                .containsExactly(false, false, true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "formatVersion": 2        | "formatVersion": 3     | newer Keywright
            "formatVersion": 2,       | ``                     | not a Keywright project
            "durableWrites"           | "durable"              | "durable" is not known here
            "durableWrites": false    | "durableWrites": "no"  | line 7: "durableWrites" must be true or false
            {"east": 3, "west": 2}    | "three"                | line 6: Write the replication as a factor
            ["customer", "day"]       | ["customer", "dya"]    | line 20: The table orders has no column dya
            "type": "map<text, int>"  | "type": "map<text>"    | line 28:
            "id": 7, "name": "tags",  | "id": 7,               | line 28: "name" is missing
            "id": 7                   | "id": 6                | line 28: The id 6 is in use
            "name": "tags"            | "name": "ship_to"      | line 28: The name ship_to is used twice
            "86400"                   | "-1"                   | line 31:
            "part": "keys"            | "part": "key"          | line 33: "part" must be one of: entries, full, keys
            "entity": "orders"        | "entity": "sales"      | line 38: There is no entity named sales
            "entity": "customer"      | "entity": "client"     | line 2: There is no entity named client
            "largestShare": 0.02      | "largestShare": 2      | line 2: The largest share must be at most 100%
            "count": 5000             | "count": "lots"        | line 2: 'lots' is not a number
            "forEach": "labels"       | "forEach": "tag"       | line 58: tag is neither an entity nor an attribute
            "LOCAL_QUORUM"            | "MOST"                 | line 58: 'MOST' is no consistency level
            "90d"                     | "soon"                 | line 2:
            "vnodes": 4               | "vnodes": 4000         | line 59: A node cannot have 4000 vnodes
            "cluster":                | cluster:               | line 59: This is not JSON
            "cluster":                | /* planned */          | comment.
            "vnodes": 4               | "vnodes": NaN          | 'NaN'.
            """)
    void aMistakeIsReportedWithItsLine(String right, String wrong, String message) throws IOException {
        String mistaken = everything().replace(right, wrong);

        assertThatThrownBy(() -> read(mistaken))
                .isInstanceOf(StorageException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("keywright.design");
    }

    @Test
    void aFileThatWasCutOffSaysSo() throws IOException {
        String whole = everything();

        for (int length = 40; length < whole.length() - 2; length += 37) {
            String start = whole.substring(0, length);
            assertThatThrownBy(() -> read(start))
                    .isInstanceOf(StorageException.class)
                    .hasMessageContaining("line ");
        }
    }

    @Test
    void noChangeToAValueDoesWorseThanGiveAMessage() throws IOException {
        String whole = everything();
        List<MatchResult> values = Pattern.compile(
                        "(?<=[:\\[,] ?)(\"[^\"]*\"(?!:)|[\\d.]+|true|false|\\{[^{}]*}|\\[[^\\[\\]]*])")
                .matcher(whole)
                .results()
                .toList();
        List<String> oddities =
                List.of("null", "{}", "[]", "[null]", "\"\"", "-1", "0", "1e999", "true", "\"x y\"", "\"\\u0000\"");
        SplittableRandom random = new SplittableRandom(1);
        int refused = 0;

        for (int trial = 0; trial < 1500; trial++) {
            MatchResult value = values.get(random.nextInt(values.size()));
            String changed = whole.substring(0, value.start())
                    + oddities.get(random.nextInt(oddities.size()))
                    + whole.substring(value.end());
            try {
                assertThat(read(changed).project().schema()).isNotNull();
            } catch (StorageException message) {
                assertThat(message.getMessage()).doesNotContain("Exception", "com.fasterxml", "java.");
                refused++;
            }
        }

        assertThat(refused).isBetween(500, 1499);
    }

    private ProjectFile.Reading read(String json) throws IOException {
        return ProjectFile.read(Files.writeString(file(), json));
    }

    private Path file() {
        return folder.resolve("shop.keywright.json");
    }

    private static String everything() throws IOException {
        try (InputStream in = requireNonNull(ProjectFileTest.class.getResourceAsStream("everything.keywright.json"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
