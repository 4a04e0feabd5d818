package keywright.workspace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Findings;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.Waiver;
import keywright.analysis.partition.TableAnalysis;
import keywright.design.diagram.Statuses;
import keywright.design.diagram.card.Status;
import keywright.design.project.Project;
import keywright.language.schema.TableId;
import keywright.language.schema.TableProblems;

/**
 * All that can be said of one version of a project. The maps keep the project's order.
 *
 * @param queries by the saved query's name
 * @param ofCluster the findings on the cluster, with no waiver applied
 */
public record Review(
        Project project,
        Map<String, DatasetReport> entities,
        Map<TableId, TableReport> tables,
        Map<String, StatementReport> queries,
        List<Finding> ofCluster) {
    /** What stands in while the first review is under way. */
    public static final Review NONE = new Review(Project.EMPTY, Map.of(), Map.of(), Map.of(), List.of());

    /** Those of the tables, of the whole schema, of the cluster and of the saved queries, worst first. */
    public List<Finding> findings() {
        return Stream.of(
                        tables.values().stream().map(TableReport::findings),
                        Stream.of(
                                Waiver.apply(project.waivers(), Findings.ofSchema(project.schema(), project.limits()))),
                        Stream.of(Waiver.apply(project.waivers(), ofCluster)),
                        queries.values().stream().map(StatementReport::findings))
                .flatMap(lists -> lists)
                .flatMap(List::stream)
                .sorted(Finding.WORST_FIRST)
                .toList();
    }

    /** A finding for each reason why Cassandra would not create a table as it stands. A draft has one too. */
    public List<Finding> refusedTables() {
        return Waiver.apply(
                project.waivers(),
                project.schema().tables().stream()
                        .flatMap(table -> TableProblems.of(project.schema(), table).stream()
                                .map(reason -> Findings.refusal(reason, Subject.of(table.id()))))
                        .toList());
    }

    /** How each table and query fares, for the diagram. */
    public Statuses statuses() {
        Map<TableId, Status> sound = new HashMap<>();
        tables.forEach((id, report) -> sound.put(id, Statuses.ofSound(report.analysis(), report.metrics())));
        Map<TableId, String> problems = new HashMap<>();
        tables.forEach((id, report) -> report.problem().ifPresent(problem -> problems.put(id, problem)));
        return Statuses.of(project, findings(), sound, problems);
    }

    public Optional<TableReport> table(TableId id) {
        return Optional.ofNullable(tables.get(id));
    }

    public Optional<TableAnalysis> analysis(TableId id) {
        return table(id).flatMap(TableReport::analysis);
    }
}
