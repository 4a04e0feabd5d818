package keywright.language.schema;

import java.util.Collection;
import java.util.Map;
import java.util.TreeSet;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.SpellingSuggestions;

/** The entry of an option's map that names a Java class, with or without its package. */
public final class ClassOption {
    private ClassOption() {}

    /** Removes the entry, and returns the simple name of the class, which must be one of those known. */
    public static String take(
            Map<String, String> entries, String option, String packagePrefix, Collection<String> known) {
        String choices = "Use one of " + String.join(", ", new TreeSet<>(known)) + ".";
        String written = entries.remove("class");
        if (written == null) {
            throw new Refusal(ErrorCode.INVALID_OPTION, "The " + option + " option needs a 'class'.", choices);
        }
        String name = written.startsWith(packagePrefix) ? written.substring(packagePrefix.length()) : written;
        if (!known.contains(name)) {
            throw new Refusal(
                    ErrorCode.INVALID_OPTION,
                    "Cassandra 5.0 has no " + option + " class '" + written + "'.",
                    SpellingSuggestions.advice(name, known, choices));
        }
        return name;
    }
}
