package keywright.analysis.findings.workload;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.data.model.Consistency;
import keywright.language.cql.tree.ShellCommand;
import org.jspecify.annotations.Nullable;

/**
 * How a client sends a statement.
 *
 * @param consistency null if the level is not known
 */
public record ClientSettings(@Nullable Consistency consistency, boolean paged) {
    /** Drivers page unless they are told not to. */
    public static final ClientSettings DEFAULT = new ClientSettings(null, true);

    public static ClientSettings of(SavedQuery query) {
        return new ClientSettings(query.consistency(), !Objects.equals(query.pageSize(), 0));
    }

    public static ClientSettings of(List<ShellCommand.Setting> commands) {
        ClientSettings settings = DEFAULT;
        for (ShellCommand.Setting command : commands) {
            settings = settings.after(command);
        }
        return settings;
    }

    /** After a command of cqlsh. A level that does not exist counts as unknown. */
    public ClientSettings after(ShellCommand.Setting command) {
        if (!command.affectsRequests()) {
            return this;
        }
        String argument = command.argument().strip().toUpperCase(Locale.ROOT);
        if (command.kind() == ShellCommand.Setting.Kind.PAGING) {
            return new ClientSettings(consistency, !argument.equals("OFF") && !argument.equals("0"));
        }
        return new ClientSettings(
                Stream.of(Consistency.values())
                        .filter(level -> level.name().equals(argument))
                        .findFirst()
                        .orElse(null),
                paged);
    }
}
