package keywright.text.assist;

import java.util.Optional;
import keywright.language.cql.Cql;
import keywright.language.cql.Lexeme.Kind;
import keywright.language.cql.NameResolver;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.ddl.Ddl;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Ids;
import keywright.text.splice.Splice;

/** Recognizes DDL that is refused only because its keyspace, table, type, index or column exists already. */
public final class RepeatedDdl {
    private RepeatedDdl() {}

    /** If the refused statement at a span of a script is such a one, the fix that lets it be run again. */
    public static Optional<QuickFix> fix(String script, Span span, NameResolver scope) {
        String statement = span.textIn(script);
        return TokenClassifier.read(statement).stream()
                .filter(RepeatedDdl::mayPrecedeGuard)
                .map(word -> Splice.insertion(word.end(), " IF NOT EXISTS"))
                .filter(conditions -> changesNothing(conditions.applyTo(statement), scope))
                .findFirst()
                .map(conditions -> new QuickFix("Add IF NOT EXISTS", conditions).movedBy(span.start()));
    }

    private static boolean mayPrecedeGuard(ClassifiedToken word) {
        return word.kind() == Kind.KEYWORD
                && (word.type() == CqlParser.ADD
                        || word.rule() == CqlParser.RULE_schemaChange
                        || word.rule() == CqlParser.RULE_tableWord);
    }

    private static boolean changesNothing(String statement, NameResolver scope) {
        try {
            return Cql.parseOne(statement).statement() instanceof SchemaChange change
                    && Ddl.apply(change, scope, Ids.after(scope.schema()), 0)
                            .schema()
                            .equals(scope.schema());
        } catch (Refusal refused) {
            return false;
        }
    }
}
