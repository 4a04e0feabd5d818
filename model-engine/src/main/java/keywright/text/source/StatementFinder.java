package keywright.text.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import keywright.language.diagnostics.Span;
import keywright.text.source.SourceStatement.Certainty;
import keywright.text.source.SourceStatement.Purpose;
import keywright.text.source.SourceStatement.Wording;
import keywright.text.source.driver.CqlengineChain;
import keywright.text.source.driver.CqlengineModels;
import keywright.text.source.driver.EctoMigration;
import keywright.text.source.driver.GocqlxChain;
import keywright.text.source.driver.MappedClasses;
import keywright.text.source.driver.MapperStatements;
import keywright.text.source.driver.QueryBuilderChain;
import keywright.text.source.driver.SchemaBuilderChain;
import keywright.text.source.driver.WrittenStatement;
import keywright.text.source.evaluation.BoundExpression;
import keywright.text.source.evaluation.DefinitionLookup;
import keywright.text.source.evaluation.Evaluation;
import keywright.text.source.evaluation.Gap;
import keywright.text.source.evaluation.TextFunctions;
import keywright.text.source.syntax.SourceExpression;
import keywright.text.source.syntax.SourceExpression.Kind;
import keywright.text.source.syntax.SourceFile;
import org.jspecify.annotations.Nullable;

/** Finds the expressions that build statements. One that only serves as a part of another is no statement itself. */
final class StatementFinder {
    private static final int MOST_VARIANTS = 8;
    private static final String COMMENTS = "(?:\\s++|--[^\\n]*+|/\\*.*?\\*/)*+";
    private static final String TABLE = "\\s++[^\\s(,;]++";
    private static final String GAP = Gap.PATTERN;

