package keywright.text.assist;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FormatterTest {
    @Test
    void keywordsBecomeCapitalsButNamesThatLookLikeThemDoNot() {
        assertFormats(
                "select  user,count( * ),m [ 'k' ]from t where key=:key and a in( 1,-2 );",
                "SELECT user, count(*), m['k'] FROM t WHERE key = :key AND a IN (1, -2);");
    }

    @Test
    void aLongStatementHasAClauseOnEachLine() {
        assertFormats(
                "select * from events_by_tenant where tenant = 'acme' and day = '2027-01-01' order by at desc limit 50;",
                """
                SELECT *
                FROM events_by_tenant
                WHERE tenant = 'acme'
                    AND day = '2027-01-01'
                ORDER BY at DESC
                LIMIT 50;""");
    }

    @Test
    void aTableHasAColumnOnEachLine() {
        assertFormats(
                "create table t(id UUID,tags MAP < text,frozen<set<int>> >,primary key((id),at)) with comment='x';",
                """
                CREATE TABLE t (
                    id uuid,
                    tags map<text, frozen<set<int>>>,
                    PRIMARY KEY ((id), at)
                ) WITH comment = 'x';""");
    }

    @Test
    void aBatchHasAStatementOnEachLine() {
        assertFormats("begin batch insert into t(a,m) values(1,{'k':null});delete from t where a=2; apply batch;", """
                BEGIN BATCH
                    INSERT INTO t (a, m) VALUES (1, {'k': null});
                    DELETE FROM t WHERE a = 2;
                APPLY BATCH;""");
    }

    @Test
    void statementsOnOneLineAreParted() {
        assertFormats("use a; use b;", "USE a;\nUSE b;");
    }

    @Test
    void commentsStringsAndMalformedStatementsAreLeftAlone() {
        String untouched = "-- select\n\nselect  from;\nselect a -- why\nfrom t;\nPAGING   off\n";
        assertFormats(untouched + "select 'a   b' from t;", untouched + "SELECT 'a   b' FROM t;");
    }

    @Test
    void linesAreCommentedOutAndBroughtBack() {
        String script = "USE a;\n\n  USE b;\nUSE c;";
        String commented = LineComments.toggle(script, 2, 17).applyTo(script);

        assertThat(commented).isEqualTo("-- USE a;\n\n--   USE b;\nUSE c;");
        assertThat(LineComments.toggle(commented, 0, 15).applyTo(commented)).isEqualTo(script);
    }

    private static void assertFormats(String script, String expected) {
        assertThat(Formatter.format(script)).isEqualTo(expected);
        assertThat(Formatter.format(expected)).isEqualTo(expected);
    }
}
