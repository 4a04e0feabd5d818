package keywright.network.server.learn;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.data.model.Consistency;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.engine.execute.ReadCost;
import keywright.engine.plan.Planner;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.workspace.Sandbox;

/** All that a server had learned at one moment: the queries, and the schema that they ran on. It holds no value. */
public final class Recording {
    private final Sandbox sandbox;
    private final Schema schema;
    private final List<LearnedQuery> queries;
    private final long leftOut;

    /** A finding, and the query or the table that it is about. */
    public record Found(String subject, Finding finding) {}

    Recording(Sandbox sandbox, Schema schema, List<LearnedQuery> queries, long leftOut) {
        this.sandbox = sandbox;
        this.schema = schema;
        this.queries = queries;
        this.leftOut = leftOut;
    }

    public List<LearnedQuery> queries() {
        return queries;
    }

    /** How many statements were not learned, for the limits on the number and the length of queries. */
    public long leftOut() {
        return leftOut;
    }

    /** The findings on each query, and those on the tables and the workload as a whole, the worst first. */
    public List<Found> findings() {
        Map<List<Object>, Found> found = new LinkedHashMap<>();
        for (LearnedQuery query : queries) {
            query.findings()
                    .forEach(finding ->
                            found.put(List.of(query.cql(), finding.rule()), new Found(query.cql(), finding)));
        }
        List<String> current =
                queries.stream().filter(this::fitsSchema).map(LearnedQuery::cql).toList();
        sandbox.review(
                schema,
                current,
                (subject, finding) -> found.putIfAbsent(List.of(subject, finding.rule()), new Found(subject, finding)));
        return found.values().stream()
                .sorted(Comparator.comparing(Found::finding, Finding.WORST_FIRST))
                .toList();
    }

    /** Adds queries to a project, and with them the tables that clients made, which the project lacks. */
    public Edit saving(List<SavedQuery> learned) {
        return new Edit(learned.size() == 1 ? "Save query" : "Save queries", (project, ids) -> {
            Project saved = ModelProposal.completing(
                    project.withSchema(SchemaAdditions.of(project.schema(), schema, learned, ids)));
            for (SavedQuery query : learned) {
                saved = QueryDesign.add(query).applyTo(saved, ids);
            }
            return saved;
        });
    }

    /** A script of the schema and the queries, which {@code keywright check} and {@code keywright import} read. */
    public String toCql() {
        StringBuilder script =
                new StringBuilder("-- Recorded by keywright serve: the schema, and the queries that clients sent.\n\n");
        script.append(SchemaCql.of(schema).strip()).append('\n');
        for (LearnedQuery query : queries) {
            script.append("\n").append(SchemaCql.comment(usage(query))).append('\n');
            script.append(
                    fitsSchema(query)
                            ? query.cql() + ";"
                            : SchemaCql.comment("It ran, but does not fit the schema as written here: " + query.cql()));
            script.append('\n');
        }
        return script.toString();
    }

    private static String usage(LearnedQuery query) {
        String levels = query.levels().stream().map(Consistency::name).collect(joining(", "));
        return "Sent " + Amounts.count(query.count(), "time")
                + (levels.isEmpty() ? "" : " at " + levels)
                + (query.failures() == 0 ? "" : ", and refused " + Amounts.count(query.failures(), "time"))
                + query.cost().map(Recording::reading).orElse("")
                + ".";
    }

    private static String reading(ReadCost cost) {
        return ". Read " + Amounts.count(cost.rowsScanned(), "row") + " and "
                + Amounts.count(cost.tombstones(), "tombstone") + " to return " + Amounts.count(cost.returned(), "row");
    }

    /** False for a query that once ran and that the recorded schema would refuse, which would be a false alarm. */
    private boolean fitsSchema(LearnedQuery query) {
        if (query.failures() == query.count()) {
            return true;
        }
        try {
            new Planner(schema, null).prepare(Cql.parseOne(query.cql()).statement());
            return true;
        } catch (Refusal outdated) {
            return false;
        }
    }
}
