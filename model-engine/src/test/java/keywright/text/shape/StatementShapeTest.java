package keywright.text.shape;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Batch;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatementShapeTest {
    private static StatementShape shape(String cql) {
        return StatementShape.of(Cql.parseOne(cql).statement(), cql, new Identifier("k"))
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELECT * FROM t WHERE p = 'ada' /* 😀 ada */ AND c>-5 LIMIT 10 | SELECT * FROM k.t WHERE p = ? AND c>? LIMIT 10
            SELECT * FROM o."T" WHERE p IN (1,2, :x) AND (a, b) > (1, 'z') | SELECT * FROM o."T" WHERE p IN (?, ?, ?) AND (a, b) > ?
            SELECT m['ada'], (text)'x' FROM t WHERE token(p) > token(7)    | SELECT m[?], (text)? FROM k.t WHERE token(p) > ?
            SELECT count(1) FROM t WHERE m['a'] = 1 GROUP BY floor(at, 1h) | SELECT count(1) FROM k.t WHERE m[?] = ? GROUP BY floor(at, 1h)
            SELECT sum(c * 100), 1.5 - c, v + 'ada', at + 1h FROM t        | SELECT sum(c * (int)?), (double)? - c, v + (text)?, at + 1h FROM k.t
            SELECT p FROM t ORDER BY v ANN OF [0.1, 0.2] LIMIT :most       | SELECT p FROM k.t ORDER BY v ANN OF ? LIMIT :most
            INSERT INTO t (a, b, c, d) VALUES (now(), null, {'x': [1]}, true) USING TTL 60 AND TIMESTAMP 5 | INSERT INTO k.t (a, b, c, d) VALUES (now(), null, ?, ?) USING TTL 60 AND TIMESTAMP ?
            INSERT INTO t JSON $${"a": 1}$$ IF NOT EXISTS                  | INSERT INTO k.t JSON ? IF NOT EXISTS
            UPDATE t SET n = n + 1, l = ['a'] + l, m['k'] = 0xff WHERE p = 1 IF u.f IN (1, 2) | UPDATE k.t SET n = n + ?, l = ? + l, m[?] = ? WHERE p = ? IF u.f IN (?, ?)
            UPDATE t SET n = n -1, o = o + 2 - 3 WHERE p = 1               | UPDATE k.t SET n = n + ?, o = o + ? WHERE p = ?
            DELETE m['ada'] FROM t WHERE at < minTimeuuid('2024-01-31')    | DELETE m[?] FROM k.t WHERE at < ?
            BEGIN UNLOGGED BATCH USING TIMESTAMP 9 DELETE FROM t WHERE p = 1 DELETE FROM t WHERE p = 2 APPLY BATCH | BEGIN UNLOGGED BATCH USING TIMESTAMP ? DELETE FROM k.t WHERE p = ?; DELETE FROM k.t WHERE p = ?; APPLY BATCH
            """)
    void valuesBecomeMarkersAndTheResultIsItsOwnShape(String statement, String expected) {
        assertThat(shape(statement).cql()).isEqualTo(expected);
        assertThat(shape(expected)).isEqualTo(shape(statement));
    }

    @Test
    void oneQueryHasOneKeyHoweverItIsSpelled() {
        StatementShape literal = shape("select V from T where p in (1, 2, 3) limit 5");
        StatementShape prepared = shape("SELECT v\n  FROM k.t WHERE p IN :keys LIMIT ?");

        assertThat(literal.key()).isEqualTo(prepared.key());
        assertThat(shape("SELECT \"V\" FROM t WHERE p IN ? LIMIT ?").key()).isNotEqualTo(prepared.key());
    }

    @Test
    void theLongestBatchStandsForThoseThatRepeatTheSameWrite() {
        StatementShape write = shape("DELETE FROM t WHERE p = 1");
        StatementShape one = StatementShape.ofBatch(Batch.Kind.LOGGED, List.of(write));
        StatementShape three = StatementShape.ofBatch(Batch.Kind.LOGGED, List.of(write, write, write));

        assertThat(one.key()).isEqualTo(three.key());
        assertThat(one.orLarger(three)).isEqualTo(three.orLarger(one)).isEqualTo(three);
    }

    @Test
    void aBatchThatRepeatsALongWriteKeepsEachWriteButNotEachRepeat() {
        List<StatementShape> writes = new ArrayList<>(
                Collections.nCopies(65_534, shape("DELETE FROM t WHERE p IN (" + "?, ".repeat(20_000) + "?)")));
        writes.add(shape("DELETE FROM last WHERE p = 1"));

        assertThat(StatementShape.ofBatch(Batch.Kind.LOGGED, writes).cql())
                .hasSizeBetween(1_000_000, 1_100_000)
                .endsWith("DELETE FROM k.last WHERE p = ?; APPLY BATCH");
    }

    @Test
    void aStatementIsFoundInTheMiddleOfAScriptAndDdlHasNoShape() {
        String script = "DROP TABLE t;\n  SELECT * FROM t WHERE p = 1;";

        assertThat(Cql.parse(script))
                .map(parsed -> StatementShape.of(((ParsedStatement.Valid) parsed).statement(), script, null)
                        .map(StatementShape::cql)
                        .orElse("none"))
                .containsExactly("none", "SELECT * FROM t WHERE p = ?");
    }
}
