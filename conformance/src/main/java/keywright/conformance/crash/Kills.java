package keywright.conformance.crash;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.conformance.node.ScratchFolder;
import keywright.storage.StorageException;

/** Kills one {@link KilledWriter} after another on the same project, so each also starts from what a crash left. */
public final class Kills {
    private static final int MOST_ACKNOWLEDGEMENTS = 150;
    private static final int LONGEST_DELAY_NANOS = 5_000_000;

    private final Path folder;
    private final Path project;
    private final SplittableRandom random;
    private final List<String> faults = new ArrayList<>();
    private int acknowledged;
    private int acknowledgedSave;
    private int entries;

    /** Keeps its files in the given folder, which must be empty. */
    public Kills(Path folder, long seed) {
        this.folder = folder;
        this.project = folder.resolve("ledger.keywright.json");
        this.random = new SplittableRandom(seed);
        Ledger.create(project);
    }

    /** What was found wrong after the kills so far. */
    public List<String> faults() {
        return List.copyOf(faults);
    }

    public int acknowledgedEntries() {
        return acknowledged;
    }

    public void killOne() throws IOException, InterruptedException {
        Process victim = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        KilledWriter.class.getName(),
                        project.toString(),
                        String.valueOf(entries + 1))
                .start();
        try (BufferedReader acknowledgements = victim.inputReader()) {
            for (int left = random.nextInt(1, MOST_ACKNOWLEDGEMENTS); left > 0; left--) {
                String line = acknowledgements.readLine();
                if (line == null) {
                    throw new IOException("The process ended before it was killed:\n"
                            + new String(victim.getErrorStream().readAllBytes(), UTF_8));
                }
                note(line);
            }
            checkLocked();
            LockSupport.parkNanos(random.nextInt(LONGEST_DELAY_NANOS));
            // SIGKILL. Through the handle, since Process would also close the pipe, with acknowledgements still in it.
            victim.toHandle().destroyForcibly();
            victim.waitFor();
            acknowledgements.lines().forEach(this::note);
        } finally {
            victim.destroyForcibly();
        }
        inspect();
    }

    private void note(String acknowledgement) {
        acknowledged = Integer.parseInt(acknowledgement.substring(acknowledgement.indexOf(' ') + 1));
        if (acknowledgement.startsWith(KilledWriter.SAVED)) {
            acknowledgedSave = acknowledged;
        }
    }

    private void checkLocked() {
        try {
            Ledger.open(project).close();
            faults.add("A second process could open the project.");
        } catch (StorageException refusal) {
            check(String.valueOf(refusal.getMessage()).contains("in use"), refusal.toString());
        }
    }

    /** On a copy, since closing a project in good order would tidy what the next victim should meet. */
    private void inspect() throws IOException {
        try (ScratchFolder copy = new ScratchFolder()) {
            copyAll(folder, copy.path());
            try (Ledger ledger = Ledger.open(copy.path().resolve(project.getFileName()))) {
                check(
                        ledger.lastEntryBeforeSave() >= acknowledgedSave,
                        "The save after entry " + acknowledgedSave + " is lost.");
                ledger.recover();
                List<Integer> debits = ledger.debits();
                entries = debits.size();
                check(entries >= acknowledged, "Only " + entries + " of " + acknowledged + " entries are left.");
                check(debits.equals(IntStream.rangeClosed(1, entries).boxed().toList()), "The entries have a gap.");
                check(debits.equals(ledger.credits()), "A batch is there in part.");
                List<Integer> lacking = ledger.entriesWithoutTheirTable(entries);
                check(lacking.isEmpty(), "The tables of entries " + lacking + " are lost.");
            }
        }
    }

    private static void copyAll(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }

    private void check(boolean holds, String fault) {
        if (!holds) {
            faults.add(fault);
        }
    }
}
