package keywright.app.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.data.dataset.Origin;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import picocli.CommandLine.Option;

/** The option that says how the columns of a new table are filled. */
final class ColumnOrigins {
    /** A name as CQL spells it. */
    static final String NAME = "(\"(?:[^\"]|\"\")++\"|\\w++)";

    private static final Pattern ASSIGNMENT = Pattern.compile("\\s*" + NAME + "\\s*=(.+)", Pattern.DOTALL);

    @Option(
            names = "--column",
            paramLabel = "NAME=ORIGIN",
            description = "How a column of the new table is filled, such as 'day=day(at)', 'part=shard(id, 4)' or"
                    + " 'note=remark'; may be repeated.")
    private List<String> assignments = new ArrayList<>();

    Map<Identifier, Origin> read() {
        Map<Identifier, Origin> origins = new LinkedHashMap<>();
        for (String text : assignments) {
            Matcher assignment = ASSIGNMENT.matcher(text);
            if (!assignment.matches()) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "--column " + text + " is not NAME=ORIGIN.",
                        "Write it as 'day=day(at)'.");
            }
            if (origins.put(identifier(assignment.group(1)), Origin.parse(assignment.group(2))) != null) {
                throw new Refusal(ErrorCode.DUPLICATE_NAME, "--column names " + assignment.group(1) + " twice.", "");
            }
        }
        return origins;
    }

    static Identifier identifier(String spelling) {
        return spelling.startsWith("\"") ? Identifier.quoted(spelling) : Identifier.unquoted(spelling);
    }
}
