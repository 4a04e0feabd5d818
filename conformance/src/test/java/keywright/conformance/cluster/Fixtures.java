package keywright.conformance.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import keywright.data.dataset.Feed;
import keywright.data.model.Consistency;
import keywright.data.model.Entity;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.engine.execute.Outcome;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.network.cluster.Connection;
import keywright.network.cluster.JobLimits;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.LiveSession;
import keywright.network.cluster.Pull;
import keywright.network.cluster.Reply;
import keywright.network.cluster.Upload;
import keywright.workspace.DataImport;
import keywright.workspace.Resources;
import keywright.workspace.Workspace;

/** What the tests of real clusters share. */
final class Fixtures {
    static final JobLimits QUICKLY = new JobLimits(1_000_000, Consistency.LOCAL_ONE);
    static final DoubleConsumer UNWATCHED = share -> {};
    static final Resources RESOURCES = new Resources(InstantSource.system(), work -> new Thread(work).start());

    /** A busy machine must not turn an answer into a timeout. */
    static final int PATIENT_SECONDS = 120;

    private Fixtures() {}

    static Connection plain(int port, boolean writable) {
        return new Connection("test", "127.0.0.1", port, null, Connection.Encryption.NONE, writable, PATIENT_SECONDS);
    }

    /** Runs a script, agreeing to everything, and gives what came of its last statement. */
    static Outcome run(LiveCluster cluster, String script) {
        LiveSession session = new LiveSession(cluster);
        session.setTracing(false);
        Outcome outcome = null;
        for (ParsedStatement statement : Cql.parse(script)) {
            outcome = ((Reply.Answer) session.execute(statement.span().textIn(script), Map.of(), true)).outcome();
            if (outcome instanceof Outcome.Refused refused) {
                throw new AssertionError(refused.diagnostic().message());
            }
        }
        return outcome;
    }

    /** The rows of all pages, as text. */
    static List<List<String>> rows(Outcome first) {
        List<List<String>> rows = new ArrayList<>();
        Outcome outcome = first;
        while (outcome != null) {
            assertThat(outcome).isInstanceOf(Outcome.Rows.class);
            Outcome.Rows page = (Outcome.Rows) outcome;
            page.rows()
                    .forEach(row -> rows.add(IntStream.range(0, row.size())
                            .mapToObj(
                                    column -> page.columns().get(column).type().toJson(row.get(column)))
                            .toList()));
            outcome = page.hasMore() ? page.nextPage() : null;
        }
        return rows;
    }

    static Workspace pulled(LiveCluster cluster, String keyspace) {
        Workspace workspace = Workspace.untitled(Project.EMPTY, RESOURCES);
        workspace.edit(Pull.of(cluster, List.of(new Identifier(keyspace))).edit());
        return workspace;
    }

    static Table table(Workspace workspace, String name) {
        return workspace
                .project()
                .schema()
                .keyspaces()
                .get(0)
                .table(new Identifier(name))
                .orElseThrow();
    }

    static void feed(Workspace workspace, Table table, Entity entity) {
        workspace.edit(new Edit(
                "Feed", (project, ids) -> project.withNewEntity(entity).withFeed(table.id(), Feed.of(entity.name()))));
    }

    static void feed(Workspace workspace, Table table, Path file) {
        feed(workspace, table, DataImport.entityOf(file));
    }

    static void load(LiveCluster cluster, Workspace workspace, Table table) {
        Upload.run(cluster, workspace.snapshot().data(table).orElseThrow(), QUICKLY, Instant.now(), UNWATCHED);
    }
}
