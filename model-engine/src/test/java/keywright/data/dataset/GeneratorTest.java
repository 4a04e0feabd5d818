package keywright.data.dataset;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static keywright.data.dataset.Fixtures.load;
import static keywright.data.dataset.Fixtures.name;
import static keywright.data.dataset.Fixtures.shown;
import static keywright.data.dataset.Fixtures.table;
import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import keywright.data.model.Distribution;
import keywright.data.model.Distribution.Clock;
import keywright.data.model.Distribution.Normal;
import keywright.data.model.Distribution.Precision;
import keywright.data.model.Distribution.Sequence;
import keywright.data.model.Distribution.Uniform;
import keywright.data.model.Distribution.Weighted;
import keywright.data.model.Distribution.Zipf;
import keywright.data.model.Entity;
import keywright.data.model.Generator;
import keywright.data.model.Recipe;
import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.RandomValues;
import keywright.language.types.TimeUuids;
import keywright.language.types.Values;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Dictionary;
import org.junit.jupiter.api.Test;

class GeneratorTest {
    private static final int ROWS = 20_000;

    private static Recipe recipe(String name, CqlType type, Distribution distribution) {
        return Recipe.of(name(name), type, distribution);
    }

    private static Generator generator(Recipe... recipes) {
        return Generator.of(List.of(recipes)).withRows(ROWS);
    }

    private static DataColumn column(Generator generator, String name) {
        return load(Entity.of("d", generator))
                .column(name(name), generator.column(name(name)).orElseThrow().type());
    }

    private static Map<String, Long> counts(Recipe recipe) {
        return shown(column(generator(recipe), recipe.name().text())).stream()
                .collect(groupingBy(value -> value, counting()));
    }

    @Test
    void aColumnDependsOnTheSeedAndNotOnItsNeighbours() {
        Recipe v = recipe("v", NativeType.UUID, new Uniform(50));
        List<String> alone = shown(column(generator(v), "v"));

        assertThat(shown(column(generator(recipe("u", NativeType.INT, new Uniform(9)), v), "v")))
                .isEqualTo(alone);
        Generator first = generator(v);
        Generator reseeded = new Generator(2, first.rows(), first.start(), first.span(), first.columns());
        assertThat(shown(column(reseeded, "v"))).isNotEqualTo(alone);
    }

    @Test
    void valuesComeUpAsOftenAsTheirDistributionSays() {
        double harmonic =
                IntStream.rangeClosed(1, 100).mapToDouble(rank -> 1.0 / rank).sum();
        Map<String, Long> zipf = counts(recipe("v", NativeType.TEXT, new Zipf(100, 1, List.of("acme", "globex"))));
        Map<String, Long> weighted =
                counts(recipe("v", NativeType.INT, Weighted.parse("200=3, 404")).withNullShare(0.2));

        assertThat(zipf).hasSize(100);
        assertThat((double) zipf.get("acme")).isCloseTo(ROWS / harmonic, withinPercentage(5));
        assertThat((double) zipf.get("globex")).isCloseTo(ROWS / harmonic / 2, withinPercentage(8));
        assertThat((double) weighted.get("200")).isCloseTo(ROWS * 0.6, withinPercentage(3));
        assertThat((double) weighted.get("null")).isCloseTo(ROWS * 0.2, withinPercentage(5));
        assertThat(shown(column(generator(recipe("v", NativeType.DOUBLE, new Normal(20, 5))), "v")).stream()
                                .filter(value -> Math.abs(Double.parseDouble(value) - 20) < 5)
                                .count()
                        / (double) ROWS)
                .isCloseTo(0.683, withinPercentage(2));
    }

    @Test
    void aUserBelongsToOneTenantAndASequenceCountsWithinIt() {
        Generator generator = generator(
                recipe("tenant", NativeType.TEXT, new Uniform(20)),
                recipe("user", NativeType.TEXT, new Uniform(5)).dependingOn(name("tenant")),
                recipe("step", NativeType.INT, new Sequence(1)).dependingOn(name("tenant")));
        List<String> tenants = shown(column(generator, "tenant"));
        List<String> users = shown(column(generator, "user"));
        List<String> steps = shown(column(generator, "step"));

        Map<String, String> tenantOfUser = new HashMap<>();
        Map<String, Integer> seen = new HashMap<>();
        for (int row = 0; row < ROWS; row++) {
            tenantOfUser.putIfAbsent(users.get(row), tenants.get(row));
            assertThat(tenantOfUser.get(users.get(row))).isEqualTo(tenants.get(row));
            assertThat(steps.get(row))
                    .isEqualTo(seen.merge(tenants.get(row), 1, Integer::sum).toString());
        }
        assertThat(tenantOfUser).hasSize(100);
    }

