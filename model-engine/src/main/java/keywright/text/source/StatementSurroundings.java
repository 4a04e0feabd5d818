package keywright.text.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import keywright.language.cql.tree.ShellCommand.Setting;
import keywright.language.diagnostics.Span;
import keywright.text.source.evaluation.DefinitionLookup;
import keywright.text.source.syntax.Definition;
import keywright.text.source.syntax.SourceExpression;
import keywright.text.source.syntax.SourceExpression.Kind;
import keywright.text.source.syntax.SourceFile;
import keywright.text.source.syntax.SourceScope;
import keywright.text.waiver.WaiverComment;

/** Reads what the code around a statement says of it: its name, its consistency level and its waivers. */
final class StatementSurroundings {
    private static final Pattern LEVEL = Pattern.compile(
            "(?i)(?:(?<![a-z])(?:default)?consistenc(?:y|ies)(?:_?level)?|gocql)\\W{1,4}(ANY|ONE|TWO|THREE|ALL|(?:LOCAL_?|EACH_?)?QUORUM|LOCAL_?ONE)\\b");
    private static final Pattern UNPAGED =
            Pattern.compile("(?i)(?:page|fetch)_?size\\W{1,4}(?:0|None|Int(?:eger)?\\.MAX_?VALUE)\\b");
    private static final Pattern COMMENT_LINE =
            Pattern.compile("\\s*+(//|#|--|;|%|/\\*|\\*|\\(\\*|\\{-).*", Pattern.DOTALL);
    /** A text is assigned, prepared and then bound. */
    private static final int MOST_HOPS = 3;
    /** In characters. A longer statement of code is a table of many queries, or holds a whole function. */
    private static final int LONGEST_HOLDER = 3000;

    private final DefinitionLookup lookup;
    private final SourceFile file;
    private final Span span;
    private final SourceExpression statement;

    StatementSurroundings(DefinitionLookup lookup, SourceFile file, Span span) {
        this.lookup = lookup;
        this.file = file;
        this.span = span;
        statement = file.statementAt(span.start());
    }

    /** The constant or the field that it is assigned to, or else its function. */
    Optional<String> name() {
        Optional<String> function = file.outline().functionAt(span.start()).map(SourceScope::name);
        boolean isField = file.outline().definitions(statement.text()).stream()
                .anyMatch(definition ->
                        definition.value() == statement.last() && definition.kind() == Definition.Kind.FIELD);
        return statement.kind() == Kind.ASSIGNMENT && (isField || function.isEmpty())
                ? Optional.of(statement.text())
                : function;
    }

    /** The level, if the code that sends it names just one, and whether that code turns paging off. */
    List<Setting> settings() {
        String code = sendingCode();
        List<String> levels = LEVEL.matcher(code)
                .results()
                .map(level -> level.group(1).toUpperCase(Locale.ROOT).replaceFirst("^(LOCAL|EACH)_?", "$1_"))
                .distinct()
                .toList();
        List<Setting> settings = new ArrayList<>();
        if (levels.size() == 1) {
            settings.add(new Setting(Setting.Kind.CONSISTENCY, levels.get(0), span));
        }
        if (UNPAGED.matcher(code).find()) {
            settings.add(new Setting(Setting.Kind.PAGING, "OFF", span));
        }
        return settings;
    }

    /** The statements of code that hold it, or that use the variables which do. */
    private String sendingCode() {
        StringBuilder code = new StringBuilder(span.textIn(file.text()));
        List<SourceExpression> holders = List.of(statement);
        for (int hop = 0; hop < MOST_HOPS; hop++) {
            holders.stream()
                    .filter(holder -> holder.kind() != Kind.BLOCK && holder.end() - holder.start() < LONGEST_HOLDER)
                    .forEach(holder -> code.append('\n')
                            .append(file.text(), holder.start(), Math.max(holder.start(), holder.end())));
            holders = holders.stream()
                    .filter(holder -> holder.kind() == Kind.ASSIGNMENT)
                    .flatMap(holder -> lookup.usesOf(file, holder.text(), holder.last()).stream())
                    .map(use -> file.statementAt(use.start()))
                    .distinct()
                    .toList();
        }
        return code.toString();
    }

    /** Those on its own lines, and on the lines of comment just above them. */
    List<WaiverComment> waivers() {
        String text = file.text();
        if (!text.contains("eywright:")) {
            return List.of();
        }
        boolean isWithinOne = statement.kind() != Kind.BLOCK && statement.end() >= span.end();
        int from = text.lastIndexOf('\n', isWithinOne ? statement.start() : span.start()) + 1;
        while (from > 1) {
            int above = text.lastIndexOf('\n', from - 2) + 1;
            if (!COMMENT_LINE.matcher(text).region(above, from).matches()) {
                break;
            }
            from = above;
        }
        int end = text.indexOf('\n', isWithinOne ? statement.end() : span.end());
        List<WaiverComment> waivers = new ArrayList<>();
        int line = file.span(from, from).line();
        for (String code :
                text.substring(from, end < 0 ? text.length() : end).lines().toList()) {
            WaiverComment.parse(code, line++).ifPresent(waivers::add);
        }
        return waivers;
    }
}
