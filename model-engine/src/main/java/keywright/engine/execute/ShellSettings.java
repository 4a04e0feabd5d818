package keywright.engine.execute;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.SpellingSuggestions;

/** The commands that change cqlsh's own settings. */
final class ShellSettings {
    /** What cqlsh takes for PAGING ON. */
    private static final int SHELL_PAGE_SIZE = 100;

    private static final Pattern PAGE_SIZE = Pattern.compile("[0-9]{1,9}");

    private static final Pattern SUBJECT_OF_SHOW = Pattern.compile("(?is)version|host|(session|replicas)\\s.+");
    private static final List<String> LEVELS = List.of(
            "ANY",
            "ONE",
            "TWO",
            "THREE",
            "QUORUM",
            "ALL",
            "LOCAL_ONE",
            "LOCAL_QUORUM",
            "EACH_QUORUM",
            "SERIAL",
            "LOCAL_SERIAL",
            "NODE_LOCAL");
    private static final String ONE_NODE = "the embedded engine is one node, so all levels give one answer";

    private ShellSettings() {}

    static Outcome apply(ShellCommand.Setting setting, Session session) {
        return switch (setting.kind()) {
            case PAGING -> paging(setting, session);
            case CONSISTENCY -> consistency(setting);
            case SERIAL -> skip(setting, ONE_NODE);
            case SHOW -> show(setting);
            case EXIT, QUIT -> new Outcome.Skipped(setting.kind() + " ends a script file, and does nothing else.");
            case TRACING -> skip(setting, "every read reports its cost");
            case LOGIN -> skip(setting, "the embedded engine has no roles");
            default -> skip(setting, "it only sets up cqlsh's terminal");
        };
    }

    private static Outcome consistency(ShellCommand.Setting setting) {
        String level = setting.argument().strip().toUpperCase(Locale.ROOT);
        if (!level.isEmpty() && !LEVELS.contains(level)) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    setting.span(),
                    level + " is not a consistency level.",
                    SpellingSuggestions.advice(level, LEVELS, "Use one such as ONE, LOCAL_QUORUM or ALL."));
        }
        return skip(setting, ONE_NODE);
    }

    private static Outcome show(ShellCommand.Setting setting) {
        if (!SUBJECT_OF_SHOW.matcher(setting.argument().strip()).matches()) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    setting.span(),
                    "SHOW takes VERSION, HOST, SESSION or REPLICAS.",
                    "To see the schema, use DESCRIBE, as in DESCRIBE TABLES.");
        }
        return skip(setting, "it tells of a connection to a cluster");
    }

    private static Outcome paging(ShellCommand.Setting setting, Session session) {
        String argument = setting.argument().strip();
        if (argument.isEmpty()) {
            int size = session.pageSize();
            return new Outcome.Skipped(size == 0 ? "Paging is off." : "A page has " + Amounts.count(size, "row") + ".");
        }
        if (argument.equalsIgnoreCase("off")) {
            session.setPageSize(0);
        } else if (argument.equalsIgnoreCase("on")) {
            session.setPageSize(SHELL_PAGE_SIZE);
        } else if (PAGE_SIZE.matcher(argument).matches()) {
            session.setPageSize(Integer.parseInt(argument));
        } else {
            throw new Refusal(ErrorCode.SYNTAX_ERROR, setting.span(), "PAGING takes ON, OFF or a number of rows.", "");
        }
        return Outcome.Done.QUIETLY;
    }

    private static Outcome skip(ShellCommand.Setting setting, String reason) {
        return new Outcome.Skipped(setting.kind() + " is skipped: " + reason + ".");
    }
}
