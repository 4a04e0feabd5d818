package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.data.model.AbsentValues;
import keywright.data.model.ApplicationModel;
import keywright.data.model.DeleteStyle;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.data.model.Sample;
import keywright.design.project.file.ProjectFile;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * A project as format 1 was first written, which every later release must open. When this fails, mend the reader: the
 * project's files are never made again.
 */
class FormatOneTest extends CommandTest {
    private static final Path ORIGINAL = Path.of("src/test/resources/keywright/app/cli/format-1");

    private Path project;

    @BeforeEach
    void copyTheProject() throws IOException {
        try (Stream<Path> files = Files.walk(ORIGINAL)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(ORIGINAL.relativize(file)));
            }
        }
        project = folder.resolve("shop.keywright.json");
        clock = InstantSource.fixed(Instant.parse("2027-01-02T00:00:00Z"));
    }

    @Test
    void everyReadHasTheRowsAndTombstonesThatItHad() throws IOException {
        assertThat(answersTo(folder.resolve("reads.cql"))).isEqualTo(recordedAnswers());
    }

    @Test
    void readingItRewritesNothing() throws IOException {
        answersTo(folder.resolve("reads.cql"));

        for (String name : List.of("shop.keywright.json", "shop.keywright.data/rows.mv", "shop.keywright.data/lock")) {
            assertThat(folder.resolve(name)).hasSameBinaryContentAs(ORIGINAL.resolve(name));
        }
    }

    @Test
    void anOldTableTakesANewColumnBesideItsOldCells() throws IOException {
        answersTo(write("more.cql", """
                ALTER TABLE shop.counts ADD m counter;
                UPDATE shop.counts SET m = m + 5 WHERE id = 77;
                """));

        assertThat(rowsOf("SELECT m FROM shop.counts WHERE id = 77;")).contains("5");
        assertThat(rowsOf("SELECT id FROM shop.counts;")).contains("[77]", "[1]");
    }

    @Test
    void itTakesNewTablesAndRowsAndKeepsTheOld() throws IOException {
        answersTo(write(
                "more.cql", "CREATE TABLE shop.more (id int PRIMARY KEY); INSERT INTO shop.more (id) VALUES (1);"));

        assertThat(rowsOf("SELECT * FROM shop.more;")).isEqualTo("[[1]]");
        assertThat(answersTo(folder.resolve("reads.cql"))).isEqualTo(recordedAnswers());
    }

    @Test
    void itsTimeToLiveRunsOut() throws IOException {
        clock = InstantSource.fixed(Instant.parse("2027-02-01T00:00:00Z"));

        assertThat(rowsOf("SELECT id FROM shop.orders;")).isEqualTo("[[1],[2]]");
    }

    @Test
    void itsDeletionsStillCoverOlderWrites() throws IOException {
        answersTo(write("late.cql", """
                INSERT INTO shop.orders (customer, id) VALUES ('ann', 7) USING TIMESTAMP 1;
                INSERT INTO shop.orders (customer, id) VALUES ('ann', 4) USING TIMESTAMP 1;
                INSERT INTO shop.orders (customer, id) VALUES ('bob', 8) USING TIMESTAMP 1;
                """));

        assertThat(rowsOf("SELECT id FROM shop.orders;")).isEqualTo("[[1],[2],[4],[9]]");
    }

    @Test
    void itsDatasetsGiveTheRowsThatTheyGaveBeforeAndAfterSaving() throws IOException {
        project = folder.resolve("datasets.keywright.json");
        List<Answer> before = answersIn(Files.readString(folder.resolve("dataset-answers.jsonl")));

        assertThat(answersTo(folder.resolve("dataset-reads.cql"))).isEqualTo(before);
        assertThat(project).hasSameBinaryContentAs(ORIGINAL.resolve("datasets.keywright.json"));

        ProjectFile.write(project, ProjectFile.read(project).project());
        assertThat(project).content().contains("\"entities\"").doesNotContain("\"dataset");
        assertThat(answersTo(folder.resolve("dataset-reads.cql"))).isEqualTo(before);
    }

    @Test
    void itsDatasetsBecomeEntitiesWithStatedFacts() {
        ApplicationModel model = ProjectFile.read(folder.resolve("datasets.keywright.json"))
                .project()
                .model();
        Entity events = model.existing("events");
        Identifier tenant = new Identifier("tenant");

        assertThat(events.fact(Quantity.PER_SECOND)).contains(Fact.stated(500));
        assertThat(events.fact(Quantity.KEEP)).contains(Quantity.KEEP.parse("90d"));
        assertThat(events.nulls()).isEqualTo(AbsentValues.BOUND);
        assertThat(events.deletes()).contains(new DeleteStyle(DeleteStyle.Scope.RANGE, DeleteStyle.Order.RANDOM));
        assertThat(model.fact(FactKey.of(events, tenant, Quantity.VALUES))).contains(Fact.stated(5000));
        double harmonic = IntStream.rangeClosed(1, 5000)
                .mapToDouble(rank -> Math.pow(rank, -1.1))
                .sum();
        assertThat(model.fact(FactKey.of(events, tenant, Quantity.COMMONEST_SHARE))
                        .orElseThrow()
                        .value())
                .isCloseTo(1 / harmonic, withinPercentage(0.01));
        assertThat(model.existing("orders").sample().coverage()).isEqualTo(Sample.Coverage.RANDOM);
        assertThat(model.existing("all orders").sample().coverage()).isEqualTo(Sample.Coverage.COMPLETE);
        assertThat(model.existing("scanned").ring().share()).isEqualTo(0.25);
    }

    private record Answer(JsonNode rows, int tombstones) {}

    private String rowsOf(String select) throws IOException {
        return answersTo(write("one.cql", select)).get(0).rows().toString();
    }

    private List<Answer> answersTo(Path script) throws IOException {
        return answersIn(keywright("run", script, "--project", project, "--format", "jsonl")
                .output());
    }

    private List<Answer> recordedAnswers() throws IOException {
        return answersIn(Files.readString(folder.resolve("answers.jsonl")));
    }

    private static List<Answer> answersIn(String lines) throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class).<JsonNode>readValues(lines).readAll().stream()
                        .map(line -> new Answer(
                                line.get("rows"), line.at("/cost/tombstones").asInt()))
                        .toList();
    }
}
