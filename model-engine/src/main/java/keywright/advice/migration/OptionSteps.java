package keywright.advice.migration;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.language.schema.TableOptions;

/** The step that changes the options of a table or a view. It compares the values in force, however they are spelled. */
final class OptionSteps {
    private OptionSteps() {}

    static void alter(Table live, Table table, MigrationBuilder rehearsal) {
        TableOptions old = live.options();
        TableOptions options = table.options();
        if (old.equals(options)) {
            return;
        }
        List<TableOption> changed = Arrays.stream(TableOption.values())
                .filter(option -> !SchemaCql.option(old, option).equals(SchemaCql.option(options, option)))
                .toList();
        if (changed.isEmpty()) {
            return;
        }
        String names = changed.stream().map(TableOption::toString).collect(joining(", "));
        String cautions =
                changed.stream().map(option -> caution(option, old, options)).collect(joining());
        String clauses = changed.stream()
                .map(option -> SchemaCql.writtenOption(options, option))
                .collect(joining("\n    AND "));
        rehearsal.attempt(
                "Change the options of " + table.qualifiedName() + ": " + names + "." + cautions,
                "ALTER " + (table.isView() ? "MATERIALIZED VIEW " : "TABLE ") + table.qualifiedName() + "\n    WITH "
                        + clauses + ";");
    }

    private static String caution(TableOption option, TableOptions old, TableOptions options) {
        return switch (option) {
            case DEFAULT_TIME_TO_LIVE -> " The TTL applies to new writes only: stored rows keep the one they have.";
            case COMPACTION ->
                old.compaction().strategy() == options.compaction().strategy()
                        ? ""
                        : " Every node may start to compact the table anew at once.";
            case COMPRESSION -> " SSTables keep their compression until they are rewritten.";
            case GC_GRACE_SECONDS ->
                options.gcGraceSeconds() < old.gcGraceSeconds()
                        ? " Repair must now finish within the shorter grace, or deleted rows can come back."
                        : "";
            default -> "";
        };
    }
}
