package keywright.data.parsing;

import java.util.Random;

/** Spoils a text a little. */
final class Typos {
    private Typos() {}

    /** Inserts, drops or replaces so many characters. The new ones are from an alphabet. */
    static String in(String text, int count, String alphabet, Random random) {
        StringBuilder typed = new StringBuilder(text);
        for (int typo = 0; typo < count; typo++) {
            int at = random.nextInt(typed.length() + 1);
            int put = random.nextInt(alphabet.length());
            int kind = random.nextInt(6);
            typed.replace(at, kind == 0 ? at : at + 1, kind == 1 ? "" : alphabet.substring(put, put + 1));
        }
        return typed.toString();
    }
}
