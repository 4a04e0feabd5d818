package keywright.text.importer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.language.diagnostics.Span;
import keywright.language.types.Identifier;

/**
 * Removes from a script what would mislead the lexer or the splitting into statements: comments in other styles, prompts and colours,
 * placeholders, what undoes a migration, and Cassandra 6's transactions. It also frees the tables that DESCRIBE leaves in comments. Every line
 * stays where it was.
 */
final class ScriptCleanup {
    private static final Pattern FIND =
            Pattern.compile("""
            (?= [-'"$/\\#b{<@%\\e\\u00a0] | ^ ) (?:  # Most characters start none of these, and fail at once.
            (?<kept> '[^']*+' | "[^"\\n]*+" | \\$\\$ .*? (?:\\$\\$|\\z) | (?:--|//) [^\\n]*+ )
            | (?<block> /\\* \\s*+ Warning:\\sTable\\s .{0,100000}? ^\\*/ | /\\* .*? (?:\\*/|\\z) )
            | (?<hash> \\# [^\\n]*+ )
            | (?<space> \\u00a0 )
            | (?<terminal> \\e\\[ [0-9;]*+ m | ^ (?:[\\w.-]++@)?+ cqlsh (?::\\w++)?+ > | ^ \\h++ \\.\\.\\. (?=\\s) )
            | (?<transaction> \\b BEGIN \\s++ TRANSACTION \\b .{0,20000}? \\b COMMIT \\s++ TRANSACTION \\b )
            | (?<placeholder> \\$\\{ [^}\\n]{1,80}+ } | \\{\\{ [^}\\n:']{1,80}+ }} | <%= [^%\\n]{1,80}+ %>
                | \\$ [a-z_]\\w*+ \\$?+ | @{1,2}+ \\w++ @{1,2}+
                | (?: \\{\\w*+} | <\\w++> | %s | %\\(\\w++\\)s ) (?=\\.[\\w"]|\\s++WITH\\s++replication) ) )
            """, Pattern.COMMENTS | Pattern.DOTALL | Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);

    private static final Pattern OMITTED_TABLE =
            Pattern.compile("(/\\*\\s*Warning: Table \\S+ omitted because.*?)(CREATE TABLE.*?)(\\*/)", Pattern.DOTALL);

    /** DESCRIBE orders a compact table that has no clustering column by a hidden one, which it does not declare. */
    private static final Pattern HIDDEN_ORDER = Pattern.compile(
            "(PRIMARY KEY \\((?:\\(.*\\)|[^,\\n]*)\\)\\s*\\) WITH COMPACT STORAGE\\s*)AND CLUSTERING ORDER BY \\(.*\\)");

    private static final Pattern TEMPLATE_LOGIC = Pattern.compile("\\{\\{-?\\s*(if|else|end|range)\\b");
    private static final Pattern BEFORE_VALUE = Pattern.compile("[=:]\\s*$");
    private static final int LOOK_BACK = 20;
    private static final Pattern PLACEHOLDER_NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

    private final String file;
    private final String original;
    private final List<ImportNote> notes = new ArrayList<>();
    private final Set<String> noted = new HashSet<>();
    private final String text;
    private int line = 1;
    private int countedTo;

    ScriptCleanup(String file, String script) {
        this.file = file;
        original = MigrationSections.applied(script.contains("\n") ? script : script.replace('\r', '\n'));
        Matcher matcher = FIND.matcher(original);
        StringBuilder cleaned = new StringBuilder();
        while (matcher.find()) {
            if (matcher.start("kept") < 0) {
                matcher.appendReplacement(cleaned, Matcher.quoteReplacement(replacement(matcher)));
            }
        }
        text = cleaned.isEmpty() ? original : matcher.appendTail(cleaned).toString();
    }

    String text() {
        return text;
    }

    List<ImportNote> notes() {
        return notes;
    }

    private String replacement(Matcher match) {
        String found = match.group();

        if (match.group("block") != null) {
            return freed(match);
        }
        if (match.group("placeholder") != null) {
            if (TEMPLATE_LOGIC.matcher(found).lookingAt()) {
                note(
                        ImportNote.Kind.INFO,
                        match,
                        "The template's " + found + " is skipped, so all of its branches are read.");
                return blank(found);
            }
            if (BEFORE_VALUE
                    .matcher(original.substring(Math.max(0, match.start() - LOOK_BACK), match.start()))
                    .find()) {
                return "?";
            }
            String name = nameFor(found);
            noteOnce(ImportNote.Kind.INFO, match, "The placeholder " + found + " is read as the name " + name + ".");
            return name;
        }
        if (match.group("hash") != null) {
            noteOnce(
                    ImportNote.Kind.NOT_PORTABLE,
                    match,
                    "A comment of CQL starts with -- or //. Here and below, # is read as one too.");
        } else if (match.group("space") != null) {
            noteOnce(
                    ImportNote.Kind.NOT_PORTABLE,
                    match,
                    "CQL takes no non-breaking space. Here and below, it is read as a plain one.");
        } else if (match.group("transaction") != null) {
            note(ImportNote.Kind.NOT_PORTABLE, match, "Cassandra 5.0 has no BEGIN TRANSACTION. It is left out.");
        }
        return blank(found);
    }

    private String freed(MatchResult comment) {
        Matcher omitted = OMITTED_TABLE.matcher(comment.group());
        if (!omitted.matches()) {
            return comment.group();
        }
        note(
                ImportNote.Kind.NOT_PORTABLE,
                comment,
                "DESCRIBE could only approximate this Thrift-era table, in a comment. The approximation is read.");
        return blank(omitted.group(1)) + HIDDEN_ORDER.matcher(omitted.group(2)).replaceFirst("$1") + " ;";
    }

    /** The placeholder's last word, since that is {@code Keyspace} in <code>{{ .Values.Keyspace }}</code>. */
    private static String nameFor(String placeholder) {
        String name = PLACEHOLDER_NAME
                .matcher(placeholder.replaceFirst(":.*|\\|.*|\\)?s$(?<=[%)]s)", ""))
                .results()
                .map(MatchResult::group)
                .reduce((first, second) -> second)
                .orElse("keyspace");
        Identifier identifier = Identifier.unquoted(name);
        boolean reserved = !identifier.toString().equals(identifier.text());
        return reserved ? "my_" + identifier.text() : identifier.text();
    }

    static String blank(String text) {
        return text.replaceAll("[^\\n]", " ");
    }

    private void noteOnce(ImportNote.Kind kind, MatchResult match, String message) {
        if (noted.add(message)) {
            note(kind, match, message);
        }
    }

    private void note(ImportNote.Kind kind, MatchResult match, String message) {
        for (; countedTo < match.start(); countedTo++) {
            line += original.charAt(countedTo) == '\n' ? 1 : 0;
        }
        int column = match.start() - original.lastIndexOf('\n', match.start() - 1);
        notes.add(new ImportNote(kind, file, new Span(match.start(), match.end(), line, column), null, message));
    }
}
