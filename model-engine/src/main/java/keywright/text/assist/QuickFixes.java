package keywright.text.assist;

import static java.util.Objects.requireNonNullElse;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.language.cql.Cql;
import keywright.language.cql.Lexeme.Kind;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.Span;
import keywright.language.diagnostics.SpellingSuggestions;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.SchemaCql;
import keywright.language.types.Identifier;
import keywright.text.splice.Splice;

/**
 * Mends a refused statement. It tries the usual slips at the place of the mistake, and offers only those changes after
 * which the parser and the planner accept the statement, or get further into it.
 */
public final class QuickFixes {
    private static final int MOST_OFFERED = 3;
    private static final int MOST_SUSPECTS = 6;
    private static final Pattern ENDING = Pattern.compile("\\s*(;|\\z)");

    private static final Pattern KEYSPACE = Pattern.compile("(?i)\\bcreate\\s+keyspace\\b");
    private static final Identifier FIRST_KEYSPACE = new Identifier("app");

    private final NameResolver scope;
    private final String statement;

    private QuickFixes(NameResolver scope, String statement) {
        this.scope = scope;
        this.statement = statement;
    }

    /** The fixes of the statement that stands at a span of a script. There are none if nothing is wrong with it. */
    public static List<QuickFix> of(String script, Span span, NameResolver scope) {
        boolean ended =
                ENDING.matcher(script).region(span.end(), script.length()).lookingAt();
        QuickFixes fixes = new QuickFixes(scope, span.textIn(script));
        Optional<Diagnostic> mistake = fixes.mistakeIn(fixes.statement);
        if (mistake.isEmpty()) {
            return ended
                    ? fixes.keyspaceFirst(script, span).stream().toList()
                    : List.of(new QuickFix("Add the semicolon", Splice.insertion(span.end(), ";")));
        }
        return fixes.mending(mistake.get())
                .limit(MOST_OFFERED)
                .map(fix -> fix.movedBy(span.start()))
                .toList();
    }

    /** For a table or a type whose keyspace neither the schema nor the script above has. */
    private Optional<QuickFix> keyspaceFirst(String script, Span span) {
        boolean mayBeCreated = KEYSPACE.matcher(script).region(0, span.start()).find();
        if (mayBeCreated || !(Cql.parseOne(statement).statement() instanceof SchemaChange.InKeyspace change)) {
            return Optional.empty();
        }
        Name written = change.name().keyspace();
        Identifier name = written != null ? written.identifier() : requireNonNullElse(scope.current(), FIRST_KEYSPACE);
        if (scope.schema().keyspace(name).isPresent()) {
            return Optional.empty();
        }
        String create = SchemaCql.keyspace(new Keyspace(name, Replication.NetworkTopology.everywhere(3), List.of()));
        String use = written == null ? "\nUSE " + name + ";" : "";
        return Optional.of(new QuickFix(
                "Create the keyspace " + name + " first", Splice.insertion(span.start(), create + use + "\n")));
    }

    private Stream<QuickFix> mending(Diagnostic mistake) {
        List<ClassifiedToken> suspects = suspects(mistake.span());
        Stream<QuickFix> respelt = suspects.stream()
                .flatMap(word -> respellings(word).map(text -> rewriting(word, text)))
                .filter(fix -> getsFurther(fix.change(), mistake));
        Stream<QuickFix> requoted =
                suspects.stream().flatMap(word -> requoting(word).map(text -> rewriting(word, text)).stream());
        QuickFix filtering =
                new QuickFix("Add ALLOW FILTERING", Splice.insertion(statement.length(), " ALLOW FILTERING"));
        Stream<QuickFix> accepted = Stream.concat(requoted, Stream.of(filtering))
                .filter(fix -> mistakeIn(fix.change().applyTo(statement)).isEmpty());
        return Stream.concat(respelt, accepted);
    }

    /** The words at the mistake, and the one before: a misspelt keyword often passes for a name until the next word. */
    private List<ClassifiedToken> suspects(Span place) {
        List<ClassifiedToken> words = TokenClassifier.read(statement);
        long before = words.stream().filter(word -> word.end() <= place.start()).count();
        return words.stream()
                .skip(Math.max(0, before - 1))
                .takeWhile(word -> word.start() < place.end())
                .limit(MOST_SUSPECTS)
                .toList();
    }

    private static QuickFix rewriting(ClassifiedToken word, String text) {
        return new QuickFix("Change to " + text, new Splice(word.start(), word.end(), text));
    }

    /** A string without its quotes, and anything else as a string. */
    private Optional<String> requoting(ClassifiedToken word) {
        String text = word.textIn(statement);
        return switch (word.kind()) {
            case STRING -> Optional.of(unquoted(text));
            case QUOTED_NAME -> Optional.of(SchemaCql.string(unquoted(text)));
            case NAME, NUMBER -> Optional.of(SchemaCql.string(text));
            default -> Optional.empty();
        };
    }

    /** The nearest word that may stand in this one's place, and its namesakes in other keyspaces. */
    private Stream<String> respellings(ClassifiedToken word) {
        String text = word.textIn(statement);
        List<String> possible = new Completer(scope)
                .possible(new Caret(statement, word.end())).stream()
                        .filter(suggestion -> word.kind() != Kind.QUOTED_NAME || !suggestion.isKeyword())
                        .map(suggestion ->
                                suggestion.isKeyword() ? suggestion.text().split(" ", -1)[0] : suggestion.text())
                        .toList();
        if (word.kind() == Kind.SYMBOL || possible.contains(text) || possible.contains(text.toUpperCase(Locale.ROOT))) {
            return Stream.empty();
        }

        return Stream.concat(
                SpellingSuggestions.nearest(text, possible).stream(),
                possible.stream().filter(name -> name.endsWith("." + text)));
    }

    private static String unquoted(String quoted) {
        return quoted.substring(1, Math.max(1, quoted.length() - 1));
    }

    /**
     * Whether a change makes progress: the parser now fails later in the text, or the planner fails for another reason.
     */
    private boolean getsFurther(Splice change, Diagnostic before) {
        Diagnostic after = mistakeIn(change.applyTo(statement)).orElse(null);
        if (after == null) {
            return true;
        }
        if (after.kind() == Diagnostic.Kind.SYNTAX) {
            int growth = change.text().length() - (change.end() - change.start());
            return before.kind() == Diagnostic.Kind.SYNTAX
                    && after.span().start() - growth >= before.span().end();
        }
        return before.kind() == Diagnostic.Kind.SYNTAX
                || (!after.problem().equals(before.problem()) && !covers(after.span(), change.start()));
    }

    private static boolean covers(Span span, int offset) {
        return span.start() <= offset && offset < span.end();
    }

    private Optional<Diagnostic> mistakeIn(String text) {
        Iterator<ParsedStatement> statements = Cql.parse(text).iterator();
        ParsedStatement parsed = statements.hasNext() ? statements.next() : null;
        if (parsed instanceof ParsedStatement.Malformed malformed) {
            return Optional.of(malformed.diagnostic());
        }
        if (parsed instanceof ParsedStatement.Valid valid
                && new Planner(scope.schema(), scope.current()).plan(valid.statement())
                        instanceof Plan.Refused refused) {
            return Optional.of(refused.diagnostic());
        }
        return Optional.empty();
    }
}
