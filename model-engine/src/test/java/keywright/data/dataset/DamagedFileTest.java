package keywright.data.dataset;

import static keywright.data.dataset.Fixtures.file;
import static keywright.data.dataset.Fixtures.load;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import keywright.data.model.Entity;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.RandomValues;
import keywright.storage.StorageException;
import keywright.storage.columns.CodedColumn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedFileTest {
    private static final int ROUNDS = 600;
    private static final String STRAYS = "\"'\\,;\t\n\r {}[]():-+./0199eETZxé\0";
    private static final List<String> FILES = List.of("""
            id;at;day;price;ip
            1;2024-01-31T13:30:00.5+01:00;13/01/2024;1.234,5;10.0.0.1
            2;Jan 31, 2024 1:30 PM;2.3.24;1e3;::1
            """, """
            1706707800,"{'a': [1, 2]}","say \\"hi\\"",0xcafe,50554d6e-29bb-11e5-b345-feff819cdc9f
            20240131,"(1, 'b')",NA,yv4=,13:30:00
            """, """
            {"rows": [{"a": 1.5, "b": ["x", "\\u00e9"], "c": {"k": 1}}, {"a": null, "b": [], "d": "1h2m"}]}
            """);

    @TempDir
    Path folder;

    @Test
    void aDamagedFileIsReadAsValidValuesOrRefusedInWords() {
        SplittableRandom random = new SplittableRandom(11);
        RandomValues types = new RandomValues(11);
        int read = 0;
        for (int round = 0; round < ROUNDS; round++) {
            String content = damaged(FILES.get(round % FILES.size()), random);
            try {
                readEveryWay(file(folder, content), types);
                read++;
            } catch (Refusal | StorageException refused) {
                assertThat(refused.getMessage()).as(content).contains("d.csv");
            } catch (RuntimeException crash) {
                throw new AssertionError(content, crash);
            }
        }
        assertThat(read).isBetween(ROUNDS / 10, ROUNDS - ROUNDS / 10);
    }

    private static String damaged(String content, SplittableRandom random) {
        StringBuilder text = new StringBuilder(content);
        for (int edits = random.nextInt(1, 4); edits > 0 && !text.isEmpty(); edits--) {
            int at = random.nextInt(text.length());
            int cut = random.nextInt(8) == 0 ? random.nextInt(80) : random.nextInt(2);
            text.replace(
                    at,
                    at + cut,
                    String.valueOf(STRAYS.charAt(random.nextInt(STRAYS.length())))
                            .repeat(random.nextInt(3)));
        }
        return text.toString();
    }

    private static void readEveryWay(Entity entity, RandomValues types) {
        Records records = load(entity);
        records.remarks(entity);
        for (Records.Field field : records.fields(entity)) {
            assertThat(records.column(field.name(), field.type()).misfit()).isEmpty();
            CqlType other = types.type();
            CodedColumn values = records.column(field.name(), other).coded();
            IntStream.range(0, values.size())
                    .mapToObj(values::value)
                    .filter(Objects::nonNull)
                    .forEach(other::validate);
        }
    }
}
