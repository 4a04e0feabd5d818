package keywright.conformance.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.data.dataset.Proposal;
import keywright.data.dataset.Records;
import keywright.data.dataset.TableData;
import keywright.data.model.AbsentValues;
import keywright.data.model.Entity;
import keywright.data.model.Generator;
import keywright.data.model.Recipe;
import keywright.data.parsing.TimeSpan;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.records.ExpectedKeys;
import org.jspecify.annotations.Nullable;

/**
 * A table whose partitions are weighed, and how it is filled.
 *
 * @param definition what follows its name in CREATE TABLE
 * @param span the time over which a generator's records are written; null if it has no dataset
 * @param statements the CQL that runs afterwards, by number; TABLE stands for the table's name
 */
record TableShape(
        String name,
        String definition,
        @Nullable TimeSpan span,
        double nullShare,
        AbsentValues nulls,
        IntFunction<List<String>> statements) {
    static final String TYPE = "CREATE TYPE address (street text, zip int, floor smallint)";
    static final int STATEMENT_ROUNDS = 1_000;

    private static final String PAIRS = "(p int, c int, a text, b bigint, PRIMARY KEY (p, c))";
    /** A node stamps tombstones and expiry with its own clock, so such records must span no longer than loading them takes. */
    private static final TimeSpan BRIEF = TimeSpan.parse("30s");

    static List<TableShape> all() {
        return List.of(
                generated(
                        "audit_log",
                        "(tenant text, at timestamp, id timeuuid, service text, action text, status int, detail text, PRIMARY KEY (tenant, at, id))"),
                generated("key_only", "(id uuid PRIMARY KEY)"),
                generated("one_row_each", "(id uuid PRIMARY KEY, name text, email text, created timestamp)"),
                generated("narrow_series", "(sensor int, at timestamp, value double, PRIMARY KEY (sensor, at))"),
                generated(
                        "composite_key",
                        "(tenant text, day date, shard int, at timestamp, note text, PRIMARY KEY ((tenant, day, shard), at))"),
                generated(
                        "deep_clustering",
                        "(tenant text, country text, city text, at timestamp, id uuid, PRIMARY KEY (tenant, country, city, at, id))"),
                generated(
                        "numbers",
                        "(tenant text, id uuid, a tinyint, b smallint, c int, d bigint, e varint, f float, g double, h decimal, PRIMARY KEY (tenant, id))"),
                generated(
                        "other_scalars",
                        "(tenant text, id timeuuid, a ascii, b blob, c boolean, d date, e time, f inet, g duration, PRIMARY KEY (tenant, id))"),
                generated(
                        "long_values",
                        "(tenant text, id uuid, body text, payload blob, description text, PRIMARY KEY (tenant, id))"),
                generated(
                                "overwritten",
                                "(status text, country text, name text, amount int, PRIMARY KEY (status, country))")
                        .sparse(0.5),
                generated("sparse", "(tenant text, id uuid, " + columns(20) + ", PRIMARY KEY (tenant, id))")
                        .sparse(0.6),
                generated("seventy_columns", "(tenant text, id uuid, " + columns(70) + ", PRIMARY KEY (tenant, id))")
                        .sparse(0.3),
                generated(
                                "statics",
                                "(tenant text, id uuid, plan text STATIC, seats int STATIC, name text, PRIMARY KEY (tenant, id))")
                        .sparse(0.3),
                generated(
                        "frozen",
                        "(tenant text, id uuid, a frozen<list<int>>, b frozen<map<text, int>>, c tuple<int, text>, d frozen<address>, PRIMARY KEY (tenant, id))"),
                generated("vectors", "(id uuid PRIMARY KEY, embedding vector<float, 48>, words vector<text, 2>)"),
                generated(
                        "counters",
                        "(country text, status text, hits counter, misses counter, PRIMARY KEY (country, status))"),
                brief(
                                "lists_and_sets",
                                "(tenant text, id uuid, scores list<int>, tags set<text>, PRIMARY KEY (tenant, id))")
                        .sparse(0.2),
                brief(
                        "maps",
                        "(tenant text, id uuid, labels map<text, text>, counts map<int, bigint>, PRIMARY KEY (tenant, id))"),
                brief("user_type", "(tenant text, id uuid, home address, PRIMARY KEY (tenant, id))"),
                brief(
                        "default_ttl",
                        "(tenant text, id uuid, plan text STATIC, name text, amount int, PRIMARY KEY (tenant, id)) WITH default_time_to_live = 86400"),
                brief(
                                "bound_nulls",
                                "(tenant text, id uuid, " + columns(6) + ", tags set<text>, PRIMARY KEY (tenant, id))")
                        .sparse(0.5)
                        .bindingNulls(),
                written(
                        "updates_and_ttls",
                        PAIRS,
                        round -> List.of(
                                "UPDATE TABLE " + stamp(round, 0) + " SET a = 'first' WHERE " + row(round),
                                "UPDATE TABLE " + stamp(round, 1) + " AND TTL " + (9_000 + round) + " SET b = 1 WHERE "
                                        + row(round))),
                written(
                        "row_and_cell_deletes",
                        PAIRS,
                        round -> List.of(
                                insert(round),
                                "DELETE " + (round % 2 == 0 ? "a " : "") + "FROM TABLE " + stamp(round, 1) + " WHERE "
                                        + row(round - round % 3))),
                written(
                        "range_deletes",
                        PAIRS,
                        round -> List.of(
                                insert(round),
                                "DELETE FROM TABLE " + stamp(round, 1) + " WHERE p = " + round % 7 + " AND c > "
                                        + (round - 5) + " AND c < " + round)),
                written(
                        "partition_deletes",
                        PAIRS,
                        round -> List.of(
                                insert(round),
                                "DELETE FROM TABLE " + stamp(round, 1) + " WHERE p = "
                                        + (round < 500 ? round % 7 : round))),
                written(
                        "collection_edits",
                        "(p int, c int, l list<text>, m map<text, int>, PRIMARY KEY (p, c))",
                        round -> List.of(
                                "UPDATE TABLE " + stamp(round, 0) + " SET l = l + ['x'], m = {'a': 1, 'b': 2} WHERE "
                                        + row(round / 3),
                                "DELETE m['a'] FROM TABLE " + stamp(round, 1) + " WHERE " + row(round / 3))));
    }

    private static TableShape generated(String name, String definition) {
        return new TableShape(name, definition, TimeSpan.days(30), 0, AbsentValues.UNSET, round -> List.of());
    }

    private static TableShape brief(String name, String definition) {
        return new TableShape(name, definition, BRIEF, 0, AbsentValues.UNSET, round -> List.of());
    }

    private static TableShape written(String name, String definition, IntFunction<List<String>> statements) {
        return new TableShape(name, definition, null, 0, AbsentValues.UNSET, statements);
    }

    private TableShape sparse(double share) {
        return new TableShape(name, definition, span, share, nulls, statements);
    }

    private TableShape bindingNulls() {
        return new TableShape(name, definition, span, nullShare, AbsentValues.BOUND, statements);
    }

    private static String columns(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> "v" + index + (index % 2 == 0 ? " int" : " text"))
                .collect(joining(", "));
    }

    private static String stamp(int round, int step) {
        return "USING TIMESTAMP " + (1_700_000_000_000_000L + round * 1_000_000L + step * 1_000L);
    }

    private static String row(int round) {
        return "p = " + round % 7 + " AND c = " + round;
    }

    private static String insert(int round) {
        return "INSERT INTO TABLE (p, c, a, b) VALUES (" + round % 7 + ", " + round + ", 'some text', 5) "
                + stamp(round, 0);
    }

    /** Records as the product would propose them, with this shape's share of nulls outside the key. */
    Optional<TableData> data(Table table, int records) {
        if (span == null) {
            return Optional.empty();
        }
        Proposal proposal = Proposal.of(table, name);
        Generator proposed = requireNonNull(proposal.entity().generator());
        List<Identifier> optional =
                table.valueColumns().stream().map(Column::name).toList();
        List<Recipe> recipes = proposed.columns().stream()
                .map(recipe -> recipe.withNullShare(optional.contains(recipe.name()) ? nullShare : 0))
                .toList();
        Entity entity = proposal.entity()
                .withGenerator(proposed.withRows(records)
                        .withTime(proposed.start(), span)
                        .withColumns(recipes))
                .withNulls(nulls);
        return Optional.of(
                TableData.of(table, proposal.feed(), entity, Records.load(entity, ExpectedKeys.MANY, progress -> {})));
    }
}