    /** It takes more than a verb, since messages start with those too. */
    private static final Pattern QUERY = Pattern.compile(
            COMMENTS + "(?:SELECT\\s(?:.*?\\sFROM" + TABLE + "\\s*+(?:$|;|" + GAP
                    + "|[%{]|(?:WHERE|LIMIT|ORDER|GROUP|ALLOW|PER|BYPASS|USING)\\b)|\\s*+" + GAP + "\\s*+$)"
                    + "|INSERT\\s++INTO" + TABLE + "\\s*+(?:$|[(%{]|" + GAP + "|JSON\\b)"
                    + "|UPDATE" + TABLE + "\\s++(?:SET|USING)\\b"
                    + "|DELETE\\s(?:.*?\\s)?FROM" + TABLE + "\\s*+(?:$|" + GAP + "|(?:WHERE|USING)\\b)"
                    + "|BEGIN\\s++(?:\\w++\\s++)?BATCH\\b.*?\\b(?:INSERT|UPDATE|DELETE)\\s)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private static final Pattern DEFINITION = Pattern.compile(
            COMMENTS
                    + "(?:CREATE\\s++(?:(?:TABLE|COLUMNFAMILY|TYPE|(?:CUSTOM\\s++)?INDEX)\\s[^(]*+\\(|KEYSPACE\\s.*?\\bWITH\\b|MATERIALIZED\\s++VIEW\\s.*?\\bAS\\b)"
                    + "|ALTER\\s++(?:TABLE|TYPE)" + TABLE + "\\s++(?:ADD|WITH)\\b)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern START =
            Pattern.compile("(?i)[\\s|]*+(?:$|[-/%{]|select|insert|update|delete|begin|create|alter)");
    private static final Pattern COLLECTS = Pattern.compile("(?i)(append|write|fprint|push|concat|strc(at|py)).*");
    private static final Pattern MARGIN = Pattern.compile("(?m)^\\h*+\\|");
    private static final Pattern SCHEMA_BUILDER =
            Pattern.compile("SchemaBuilder|(?:with|add)PartitionKey|withField\\(");

    private final DefinitionLookup lookup;
    private final MappedClasses classes;
    private final CqlengineModels models;
    private final List<Found> found = new ArrayList<>();
    /** What the statements so far were put together from. */
    private final Set<SourceExpression> parts = new HashSet<>();

    /** Its expression is NOTHING if a library writes it. */
    private record Found(SourceFile file, SourceExpression expression, SourceStatement statement) {}

    /** Writes what a chain of calls on one library's builder sends. It gives nothing for any other expression. */
    private interface ChainWriter {
        Optional<String> cql(Evaluation evaluation, BoundExpression chain);
    }

    StatementFinder(DefinitionLookup lookup, CqlengineModels models) {
        this.models = models;
        this.lookup = lookup;
        classes = new MappedClasses(lookup);
    }

    /** Finds the statements that a library writes for a file. */
    void searchCalls(ClientLibrary library, SourceFile file) {
        FileSearch search = new FileSearch(file, true);
        switch (library) {
            case JAVA_MAPPERS -> {
                MapperStatements mapped = new MapperStatements(classes, file);
                mapped.definitions()
                        .forEach(written -> search.add(written, Purpose.IMPLIED_DEFINITION, Certainty.GUESSED));
                mapped.readsAndWrites().forEach(written -> search.add(written, Purpose.QUERY, Certainty.BUT_FOR_NAMES));
            }
            case GOCQLX -> search.visitChains(file.body(), GocqlxChain::mayBe, GocqlxChain::cql);
            case CQLENGINE -> {
                models.definitions(file)
                        .forEach(written -> search.add(written, Purpose.IMPLIED_DEFINITION, Certainty.GUESSED));
                search.visitChains(
                        file.body(),
                        CqlengineChain::mayBe,
                        (evaluation, chain) -> CqlengineChain.cql(models, evaluation, chain));
            }
            case EXANDRA ->
                EctoMigration.definitions(file)
                        .forEach(written -> search.add(written, Purpose.DEFINITION, Certainty.GUESSED));
        }
    }

    /** Finds the statements that a file's strings and builders make, other than those which a mapper's annotations hold. */
    void search(SourceFile file, boolean isCassandras) {
        new FileSearch(file, isCassandras).visit(file.body());
    }

    List<SourceStatement> statements() {
        return found.stream()
                .filter(one -> !isOnlyPart(one))
                .map(Found::statement)
                .toList();
    }

    private boolean isOnlyPart(Found one) {
        if (one.expression == SourceExpression.NOTHING || !parts.contains(one.expression)) {
            return false;
        }
        SourceExpression holder = one.file.statementAt(one.expression.start());
        return holder.kind() != Kind.ASSIGNMENT
                || parts.containsAll(lookup.usesOf(one.file, holder.text(), holder.last()));
    }

    /** False if the text starts with a literal that no statement starts with, as most do. */
    private static boolean mayStart(SourceExpression text) {
        return switch (text.kind()) {
            case TEXT -> START.matcher(text.text()).lookingAt();
            case JOIN -> mayStart(text.parts().get(0));
            case CALL ->
                mayStart(
                        text.text().endsWith("printf") && !text.arguments().isEmpty()
                                ? text.arguments().get(0)
                                : text.text().equalsIgnoreCase("join") ? SourceExpression.NOTHING : text.receiver());
            default -> text.kind() != Kind.NUMBER;
        };
    }

    /** Whatever follows such a start, the start alone is not what is sent. */
    private static boolean startsAsQuery(SourceExpression text) {
        return text.kind() == Kind.JOIN
                && QUERY.matcher(text.parts().get(0).text()).lookingAt();
    }

    private static boolean mayJoinParts(SourceExpression holder) {
        return switch (holder.kind()) {
            case JOIN -> true;
            case LIST -> holder.parts().stream().anyMatch(part -> part.kind() == Kind.TEXT && !mayStart(part));
            case CALL -> COLLECTS.matcher(holder.text()).matches();
            default -> false;
        };
    }

    /** The search of one file. */
    private final class FileSearch {
        private final SourceFile file;
        private final boolean isCassandras;
        private final boolean buildsQueries;
        private final boolean buildsSchema;
        private final List<Span> mapped;
        /** What may be only a piece of a statement, in a way that is not followed. */
        private final Set<SourceExpression> pieces = new HashSet<>();

        FileSearch(SourceFile file, boolean isCassandras) {
            this.file = file;
            this.isCassandras = isCassandras;
            buildsQueries = file.text().contains(".querybuilder");
            buildsSchema = isCassandras && SCHEMA_BUILDER.matcher(file.text()).find();
            mapped = found.stream()
                    .filter(one -> one.file == file && one.statement.purpose() == Purpose.QUERY)
                    .map(one -> one.statement.span())
                    .toList();
        }

        void visit(SourceExpression expression) {
            boolean isCall = expression.kind() == Kind.CALL;
            boolean buildsText = expression.kind() == Kind.TEXT
                    || expression.kind() == Kind.JOIN
                    || (isCall && TextFunctions.builds(expression.text()));
            boolean isChain = (isCall || expression.receiver().kind() == Kind.CALL) && !Evaluation.passesOn(expression);
            boolean isTaken = (isChain && buildsSchema && addDefinitions(expression))
                    || (isChain
                            && buildsQueries
                            && QueryBuilderChain.mayBe(expression)
                            && add(expression, QueryBuilderChain::cql))
                    || (buildsText && mayStart(expression) && add(expression, null));
            if (!isTaken) {
                if (mayJoinParts(expression)) {
                    pieces.addAll(expression.parts());
                }
                expression.parts().forEach(this::visit);
            }
        }

        /** Adds the longest chains of calls that build a statement. */
        void visitChains(SourceExpression expression, Predicate<SourceExpression> mayBe, ChainWriter writer) {
            if (!mayBe.test(expression) || !add(expression, writer)) {
                expression.parts().forEach(part -> visitChains(part, mayBe, writer));
            }
        }

        private boolean addDefinitions(SourceExpression chain) {
            List<WrittenStatement> written =
                    SchemaBuilderChain.statements(evaluation(0), new BoundExpression(file, chain));
            written.forEach(definition -> add(definition, Purpose.DEFINITION, Certainty.GUESSED));
            return !written.isEmpty();
        }

        /** Says whether the expression is a statement in any of its variants. Without a writer, it is taken for text. */
        private boolean add(SourceExpression expression, @Nullable ChainWriter writer) {
            BoundExpression bound = new BoundExpression(file, expression);
            Set<Wording> wordings = new LinkedHashSet<>();
            Purpose purpose = Purpose.QUERY;
            int variants = 1;
            for (int variant = 0; variant < Math.min(variants, MOST_VARIANTS); variant++) {
                Evaluation evaluation = evaluation(variant);
                String text = writer != null
                        ? writer.cql(evaluation, bound).orElse("")
                        : MARGIN.matcher(evaluation.text(bound)).replaceAll("");
                Certainty certainty =
                        evaluation.isSure() && !pieces.contains(expression) ? Certainty.EXACT : Certainty.GUESSED;
                if (DEFINITION.matcher(text).lookingAt()) {
                    purpose = Purpose.DEFINITION;
                    wordings.add(GapFilling.ofDefinition(text, certainty));
                } else if (writer != null
                        ? !text.isEmpty()
                        : (QUERY.matcher(text).lookingAt() || startsAsQuery(expression))) {
                    wordings.add(GapFilling.ofQuery(text, certainty));
                } else {
                    break;
                }
                variants = Math.max(variants, evaluation.variants());
                evaluation.followed().stream()
                        .filter(part -> part != expression)
                        .forEach(parts::add);
            }
            boolean isInAnnotation = mapped.stream()
                    .anyMatch(span -> span.start() <= expression.start() && expression.end() <= span.end());
            if (!wordings.isEmpty() && !isInAnnotation) {
                add(
                        expression,
                        file.span(expression.start(), expression.end()),
                        Optional.empty(),
                        purpose,
                        List.copyOf(wordings));
            }
            return !wordings.isEmpty();
        }

        void add(WrittenStatement written, Purpose purpose, Certainty certainty) {
            Wording wording = purpose == Purpose.QUERY
                    ? GapFilling.ofQuery(written.cql(), certainty)
                    : GapFilling.ofDefinition(written.cql(), certainty);
            add(
                    SourceExpression.NOTHING,
                    file.span(written.start(), written.end()),
                    Optional.of(written.name()).filter(name -> !name.isEmpty()),
                    purpose,
                    List.of(wording));
        }

        private void add(
                SourceExpression expression,
                Span span,
                Optional<String> method,
                Purpose purpose,
                List<Wording> wordings) {
            StatementSurroundings around = new StatementSurroundings(lookup, file, span);
            String stem = String.valueOf(file.path().getFileName()).replaceFirst("\\.\\w++$", "");
            String name = method.or(around::name).map(own -> stem + "." + own).orElse(stem);
            found.add(new Found(
                    file,
                    expression,
                    new SourceStatement(
                            file.path(),
                            span,
                            name,
                            purpose,
                            wordings,
                            isCassandras,
                            around.settings(),
                            around.waivers())));
        }

        private Evaluation evaluation(int variant) {
            return new Evaluation(lookup, classes::metadata, variant);
        }
    }
}
