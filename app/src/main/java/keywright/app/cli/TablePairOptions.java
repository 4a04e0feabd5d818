package keywright.app.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.data.model.Consistency;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.network.cluster.JobLimits;
import keywright.network.cluster.TablePair;
import keywright.network.cluster.TablePair.TableName;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The two tables of a backfill or a verification, and how hard it may press the cluster. */
final class TablePairOptions {
    private static final Pattern QUALIFIED = Pattern.compile(ColumnOrigins.NAME + "\\." + ColumnOrigins.NAME);

    @Option(names = "--from", required = true, paramLabel = "KEYSPACE.TABLE", description = "The old table.")
    private String from = "";

    @Option(names = "--to", required = true, paramLabel = "KEYSPACE.TABLE", description = "The one that replaces it.")
    private String to = "";

    @Mixin
    private ColumnOrigins origins = new ColumnOrigins();

    @Option(names = "--rows-per-second", paramLabel = "N", description = "At most. The default is ${DEFAULT-VALUE}.")
    private int rowsPerSecond = JobLimits.WRITING.rowsPerSecond();

    @Option(names = "--consistency", paramLabel = "LEVEL", description = "The default is ${DEFAULT-VALUE}.")
    private Consistency consistency = JobLimits.WRITING.consistency();

    TablePair tables() {
        return new TablePair(table(from), table(to), origins.read());
    }

    JobLimits limits() {
        return new JobLimits(rowsPerSecond, consistency);
    }

    private static TableName table(String text) {
        Matcher name = QUALIFIED.matcher(text);
        if (!name.matches()) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, text + " is not KEYSPACE.TABLE.", "Name the table with its keyspace.");
        }
        return new TableName(ColumnOrigins.identifier(name.group(1)), ColumnOrigins.identifier(name.group(2)));
    }
}
