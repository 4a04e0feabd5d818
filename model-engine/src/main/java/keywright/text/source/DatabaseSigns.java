package keywright.text.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import keywright.storage.StorageException;
import keywright.text.source.syntax.SourceLanguage;

/**
 * What a glance at a file tells: which database it is about, and whether it is worth parsing. Every source file gets
 * this glance, so it only looks for words in the file's bytes.
 *
 * @param ofStatements whether it may put statements together
 * @param importsLibrary whether it imports its language's {@link ClientLibrary}
 * @param mayCallLibrary whether it may use that library through another file
 */
record DatabaseSigns(
        boolean ofCassandra, boolean ofOthers, boolean ofStatements, boolean importsLibrary, boolean mayCallLibrary) {
    static final DatabaseSigns NONE = new DatabaseSigns(false, false);

    private static final List<String> CASSANDRA = List.of(
            "cassandra",
            "cql",
            "datastax",
            "scylla",
            "xandra",
            "cdrs",
            "qbits.alia",
            "allow filtering",
            "cluster_key: true");
    private static final List<String> OTHERS = List.of(
            "postgres",
            "mysql",
            "sqlite",
            "clickhouse",
            "mariadb",
            "mssql",
            "sqlserver",
            "sqlclient",
            "psycopg",
            "sqlalchemy",
            "jdbc",
            "java.sql",
            "database/sql",
            ".persistence.entity",
            "data.jpa",
            "jooq",
            "sqlx",
            "pgx",
            "'pg'",
            "\"pg\"",
            "postgrex",
            "ecto.",
            "dapper",
            "npgsql",
            "knex",
            "sequelize",
            "typeorm",
            "diesel",
            "duckdb",
            "bigquery",
            "snowflake.",
            "spark.sql",
            "django.db");
    private static final List<String> VERBS =
            List.of("select", "insert", "update", "delete", "create", "alter", "begin");
    /** A statement may take its verb from a constant of another file. */
    private static final List<String> CLAUSES =
            List.of(" where ", "allow filtering", " limit ", " order by ", " using ttl", "values(", "values (");
    /** Code with these builds statements without quoting them. */
    private static final List<String> BUILDERS =
            List.of("querybuilder", "schemabuilder", "withpartitionkey", "addpartitionkey", "withfield(");

    private static final Pattern CASSANDRA_FOLDER = Pattern.compile("(?i)cassandra|cql|scylla");
    private static final Pattern OTHER_FOLDER = Pattern.compile(
            "(?i)postgres|mysql|sqlite|clickhouse|mariadb|mssql|oracle|jdbc|jpa|(?-i:(?<![a-z])(?:sql|pg)|Sql|SQL)(?-i:(?![a-z]))");
    private static final Pattern ONLY_IN_CQL = Pattern.compile(
            "create\\s++keyspace|clustering\\s++order\\s++by|primary\\s++key\\s*+\\(\\s*+\\(|\\btimeuuid\\b|\\bfrozen\\s*+<");
    private static final Pattern COMMENT_LINE = Pattern.compile("(?m)^\\h*+(?://|--|#\\h|/?\\*|%).*+");
    /** How far before a verb its quote may stand, with only blanks between. */
    private static final int LONGEST_MARGIN = 200;

    private DatabaseSigns(boolean ofCassandra, boolean ofOthers) {
        this(ofCassandra, ofOthers, false, false, false);
    }

    /** Takes the file's path within the repository too. Of that, the last step that names a database counts as a sign. */
    static DatabaseSigns of(Path relative, Path file) {
        String text = glance(file);
        boolean quotesVerb = VERBS.stream().anyMatch(verb -> isQuoted(verb, text));
        DatabaseSigns path = ofPath(relative);
        boolean ofCassandra = path.ofCassandra || (!path.ofOthers && holdsAny(text, CASSANDRA));
        // In a folder of Cassandra's, a comment that names another database only compares the two.
        String code = path.ofCassandra ? COMMENT_LINE.matcher(text).replaceAll("") : text;
        Optional<ClientLibrary> library = SourceLanguage.of(file).flatMap(ClientLibrary::of);
        return new DatabaseSigns(
                ofCassandra,
                (ofCassandra || quotesVerb) && (path.ofOthers || holdsAny(code, OTHERS)),
                quotesVerb || (ofCassandra && (holdsAny(text, BUILDERS) || holdsAny(text, CLAUSES))),
                ofCassandra && library.filter(own -> own.isImportedBy(text)).isPresent(),
                library.filter(own -> own.mayBeCalledBy(text)).isPresent());
    }

    /** Whether a file of any kind both speaks of Cassandra and creates something. */
    static boolean mayDefineTables(Path relative, Path file) {
        String text = glance(file);
        DatabaseSigns path = ofPath(relative);
        return text.contains("create ")
                && !path.ofOthers
                && (path.ofCassandra
                        || holdsAny(text, CASSANDRA)
                        || ONLY_IN_CQL.matcher(text).find());
    }

    /** Whether a file that is named as SQL holds CQL, as its folder or its words tell. */
    static boolean isCql(Path relative, Path file) {
        return ofPath(relative).ofCassandra || ONLY_IN_CQL.matcher(glance(file)).find();
    }

    DatabaseSigns plus(DatabaseSigns other) {
        return new DatabaseSigns(ofCassandra || other.ofCassandra, ofOthers || other.ofOthers);
    }

    boolean namesDatabase() {
        return ofCassandra || ofOthers;
    }

    private static DatabaseSigns ofPath(Path relative) {
        for (int i = relative.getNameCount() - 1; i >= 0; i--) {
            String step = relative.getName(i).toString().replaceFirst("\\.sql$", "");
            if (CASSANDRA_FOLDER.matcher(step).find()) {
                return new DatabaseSigns(true, false);
            }
            if (OTHER_FOLDER.matcher(step).find()) {
                return new DatabaseSigns(false, true);
            }
        }
        return NONE;
    }

    /** The file's ASCII in lower case. Without its zero bytes, UTF-16 has that too. */
    private static String glance(Path file) {
        try {
            return new String(Files.readAllBytes(file), ISO_8859_1)
                    .replace("\0", "")
                    .toLowerCase(Locale.ROOT);
        } catch (IOException e) {
            throw StorageException.reading(file, e);
        }
    }

    private static boolean holdsAny(String text, List<String> words) {
        return words.stream().anyMatch(text::contains);
    }

    /** Whether the verb stands, as a word, after a quote or at the start of a line, as in a string of many lines. */
    private static boolean isQuoted(String verb, String text) {
        for (int at = text.indexOf(verb); at >= 0; at = text.indexOf(verb, at + 1)) {
            int after = at + verb.length();
            if (after == text.length()
                    || !(Character.isWhitespace(text.charAt(after)) || "\"'`\\".indexOf(text.charAt(after)) >= 0)) {
                continue;
            }
            int before = at - 1;
            while (before > 0 && at - before < LONGEST_MARGIN && " \t".indexOf(text.charAt(before)) >= 0) {
                before--;
            }
            if (before >= 0 && "\"'`|\n([{".indexOf(text.charAt(before)) >= 0) {
                return true;
            }
        }
        return false;
    }
}