    @Test
    void timesAdvanceAndCollideAsRandomArrivalsDoWhileTimeuuidsStayApart() {
        Generator generator = generator(
                        recipe("at", NativeType.TIMESTAMP, new Clock(Precision.SECOND)),
                        recipe("id", NativeType.TIMEUUID, new Clock(Precision.SECOND)))
                .withTime("2025-03-01", new TimeSpan(ROWS));
        DataColumn at = column(generator, "at");
        CodedColumn ids = column(generator, "id").coded();

        assertThat(shown(at)).isSorted().first().asString().startsWith("2025-03-01 00:00");
        assertThat((double) at.coded().dictionary().size()).isCloseTo(ROWS * (1 - Math.exp(-1)), withinPercentage(2));
        assertThat(ids.dictionary().size()).isEqualTo(ROWS);
        assertThat(TimeUuids.epochMillis(ids.value(777)))
                .isEqualTo(Values.toLong(at.coded().value(777)));
    }

    @Test
    void textHasTheAverageSizeThatWasAskedFor() {
        Dictionary texts = column(
                        generator(recipe("v", NativeType.TEXT, new Sequence(1)).withSize(80)), "v")
                .coded()
                .dictionary();

        assertThat(texts.size()).isEqualTo(ROWS);
        assertThat(IntStream.range(0, ROWS).map(texts::length).average().orElseThrow())
                .isCloseTo(80, withinPercentage(1));
    }

    @Test
    void everyDistributionGivesValidValuesOfEveryType() {
        RandomValues random = new RandomValues(5);
        for (Distribution distribution : List.of(
                new Uniform(9),
                new Zipf(9, 1, List.of("acme")),
                new Normal(0, 300),
                Weighted.parse("a, b"),
                new Sequence(-3),
                new Clock(Precision.MILLISECOND))) {
            Records records = load(Entity.of(
                    "d", generator(recipe("v", NativeType.TEXT, distribution)).withRows(20)));
            for (int round = 0; round < 200; round++) {
                CqlType type = random.type();
                CodedColumn values = records.column(name("v"), type).coded();

                assertThat(values.unsetCount()).isZero();
                IntStream.range(0, values.size()).forEach(row -> type.validate(values.value(row)));
            }
        }
    }

    @Test
    void aRecipeThatCannotBeIsRefused() {
        assertRefused(
                        ErrorCode.TYPE_MISMATCH,
                        () -> column(generator(recipe("v", NativeType.INT, Weighted.parse("ok"))), "v"))
                .hasMessageContaining("'ok'");
        assertRefused(
                        ErrorCode.INVALID_INPUT,
                        () -> generator(
                                recipe("v", NativeType.INT, new Uniform(2)).dependingOn(name("v"))))
                .hasMessageContaining("not a column before it");
    }

    private static TableData proposed(Table table) {
        Proposal proposal = Proposal.of(table, "d");
        return TableData.of(table, proposal.feed(), proposal.entity(), Records.preview(proposal.entity(), 2000));
    }

    @Test
    void aProposalFillsEveryColumnAndKeepsBucketsInStepWithTheTime() {
        TableData data = proposed(table("""
                CREATE TYPE address (street text, zip int);
                CREATE TABLE t (tenant_id uuid, day date, shard int, at timestamp, id timeuuid, plan text static,
                    status text, tags set<text>, home frozen<address>, PRIMARY KEY ((tenant_id, day, shard), at, id))"""));

        assertThat(data.omissions().unfilled()).isEmpty();
        assertThat(data.size()).isEqualTo(2000);
        assertThat(shown(data, "at").get(1500)).startsWith(shown(data, "day").get(1500));
        assertThat(data.entity().time()).isEqualTo(name("at"));
    }

    @Test
    void aProposalGivesEachRecordOfALookupTableItsOwnKey() {
        TableData data = proposed(table("CREATE TABLE t (user_id uuid PRIMARY KEY, name text)"));

        assertThat(shown(data, "user_id")).doesNotHaveDuplicates();
        assertThat(data.writeTimes().areKnown()).isTrue();
    }
}
