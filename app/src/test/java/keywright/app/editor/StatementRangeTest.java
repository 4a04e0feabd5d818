package keywright.app.editor;

import static org.assertj.core.api.Assertions.assertThat;

import keywright.language.types.Identifier;
import org.junit.jupiter.api.Test;

/** In each script, a bar stands for the caret. */
class StatementRangeTest {
    @Test
    void theCaretMeansTheStatementOnItsLine() {
        assertThat(meant("TRUNCATE a;|\nTRUNCATE b;")).isEqualTo("TRUNCATE a");
        assertThat(meant("TRUNCATE a; -- gone|\nTRUNCATE b;")).isEqualTo("TRUNCATE a");
        assertThat(meant("TRUNCATE a;\n|  TRUNCATE b;")).isEqualTo("TRUNCATE b");
        assertThat(meant("TRUNCATE a; TRUN|CATE b; TRUNCATE c;")).isEqualTo("TRUNCATE b");
    }

    @Test
    void aCommentBelongsToTheStatementRightBelowIt() {
        assertThat(meant("TRUNCATE a;\n-- the |other\nTRUNCATE b;\nTRUNCATE c;"))
                .isEqualTo("TRUNCATE b");
    }

    @Test
    void aBlankLineBelongsToTheStatementAboveIt() {
        assertThat(meant("TRUNCATE a;\n|\nTRUNCATE b;")).isEqualTo("TRUNCATE a");
    }

    @Test
    void aStatementIsInTheKeyspaceOfTheUseAboveIt() {
        assertThat(at("USE one;\nTRUNCATE a|;\nUSE two;").requireOne().keyspace())
                .isEqualTo(new Identifier("one"));
    }

    private static String meant(String marked) {
        StatementRange statements = at(marked);
        return statements.textOf(statements.requireOne().parsed());
    }

    private static StatementRange at(String marked) {
        return new StatementRange(marked.replace("|", ""), marked.indexOf('|'), marked.indexOf('|'), null);
    }
}
