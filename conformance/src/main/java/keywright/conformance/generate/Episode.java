package keywright.conformance.generate;

import java.util.ArrayList;
import java.util.List;
import keywright.conformance.database.Request;
import keywright.conformance.generate.GeneratedTable.Kind;

/** A keyspace of a few tables, and many statements on them. The same seed always gives the same statements. */
public final class Episode {
    /** ALTER comes late: a change of schema may flush any of the keyspace's tables, and so ends the comparison of counts. */
    private static final int FIRST_ALTERATION = 800;

    private final Choices choices;
    private final Types types;
    private final TermGenerator terms;
    private final Definitions definitions;
    private final Writes writes;
    private final Queries queries;
    private final List<GeneratedTable> tables = new ArrayList<>();
    private final List<Request> requests = new ArrayList<>();

    private Episode(long seed) {
        choices = new Choices(seed);
        types = new Types(choices);
        SampleValues samples = new SampleValues(choices);
        terms = new TermGenerator(choices, samples, types);
        definitions = new Definitions(choices, types, samples);
        RelationGenerator relations = new RelationGenerator(choices, terms);
        writes = new Writes(choices, terms, relations);
        queries = new Queries(choices, terms, relations, new Selectors(choices, samples, types));
    }

    public static List<Request> of(long seed, int statements) {
        Episode episode = new Episode(seed);
        episode.createSchema("generated_" + Long.toUnsignedString(seed));
        while (episode.requests.size() < statements) {
            episode.addStatement();
        }
        return List.copyOf(episode.requests);
    }

    private void createSchema(String keyspace) {
        // Any DROP on a node flushes every table that is in its commit log, which changes what reads count.
        add("CREATE KEYSPACE " + keyspace + " WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}"
                + " AND durable_writes = false");
        add("USE " + keyspace);
        add(types.createUserType());
        add(types.createUserType());
        createTable(Kind.PLAIN, true);
        createTable(Kind.STAMPED, true);
        GeneratedTable indexed = createTable(choices.percent(70) ? Kind.PLAIN : Kind.STAMPED, false);
        int chanceOfStorageAttached = choices.pick(List.of(0, 100, 100, 0, 50));
        for (int count = choices.between(2, 4); count > 0; count--) {
            add(definitions.createIndex(indexed, choices.percent(chanceOfStorageAttached)));
        }
        if (choices.percent(50)) {
            createTable(Kind.COUNTERS, false);
        } else {
            createBaseAndView();
        }
        for (int count = 0; count < 4; count++) {
            addDefinitions();
        }
    }

    private GeneratedTable createTable(Kind kind, boolean expires) {
        GeneratedTable table = definitions.table(kind);
        add(definitions.create(table, expires));
        tables.add(table);
        return table;
    }

    private void createBaseAndView() {
        GeneratedTable base = definitions.table(Kind.PLAIN);
        base.statics().clear();
        // Cassandra keeps a descending column's type reversed in a view's key, and trips over it there.
        base.descending().clear();
        add(definitions.create(base, false));
        GeneratedTable view = definitions.view(base);
        add(definitions.createView(view, base));
        tables.addAll(List.of(base, view));
    }

    private void addStatement() {
        choices.setCareless(choices.percent(35));
        terms.setBinds(choices.percent(10));
        GeneratedTable table = choices.pick(tables);
        int roll = choices.below(1000);
        if (roll >= 975 && requests.size() > FIRST_ALTERATION) {
            alter(tables.get(0));
        } else if (roll < 1 && choices.percent(40)) {
            add("TRUNCATE " + table);
        } else if (roll < 8 && requests.size() < FIRST_ALTERATION) {
            moveClock(table);
        } else if (roll < 520 && (table.kind() != Kind.VIEW || choices.slips())) {
            requests.add(TermGenerator.toRequest(garbled(writes.any(table))));
        } else {
            addQuery(table);
        }
    }

    /** Only of a table whose writes come in order: after a flush, a late write can bring back an expired row. */
    private void alter(GeneratedTable table) {
        choices.setCareless(false);
        add(definitions.alter(table));
    }

    /** Careless ones, on a table that nothing else uses, since only Cassandra knows which of them it accepts. */
    private void addDefinitions() {
        choices.setCareless(true);
        GeneratedTable table = definitions.table(choices.percent(85) ? Kind.PLAIN : Kind.COUNTERS);
        add(definitions.create(table, true));
        add(
                choices.percent(60)
                        ? definitions.createIndex(table, choices.percent(50))
                        : definitions.createView(definitions.view(table), table));
    }

    private void addQuery(GeneratedTable table) {
        Request query = TermGenerator.toRequest(garbled(queries.any(table)));
        if (choices.percent(20)) {
            // A node often cannot resume a GROUP BY from its own paging state.
            query = query.withPageSize(query.cql().contains("GROUP") ? 0 : choices.pick(List.of(0, 0, 1, 2, 3, 7)));
        }
        requests.add(hasComparableCounts(table, query) ? query : query.uncounted());
    }

    /**
     * Keywright keeps no copy of a view or an index, and so none of their tombstones and stale entries. Nor does it read
     * a row again at the start of each page, or skip SSTables.
     */
    private boolean hasComparableCounts(GeneratedTable table, Request query) {
        String restrictions = query.cql().substring(query.cql().indexOf(" WHERE ") + 1);
        boolean mayUseIndex = query.cql().contains(" WHERE ")
                && table.indexed().stream().anyMatch(column -> restrictions.contains(column.name()));
        boolean hasSmallPages = query.pageSize() > 0 && query.pageSize() < Request.DEFAULT_PAGE_SIZE;
        return table.kind() != Kind.VIEW && !mayUseIndex && !hasSmallPages && requests.size() <= FIRST_ALTERATION;
    }

    /** Far enough for cells to expire, and for tombstones to pass their grace. */
    private void moveClock(GeneratedTable table) {
        Request scan =
                Request.of("SELECT * FROM " + table).afterWaiting(choices.pick(List.of(600, 1000, 3600, 30_000)));
        requests.add(hasComparableCounts(table, scan) ? scan : scan.uncounted());
    }

    /** Rarely, a word is lost or doubled. */
    private String garbled(String statement) {
        if (statement.contains("«") || statement.contains("\n") || !choices.slips() || choices.percent(50)) {
            return statement;
        }
        List<String> words = new ArrayList<>(List.of(statement.split(" ")));
        int place = choices.between(1, words.size() - 1);
        if (choices.percent(60)) {
            words.remove(place);
        } else {
            words.add(place, words.get(place));
        }
        return String.join(" ", words);
    }

    private void add(String statement) {
        requests.add(Request.of(statement));
    }
}
