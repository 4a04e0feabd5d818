package keywright.workspace;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.TableAnalysis;
import keywright.language.schema.Table;

/**
 * What a table's key makes of its rows.
 *
 * @param analysis empty for a draft, for a table with no rows, and when there is a problem
 * @param problem why its dataset cannot be read, or cannot be seen through this table
 * @param notes about values and written rows that the analysis had to leave out
 * @param findings about the table itself, worst first
 */
public record TableReport(
        Table table,
        Optional<TableAnalysis> analysis,
        Optional<String> problem,
        List<String> notes,
        List<Finding> findings) {}
