package keywright.text.source.syntax;

import static keywright.text.source.syntax.Quote.CHARACTER;
import static keywright.text.source.syntax.Quote.Interpolation.BACKSLASH;
import static keywright.text.source.syntax.Quote.Interpolation.BRACE;
import static keywright.text.source.syntax.Quote.Interpolation.DOLLAR;
import static keywright.text.source.syntax.Quote.Interpolation.DOLLAR_BRACE;
import static keywright.text.source.syntax.Quote.Interpolation.HASH_BRACE;
import static keywright.text.source.syntax.Quote.heredoc;
import static keywright.text.source.syntax.Quote.line;
import static keywright.text.source.syntax.Quote.lines;
import static keywright.text.source.syntax.Quote.raw;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** How a language writes comments and strings, and joins strings. */
@SuppressWarnings("ImmutableEnumChecker") // Its collections are unmodifiable.
public enum SourceLanguage {
    JAVA("java", "// /*", "+", lines("\"\"\"", "\"\"\""), line("\"", "\""), CHARACTER),
    KOTLIN(
            "kt kts",
            "// /*",
            "+",
            raw("\"\"\"", "\"\"\"").with(DOLLAR),
            line("\"", "\"").with(DOLLAR),
            CHARACTER),
    SCALA(
            "scala sc",
            "// /*",
            "+ ++",
            raw("[a-z]\\w*+\"\"\"", "\"\"\"").with(DOLLAR),
            line("[a-z]\\w*+\"", "\"").with(DOLLAR),
            raw("\"\"\"", "\"\"\""),
            line("\"", "\""),
            CHARACTER),
    GROOVY(
            "groovy dart",
            "// /*",
            "+",
            lines("(\"\"\"|''')", "$1").with(DOLLAR),
            line("([\"'])", "$1").with(DOLLAR)),
    DOT_NET(
            "cs fs fsx",
            "// /*",
            "+",
            raw("\\$++(\"{3,}+)", "$1").with(BRACE),
            raw("(\"{3,}+)", "$1"),
            raw("(?:\\$@|@\\$)\"", "\"").with(BRACE),
            raw("@\"", "\""),
            lines("\\$\"", "\"").with(BRACE),
            lines("\"", "\""),
            CHARACTER),
    GO("go", "// /*", "+", raw("`", "`"), line("\"", "\""), CHARACTER),
    RUST("rs", "// /*", "+", raw("r(#*+)\"", "\"$1"), lines("\"", "\""), CHARACTER),
    C("c h cc cpp cxx hh hpp", "// /*", "+ <<", raw("R\"(\\w*+)\\(", ")$1\""), line("\"", "\""), CHARACTER),
    SWIFT(
            "swift",
            "// /*",
            "+",
            lines("\"\"\"", "\"\"\"").with(BACKSLASH),
            line("\"", "\"").with(BACKSLASH)),
    JAVASCRIPT(
            "js mjs cjs jsx ts mts cts tsx", "// /*", "+", lines("`", "`").with(DOLLAR_BRACE), line("([\"'])", "$1")),
    PYTHON(
            "py",
            "#",
            "+",
            lines("(?i)(?:fr?|rf)(\"\"\"|''')", "$1").with(BRACE),
            line("(?i)(?:fr?|rf)([\"'])", "$1").with(BRACE),
            lines("(?i)[rub]?(\"\"\"|''')", "$1"),
            line("(?i)[rub]?([\"'])", "$1")),
    RUBY(
            "rb rake cr",
            "#",
            "+ <<",
            heredoc("<<[~-]?[\"']?([A-Z_]++)[\"']?").with(HASH_BRACE),
            lines("%[qQ]?\\{", "}").with(HASH_BRACE),
            lines("%[qQ]?\\(", ")").with(HASH_BRACE),
            lines("%[qQ]\\[", "]").with(HASH_BRACE),
            lines("\"", "\"").with(HASH_BRACE),
            lines("'", "'")),
    PHP(
            "php",
            "// # /*",
            ".",
            heredoc("<<<\\h*+[\"']?(\\w++)[\"']?").with(DOLLAR),
            lines("\"", "\"").with(DOLLAR),
            lines("'", "'")),
    PERL(
            "pl pm",
            "#",
            ".",
            heredoc("<<~?[\"']?([A-Z_]++)[\"']?").with(DOLLAR),
            lines("qq?\\{", "}").with(DOLLAR),
            lines("\"", "\"").with(DOLLAR),
            line("'", "'")),
    LUA("lua", "--", "..", raw("\\[(=*+)\\[", "]$1]"), line("([\"'])", "$1")),
    ELIXIR(
            "ex exs",
            "#",
            "<>",
            lines("(?:~[a-zA-Z]++)?(\"\"\"|\")", "$1").with(HASH_BRACE),
            lines("~[a-zA-Z]\\(", ")").with(HASH_BRACE),
            lines("~[a-zA-Z]([|/])", "$1").with(HASH_BRACE),
            line("'", "'")),
    ERLANG("erl hrl", "%", "++", raw("\"\"\"", "\"\"\""), lines("\"", "\""), line("'", "'")),
    HASKELL(
            "hs",
            "-- {-",
            "++ <>",
            raw("\\[[a-z]\\w*+\\|(?=\\s*+[A-Z]{3})", "|]").with(HASH_BRACE),
            lines("\"", "\""),
            CHARACTER),
    OCAML("ml", "(*", "^", raw("\\{([a-z_]*+)\\|", "|$1}"), lines("\"", "\""), CHARACTER),
    CLOJURE("clj cljc cljs", ";", "", lines("\"", "\"")),
    /** The settings of Typesafe Config, where applications on the JVM keep the names of their tables. */
    HOCON("conf", "// #", "", raw("\"\"\"", "\"\"\""), line("\"", "\""));

    private final Set<String> extensions;
    final List<String> comments;
    final Set<String> joiners;
    final List<Quote> quotes;

    SourceLanguage(String extensions, String comments, String joiners, Quote... quotes) {
        this.extensions = Set.of(extensions.split(" "));
        this.comments = List.of(comments.split(" "));
        this.joiners = Set.of(joiners.split(" "));
        this.quotes = List.of(quotes);
    }

    /** The language that a file's name tells. */
    public static Optional<SourceLanguage> of(Path file) {
        String name = String.valueOf(file.getFileName());
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(language -> name.contains(".") && language.extensions.contains(extension))
                .findFirst();
    }

    /** Whether code in this language can use the constants of the other. */
    public boolean canUse(SourceLanguage other) {
        return this == other || (isOnJvm() && other.isOnJvm());
    }

    private boolean isOnJvm() {
        return this == JAVA || this == KOTLIN || this == SCALA || this == GROOVY;
    }

    /** Whether a method may assign to a field by its bare name. */
    boolean hasImplicitThis() {
        return isOnJvm() || this == DOT_NET || this == C;
    }

    /** Whether a character only quotes a name, or marks it as a macro's. */
    boolean onlyMarksName(char character) {
        return (character == '`' && isOnJvm()) || (character == '?' && this == ERLANG);
    }

    boolean joinsAdjacentStrings() {
        return this == PYTHON || this == C || this == RUBY || this == ERLANG;
    }

    /** The characters that a name may hold besides letters and digits. */
    String nameCharacters() {
        return switch (this) {
            case CLOJURE -> "_-?!*/.<>=+";
            case HOCON -> "_-";
            default -> "_";
        };
    }
}
