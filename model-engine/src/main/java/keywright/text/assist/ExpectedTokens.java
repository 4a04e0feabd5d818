package keywright.text.assist;

import java.util.List;
import java.util.Set;
import keywright.language.cql.grammar.CqlParser;
import keywright.text.assist.GrammarWalk.Step;
import org.antlr.v4.runtime.Token;

/** What the grammar allows after the beginning of a statement. */
final class ExpectedTokens {
    /** Past this many tokens, or this many ways to read them, a walk of the grammar is too slow to follow typing. */
    private static final int MOST_TOKENS = 1_000;

    private static final int MOST_WAYS = 1_000;
    private static final Set<Integer> RULES_WITH_COLUMN_TERMS =
            Set.of(CqlParser.RULE_selector, CqlParser.RULE_groupBy, CqlParser.RULE_assignment);

    private final GrammarWalk keywordWays;

    /** For each way in which a name may come next, the rules that it would be in, innermost first. */
    private final List<List<Integer>> nameWays;

    private ExpectedTokens(List<Step> steps) {
        keywordWays = new GrammarWalk(steps.stream()
                .filter(step -> !step.rules().contains(CqlParser.RULE_name))
                .toList());
        nameWays = steps.stream()
                .filter(step -> step.tokenTypes().contains(CqlParser.WORD))
                .map(Step::rules)
                .toList();
    }

    static ExpectedTokens after(List<Token> beginning) {
        GrammarWalk walk = GrammarWalk.atStartOfStatement();
        for (Token token : beginning) {
            if (beginning.size() > MOST_TOKENS || walk.steps().size() > MOST_WAYS) {
                return new ExpectedTokens(List.of());
            }
            walk = walk.past(token.getType());
        }
        return new ExpectedTokens(walk.steps());
    }

    static boolean isKeyword(int type) {
        return type > CqlParser.STRAY;
    }

    /** Each keyword with those that must follow it, as in {@code ORDER BY}, in alphabetical order. */
    List<String> keywords() {
        return tokenTypes(keywordWays).stream()
                .filter(ExpectedTokens::isKeyword)
                .map(keyword -> phrase(keywordWays, keyword))
                .sorted()
                .toList();
    }

    /** Whether a name of this rule may come next, and not as the mere qualifier of another. */
    boolean allows(int nameRule) {
        return nameWays.stream().anyMatch(rules -> rules.get(1) == nameRule && !isQualifier(rules));
    }

    /** The grammar lets a column stand in any term, but the language only in what is selected, grouped or assigned. */
    boolean allowsColumn() {
        return nameWays.stream()
                .filter(rules -> rules.contains(CqlParser.RULE_columnName))
                .anyMatch(rules -> !rules.contains(CqlParser.RULE_term)
                        || rules.stream().anyMatch(RULES_WITH_COLUMN_TERMS::contains));
    }

    /** A type may follow any bracket in a term, as a hint; that is too rare to offer. */
    boolean allowsType() {
        return allows(CqlParser.RULE_typeName) && !allows(CqlParser.RULE_functionName);
    }

    /** A keyspace may come before any function, but hardly ever does. */
    private static boolean isQualifier(List<Integer> rules) {
        return rules.get(1) == CqlParser.RULE_keyspaceName
                && (rules.get(2) == CqlParser.RULE_functionName || rules.get(2) == CqlParser.RULE_typeName);
    }

    private static String phrase(GrammarWalk walk, int keyword) {
        String word = CqlParser.VOCABULARY.getSymbolicName(keyword);
        GrammarWalk rest = walk.past(keyword);
        List<Integer> next = tokenTypes(rest);
        return next.size() == 1 && isKeyword(next.get(0)) ? word + " " + phrase(rest, next.get(0)) : word;
    }

    private static List<Integer> tokenTypes(GrammarWalk walk) {
        return walk.steps().stream()
                .flatMap(step -> step.tokenTypes().stream())
                .distinct()
                .toList();
    }
}
