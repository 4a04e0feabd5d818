package keywright.engine.rows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import keywright.language.cql.Cql;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Direction;
import keywright.language.schema.PrimaryKey;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueConversionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int | 7 | text | '7'
            text | 7 | bigint | 7
            text | seven | int |
            bigint | 3000000000 | int |
            int | 20240101 | date |
            date | 2024-01-02 | timestamp | '2024-01-02 00:00:00.000Z'
            list<int> | [2, 1] | set<text> | {'1', '2'}
            list<int> | [1, 1] | set<int> |
            map<text, text> | {"a": "1"} | frozen<map<text, int>> | {'a': 1}
            list<float> | [1, 2] | vector<float, 3> |
            tuple<int, int> | [1, null] | tuple<text> | ('1')
            tuple<int, int> | [1, 2] | tuple<int> |
            set<int> | [1] | text | '[1]'
            """)
    void aValueIsReadAsAnotherTypeUnlessSomethingWouldBeLost(String from, String text, String to, String expected) {
        CqlType before = type(from);
        CqlType after = type(to);

        assertThat(ValueConversion.of(before.parse(text), before, after)
                        .map(after::literal)
                        .orElse(null))
                .isEqualTo(expected);
    }

    @Test
    void aUserTypeThatGainedAFieldIsStoredAlike() {
        assertThat(StorageShape.readsAs(address("street"), address("road", "town")))
                .isTrue();
        assertThat(StorageShape.readsAs(address("street", "town"), address("street")))
                .isFalse();
    }

    @Test
    void aShapeWithEveryKindOfTypeIsRecordedExactly() {
        ColumnId key = new ColumnId(1);
        CqlType nested = type("map<frozen<set<int>>, frozen<tuple<frozen<list<text>>, vector<float, 3>>>>");
        StorageShape shape = new StorageShape(
                new PrimaryKey(List.of(key), List.of(new PrimaryKey.Clustering(new ColumnId(2), Direction.DESC))),
                Map.of(
                        key,
                        new StorageShape.Slot(nested, false),
                        new ColumnId(2),
                        new StorageShape.Slot(address("é"), true)));

        assertThat(StorageShapeCodec.decode(StorageShapeCodec.encode(List.of(shape, shape))))
                .containsExactly(shape, shape);
    }

    private static UserType address(String... fields) {
        return new UserType(
                new Identifier("address"),
                List.of(fields).stream()
                        .map(name -> new UserType.Field(new Identifier(name), NativeType.TEXT))
                        .toList(),
                false);
    }

    private static CqlType type(String text) {
        return Cql.parseType(text, null);
    }
}
