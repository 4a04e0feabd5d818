package keywright.workspace;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.Finding;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.PartitionSpread;
import keywright.analysis.partition.TableAnalysis;
import keywright.design.charts.TableCharts;
import keywright.language.schema.Table;

/**
 * What a table's key makes of its rows.
 *
 * @param analysis of its real rows; empty for a draft, for a table whose entity has no sample, and when there is a problem
 * @param forecast present when its facts, or its sample with a rate and a time, tell what production will hold
 * @param allGuessed whether nothing is known of its entity, so that its forecast rests on assumptions alone
 * @param problem why its sample cannot be read, or cannot be seen through this table
 * @param notes about values and written rows that the analysis had to leave out
 * @param findings about the table itself, worst first
 */
public record TableReport(
        Table table,
        Optional<TableAnalysis> analysis,
        Optional<TableForecast> forecast,
        boolean allGuessed,
        Optional<String> problem,
        List<String> notes,
        List<Finding> findings) {
    /** The figures that its key is judged by. */
    public Optional<KeyMetrics> metrics() {
        return KeyMetrics.of(analysis, forecast);
    }

    /** What its charts are drawn from. */
    public Optional<TableCharts.Figures> charted() {
        return spread().flatMap(spread -> metrics().map(known -> new TableCharts.Figures(spread, forecast, known)));
    }

    /** How its real rows are spread or, without any, how production's will be. */
    public Optional<PartitionSpread> spread() {
        return analysis.filter(rows -> rows.partitions() > 0)
                .map(TableAnalysis::spread)
                .or(() -> forecast.map(TableForecast::spread));
    }
}
