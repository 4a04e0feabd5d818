package keywright.conformance.migration;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.ddl.Ddl;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;

/**
 * Makes up a schema, and versions of it. Each choice depends only on the seed and on what is being chosen, so a version
 * that makes a few of them afresh differs from the original in a few places, as real versions do.
 */
final class RandomDesign {
    private static final List<String> KEY_TYPES = List.of("int", "text", "timestamp", "int", "text", "frozen<inner>");
    private static final List<String> TYPES = List.of(
            "int",
            "text",
            "text",
            "bigint",
            "set<int>",
            "map<text, int>",
            "inner",
            "frozen<inner>",
            "list<frozen<outer>>");
    private static final List<String> COLUMNS = List.of("a", "b", "c", "\"D\n-- it's\"");
    private static final List<String> TABLES = List.of("t", "u", "\"W\"");
    private static final List<String> OPTIONS = List.of(
            "comment = 'it''s\n; */ so'",
            "gc_grace_seconds = 0",
            "default_time_to_live = 600",
            "compaction = {'class': 'LeveledCompactionStrategy'}",
            "compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'HOURS'}",
            "compression = {'enabled': false}",
            "caching = {'keys': 'NONE'}",
            "bloom_filter_fp_chance = 0.2",
            "min_index_interval = 4096 AND max_index_interval = 8192");

    private final long seed;
    private final double drift;
    private final Ids ids = new Ids(0);
    private Schema schema = Schema.EMPTY;
    private String keyspace = "";

    /** The drift is the share of choices that are made afresh; 0 gives the original. */
    RandomDesign(long seed, double drift) {
        this.seed = seed;
        this.drift = drift;
    }

    /** Triggers are left out for a real node, which would need their classes. */
    Schema schema(List<String> keyspaces, boolean withTriggers) {
        for (String name : keyspaces) {
            keyspace = name;
            if (name.equals(keyspaces.get(0)) || chance("exists", 0.2)) {
                defineKeyspace(withTriggers);
            }
        }
        return schema;
    }

    private void defineKeyspace(boolean withTriggers) {
        run("CREATE KEYSPACE " + keyspace + " WITH replication = {'class': "
                + pick(
                        "strategy",
                        List.of("'SimpleStrategy', 'replication_factor'", "'NetworkTopologyStrategy', 'datacenter1'"))
                + ": " + pick("factor", List.of(1, 2)) + "} AND durable_writes = " + chance("durable", 0.8));
        defineType("inner", List.of("int", "text", "int"));
        defineType("outer", List.of("text", "frozen<inner>", "frozen<list<int>>"));
        defineRoutines();
        for (String table : TABLES) {
            if (chance(table, 0.7)) {
                defineTable(table);
            }
            if (withTriggers && chance(table + " trigger", 0.1)) {
                run("CREATE TRIGGER audit ON " + table + " USING "
                        + pick(table + " class", List.of("'a.One'", "'a.Two'")));
            }
        }
        List.of("i", "j").forEach(this::defineIndex);
        List.of("v", "u").forEach(this::defineView);
    }

    private void defineType(String name, List<String> types) {
        String fields = IntStream.range(0, pick(name + " size", List.of(1, 2, 3)))
                .mapToObj(i -> pick(name + " name " + i, List.of("f" + i, "f" + i, "f" + (i + 1), "g" + i)) + " "
                        + pick(name + " type " + i, types))
                .collect(joining(", "));
        run("CREATE TYPE " + name + " (" + fields + ")");
    }

    private void defineRoutines() {
        defineFunction("hide", "v text", "text", "null");
        String state = pick("state", List.of("int", "bigint", "inner"));
        defineFunction("step", "s " + state + ", v int", state, "s");
        if (chance("total", 0.6)) {
            String start = state.equals("inner") ? "" : pick("start", List.of("", " INITCOND 0", " INITCOND 1"));
            run("CREATE AGGREGATE total(int) SFUNC step STYPE " + state + start);
        }
    }

    private void defineFunction(String name, String parameters, String returnType, String result) {
        if (chance(name, 0.5)) {
            run("CREATE FUNCTION " + name + "(" + parameters + ") "
                    + pick(name + " null", List.of("CALLED", "RETURNS NULL"))
                    + " ON NULL INPUT RETURNS " + returnType + " LANGUAGE java AS $$ return " + result
                    + pick(name + " body", List.of("; $$", "; /* again */ $$")));
        }
    }

    private void defineTable(String table) {
        boolean counters = chance(table + " counters", 0.1);
        StringJoiner columns = new StringJoiner(", ");
        List.of("p", "q", "r").forEach(name -> columns.add(name + " " + pick(table + name, KEY_TYPES)));
        for (String name : COLUMNS) {
            if (chance(table + name, 0.6)) {
                columns.add(name + " " + (counters ? "counter" : pick(table + name + " type", TYPES))
                        + (chance(table + name + " static", 0.08) ? " static" : ""));
            }
        }
        String key = pick(table + " key", List.of("p, q, r", "p, q", "(p, r), q"));
        run("CREATE TABLE " + table + " (" + columns + ", PRIMARY KEY (" + key + ")) WITH CLUSTERING ORDER BY (q "
                + pick(table + " order", List.of("ASC", "DESC")) + ")");
        for (int i = 0; i < 2; i++) {
            run("ALTER TABLE " + table + " WITH " + pick(table + " option " + i, OPTIONS));
            run("ALTER TABLE " + table + " ALTER " + pick(table + " masked " + i, COLUMNS) + " MASKED WITH "
                    + pick(table + " mask " + i, List.of("DEFAULT", "mask_inner(1, 2)", "hide()", "hide()")));
        }
        if (chance(table + " history", 0.2)) {
            run("ALTER TABLE " + table + " DROP " + pick(table + " dropped", COLUMNS));
        }
    }

    private void defineIndex(String name) {
        run("CREATE INDEX " + name + " ON " + pick(name + " table", TABLES) + " ("
                + pick(name + " target", List.of("a", "b", "q", "keys(c)")) + ")"
                + pick(name + " class", List.of("", " USING 'sai'", " USING 'sai' WITH OPTIONS = {'ascii': 'true'}")));
    }

    private void defineView(String name) {
        if (chance(name + " view", 0.6)) {
            run("CREATE MATERIALIZED VIEW " + name + " AS SELECT " + pick(name + " selects", List.of("*", "p, q, r, a"))
                    + " FROM " + pick(name + " base", TABLES)
                    + " WHERE p IS NOT NULL AND q IS NOT NULL AND r IS NOT NULL"
                    + " PRIMARY KEY (" + pick(name + " view key", List.of("q, p, r", "r, q, p")) + ") WITH comment = "
                    + pick(name + " comment", List.of("''", "'view'")));
        }
    }

    /** What Cassandra would refuse is simply not in the design. */
    private void run(String statement) {
        SchemaChange change = (SchemaChange) Cql.parseOne(statement).statement();
        try {
            schema = Ddl.apply(change, new NameResolver(schema, new Identifier(keyspace)), ids, 0)
                    .schema();
        } catch (Refusal expected) {
            // The choices take no care to fit each other.
        }
    }

    private <T> T pick(String question, List<T> answers) {
        return answers.get(choices(question).nextInt(answers.size()));
    }

    private boolean chance(String question, double probability) {
        return choices("whether " + question).nextDouble() < probability;
    }

    private SplittableRandom choices(String question) {
        SplittableRandom choices =
                new SplittableRandom(new SplittableRandom(seed).nextLong() + (keyspace + question).hashCode());
        SplittableRandom afresh = choices.split();
        return afresh.nextDouble() < drift ? afresh : choices;
    }
}
