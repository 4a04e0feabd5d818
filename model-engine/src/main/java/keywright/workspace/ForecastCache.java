package keywright.workspace;

import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.forecast.ForecastInput;
import keywright.analysis.forecast.Forecaster;
import keywright.concurrent.LruCache;
import keywright.design.project.Project;

/** Remembers the forecasts and findings of a project's tables, and of the designs that were tried last. Thread-safe. */
final class ForecastCache {
    /** A table of which all is guessed is forecast both with its entity and without. */
    private static final int PER_TABLE = 2;

    private final int trials;
    private final LruCache<ForecastInput, Forecaster> forecasters = new LruCache<>();
    private final LruCache<TableJudge.Input, TableJudge> judges = new LruCache<>();

    ForecastCache(int trials) {
        this.trials = trials;
    }

    Forecaster forecaster(ForecastInput input, Project project) {
        return forecasters.get(input, mostKept(project), () -> new Forecaster(input));
    }

    TableJudge judge(TableFacts facts, Project project) {
        TableJudge.Input input = new TableJudge.Input(facts, project.limits());
        return judges.get(input, mostKept(project), () -> new TableJudge(input));
    }

    void clear() {
        forecasters.clear();
        judges.clear();
    }

    /** All tables must fit. A review asks for them in the order in which they are dropped, so it finds all or none. */
    private int mostKept(Project project) {
        int tables = project.schema().keyspaces().stream()
                .mapToInt(keyspace -> keyspace.tables().size())
                .sum();
        return PER_TABLE * tables + trials;
    }
}
