package keywright.language.cql;

import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import java.util.ArrayList;
import java.util.List;
import keywright.language.cql.tree.KeyDesign;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.schema.Direction;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CqlTest {
    @Test
    void goesOnAfterAMalformedStatement() {
        List<ParsedStatement> script = parse("USE a;\nSELECT FROM;\n  USE b");

        assertThat(script)
                .map(parsed -> parsed instanceof ParsedStatement.Valid)
                .containsExactly(true, false, true);
        assertThat(script).map(parsed -> parsed.span().line()).containsExactly(1, 2, 3);
        assertThat(script.get(2).span().column()).isEqualTo(3);
    }

    @Test
    void aSemicolonInAStringACommentOrABatchEndsNothing() {
        String batch = "BEGIN BATCH INSERT INTO t (k) VALUES (';'); /* ; */ DELETE FROM t WHERE k = $$;$$; APPLY BATCH";
        String text = ";; " + batch + "; -- ;\n";

        assertThat(parse(text))
                .singleElement()
                .satisfies(parsed -> assertThat(parsed.span().textIn(text)).isEqualTo(batch));
    }

    @Test
    void aMissingSemicolonSpoilsOnlyItsOwnStatement() {
        List<ParsedStatement> script = parse("SELECT * FROM a\nSELECT * FROM b;");

        assertThat(((ParsedStatement.Malformed) script.get(0)).diagnostic().message())
                .contains("semicolon");
        assertThat(script.get(1)).isInstanceOf(ParsedStatement.Valid.class);
    }

    @Test
    void aCommandOfCqlshEndsWithItsLineAndItsWordCanStillBeAName() {
        List<ParsedStatement> script = parse(
                "PAGING 20\nsource 'a.cql'\nDESC TABLES\nSELECT copy,\nsource FROM t; COPY t (a) FROM 'f' WITH header = true");

        assertThat(script)
                .map(parsed ->
                        ((ParsedStatement.Valid) parsed).statement().getClass().getSimpleName())
                .containsExactly("Setting", "Source", "Describe", "Select", "Copy");
        assertThat(((ShellCommand.Setting) ((ParsedStatement.Valid) script.get(0)).statement()).argument())
                .isEqualTo("20");
    }

    @Test
    void spansCountCharactersBeyondTheBasicPlaneAsJavaDoes() {
        String text = "SELECT '😀', name FROM t";

        Select select = (Select) Cql.parseOne(text).statement();

        assertThat(select.projection().selectors().get(1).term().span().textIn(text))
                .isEqualTo("name");
    }

    @Test
    void markersAreNumberedInTheOrderWritten() {
        ParsedStatement.Valid update = Cql.parseOne("UPDATE t USING TTL :a SET m[:b] = :c WHERE k IN :d IF v = :e");

        assertThat(update.markers())
                .map(marker -> marker.index() + "" + marker.name())
                .containsExactly("0a", "1b", "2c", "3d", "4e");
    }

    @Test
    void productsBindBeforeSumsAndBothFromTheLeft() {
        String text = "SELECT a - b * c - d FROM t";

        Term.Arithmetic whole = (Term.Arithmetic) ((Select) Cql.parseOne(text).statement())
                .projection()
                .selectors()
                .get(0)
                .term();

        assertThat(whole.left().span().textIn(text)).isEqualTo("a - b * c");
        assertThat(((Term.Arithmetic) whole.left()).right().span().textIn(text)).isEqualTo("b * c");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELEC * FROM t                                  | SELEC    | Did you mean SELECT?
            SELECT * FORM t                                 | FORM     | Did you mean FROM?
            SELECT * FROM t WERE k = 1                      | WERE     | Did you mean WHERE?
            CREATE TABLE t (k int, PRIMERY KEY (k))         | PRIMERY  | Did you mean PRIMARY?
            CREATE TABLE t (k int PRIMARY KEY, order int)   | order    | write "order"
            CREATE TABLE t (k int PRIMARY KEY v int)        | v        | Expected ')' or ','
            ALTER TABLE t ADD a int, b int                  | ,        | the end
            SELECT * FROM t JOIN u ON a = b                 | JOIN     | no joins
            SELECT * FROM t WHERE k IN (SELECT k FROM u)    | SELECT   | no subqueries
            SELECT * FROM t WHERE k = 1 OR k = 2            | OR       | Use IN
            SELECT * FROM t WHERE k = "a"                   | "a"      | write 'a'
            SELECT * FROM t WHERE k = 'a                    | 'a       | never closed
            SELECT a -1 FROM t                              | -1       | put a space
            SELECT * FROM t WHERE k =                       | =        | Expected a value
            DELETE FROM t                                   | t        | TRUNCATE
            """)
    void aMistakeIsPlacedAndExplained(String text, String place, String explanation) {
        Diagnostic diagnostic = mistakeIn(text);

        assertThat(diagnostic.kind()).isEqualTo(Diagnostic.Kind.SYNTAX);
        assertThat(diagnostic.span().textIn(text)).isEqualTo(place);
        assertThat(diagnostic.message()).contains(explanation);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CREATE ROLE r WITH PASSWORD 'hunter2'",
                "CREATE ROLE r WITH PASSWORD = \"hunter2\"",
                "CREATE USER u WITH PASSWORD hunter2",
                "ALTER ROLE r WITH PASSWORD = 'it's hunter2'",
                "ALTER ROLE r WITH PASSWORD = 'big'hunter2'"
            })
    void aMessageNeverRepeatsAPassword(String statement) {
        assertThat(mistakeIn(statement).message()).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "[", "{", "f(", "- ", "1 + ", "(int)", "(list<"})
    void deepNestingIsRefusedRatherThanOverflowingTheStack(String level) {
        assertThat(mistakeIn("SELECT " + level.repeat(20_000) + "1 FROM t").message())
                .containsAnyOf("levels deep", "cannot stand");
    }

    @Test
    void aStatementPastTheLimitOfSizeIsRefusedAndTheNextIsRead() {
        List<ParsedStatement> script = parse("SELECT '" + "x".repeat(Cql.LONGEST_STATEMENT) + "', a, b FROM t; USE k");

        assertThat(((ParsedStatement.Malformed) script.get(0)).diagnostic())
                .returns(ErrorCode.LIMIT_EXCEEDED, Diagnostic::code)
                .extracting(Diagnostic::problem, STRING)
                .contains("at most 16,777,216 characters");
        assertThat(script.get(1)).isInstanceOf(ParsedStatement.Valid.class);
    }

    @Test
    void aStatementOfTooManyTokensIsRefusedAndTheNextIsRead() {
        List<ParsedStatement> script =
                parse("SELECT * FROM t WHERE p IN (" + "1,".repeat(Cql.MOST_TOKENS / 2) + "1); USE k");

        assertThat(((ParsedStatement.Malformed) script.get(0)).diagnostic())
                .returns(ErrorCode.LIMIT_EXCEEDED, Diagnostic::code)
                .extracting(Diagnostic::problem, STRING)
                .contains("1,000,000 words");
        assertThat(script.get(1)).isInstanceOf(ParsedStatement.Valid.class);
    }

    @Test
    void theGrammarAndIdentifiersAgreeOnWhichWordsAreReserved() {
        assertThat(Keywords.all()).allSatisfy(keyword -> {
            Identifier name = Identifier.unquoted(keyword);
            boolean isName = parse("USE " + keyword).get(0) instanceof ParsedStatement.Valid;
            assertThat(isName)
                    .as(keyword)
                    .isEqualTo(name.toString().equals(name.text()))
                    .isEqualTo(Keywords.isName(Keywords.typeOf(keyword)));
        });
    }

    @Test
    void aKeyHasDirectionsAndDerivedParts() {
        KeyDesign key = Cql.parseKey("((tenant, day(at), shard(id, 4)), at DESC, id)");

        assertThat(key.partition())
                .map(part -> part.term() instanceof Term.Call)
                .containsExactly(false, true, true);
        assertThat(key.clustering()).map(KeyDesign.Part::direction).containsExactly(Direction.DESC, Direction.ASC);
        assertThat(Cql.parseKey("(a, b)").partition()).hasSize(1);
        assertThat(Cql.parseKey("((a, b))").partition()).hasSize(2);
    }

    @Test
    void aTypeIsReadOrCorrected() {
        assertThat(Cql.parseType("FROZEN<map<varchar, list<int>>>", null))
                .hasToString("frozen<map<text, frozen<list<int>>>>");
        assertRefused(ErrorCode.UNKNOWN_TYPE, () -> Cql.parseType("timestmp", null))
                .hasMessageContaining("Did you mean timestamp?");
        assertRefused(ErrorCode.UNKNOWN_TYPE, () -> Cql.parseType("string", null))
                .hasMessageContaining("Use text.");
    }

    @Test
    void anyTextHasLexemes() {
        assertThat(Cql.lexemes("select a int \"B\" 1h ? , # -- c\n'open"))
                .map(lexeme -> lexeme.kind().name())
                .containsExactly(
                        "KEYWORD",
                        "NAME",
                        "TYPE",
                        "QUOTED_NAME",
                        "NUMBER",
                        "MARKER",
                        "SYMBOL",
                        "STRAY",
                        "COMMENT",
                        "STRING");
    }

    private static List<ParsedStatement> parse(String text) {
        List<ParsedStatement> script = new ArrayList<>();
        Cql.parse(text).forEach(script::add);
        return script;
    }

    private static Diagnostic mistakeIn(String text) {
        return ((ParsedStatement.Malformed) parse(text).get(0)).diagnostic();
    }
}
