package keywright.workspace;

import static java.util.stream.Collectors.toSet;

import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.Subject;
import keywright.data.dataset.TableData;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.engine.execute.Engine;
import keywright.engine.execute.ReadCost;
import keywright.engine.rows.RowSnapshot;
import keywright.engine.rows.WrittenRows;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Slice;
import keywright.text.shape.StatementShape;

/**
 * An engine of its own that starts as a copy of a design and its rows. Nothing that is written or altered in it reaches
 * the project, and later edits of the project do not reach it. Any thread may use it.
 */
public final class Sandbox {
    private final Snapshot design;
    private final WrittenRows written;
    private final Engine engine;
    private final Map<String, SavedQuery> savedByShape = new HashMap<>();
    private volatile Snapshot latest;

    /** Reads and sorts the design's data, so that no statement has to wait for that. */
    Sandbox(Snapshot design, RowSnapshot rows, InstantSource clock, DoubleConsumer progress) {
        this.design = design;
        latest = design;
        written = WrittenRows.copyOf(rows);
        engine = new Engine(written, Ids.unique(), clock);
        engine.adopt(design.project().schema(), this::baseRows);
        design.reviewTables(progress).tables().values().stream()
                .filter(report -> report.problem().isEmpty() && !report.table().isDraft())
                .forEach(report -> baseRows(report.table()).partitions(Slice.ALL));
        design.project().queries().forEach(this::index);
    }

    private void index(SavedQuery query) {
        for (ParsedStatement parsed : Cql.parse(query.cql())) {
            if (parsed instanceof ParsedStatement.Valid valid) {
                StatementShape.of(valid.statement(), query.cql(), query.keyspace())
                        .ifPresent(shape -> savedByShape.putIfAbsent(shape.key(), query));
            }
        }
    }

    private PartitionSource baseRows(Table table) {
        return current().data(table).map(TableData::baseRows).orElse(PartitionSource.EMPTY);
    }

    public Engine engine() {
        return engine;
    }

    /** The first datacenter that the design's cluster or one of its keyspaces names, else Cassandra's default. */
    public String datacenter() {
        Project project = design.project();
        Replication named = project.schema().keyspaces().stream()
                .map(Keyspace::replication)
                .filter(replication -> replication instanceof Replication.NetworkTopology topology
                        && !topology.datacenters().isEmpty())
                .findFirst()
                .orElse(new Replication.Simple(1));
        return project.cluster().serving(named).datacenters().get(0).name();
    }

    /** Frees the rows of the tables that have been dropped, since there is no undo here. */
    public void forgetDroppedSince(Schema before) {
        Set<TableId> dropped = before.tables().stream().map(Table::id).collect(Collectors.toCollection(HashSet::new));
        engine.schema().tables().forEach(table -> dropped.remove(table.id()));
        if (!dropped.isEmpty()) {
            written.purge(dropped);
        }
    }

    /**
     * The findings on a statement under the schema as it is now: from the design's facts and data, and from what one run
     * of it read. If the design has it as a saved query, that query's rate and waivers count.
     */
    public List<Finding> check(StatementShape shape, Optional<ReadCost> measured) {
        StatementChecks checks = current().statements();
        SavedQuery saved = savedByShape.get(shape.key());
        List<Finding> findings = new ArrayList<>();
        List<StatementReport> reports = saved == null
                ? checks.checkScript(shape.cql(), null)
                : checks.checkScript(saved.cql(), saved.keyspace());
        reports.forEach(report -> findings.addAll(report.findings()));
        Set<Rule> found = findings.stream().map(Finding::rule).collect(toSet());
        measured.ifPresent(cost -> checks.checkMeasured(Cql.parseOne(shape.cql()), null, cost).findings().stream()
                .filter(finding -> !found.contains(finding.rule()))
                .forEach(findings::add));
        return findings;
    }

    /** Reviews a schema with these statements as its queries, and hands on each finding with its statement or table. */
    public void review(Schema schema, List<String> statements, BiConsumer<String, Finding> found) {
        Map<String, String> byName = new HashMap<>();
        List<SavedQuery> queries = new ArrayList<>();
        for (String cql : statements) {
            SavedQuery query = StatementShape.of(Cql.parseOne(cql).statement(), cql, null)
                    .map(shape -> savedByShape.get(shape.key()))
                    .orElseGet(() -> new SavedQuery("learned query " + (queries.size() + 1), cql, null));
            if (byName.putIfAbsent(query.name(), cql) == null) {
                queries.add(query);
            }
        }
        Snapshot whole = design.after(new Edit(
                "Take what was learned",
                (project, ids) -> project.withSchema(schema).withQueries(queries)));
        for (Finding finding : whole.review(share -> {}).findings()) {
            Subject subject = finding.subject();
            found.accept(
                    subject.query()
                            .map(byName::get)
                            .or(() -> subject.tableName(schema))
                            .orElse(""),
                    finding);
        }
    }

    /** The design under the engine's schema. Rows that clients wrote are no sample of production, and are left out. */
    @SuppressWarnings("ReferenceEquality") // The engine's schema is replaced, never changed.
    private Snapshot current() {
        Schema schema = engine.schema();
        Snapshot known = latest;
        if (known.project().schema() != schema) {
            known = design.after(new Edit("Follow the clients", (project, ids) -> project.withSchema(schema)));
            latest = known;
        }
        return known;
    }
}
