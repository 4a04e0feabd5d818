package keywright.text.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.language.diagnostics.Span;
import keywright.text.source.SourceStatement.Certainty;
import keywright.text.source.SourceStatement.Purpose;
import keywright.text.source.SourceStatement.Wording;

/**
 * Finds DDL in files that are neither scripts nor source code: settings, shell scripts and manuals. Whatever quotes
 * or markup stand around a statement, its own brackets and options tell where it ends.
 */
public final class DocumentDefinitions {
    private static final Pattern HEAD =
            Pattern.compile("(?i)\\bCREATE\\s++(?:TABLE|TYPE|(?:CUSTOM\\s++)?INDEX)\\s[^(;`]{1,200}+\\(");
    private static final String OPTION = "(?:CLUSTERING\\s++ORDER\\s++BY\\s*+\\([^)]*+\\)|COMPACT\\s++STORAGE"
            + "|\\w++\\s*+=\\s*+(?:\\$?\\{(?:[^{}]|\\{[^{}]*+})*+}|'[^']*+'(?:'[^']++')*+|[\\w.%$-]++))";
    private static final Pattern OPTIONS =
            Pattern.compile("(?i)(?:\\s*+USING\\s++'[^']*+')?(?:\\s*+(?:WITH|AND)\\s++" + OPTION + ")*+");
    /** The name of the setting whose value starts where the text ends. */
    private static final Pattern KEY = Pattern.compile("([\\w-]++)\\h*+[=:][\\s\"'|>-]*+\\z");

    private static final Pattern KEYSPACE_TO_FILL_IN = Pattern.compile("<[\\w -]{1,40}+>\\.");
    /** A bracket, or a comment, in which brackets do not count. */
    private static final Pattern BRACKET_OR_COMMENT = Pattern.compile("[()]|(?:--|//).*+|/\\*(?s:.{0,1000}?)\\*/");

    private static final int LONGEST_KEY = 120;

    private DocumentDefinitions() {}

    /** None if the file does not speak of Cassandra. Takes the file's path within its repository too. */
    public static List<SourceStatement> in(Path file, Path relative, Function<Path, String> reader) {
        if (!DatabaseSigns.mayDefineTables(relative, file)) {
            return List.of();
        }
        String text = reader.apply(file);
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\.\\w++$", "");
        List<SourceStatement> found = new ArrayList<>();
        Matcher head = HEAD.matcher(text);
        int line = 1;
        int start = 0;
        int end = 0;
        while (head.find(end)) {
            line += (int) text.substring(start, head.start())
                    .chars()
                    .filter(character -> character == '\n')
                    .count();
            start = head.start();
            Matcher options = OPTIONS.matcher(text).region(afterBrackets(text, head.end()), text.length());
            end = options.lookingAt() ? options.end() : options.regionStart();
            Matcher key = KEY.matcher(text).region(Math.max(0, start - LONGEST_KEY), start);
            String name = key.find() ? stem + "." + key.group(1) : stem;
            found.add(new SourceStatement(
                    file,
                    new Span(start, end, line, 1),
                    name,
                    Purpose.DEFINITION,
                    List.of(wording(text.substring(start, end), name)),
                    false,
                    List.of(),
                    List.of()));
        }
        return found;
    }

    private static Wording wording(String written, String name) {
        String plain =
                written.replaceAll("\\\\(?=\\r?\\n)", "").replace("&lt;", "<").replace("&gt;", ">");
        Wording wording =
                GapFilling.ofDefinition(KEYSPACE_TO_FILL_IN.matcher(plain).replaceAll(""), Certainty.GUESSED);
        return StandIns.created(wording)
                .filter(StandIns.NAMELESS::equals)
                .flatMap(nameless -> StandIns.after(name))
                .map(better -> StandIns.renamed(wording, better))
                .orElse(wording);
    }

    /** Where the bracket that opens just before an offset is closed. */
    private static int afterBrackets(String text, int offset) {
        Matcher piece = BRACKET_OR_COMMENT.matcher(text).region(offset, text.length());
        int open = 1;
        while (piece.find()) {
            open += piece.group().equals("(") ? 1 : piece.group().equals(")") ? -1 : 0;
            if (open == 0) {
                return piece.end();
            }
        }
        return text.length();
    }
}
