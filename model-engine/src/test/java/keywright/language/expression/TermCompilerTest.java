package keywright.language.expression;

import static java.util.Objects.requireNonNull;
import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keywright.language.cql.Cql;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.function.FunctionContext;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Keyspace;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.schema.UserFunction;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.ListType;
import keywright.language.types.NativeType;
import keywright.language.types.RandomValues;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the recorded scripts cannot show: markers, the clock, places, limits, and random values. */
class TermCompilerTest {
    private static final Identifier KEYSPACE = new Identifier("shop");
    private static final Column KEY = new Column(new ColumnId(1), new Identifier("k"), NativeType.INT, false);
    private static final Column VALUE = new Column(new ColumnId(2), new Identifier("v"), NativeType.TEXT, false);
    private static final Table TABLE = new Table(
            new TableId(1),
            KEYSPACE,
            new Identifier("t"),
            List.of(KEY, VALUE),
            new PrimaryKey(List.of(KEY.id()), List.of()));
    private static final UserFunction TWICE = new UserFunction(
            new Identifier("twice"),
            List.of(new UserFunction.Parameter(new Identifier("n"), NativeType.INT)),
            NativeType.INT,
            new UserFunction.Code("java", "return 2 * n;", false));
    private static final Schema SCHEMA =
            new Schema(List.of(new Keyspace(KEYSPACE, new Replication.Simple(1), List.of(TABLE)).withRoutine(TWICE)));

    /** The decimal 1e999999999, which is too large for a literal. */
    private static final String VAST = "blob_as_decimal(0xc465360101)";

    private final TermCompiler terms = new TermCompiler(SCHEMA, TABLE);
    private final FunctionContext moment =
            new FunctionContext(InstantSource.fixed(Instant.parse("2024-01-31T10:00:00Z")));

    @Test
    void theLiteralOfAnyValueReadsBackAsThatValue() {
        RandomValues random = new RandomValues(5);
        for (int i = 0; i < 3_000; i++) {
            CqlType type = random.type();
            Bytes value = random.value(type);

            assertThat(value(type.literal(value), type).constant())
                    .as("%s: %s", type, type.literal(value))
                    .isEqualTo(value);
        }
    }

    @Test
    void aDamagedLiteralIsRefusedOrGivesAValidValue() {
        RandomValues random = new RandomValues(6);
        int refused = 0;
        for (int i = 0; i < 3_000; i++) {
            CqlType type = random.type();
            Bytes value;
            try {
                value = value(random.damage(type.literal(random.value(type))), type)
                        .evaluate(bind(Map.of()));
            } catch (Refusal refusal) {
                refused++;
                continue;
            }
            if (value != null) {
                type.validate(value);
            }
        }
        assertThat(refused).isBetween(1_000, 2_900);
    }

    @Test
    void markersTakeTheirNamesAndTypesFromTheirReceivers() {
        value(
                "(?, :own, min_timeuuid(?))",
                new TupleType(List.of(NativeType.INT, NativeType.DATE, NativeType.TIMEUUID)));

        assertThat(terms.markers())
                .containsExactly(
                        new Marker(0, "v[0]", NativeType.INT),
                        new Marker(1, "own", NativeType.DATE),
                        new Marker(2, "arg0(system.min_timeuuid)", NativeType.TIMESTAMP));
    }

    @Test
    void aMarkerIsUnsetOrNullOrAValueOfItsType() {
        CompiledTerm marker = value("?", NativeType.INT);
        Bindings none = bind(Collections.singletonMap(0, null));

        assertThat(marker.isConstant()).isFalse();
        assertThat(marker.isUnset(bind(Map.of()))).isTrue();
        assertThat(marker.isUnset(none)).isFalse();
        assertThat(marker.evaluate(none)).isNull();
        assertRefused(ErrorCode.INVALID_VALUE, () -> marker.evaluate(bind(Map.of(0, Values.ofLong(1)))))
                .hasMessageContaining("int");
    }

