package keywright.language.cql.tree;

import java.util.List;
import java.util.Map;
import keywright.language.diagnostics.Span;
import org.jspecify.annotations.Nullable;

/** A command that cqlsh carries out itself, and that no server would understand. */
public sealed interface ShellCommand extends Statement {
    /**
     * {@code COPY table (columns) FROM file} or {@code TO file}.
     *
     * @param columns empty for all of them
     * @param file null for STDIN or STDOUT
     * @param options by name in lower case, with values unquoted
     */
    record Copy(
            QualifiedName table,
            List<Name> columns,
            boolean fromFile,
            @Nullable String file,
            Map<String, String> options,
            Span span)
            implements ShellCommand {}

    /** {@code SOURCE file}. */
    record Source(String file, Span span) implements ShellCommand {}

    /**
     * Any other command, such as {@code PAGING 100} or {@code CONSISTENCY QUORUM}.
     *
     * @param argument the rest of its line; empty when there is none
     */
    record Setting(Kind kind, String argument, Span span) implements ShellCommand {
        /** Whether cqlsh reads no further in the file. */
        public boolean isExit() {
            return kind == Kind.EXIT || kind == Kind.QUIT;
        }

        /** Whether it changes how the statements after it are sent. */
        public boolean affectsRequests() {
            return (kind == Kind.CONSISTENCY || kind == Kind.PAGING) && !argument.isBlank();
        }

        /** The command's first word. */
        public enum Kind {
            CAPTURE,
            CLEAR,
            CLS,
            CONSISTENCY,
            DEBUG,
            ELAPSED,
            EXIT,
            EXPAND,
            HELP,
            HISTORY,
            LOGIN,
            PAGING,
            QUIT,
            SERIAL,
            SHOW,
            TRACING
        }
    }
}
