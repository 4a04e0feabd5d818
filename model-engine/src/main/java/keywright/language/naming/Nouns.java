package keywright.language.naming;

import java.util.regex.Pattern;

/** The singular and plural of English nouns, as far as the names of tables need them. Only a name's end changes. */
public final class Nouns {
    private static final Pattern UNCHANGING =
            Pattern.compile("(?i).*(data|info|series|news|media|history|inventory|status|analytics|stats|settings)");
    private static final Pattern HISSING = Pattern.compile("(?i).*(ss|us|x|[^a]ch|sh|ias)");
    private static final Pattern CONSONANT_Y = Pattern.compile("(?i).*[^aeiou]y");
    private static final Pattern ENDS_IN_IE = Pattern.compile("(?i).*(movie|cookie|calorie|selfie)s");
    /** An s that makes no plural, or one of an abbreviation. */
    private static final Pattern OWN_S = Pattern.compile("(?i).*(ss|us|[sx]is|ias)|(.*_)?[a-z]{0,2}s");

    private Nouns() {}

    public static String plural(String noun) {
        if (UNCHANGING.matcher(noun).matches() || !singular(noun).equals(noun)) {
            return noun;
        }
        if (CONSONANT_Y.matcher(noun).matches()) {
            return without(noun, 1) + "ies";
        }
        return noun + (HISSING.matcher(noun).matches() ? "es" : noun.endsWith("s") ? "" : "s");
    }

    public static String singular(String noun) {
        if (!noun.endsWith("s")
                || UNCHANGING.matcher(noun).matches()
                || OWN_S.matcher(noun).matches()) {
            return noun;
        }
        if (noun.endsWith("ies") && !ENDS_IN_IE.matcher(noun).matches()) {
            return without(noun, 3) + "y";
        }
        boolean hisses = noun.endsWith("es")
                && !noun.endsWith("ouses")
                && HISSING.matcher(without(noun, 2)).matches();
        return without(noun, hisses ? 2 : 1);
    }

    private static String without(String noun, int letters) {
        return noun.substring(0, noun.length() - letters);
    }
}
