package keywright.workspace;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import keywright.analysis.cost.SavedQuery;
import keywright.design.project.Project;
import keywright.text.log.LoggedWorkload;
import keywright.text.shape.StatementNames;
import keywright.text.shape.StatementShape;

/** Gives a project's saved queries the rates that logs show, and adds the queries that only the logs have. */
final class LoggedQueries {
    private LoggedQueries() {}

    static Project addedTo(Project project, List<LoggedWorkload> workloads) {
        // An audit log and a full query log of one node hold the same requests, so their rates do not add up.
        Map<String, LoggedWorkload.Query> logged = workloads.stream()
                .flatMap(workload -> workload.queries().stream())
                .collect(toMap(query -> query.shape().key(), query -> query, LoggedQueries::moreTelling, TreeMap::new));
        List<SavedQuery> queries = new ArrayList<>();
        for (SavedQuery saved : project.queries()) {
            LoggedWorkload.Query seen = logged.remove(StatementShape.keyOf(saved.cql(), saved.keyspace()));
            queries.add(seen == null ? saved : updated(saved, seen));
        }
        Set<String> names = queries.stream().map(SavedQuery::name).collect(toCollection(HashSet::new));
        for (LoggedWorkload.Query seen : logged.values()) {
            String wanted = StatementNames.of(seen.shape().cql());
            String name = wanted;
            for (int number = 2; !names.add(name); number++) {
                name = wanted + " " + number;
            }
            queries.add(updated(new SavedQuery(name, seen.shape().cql(), null), seen));
        }
        return project.withQueries(queries);
    }

    /** The full query log, which comes second, has bound values and the kinds of batches. */
    private static LoggedWorkload.Query moreTelling(LoggedWorkload.Query audited, LoggedWorkload.Query full) {
        return full.rate() == null ? audited : full;
    }

    private static SavedQuery updated(SavedQuery query, LoggedWorkload.Query seen) {
        SavedQuery.Provenance source = query.source();
        if (source == null || source.kind() == SavedQuery.Provenance.Kind.LOG) {
            source = new SavedQuery.Provenance(
                    SavedQuery.Provenance.Kind.LOG, String.valueOf(seen.file().getFileName()), seen.line());
        }
        if (seen.rate() == null) {
            return query.withSource(source.withLogged(
                    query.source() == null ? null : query.source().logged()));
        }
        SavedQuery measured = query.withSource(
                source.withLogged(new SavedQuery.Logged(seen.rate(), seen.peakRate(), seen.busiestShare())));
        boolean statedRate = query.rate() == null ? query.cause() != null : !query.hasLoggedRate();
        boolean statedPeak = query.peakRate() != null && !query.hasLoggedPeak();
        return statedRate ? measured : measured.withRates(seen.rate(), statedPeak ? query.peakRate() : seen.peakRate());
    }
}
