package keywright.conformance.benchmark;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.conformance.benchmark.ScalingCase.Kind;
import keywright.conformance.node.ScratchFolder;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Records;
import keywright.data.dataset.TableData;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.Session;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.storage.records.ExpectedKeys;
import keywright.storage.store.PartitionSource;

/**
 * Times each {@link ScalingCase} from its text to its answer. The two statements of a case take turns, and are timed by
 * the thread's own processor time, so that a busy machine slows both alike. Their answers must be the same.
 */
public final class EngineScaling {
    private static final int READS = 20_000;
    private static final int TURN = 500;
    private static final int WARM_UP_ROWS = 10_000;
    private static final String SCHEMA = """
            CREATE KEYSPACE scaling WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            USE scaling;
            CREATE TABLE t (p int, c int, v text, n int, g int, same int, tags set<int>, PRIMARY KEY (p, c));
            CREATE TABLE plain (p int, c int, v text, PRIMARY KEY (p, c));
            CREATE TABLE piles (p int, c int, m map<int, text>, l list<text>, s set<int> static, PRIMARY KEY (p, c));
            CREATE INDEX ON t (v);
            CREATE INDEX ON t (n) USING 'sai';
            CREATE INDEX ON t (g) USING 'sai';
            CREATE INDEX ON t (same) USING 'sai';
            CREATE INDEX ON t (tags) USING 'sai';
            CREATE MATERIALIZED VIEW by_v AS SELECT * FROM t
                WHERE v IS NOT NULL AND p IS NOT NULL AND c IS NOT NULL PRIMARY KEY (v, p, c);
            CREATE MATERIALIZED VIEW by_same AS SELECT * FROM t
                WHERE same IS NOT NULL AND p IS NOT NULL AND c IS NOT NULL PRIMARY KEY (same, p, c);""";
    private static final String INSERT = "INSERT INTO t (p, c, v, n, g, same, tags) VALUES (@, #, 'v#', #, @, 1, {#})";
    private static final String UPDATE = "UPDATE t SET v = 'w#' WHERE p = @ AND c = #";

    private final List<Integer> sizes;
    private final List<ScalingCase> cases;

    /** Microseconds for each statement, and the milliseconds of the first, which builds any index. */
    private record Times(double timed, double plain, double first) {
        String cells(Kind kind) {
            String start = kind == Kind.WRITE ? "" : String.format(Locale.ROOT, "%,.0f", first);
            return String.format(Locale.ROOT, " %.1f / %.1f | %.2f | %s |", timed, plain, timed / plain, start);
        }
    }

    public EngineScaling(List<Integer> sizes, String only) {
        this.sizes = sizes;
        cases = ScalingCase.ALL.stream()
                .filter(one -> one.name().contains(only))
                .toList();
    }

    /** Gives the lines of a table for each size. */
    public void measure(Consumer<String> lines) throws IOException {
        measure(WARM_UP_ROWS, line -> {});
        for (int rows : sizes) {
            lines.accept(String.format(Locale.ROOT, "| %,d rows | µs, timed / plain | Ratio | First read, ms |", rows));
            lines.accept("| --- | --- | --- | --- |");
            measure(rows, lines);
            lines.accept("");
        }
    }

    private void measure(int rows, Consumer<String> lines) throws IOException {
        for (Kind kind : Kind.values()) {
            List<ScalingCase> ofKind =
                    cases.stream().filter(one -> one.kind() == kind).toList();
            Session shared = ofKind.isEmpty() || kind == Kind.WRITE ? null : filled(kind, rows);
            for (ScalingCase one : ofKind) {
                Times times = shared == null ? writes(one, rows) : reads(one, shared, rows);
                lines.accept("| " + one.name() + " |" + times.cells(kind));
            }
        }
    }

    private static Times writes(ScalingCase one, int rows) {
        Session timed = withSchema(Engine.inMemory(InstantSource.system()));
        Session plain = withSchema(Engine.inMemory(InstantSource.system()));
        return compare(
                timed,
                List.of(one.timed().split(";")),
                plain,
                List.of(one.plain().split(";")),
                IntStream.range(0, rows).toArray(),
                0);
    }

    private static Times reads(ScalingCase one, Session session, int rows) {
        long start = processorTime();
        run(session, one.timed(), 0);
        double first = (processorTime() - start) / 1e6;
        List<String> before = one.kind() == Kind.READ_AFTER_WRITE ? List.of(UPDATE) : List.of();
        return compare(
                session,
                Stream.concat(before.stream(), Stream.of(one.timed())).toList(),
                session,
                Stream.concat(before.stream(), Stream.of(one.plain())).toList(),
                new SplittableRandom(one.name().hashCode()).ints(READS, 0, rows).toArray(),
                first);
    }

    /** The side that goes second finds the rows in the processor's cache, so they swap at each turn. */
    private static Times compare(
            Session first, List<String> timed, Session second, List<String> plain, int[] numbers, double start) {
        long[] nanos = new long[2];
        for (int from = 0; from < numbers.length; from += TURN) {
            List<List<Object>> answers = List.of(new ArrayList<>(), new ArrayList<>());
            for (int step = 0; step < 2; step++) {
                int side = (step + from / TURN) % 2;
                long began = processorTime();
                for (int place = from; place < Math.min(from + TURN, numbers.length); place++) {
                    for (String statement : side == 0 ? timed : plain) {
                        answers.get(side).add(run(side == 0 ? first : second, statement, numbers[place]));
                    }
                }
                nanos[side] += processorTime() - began;
            }
            if (!answers.get(0).equals(answers.get(1))) {
                throw new IllegalStateException(timed + " and " + plain + " give different answers.");
            }
        }
        return new Times(nanos[0] / 1e3 / numbers.length, nanos[1] / 1e3 / numbers.length, start);
    }

    private static Session filled(Kind kind, int rows) throws IOException {
        Engine engine = Engine.inMemory(InstantSource.system());
        Session session = withSchema(engine);
        if (kind == Kind.READ_OF_DATASET) {
            PartitionSource records = dataset(engine.schema().tables().get(0), rows);
            engine.adopt(engine.schema(), table -> records);
        } else {
            IntStream.range(0, rows).forEach(row -> run(session, INSERT, row));
        }
        return session;
    }

    private static PartitionSource dataset(Table table, int rows) throws IOException {
        try (ScratchFolder folder = new ScratchFolder()) {
            Stream<String> records = IntStream.range(0, rows).mapToObj(row -> numbered("@,#,v#,#", row));
            Path file = Files.write(
                    folder.path().resolve("t.csv"),
                    Stream.concat(Stream.of("p,c,v,n"), records).toList());
            Entity entity = Entity.of("t", DataFile.at(file.toString()));
            return TableData.of(table, Feed.of("t"), entity, Records.load(entity, ExpectedKeys.MANY, share -> {}))
                    .baseRows();
        }
    }

    private static Session withSchema(Engine engine) {
        Session session = engine.newSession();
        Cql.parse(SCHEMA).forEach(statement -> rowsOf(session.execute(statement)));
        return session;
    }

    private static Object run(Session session, String statement, int row) {
        return rowsOf(session.execute(Cql.parseOne(numbered(statement, row))));
    }

    private static String numbered(String text, int row) {
        return text.replace("#", Integer.toString(row)).replace("@", Integer.toString(row / 10));
    }

    private static List<?> rowsOf(Outcome outcome) {
        if (outcome instanceof Outcome.Refused refused) {
            throw new Refusal(refused.diagnostic());
        }
        return outcome instanceof Outcome.Rows result ? result.rows() : List.of();
    }

    private static long processorTime() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
