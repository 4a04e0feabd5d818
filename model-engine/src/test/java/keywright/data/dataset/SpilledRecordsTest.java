package keywright.data.dataset;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.data.model.ApplicationModel;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Facts;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.records.ExpectedKeys;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is said of a spilled file's columns holds for all its records, and not only for its sample. */
class SpilledRecordsTest {
    private static final int RECORDS = 6_000;
    private static final long MEMORY = 400_000;

    @TempDir
    private Path folder;

    private Entity write(String name, String header, int from, int to, IntFunction<String> line) throws IOException {
        Path file = folder.resolve(name);
        Files.writeString(file, IntStream.range(from, to).mapToObj(line).collect(joining("\n", header, "\n")));
        return Entity.of("data", DataFile.at(file.toString()));
    }

    private static Records spilled(Entity entity) {
        Records records = Records.spill(requireNonNull(entity.file()), MEMORY, share -> {});
        assertThat(records.size()).isLessThan(RECORDS / 4);
        assertThat(records.total()).isEqualTo(RECORDS);
        return records;
    }

    @Test
    void oneValueAnywhereDecidesAColumnsType() throws IOException {
        Entity entity = write(
                "odd.csv",
                "big,fraction,odd,late,day\n",
                0,
                RECORDS,
                n -> (n == 4_321 ? "9000000000" : "100000000" + n % 10) + "," + (n == 17 ? "1.5" : 1_000 + n) + ","
                        + (n == 5_000 ? "x" : 1_000 + n) + "," + (n > 5_990 ? n : "NA") + ","
                        + "%02d/03/2024".formatted(1 + n * 28 / RECORDS));
        Records records = spilled(entity);

        assertThat(records.fields(entity))
                .map(field -> field.type().toString())
                .containsExactly("bigint", "double", "text", "int", "date");
        assertThat(records.remarks(entity)).anyMatch(remark -> remark.contains("'x' at line 5002 of odd.csv"));
    }

    @Test
    void aNumberThatNoDoubleHoldsIsFoundAmongOthersOfItsType() throws IOException {
        Entity entity = write(
                "amounts.csv",
                "id,amount\n",
                0,
                RECORDS,
                n -> n + "," + (n == 17 ? "0.5" : n == 5_000 ? "9007199254740993" : 9_000_000_000L + n));

        assertThat(spilled(entity).type(new Identifier("amount"), entity)).isEqualTo(NativeType.DECIMAL);
    }

    @Test
    void misfitsAreCountedInTheWholeFile() throws IOException {
        Records records =
                spilled(write("odd.csv", "id,n\n", 0, RECORDS, n -> n + "," + (n % 2_000 == 1_999 ? "x" : n)));

        assertThat(records.column(new Identifier("n"), NativeType.INT)
                        .misfit()
                        .orElseThrow()
                        .message())
                .contains("3 values", "line 2001 of odd.csv");
    }

    @Test
    void aLaterPartMayBringAField() throws IOException {
        for (int part = 0; part < 6; part++) {
            write(
                    "part-" + part + ".jsonl",
                    "",
                    part * 1_000,
                    (part + 1) * 1_000,
                    n -> "{\"id\": " + n + ", \"user\": " + n % 7 + (n == 5_500 ? ", \"extra\": true}" : "}"));
        }
        Entity entity = Entity.of("data", DataFile.at(folder.toString()));
        Records records = spilled(entity);

        assertThat(records.fields(entity))
                .isEqualTo(Records.load(entity, ExpectedKeys.MANY, share -> {}).fields(entity));
        assertThat(records.column(new Identifier("extra"), NativeType.INT)
                        .misfit()
                        .orElseThrow()
                        .firstPlace())
                .isEqualTo("line 501 of part-5.jsonl");
        assertThat(records.found())
                .isEqualTo(Records.load(entity, ExpectedKeys.MANY, share -> {}).found());
    }

    @Test
    void theSizeAndTheLargestParentAreMeasuredOnAllRecords() throws IOException {
        Identifier user = new Identifier("user");
        Entity events = write("events.csv", "id,user\n", 0, RECORDS, n -> n + "," + (n % 1_200 == 0 ? -1 : n / 3));
        Entity users = Entity.named("users").withIdentity(List.of(user));
        Entity child = events.withParent(Parent.of("users"));

        Entity measured =
                MeasuredFacts.of(new ApplicationModel(List.of(users, child), Facts.NONE), child, spilled(child));

        assertThat(measured.fact(Quantity.COUNT)).contains(Fact.measured(RECORDS));
        assertThat(measured.parents().get(0).facts().get(Quantity.LARGEST)).contains(Fact.measured(5));
    }

    @Test
    void oneLongValueWeighsInTheMeanAsItDoesInTheWholeFile() throws IOException {
        Entity notes = write(
                "notes.csv",
                "at,note\n",
                0,
                RECORDS,
                n -> Instant.EPOCH.plusSeconds(n) + "," + (n == 7 ? "x".repeat(20_000) : n % 9 == 0 ? "" : "ab"));
        ApplicationModel model = new ApplicationModel(List.of(notes), Facts.NONE);

        assertThat(MeasuredFacts.of(model, notes, spilled(notes)))
                .isEqualTo(MeasuredFacts.of(model, notes, Records.load(notes, ExpectedKeys.MANY, share -> {})));
    }

    @Test
    void aNoteSaysWhatIsEstimated() throws IOException {
        assertThat(spilled(write("ids.csv", "id,n\n", 0, RECORDS, n -> n + "," + n))
                        .notes())
                .singleElement()
                .asString()
                .contains("ids.csv does not fit in memory", "6,000 records", "estimates");
    }
}
