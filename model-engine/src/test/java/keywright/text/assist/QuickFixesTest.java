package keywright.text.assist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.Span;
import org.junit.jupiter.api.Test;

class QuickFixesTest {
    @Test
    void aMisspeltNameIsRespelt() {
        assertThat(mended("SELECT totl FROM orders_by_customer;"))
                .containsExactly("SELECT total FROM orders_by_customer;");
        assertThat(mended("SELECT * FROM order_by_customer;")).containsExactly("SELECT * FROM orders_by_customer;");
    }

    @Test
    void aMisspeltKeywordIsRespelt() {
        assertThat(mended("SELECT * FORM audit.logins;")).containsExactly("SELECT * FROM audit.logins;");
        assertThat(mended("SELCT * FROM audit.logins;")).containsExactly("SELECT * FROM audit.logins;");
    }

    @Test
    void aTableOfAnotherKeyspaceGetsItsFullName() {
        assertThat(mended("SELECT * FROM logins;")).containsExactly("SELECT * FROM audit.logins;");
    }

    @Test
    void wrongQuotesAreChanged() {
        assertThat(mended("SELECT * FROM audit.logins WHERE user = \"ann\";"))
                .containsExactly("SELECT * FROM audit.logins WHERE user = 'ann';");
        assertThat(mended("SELECT * FROM orders_by_customer WHERE total = '5';"))
                .containsExactly("SELECT * FROM orders_by_customer WHERE total = 5;");
    }

    @Test
    void allowFilteringIsOfferedOnlyWhereItMakesTheStatementLegal() {
        assertThat(mended("SELECT * FROM orders_by_customer WHERE \"Note\" = 'x';"))
                .containsExactly("SELECT * FROM orders_by_customer WHERE \"Note\" = 'x' ALLOW FILTERING;");
        assertThat(mended("DELETE FROM orders_by_customer WHERE total = 1;")).isEmpty();
    }

    @Test
    void aMissingSemicolonIsAdded() {
        assertThat(mended("USE shop\nUSE audit;")).containsExactly("USE shop;\nUSE audit;");
    }

    @Test
    void aTableWhoseKeyspaceIsMissingGetsOne() {
        assertThat(mended("CREATE TABLE crm.people (id int PRIMARY KEY);"))
                .singleElement()
                .asString()
                .startsWith("CREATE KEYSPACE crm")
                .endsWith(";\nCREATE TABLE crm.people (id int PRIMARY KEY);");
        assertThat(mended("CREATE TABLE people (id int PRIMARY KEY);")).isEmpty();
    }

    @Test
    void onlyDdlThatTheSchemaHasAlreadyIsARepetition() {
        assertThat(guarded("ALTER TABLE audit.logins ADD user text"))
                .contains("ALTER TABLE audit.logins ADD IF NOT EXISTS user text");
        assertThat(guarded("CREATE TABLE audit.logins (user text PRIMARY KEY)")).isPresent();
        assertThat(guarded("CREATE TABLE fresh (a int PRIMARY KEY, a text)")).isEmpty();
        assertThat(guarded("DROP TABLE missing")).isEmpty();
    }

    @Test
    void aSoundStatementHasNoFix() {
        assertThat(mended("SELECT * FROM audit.logins")).isEmpty();
    }

    private static Optional<String> guarded(String statement) {
        return RepeatedDdl.fix(statement, Cql.parseOne(statement).span(), Shop.SCOPE)
                .map(fix -> fix.change().applyTo(statement));
    }

    private static List<String> mended(String statements) {
        String script = "-- before\n" + statements;
        Span first = Cql.parse(script).iterator().next().span();
        return QuickFixes.of(script, first, Shop.SCOPE).stream()
                .map(fix -> fix.change().applyTo(script).substring("-- before\n".length()))
                .toList();
    }
}
