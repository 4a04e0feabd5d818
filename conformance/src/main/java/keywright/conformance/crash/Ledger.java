package keywright.conformance.crash;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import keywright.design.project.Project;
import keywright.engine.execute.Outcome;
import keywright.language.cql.Cql;
import keywright.language.schema.Table;
import keywright.language.types.Values;
import keywright.workspace.Console;
import keywright.workspace.Resources;
import keywright.workspace.Workspace;

/**
 * A project in which entries are made one after another, numbered from 1. Each is one batch with a row in two tables;
 * some also create a table and write to it; and the number of the last entry before a save goes into the design.
 */
final class Ledger implements AutoCloseable {
    private static final Resources RESOURCES = new Resources(InstantSource.system(), Runnable::run);
    private static final int ENTRIES_PER_NEW_TABLE = 200;

    /** Overwritten by every entry, so that the file is often written afresh. */
    private static final String FILLER = "x".repeat(40_000);

    private final Workspace workspace;
    private final Console console;

    private Ledger(Workspace workspace) {
        this.workspace = workspace;
        this.console = workspace.newConsole(Path.of(""));
    }

    static void create(Path file) {
        try (Ledger ledger = new Ledger(Workspace.untitled(Project.EMPTY, RESOURCES))) {
            ledger.run("CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
            ledger.run("CREATE TABLE k.debits (book int, entry int, PRIMARY KEY (book, entry)) WITH comment = '0'");
            ledger.run("CREATE TABLE k.credits (entry int PRIMARY KEY)");
            ledger.run("CREATE TABLE k.filler (id int PRIMARY KEY, text text)");
            ledger.workspace.saveAs(file);
        }
    }

    static Ledger open(Path file) {
        return new Ledger(Workspace.open(file, RESOURCES));
    }

    /** Brings back the tables that were created and written to, but not saved. */
    void recover() {
        workspace.recover();
    }

    void enter(int entry) {
        StringBuilder batch = new StringBuilder("BEGIN BATCH ");
        if (entry % ENTRIES_PER_NEW_TABLE == 0) {
            run("CREATE TABLE IF NOT EXISTS k.t" + entry + " (entry int PRIMARY KEY)");
            batch.append("INSERT INTO k.t" + entry + " (entry) VALUES (" + entry + "); ");
        }
        batch.append("INSERT INTO k.debits (book, entry) VALUES (1, " + entry + "); ")
                .append("UPDATE k.filler SET text = '" + entry + FILLER + "' WHERE id = 1; ")
                .append("INSERT INTO k.credits (entry) VALUES (" + entry + "); APPLY BATCH");
        run(batch.toString());
    }

    void commit() {
        workspace.commit();
    }

    void save(int lastEntry) {
        run("ALTER TABLE k.debits WITH comment = '" + lastEntry + "'");
        workspace.save();
    }

    int lastEntryBeforeSave() {
        Table debits = workspace.project().schema().tables().stream()
                .filter(table -> table.name().text().equals("debits"))
                .findFirst()
                .orElseThrow();
        return Integer.parseInt(debits.options().comment());
    }

    List<Integer> debits() {
        return entriesIn("debits");
    }

    List<Integer> credits() {
        return entriesIn("credits");
    }

    /** Those up to the given one that should have a table of their own with a row in it, and have not. */
    List<Integer> entriesWithoutTheirTable(int lastEntry) {
        List<Integer> lacking = new ArrayList<>();
        for (int entry = ENTRIES_PER_NEW_TABLE; entry <= lastEntry; entry += ENTRIES_PER_NEW_TABLE) {
            if (!entriesIn("t" + entry).equals(List.of(entry))) {
                lacking.add(entry);
            }
        }
        return lacking;
    }

    private List<Integer> entriesIn(String table) {
        console.execute(Cql.parseOne("PAGING OFF"));
        Outcome outcome = console.execute(Cql.parseOne("SELECT entry FROM k." + table));
        if (!(outcome instanceof Outcome.Rows result)) {
            return List.of();
        }
        return result.rows().stream()
                .map(row -> Values.toInt(Objects.requireNonNull(row.get(0))))
                .sorted()
                .toList();
    }

    private void run(String statement) {
        if (console.execute(Cql.parseOne(statement)) instanceof Outcome.Refused refused) {
            throw new IllegalStateException(refused.diagnostic().message());
        }
    }

    @Override
    public void close() {
        workspace.close();
    }
}
