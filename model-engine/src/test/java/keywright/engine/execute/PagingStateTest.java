package keywright.engine.execute;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagingStateTest {
    private final Session session =
            Engine.inMemory(InstantSource.fixed(Instant.EPOCH)).newSession();

    @BeforeEach
    void fillTable() {
        run("CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
        run("USE k");
        run(
                "CREATE TABLE t (p int, c int, d int, s int static, v int, PRIMARY KEY (p, c, d)) WITH CLUSTERING ORDER BY (c DESC)");
        run("CREATE INDEX ON t (v) USING 'sai'");
        for (int row = 0; row < 24; row++) {
            run("INSERT INTO t (p, c, d, s, v) VALUES (%d, %d, %d, 7, %d)".formatted(row % 4, row / 8, row, row % 3));
        }
        run("INSERT INTO t (p, s) VALUES (9, 9)");
    }

    private Outcome run(String cql) {
        Outcome outcome = session.execute(Cql.parseOne(cql));
        assertThat(outcome).as(cql).isNotInstanceOf(Outcome.Refused.class);
        return outcome;
    }

    private Outcome page(String cql, int size, Optional<Bytes> state) {
        session.setPageSize(size);
        return session.execute(
                new BoundPlan(new PreparedPlan(Cql.parseOne(cql).statement(), session.keyspace()), Map.of()),
                new RequestOptions(state, OptionalLong.empty(), OptionalLong.empty()));
    }

    private List<List<Bytes>> pagesFrom(String cql, int size, Optional<Bytes> start) {
        List<List<Bytes>> rows = new ArrayList<>();
        Optional<Bytes> state = start;
        do {
            Outcome.Rows page = (Outcome.Rows) page(cql, size, state);
            rows.addAll(page.rows());
            state = page.pagingState();
        } while (state.isPresent());
        return rows;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * FROM t",
                "SELECT * FROM t LIMIT 11",
                "SELECT * FROM t PER PARTITION LIMIT 4 LIMIT 14",
                "SELECT * FROM t WHERE p = 1 ORDER BY c ASC",
                "SELECT * FROM t WHERE p IN (9, 3, 0, 5) AND c IN (0, 2)",
                "SELECT * FROM t WHERE token(p) > token(1)",
                "SELECT * FROM t WHERE v = 1",
                "SELECT * FROM t WHERE d > 5 ALLOW FILTERING",
                "SELECT DISTINCT p, s FROM t",
                "SELECT p, count(*) FROM t GROUP BY p",
                "SELECT p, c, sum(d) FROM t GROUP BY p, c PER PARTITION LIMIT 2"
            })
    void pagesOfAnySizeAddUpToTheWholeResult(String query) {
        List<List<Bytes>> whole = pagesFrom(query, 0, Optional.empty());

        assertThat(whole).hasSizeGreaterThan(3);
        for (int size = 1; size <= 7; size++) {
            assertThat(pagesFrom(query, size, Optional.empty()))
                    .as("pages of %d", size)
                    .isEqualTo(whole);
        }
    }

    @Test
    void aLaterPageSeesWhatWasWrittenMeanwhileAndCanBeReadTwice() {
        String query = "SELECT d FROM t WHERE p = 0";
        Optional<Bytes> afterTwo = ((Outcome.Rows) page(query, 2, Optional.empty())).pagingState();

        run("DELETE FROM t WHERE p = 0 AND c = 2");
        run("DELETE FROM t WHERE p = 0 AND c = 1 AND d = 12");
        run("INSERT INTO t (p, c, d) VALUES (0, 5, 50)");
        run("INSERT INTO t (p, c, d) VALUES (0, 1, 9)");

        assertThat(pagesFrom(query, 2, afterTwo))
                .isEqualTo(pagesFrom(query, 5, afterTwo))
                .map(row -> Values.toInt(row.get(0)))
                .containsExactly(8, 9, 0, 4);
    }

    @Test
    void aDamagedStateIsRefusedOrReadsOn() {
        byte[] state = ((Outcome.Rows) page("SELECT * FROM t", 2, Optional.empty()))
                .pagingState()
                .orElseThrow()
                .array();
        SplittableRandom random = new SplittableRandom(1);
        Set<ErrorCode> refusals = new HashSet<>();
        for (int trial = 0; trial < 2000; trial++) {
            byte[] damaged = Arrays.copyOf(state, random.nextBoolean() ? state.length : 1 + random.nextInt(80));
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            if (page("SELECT * FROM t", 2, Optional.of(Bytes.wrap(damaged))) instanceof Outcome.Refused refused) {
                refusals.add(refused.diagnostic().code());
            }
        }
        assertThat(refusals).containsExactly(ErrorCode.INVALID_PAGING_STATE);
    }
}
