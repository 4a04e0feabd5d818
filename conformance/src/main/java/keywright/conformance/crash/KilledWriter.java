package keywright.conformance.crash;

import java.nio.file.Path;
import java.util.SplittableRandom;

/** Makes entries in a {@link Ledger} until it is killed, and prints what it has made safe. */
public final class KilledWriter {
    static final String COMMITTED = "committed ";
    static final String SAVED = "saved ";

    private KilledWriter() {}

    /** Takes the project's file and the number of the first entry. It ends by itself only if nobody is listening. */
    public static void main(String[] arguments) {
        int first = Integer.parseInt(arguments[1]);
        SplittableRandom random = new SplittableRandom(first);
        try (Ledger ledger = Ledger.open(Path.of(arguments[0]))) {
            ledger.recover();
            for (int entry = first; !System.out.checkError(); entry++) {
                ledger.enter(entry);
                int roll = random.nextInt(10);
                if (roll < 2) {
                    ledger.save(entry);
                    System.out.println(SAVED + entry);
                } else if (roll < 7) {
                    ledger.commit();
                    System.out.println(COMMITTED + entry);
                }
            }
        }
    }
}
