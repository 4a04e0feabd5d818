package keywright.analysis.findings;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.partition.Design;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.model.AbsentValues;
import keywright.data.model.DeleteStyle;
import keywright.data.model.Fact;
import keywright.data.model.Quantity;
import keywright.data.parsing.TimeSpan;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiny and lopsided data under random keys and loads, where a division by zero would hide. */
class RandomDesignsTest {
    private static final List<String> COLUMNS = List.of("tenant", "day", "at", "id", "hour", "amount");
    private static final List<String> QUERIES = List.of(
            "SELECT * FROM t",
            "SELECT count(*) FROM t WHERE %s",
            "SELECT DISTINCT %2$s FROM t LIMIT ?",
            "SELECT * FROM t WHERE %s LIMIT 5",
            "SELECT * FROM t WHERE token(%2$s) > ?",
            "SELECT * FROM t WHERE note = ? AND tags CONTAINS 'x' ALLOW FILTERING",
            "SELECT * FROM t WHERE tenant IN ? AND at > ? PER PARTITION LIMIT 2 ALLOW FILTERING",
            "SELECT * FROM t WHERE tenant IN () AND note = null ALLOW FILTERING");

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyFigureIsANumberAndTheCountsAgreeWithAQuery(int seed, @TempDir Path folder) {
        Random random = new Random(seed);
        for (int trial = 0; trial < Integer.getInteger("trials", 15); trial++) {
            List<String> key = new ArrayList<>(COLUMNS);
            Collections.shuffle(key, random);
            int partitionColumns = random.nextInt(1, 4);
            List<String> partitionKey = key.subList(0, partitionColumns);
            Design design = design(
                    partitionKey, key.subList(partitionColumns, random.nextInt(partitionColumns, 6)), random, folder);

            TableAnalysis analysis = design.analysis();

            assertThat(analysis.rows())
                    .isEqualTo(design.select("SELECT * FROM t").rows().size());
            assertThat(analysis.toString() + design.findings()).doesNotContain("NaN", "Infinity");
            design.facts()
                    .forecast()
                    .map(future -> future.largest().bytes())
                    .ifPresent(bytes -> assertThat(bytes.value()).isBetween(bytes.low(), bytes.high()));
            String wholeKey =
                    partitionKey.stream().map(column -> column + " = ?").collect(joining(" AND "));
            for (String template : QUERIES) {
                String cql = template.formatted(wholeKey, String.join(", ", partitionKey));
                SavedQuery query = new SavedQuery("Q", cql, null)
                        .withRate(100.0)
                        .withWalks(random.nextBoolean() ? TimeSpan.days(400) : null);
                if (design.finding("refused-statement", query).isEmpty()) {
                    assertThat(design.estimate(query).toString()).doesNotContain("NaN", "Infinity", "=-");
                }
            }
        }
    }

    private static Design design(List<String> partitionKey, List<String> clustering, Random random, Path folder) {
        String key = Stream.concat(Stream.of("(" + String.join(", ", partitionKey) + ")"), clustering.stream())
                .collect(joining(", "));
        int rows = pick(random, 0, 1, 2, 3, 30, 1_100);
        int tenants = pick(random, 1, 3, 1_000);
        long step = pick(random, 0L, 1L, 1_000L, 86_400_000L);
        Design design = Design.of(
                        "(tenant text, day date, at timestamp, id int, hour int, amount double, note text, tags set<text>, PRIMARY KEY ("
                                + key + ")) WITH default_time_to_live = " + pick(random, 0, 1, 86_400)
                                + " AND gc_grace_seconds = " + pick(random, 0, 864_000))
                .deriving("day", "day(at)")
                .csv(
                        folder,
                        "tenant,at,id,hour,amount,note",
                        rows,
                        row -> String.join(
                                ",",
                                "t" + random.nextInt(tenants),
                                Design.START
                                        .plusMillis(step * random.nextInt(rows))
                                        .toString(),
                                String.valueOf(row),
                                String.valueOf(row % 24),
                                pick(random, "1.5", "2", ""),
                                pick(random, "a", "")));
        DeleteStyle deletes =
                new DeleteStyle(pick(random, DeleteStyle.Scope.values()), pick(random, DeleteStyle.Order.values()));
        Fact deleteRate = Fact.stated(pick(random, 1e-6, 5.0, 1e9));
        return design.changing(entity -> entity.with(
                        Quantity.PER_SECOND, random.nextInt(4) == 0 ? null : Fact.stated(pick(random, 1e-9, 5.0, 1e12)))
                .withTime(random.nextInt(4) == 0 ? null : new Identifier("at"))
                .with(
                        Quantity.KEEP,
                        random.nextBoolean() ? null : Quantity.KEEP.parse(pick(random, "1s", "90d", "9000y")))
                .withNulls(pick(random, AbsentValues.values()))
                .with(Quantity.DELETES_PER_SECOND, random.nextBoolean() ? null : deleteRate)
                .withDeleteStyle(deletes));
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
