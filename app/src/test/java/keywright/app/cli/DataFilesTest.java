package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import keywright.workspace.FileKind;
import org.junit.jupiter.api.Test;

/** What {@code analyze} makes of files that are easy to misread. */
class DataFilesTest extends CommandTest {
    private static final String USERS = """
            CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE k.users (user_id int PRIMARY KEY, full_name text, bio text);
            """;

    private JsonNode analyzed(Object... args) throws IOException {
        Stream<Object> call = Stream.concat(Stream.of("analyze", "--format", "json"), Stream.of(args));
        return keywright(call.toArray()).json().at("/tables/0");
    }

    @Test
    void aColumnThatTheFileLacksIsNamedAndGivesNoSizes() throws IOException {
        Path schema = write("users.cql", USERS);
        Path data = write("users.csv", "user_id,full_name\n1,Ada\n");

        assertThat(keywright("analyze", data, "--schema", schema).complaint()).contains("no column bio", "--unset bio");
        assertThat(analyzed(data, "--schema", schema, "--unset", "bio")
                        .get("rows")
                        .asInt())
                .isOne();
    }

    @Test
    void aColumnThatIsNeverWrittenAddsNothingToAForecast() throws IOException {
        Path data = write("users.csv", "user_id,full_name,at\n1,Ada,2026-01-01\n2,Bo,2026-01-02\n");
        Path narrow = write("narrow.cql", USERS.replace(", bio text", ""));
        Path wide = write("users.cql", USERS);

        assertThat(analyzed(data, "--schema", wide, "--unset", "bio", "--time", "at", "--rate", 1)
                        .at("/projected/maxBytes")
                        .asLong())
                .isPositive()
                .isCloseTo(
                        analyzed(data, "--schema", narrow, "--time", "at", "--rate", 1)
                                .at("/projected/maxBytes")
                                .asLong(),
                        within(1L));
    }

    @Test
    void aProjectNamesAColumnThatItsFileLacksAndForecastsItFromTheFacts() throws IOException {
        assertThat(keywright("analyze", projectWithBio("")).err()).contains("no column bio for k.users");
        assertThat(keywright("check", projectWithBio("")).err()).contains("no column bio for k.users");
        assertThat(keywright("export", projectWithBio(""), "--format", "svg").output())
                .contains("no column bio");
        assertThat(keywright("analyze", projectWithBio(", \"nullShare\": 1")).err())
                .doesNotContain("bio");

        long never = largestWithBio(", \"nullShare\": 1");
        assertThat(largestWithBio(", \"size\": 5000") - never).isBetween(5000L, 5010L);
        assertThat(largestWithBio("")).isGreaterThan(never + 10);
    }

    private long largestWithBio(String facts) throws IOException {
        return analyzed(projectWithBio(facts)).at("/projected/maxBytes").asLong();
    }

    private Path projectWithBio(String facts) throws IOException {
        write("users.csv", "id,at\n1,2026-01-01\n2,2026-01-02\n");
        return write("users.keywright.json", """
                {"formatVersion": 2,
                 "keyspaces": [{"name": "k", "tables": [{"name": "users", "partitionKey": ["id"], "feed": {"entity": "user"},
                   "columns": [{"name": "id", "type": "int"}, {"name": "bio", "type": "text"}]}]}],
                 "entities": [{"name": "user", "time": "at", "perSecond": 1, "file": {"path": "users.csv"},
                   "attributes": [{"name": "bio", "type": "text" FACTS}]}]}
                """.replace("FACTS", facts));
    }

    @Test
    void aHeadingInCamelCaseFillsAColumnInSnakeCase() throws IOException {
        Path schema = write("users.cql", USERS);
        Path snake = write("snake.csv", "user_id,full_name,bio\n1,Ada Lovelace,x\n");
        Path camel = write("camel.jsonl", "{\"userId\": 1, \"fullName\": \"Ada Lovelace\", \"bio\": \"x\"}");

        assertThat(analyzed(camel, "--schema", schema).get("bytes"))
                .isEqualTo(analyzed(snake, "--schema", schema).get("bytes"));
    }

    @Test
    void labelsThatLookAlikeArePointedOutUnderASchemaToo() throws IOException {
        Path data = write("users.csv", "user_id,full_name,bio\n1,Ada,x\n2,ADA,x\n");

        assertThat(keywright("analyze", data, "--schema", write("users.cql", USERS))
                        .err())
                .contains("'ADA' at line 3");
    }

    @Test
    void namibiaKeepsItsRows() throws IOException {
        Path data = write("namibia.csv", "country,id,gdp\nNA,1,12.5\nDE,2,NA\nFR,3,9.1\nNA,4,3.3\n");

        assertThat(analyzed(data, "--key", "(country, id)").get("rows").asInt()).isEqualTo(4);
    }

    @Test
    void timesInOneMillisecondOverwriteEachOther() throws IOException {
        Path data = write("micro.csv", "k,at\na,2024-01-01 10:00:00.123456\na,2024-01-01 10:00:00.123999\n");

        assertThat(analyzed(data, "--key", "(k, at)", "--time", "at")
                        .get("overwrittenRows")
                        .asInt())
                .isOne();
    }

    @Test
    void aFolderOfPartsIsOneDataset() throws IOException {
        write("part-0.csv", "id,city\n1,Oslo\n2,Rome\n");
        write("part-1.csv", "id,city\n2,Bern\n");
        write("_SUCCESS", "");

        assertThat(FileKind.of(folder)).isEqualTo(FileKind.DATA);
        assertThat(analyzed(folder, "--key", "(id)").get("overwrittenRows").asInt())
                .isOne();
    }

    @Test
    void rareFieldsAreSizedAsIfEveryRecordKeptRoomForThem() throws IOException {
        StringBuilder json = new StringBuilder();
        StringBuilder csv = new StringBuilder("id,f0,f1,f2\n");
        for (int record = 0; record < 600; record++) {
            int field = record % 37;
            String id = record % 50 == 0 ? "null" : Integer.toString(record % 400);
            json.append("{\"id\":" + id + (field < 3 ? ",\"f" + field + "\":" + record : "") + "}\n");
            csv.append(id + "," + (field == 0 ? record : "NA") + "," + (field == 1 ? record : "NA") + ","
                    + (field == 2 ? record : "NA") + "\n");
        }

        assertThat(analyzed(write("rare.jsonl", json), "--key", "(id)").get("bytes"))
                .isEqualTo(analyzed(write("rare.csv", csv), "--key", "(id)").get("bytes"));
    }
}
