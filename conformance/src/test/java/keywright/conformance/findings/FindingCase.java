package keywright.conformance.findings;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.BoundStatement;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.ResultSet;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.text.importer.ScriptFiles;

/** One of the scripts that the rules are tested on, run on a real node in a keyspace of its own. */
final class FindingCase {
    static final Path FOLDER = Path.of("../app/src/test/resources/keywright/app/cli/findings");

    private final CqlSession session;
    private final String keyspace;
    private final List<PreparedStatement> prepared = new ArrayList<>();
    private final List<List<Row>> answers = new ArrayList<>();

    /** Only creates the keyspace. */
    FindingCase(CqlSession session, String keyspace, int replicas) {
        this.session = session;
        this.keyspace = keyspace;
        session.execute("CREATE KEYSPACE " + keyspace + replication(replicas));
    }

    private static String replication(int replicas) {
        return " WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': " + replicas + "}";
    }

    /** Runs a script's statements, and prepares those that have bind markers. Its own keyspaces and levels are left out. */
    FindingCase running(String file) {
        String script = ScriptFiles.read(FOLDER.resolve(file)).replaceAll("\\b(?:farm|k|m)\\.", "");
        for (ParsedStatement parsed : Cql.parse(script)) {
            String cql = parsed.span().textIn(script);
            if (parsed instanceof ParsedStatement.Valid valid
                    && !valid.markers().isEmpty()) {
                prepared.add(session.prepare(statement(cql)));
            } else if (cql.startsWith("SELECT")) {
                answers.add(run(cql).all());
            } else if (!cql.matches("(?s)(CREATE KEYSPACE|USE|CONSISTENCY) .*")) {
                run(cql);
            }
        }
        return this;
    }

    String keyspace() {
        return keyspace;
    }

    void replicate(int replicas) {
        session.execute("ALTER KEYSPACE " + keyspace + replication(replicas));
    }

    /** A column of the rows that the script's nth read gave, counted from 0. */
    List<Object> answer(int read, String column) {
        return answers.get(read).stream().map(row -> row.getObject(column)).toList();
    }

    /** The script's nth statement with bind markers, counted from 0. */
    BoundStatement bind(int statement, Object... values) {
        return prepared.get(statement).bind(values);
    }

    SimpleStatement statement(String cql) {
        return SimpleStatement.newInstance(cql).setKeyspace(keyspace);
    }

    ResultSet run(String cql) {
        return session.execute(statement(cql));
    }
}
