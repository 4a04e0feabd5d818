package keywright.text.importer;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import keywright.language.cql.tree.ShellCommand.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SourceStringsTest {
    private static final String READ = "SELECT name FROM users WHERE id = ?";

    @TempDir
    Path folder;

    static Stream<Arguments> spellings() {
        return Stream.of(
                arguments(
                        "A.cs",
                        "class A { string Key => \"id\"; string q = $\"SELECT name FROM users WHERE {Key} = ?\"; }"),
                arguments(
                        "A.java",
                        "class A { static final String T = \"users\"; String q = \"SELECT name \" + \"FROM \" + T + \" WHERE id = ?\"; }"),
                arguments(
                        "A.java",
                        "class A { String q = \"\"\"\n    SELECT name FROM %s \\\n    WHERE id = ?\"\"\".formatted(\"users\"); }"),
                arguments(
                        "A.java",
                        "class A { void f(boolean b) { StringBuilder q = new StringBuilder(\"SELECT name FROM users\");\n if (b) { q.append(\" WHERE id = \").append(id); }\n run(q.toString()); } }"),
                arguments(
                        "A.java",
                        "class A { String q = String.join(\" \", \"SELECT name\", \"FROM users\", \"WHERE id = ?\"); }"),
                arguments(
                        "a.kt",
                        "const val T = \"users\"\nfun f(id: UUID) = run(\"\"\"\n  SELECT name FROM $T\n  WHERE id = ${id}\"\"\".trimIndent())"),
                arguments(
                        "a.scala",
                        "object A { private def t: String = s\"$ks.users\"\n val q = cql\"\"\"SELECT name FROM $t\n  |WHERE id = $id\"\"\".stripMargin }"),
                arguments("a.groovy", "def t = 'users'\nrun(\"SELECT name FROM ${t} WHERE id = ?\")"),
                arguments(
                        "A.cs",
                        "class A { const string T = \"users\"; void F() { Run($@\"SELECT name FROM {T}\n WHERE id = {id}\"); } }"),
                arguments(
                        "A.cs",
                        "class A { void F() { Run(string.Format(\"SELECT name FROM {0} WHERE id = ?\", \"users\")); } }"),
                arguments("a.fs", "let t = \"users\"\nlet q = $\"SELECT name FROM {t} WHERE id = ?\""),
                arguments(
                        "a.go",
                        "const (\n\tt = \"users\"\n\tq = `SELECT name FROM %s ` +\n\t\t`WHERE id = ?`\n)\nfunc (s *S) F() { s.Query(fmt.Sprintf(q, t)) }"),
                arguments(
                        "a.rs",
                        "const T: &str = \"users\";\nfn f<'a>(s: &'a S) { s.query(format!(r#\"SELECT name FROM {}.{T} WHERE id = ?\"#, ks)); }"),
                arguments("a.rs", "fn f() { q(\"SELECT name \\\n     FROM users WHERE id = ?\"); }"),
                arguments(
                        "a.cpp", "#define T \"users\"\nvoid f() { q(\"SELECT name FROM \" T\n  \" WHERE id = ?\"); }"),
                arguments(
                        "a.cpp",
                        "void f() { std::stringstream q; q << \"SELECT name FROM users\" << \" WHERE id = \" << id; }"),
                arguments("a.swift", "let t = \"users\"\nrun(\"SELECT name FROM \\(t) WHERE id = ?\")"),
                arguments(
                        "a.ts",
                        "const T = { users: 'users' };\nconst f = async (id: string) => { const q: string = `SELECT name FROM ${T.users} WHERE id = ?`; };"),
                arguments("a.js", "const r = /['\"]/;\nrun(['SELECT name', 'FROM users', 'WHERE id = ?'].join(' '));"),
                arguments(
                        "a.py",
                        "T = \"users\"\ndef f(id):\n    \"\"\"Select a user from the table.\"\"\"\n    run(f\"SELECT name FROM {T} \"\n        \"WHERE id = %s\", [id])"),
                arguments(
                        "a.py",
                        "class A:\n    def __init__(self, t=\"users\"):\n        self.t = t\n    def f(self):\n        run(\"SELECT name FROM {t} WHERE id = %(id)s\".format(t=self.t))"),
                arguments(
                        "a.py",
                        "q = \"SELECT name FROM %s.%s\" % (ks, \"users\")\nif id:\n    q += \" WHERE id = '%s'\" % id\nrun(q)"),
                arguments("a.rb", "T = \"users\"\nrun(<<~CQL, id)\n  SELECT name FROM #{T}\n  WHERE id = ?\nCQL\n"),
                arguments("a.php", "<?php\n$t = 'users';\n$s->run(\"SELECT name FROM {$t} \" . 'WHERE id = ?');"),
                arguments("a.pl", "my $t = \"users\";\nrun(\"SELECT name FROM $t WHERE id = ?\");"),
                arguments("a.lua", "local t = \"users\"\nrun([[SELECT name FROM ]] .. t .. \" WHERE id = ?\")"),
                arguments(
                        "a.ex",
                        "defmodule A do\n  @t \"users\"\n  def f(c) do\n    run(c, \"\"\"\n    SELECT name FROM #{@t}\n    \"\"\" <> \"WHERE id = ?\")\n  end\nend"),
                arguments(
                        "a.erl",
                        "f() -> run(<<\"SELECT name FROM users \"\n  \"WHERE id = ?\">>). % \"SELECT 1 FROM users\""),
                arguments(
                        "a.erl",
                        "-define(T, \"users\").\nread() ->\n  \"SELECT name FROM \" ?T \" WHERE \" ++ key() ++ \" = ?\".\nkey() -> \"id\"."),
                arguments(
                        "a.php",
                        "<?php function f() { $w = [];\n if ($a) { $w[] = 'id = ?'; }\n run('SELECT name FROM users WHERE ' . implode(' AND ', $w)); }"),
                arguments(
                        "a.go",
                        "func f() {\n p := []string{\"SELECT name\"}\n p = append(p, \"FROM users\", \"WHERE id = ?\")\n run(strings.Join(p, \" \"))\n}"),
                arguments(
                        "a.hs",
                        "q :: PrepQuery R a b\nq = \"SELECT name \\\n  \\FROM users \" <> \"WHERE id = ?\"\nf' = 1"),
                arguments("a.ml", "let t = \"users\"\nlet q = {|SELECT name FROM |} ^ t ^ \" WHERE id = ?\""),
                arguments(
                        "a.clj",
                        "(def ^:private t \"users\")\n(defn f [s id]\n  (alia/execute s (str \"SELECT name FROM \" t \" WHERE id = ?\")))"));
    }

    private Repository shop() {
        return new Repository(folder).withSchema();
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void eachLanguageGivesTheSameStatement(String file, String code) {
        Repository repository = shop().with(file, code);

        assertThat(repository.statements()).containsExactly(READ);
        assertThat(repository.read().unread()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void damagedCodeLeavesTheOtherFilesRead(String file, String code) {
        Random random = new Random(code.hashCode());
        Repository repository = shop().with("whole.go", "q := `DELETE FROM orders WHERE user_id = ?`");
        for (int i = 0; i < 20; i++) {
            int cut = random.nextInt(code.length());
            String rest = i % 2 == 0 ? "" : code.substring(random.nextInt(code.length()));
            repository.with(i + "/" + file, code.substring(0, cut) + rest);
        }

        assertThat(repository.statements()).contains("DELETE FROM orders WHERE user_id = ?");
    }

    @Test
    void cyclesDoublingAndDeepNestingEnd() {
        StringBuilder doubling = new StringBuilder("a0 = 'x'\n");
        for (int i = 1; i < 60; i++) {
            doubling.append("a" + i + " = a" + (i - 1) + " + a" + (i - 1) + "\n");
        }
        Repository repository = shop().with("a.py", doubling + "run('SELECT name FROM users ' + a59)")
                .with(
                        "A.java",
                        "class A { String a = b + c; String b = a; String q = \"SELECT name FROM users \" + a; }")
                .with("b.js", "run('" + READ + "');" + "(".repeat(50_000))
                .with("c.js", "run('" + READ + "');" + "a ? ".repeat(20_000) + "b" + ".c()".repeat(20_000));

        assertThat(repository.statements()).containsExactly(READ, READ);
        assertThat(repository.read().unread()).hasSize(2);
    }

    @Test
    void constantsComeFromTheFileThatIsImported() {
        Repository repository = shop().with("a/Users.java", "interface Users { String TABLE = \"users\"; }")
                .with("a/Orders.java", "interface Orders { String TABLE = \"orders\"; }")
                .with("b/Dao.java", """
                        import static a.Users.TABLE;
                        import a.Orders;
                        class Dao {
                            String one = "SELECT name FROM " + TABLE + " WHERE id = ?";
                            String other = "DELETE FROM " + Orders.TABLE + " WHERE user_id = ?";
                        }""");

        assertThat(repository.read().queries())
                .extracting(
                        ImportedSchema.Query::text,
                        query -> query.span().line(),
                        query -> query.nameInCode().orElseThrow())
                .containsExactly(
                        tuple(READ, 4, "Dao.one"), tuple("DELETE FROM orders WHERE user_id = ?", 5, "Dao.other"));
    }

    @Test
    void aTableIsNamedByTheApplicationsSettings() {
        Repository repository = shop().with(
                        "reference.conf", "journal { table = \"orders\" }\nsnapshots { table = \"users\" }")
                .with("A.scala", """
                        class A(config: Config) {
                          val journalConfig = config.getConfig("journal")
                          val table = journalConfig.getString("table")
                          val q = s"SELECT * FROM $table LIMIT 1"
                        }""");

        assertThat(repository.statements()).containsExactly("SELECT * FROM orders LIMIT 1");
    }

    @Test
    void conditionsOnOneFlagAgree() {
        Repository repository = shop().with("a.kt", """
                fun f(b: Boolean) = "INSERT INTO users (id${if (b) ", name" else ""}) VALUES (?${if (b) ", ?" else ""})"
                """);

        assertThat(repository.statements())
                .containsExactly("INSERT INTO users (id, name) VALUES (?, ?)", "INSERT INTO users (id) VALUES (?)");
    }

    @Test
    void aTableThatIsChosenAtRunTimeIsTheOnlyOneThatFits() {
        Repository repository =
                shop().with("a.py", "run(f'SELECT name FROM {t} WHERE id = ?')\nrun(f'SELECT * FROM {t} LIMIT 1')");

        assertThat(repository.statements()).containsExactly(READ);
        assertThat(repository.read().unread())
                .extracting(ImportedSchema.Unread::line)
                .containsExactly(2);
    }

    @Test
    void aRefusedStatementIsKeptOnlyIfNothingWasGuessed() {
        Repository repository = shop().with("a.py", """
                run("SELECT id FROM users WHERE name = %s")
                run("SELECT id FROM users WHERE " + condition)
                run("SELECT id FROM users WHERE name = ? " + ending)
                run("SELECT id FROM gone WHERE id = ?")
                run("SELECT id FROM users WHERE " + ("name" if a else "tags") + " = ?")
                """);

        assertThat(repository.statements()).containsExactly("SELECT id FROM users WHERE name = ?");
        assertThat(repository.read().unread())
                .extracting(ImportedSchema.Unread::line)
                .containsExactly(2, 3, 4, 5);
    }

    @Test
    void theStartOfAStatementIsNeverRefusedAsIfItWereAll() {
        String start = "\"SELECT id FROM users WHERE name = ?\"";
        Repository repository = shop().with(
                        "Queries.java", "class Queries { static final String BY_NAME = " + start + "; }")
                .with("Dao.java", "class Dao { void f() { run(Queries.BY_NAME + \" ALLOW FILTERING\"); } }")
                .with("a.go", "func f() { fmt.Fprint(&b, " + start + ")\n fmt.Fprint(&b, end) }")
                .with("b.kt", "val q = buildString { append(" + start + ")\n append(end) }")
                .with("c.erl", "f() -> run([" + start + ", \" ALLOW FILTERING\"]).");

        assertThat(repository.statements()).containsExactly("SELECT id FROM users WHERE name = ? ALLOW FILTERING");
        assertThat(repository.read().unread()).hasSize(3);
    }

    @Test
    void testsOutputCommentsMessagesAndOtherDatabasesAreLeftOut() {
        String code = "run('SELECT name FROM users WHERE name = ?')";
        Repository repository = shop();
        Stream.of(
                        "tests/a.py",
                        "test_a.py",
                        "a.spec.js",
                        "node_modules/a/a.js",
                        "build/a.js",
                        ".git/a.py",
                        "store/mysql/a.py")
                .forEach(file -> repository.with(file, code));
        repository
                .with("reports.py", "import psycopg2\n" + code)
                .with(
                        "src/adapter/out/store.py",
                        "import cassandra\n# " + code
                                + "\nlog('Select users from list')\nlog('Update failed')\nrun('SELECT key FROM system.local')\nrun('"
                                + READ + "')");

        assertThat(repository.statements()).containsExactly(READ);
        assertThat(repository.read().unread()).isEmpty();
    }

    @Test
    void whatOnlyOtherVersionsTakeIsRewrittenWithANote() {
        Repository repository = shop().with(
                        "a.py", "run('SELECT dateOf(now()) FROM users')\nrun('" + READ + " BYPASS CACHE')")
                .with("film.ts", "'select \0\0\0");

        assertThat(repository.statements()).first().isEqualTo("SELECT toTimestamp(now()) FROM users");
        assertThat(repository.statements())
                .last()
                .asString()
                .startsWith("SELECT name FROM users")
                .doesNotContain("BYPASS");
        assertThat(repository.read().notes())
                .extracting(ImportNote::kind, note -> note.span().line())
                .containsExactly(tuple(ImportNote.Kind.NOT_PORTABLE, 1), tuple(ImportNote.Kind.NOT_PORTABLE, 2));
    }

    @Test
    void theLevelAndPagingAreTakenWhereTheyArePlain() {
        Repository repository = shop().with("a.go", """
                const one = `SELECT name FROM users WHERE id = ?`
                const two = `SELECT total FROM orders WHERE user_id = ?`
                func F() {
                    s.Query(one).Consistency(gocql.LocalQuorum).PageSize(0)
                    s.Query(two).Consistency(gocql.One)
                    s.Query(two).Consistency(gocql.All)
                }""");

        assertThat(repository.read().queries())
                .extracting(query -> query.settings().stream()
                        .map(Setting::argument)
                        .toList()
                        .toString())
                .containsExactly("[LOCAL_QUORUM, OFF]", "[]");
    }

    @Test
    void aFileFromWindowsGivesTheSameStatementAndLine() throws IOException {
        Repository repository = shop();
        Files.writeString(
                folder.resolve("A.cs"),
                "// Gr\u00fc\u00dfe\r\nvar q = @\"SELECT name\r\nFROM users WHERE id = ?\";\r\n",
                UTF_16);

        assertThat(repository.statements()).containsExactly(READ);
        assertThat(repository.read().queries().get(0).span().line()).isEqualTo(2);
    }
}