    @Test
    void aBoundJsonObjectIsReadAfreshForEachRun() {
        CompiledTerm member = terms.document(term("?"), true).column(VALUE);

        assertThat(member.evaluate(bind(Map.of(0, Bytes.utf8("{\"v\": \"a\"}")))))
                .isEqualTo(Bytes.utf8("a"));
        assertThat(member.isUnset(bind(Map.of(0, Bytes.utf8("{\"k\": 1}"))))).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"v[2]; 2", "v[1], v[3..]; 1 3 4", "writetime(v[..2]); 1 2", "v[2], v; 1 2 3 4"})
    void aSelectListKnowsWhichElementsItReads(String selectors, String expected) {
        Column set = VALUE.withType(new SetType(NativeType.INT, false));
        Select select = (Select) Cql.parseOne("SELECT " + selectors + " FROM t").statement();
        Selection selection = new TermCompiler(SCHEMA, TABLE.withColumn(set)).select(select.projection());

        assertThat(Stream.of("1", "2", "3", "4")
                        .filter(element -> selection.reads(set, NativeType.INT.parse(element), bind(Map.of()))))
                .containsExactly(expected.split(" "));
    }

    @Test
    void timeFunctionsReadTheGivenClock() {
        CompiledTerm yesterday = value("to_date(now()) - 1d", NativeType.DATE);

        assertThat(yesterday.isConstant()).isFalse();
        assertThat(yesterday.evaluate(bind(Map.of()))).isEqualTo(NativeType.DATE.parse("2024-01-30"));
    }

    @Test
    void eachNowIsLaterThanTheLastWhileTheClockStandsStill() {
        CompiledTerm now = value("now()", NativeType.TIMEUUID);
        List<Bytes> made = Stream.generate(() -> requireNonNull(now.evaluate(bind(Map.of()))))
                .limit(100)
                .toList();

        assertThat(made).doesNotHaveDuplicates().isSortedAccordingTo(NativeType.TIMEUUID::compare);
    }

    @Test
    void aUsersFunctionIsCheckedButNeverRun() {
        CompiledTerm call = value("twice(2)", NativeType.INT);

        assertRefused(ErrorCode.FUNCTION_FAILED, () -> call.evaluate(bind(Map.of())))
                .hasMessageContaining("twice");
        assertRefused(ErrorCode.INVALID_FUNCTION_CALL, () -> value("twice('a')", NativeType.INT))
                .hasMessageContaining("It takes (int)");
    }

    @Test
    void aRefusalPointsAtThePartThatIsWrong() {
        assertThatThrownBy(() -> value("[1, 'two', 3]", new ListType(NativeType.INT, false)))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.diagnostic().span().textIn(insert("[1, 'two', 3]")))
                                .isEqualTo("'two'"));
    }

    @Test
    void aMistypedFunctionGetsASuggestion() {
        assertRefused(ErrorCode.UNKNOWN_FUNCTION, () -> value("to_timestmp(0)", NativeType.TIMESTAMP))
                .hasMessageContaining("Did you mean to_timestamp?");
    }

    @Test
    void aLongChainOfOperatorsIsResolved() {
        assertThat(value("1" + " + 1".repeat(150), NativeType.BIGINT).constant())
                .isEqualTo(Values.ofLong(151));
    }

    @ParameterizedTest
    @ValueSource(strings = {"VAST / 3", "VAST % 7", "round(VAST)", "round(1e-999999999)", "exp(VAST)", "log(VAST)"})
    void arithmeticThatWouldSpellOutAVastExponentIsRefused(String text) {
        assertRefused(
                        ErrorCode.FUNCTION_FAILED,
                        () -> value(text.replace("VAST", VAST), NativeType.DECIMAL)
                                .evaluate(new Bindings(Map.of(), moment)))
                .hasMessageContaining("digits");
    }

    @Test
    void theLogarithmOfThousandsOfDigitsIsRefused() {
        assertRefused(
                        ErrorCode.FUNCTION_FAILED,
                        () -> value("log(" + "7".repeat(9_000) + ")", NativeType.VARINT)
                                .evaluate(new Bindings(Map.of(), moment)))
                .hasMessageContaining("500 digits");
    }

    @Test
    void aVastExponentIsNarrowedWithoutSpellingItOut() {
        assertThat(value("CAST(" + VAST + " AS int) + CAST(1e-999999999 AS int)", NativeType.INT)
                        .constant())
                .isEqualTo(Values.ofInt(0));
    }

    private CompiledTerm value(String text, CqlType type) {
        return terms.value(term(text), "v", type);
    }

    private static Term term(String text) {
        return ((Modification.Insert) Cql.parseOne(insert(text)).statement())
                .values()
                .get(0);
    }

    private static String insert(String value) {
        return "INSERT INTO t (v) VALUES (" + value + ")";
    }

    private Bindings bind(Map<Integer, @Nullable Bytes> values) {
        return new Bindings(values, moment);
    }
}
