package keywright.network.cluster;

import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import keywright.language.cql.Cql;
import keywright.language.cql.tree.Select;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.types.Identifier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementEffectTest {
    private static final Connection READ_ONLY =
            new Connection("prod", "127.0.0.1", 1, null, Connection.Encryption.NONE, false, 0);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "insert into t (k) values (1)",
                "/* SELECT */ DELETE FROM t WHERE k = 1",
                "UPDATE t SET v = 1 WHERE k = 1 IF EXISTS",
                "BEGIN BATCH APPLY BATCH",
                "TRUNCATE t",
                "CREATE TABLE t (k int PRIMARY KEY)",
                "GRANT SELECT ON t TO ada",
                "ALTER ROLE ada WITH SUPERUSER = true"
            })
    void aReadOnlyConnectionTakesNoWrite(String cql) {
        assertRefused(ErrorCode.READ_ONLY_CONNECTION, () -> new StatementEffect(cql).requireAllowedOn(READ_ONLY));
    }

    @ParameterizedTest
    @ValueSource(strings = {"SELECT * FROM t; DROP TABLE t", "PRUNE MATERIALIZED VIEW v", ""})
    void aReadOnlyConnectionTakesNothingThatDoesNotParse(String cql) {
        assertRefused(ErrorCode.SYNTAX_ERROR, () -> new StatementEffect(cql).requireAllowedOn(READ_ONLY))
                .hasMessageContaining("read-only");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SELECT * FROM t WHERE v = 'DROP TABLE t'", "DESCRIBE SCHEMA", "USE shop", "LIST ROLES"})
    void aReadChangesNothingAndRisksNothing(String cql) {
        assertThat(new StatementEffect(cql).changesNothing()).isTrue();
        assertThat(new StatementEffect(cql).danger()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "drop keyspace k",
                "DROP TABLE t",
                "DROP INDEX i",
                "DROP ROLE ada",
                "ALTER TABLE t DROP v",
                "TRUNCATE t",
                "DROP SEARCH INDEX ON t"
            })
    void whatDropsOrCannotBeUnderstoodIsAskedAbout(String cql) {
        assertThat(new StatementEffect(cql).danger()).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | SELECT * FROM t
            true  | SELECT count(*) FROM t LIMIT 1
            true  | SELECT max(v) FROM t WHERE token(a, b) > 0 LIMIT 1
            true  | SELECT * FROM t WHERE a = 1 LIMIT 1 ALLOW FILTERING
            true  | SELECT * FROM t WHERE a = 1 AND b > 2 ALLOW FILTERING
            false | SELECT token(a, b), v FROM t LIMIT 10
            false | SELECT * FROM t WHERE a = 1 AND b IN (2, 3) AND v = 4 ALLOW FILTERING
            false | SELECT * FROM t WHERE indexed = 1
            """)
    void aFullScanIsToldFromABoundedRead(boolean scans, String cql) {
        Select select = (Select) Cql.parseOne(cql).statement();

        assertThat(StatementEffect.scansAll(select, Set.of(new Identifier("a"), new Identifier("b"))))
                .isEqualTo(scans);
    }
}
