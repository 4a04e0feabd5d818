package keywright.advice.migration;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keywright.advice.migration.MigrationStep.Stage;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.language.schema.TableOptions;

/** The step that changes the options of a table or a view. It compares the values in force, however they are spelled. */
final class OptionSteps {
    /** Options whose defaults a server's settings choose, so that a design which states none asks for nothing certain. */
    private static final List<TableOption> SET_BY_SERVER = List.of(TableOption.COMPACTION, TableOption.COMPRESSION);

    private OptionSteps() {}

    /** The design, in which each table has its live namesake's value for every option that it does not state. */
    static Schema completed(Schema design, Schema live) {
        return new Schema(design.keyspaces().stream()
                .map(keyspace -> keyspace.withTables(keyspace.tables().stream()
                        .map(table -> completed(table, live))
                        .toList()))
                .toList());
    }

    private static Table completed(Table table, Schema live) {
        // The default of bloom_filter_fp_chance depends on the compaction, so that is settled first.
        List<TableOption> all = Stream.concat(SET_BY_SERVER.stream(), Arrays.stream(TableOption.values()))
                .toList();
        return live.keyspace(table.keyspace())
                .flatMap(keyspace -> keyspace.table(table.name()))
                .map(old -> table.withOptions(keeping(all, old.options(), table.options())))
                .orElse(table);
    }

    /** The designed options, less the changes that only a default asks for which the server may not share. */
    private static TableOptions certain(TableOptions old, TableOptions designed) {
        TableOptions options = keeping(SET_BY_SERVER, old, designed);
        return differ(TableOption.COMPACTION, options, designed)
                ? keeping(List.of(TableOption.BLOOM_FILTER_FP_CHANCE), old, options)
                : options;
    }

    private static TableOptions keeping(List<TableOption> kept, TableOptions old, TableOptions designed) {
        TableOptions options = designed;
        for (TableOption option : kept) {
            if (!designed.isSet(option) && differ(option, old, options)) {
                options = option.shape() == TableOption.Shape.MAP
                        ? options.with(option, old.maps().getOrDefault(option, Map.of()))
                        : options.with(option, old.value(option));
            }
        }
        return options;
    }

    private static boolean differ(TableOption option, TableOptions one, TableOptions other) {
        return !SchemaCql.option(one, option).equals(SchemaCql.option(other, option));
    }

    static void alter(Table live, Table table, MigrationBuilder builder) {
        TableOptions old = live.options();
        TableOptions options = builder.stage() == Stage.MANUAL ? table.options() : certain(old, table.options());
        if (old.equals(options)) {
            return;
        }
        List<TableOption> changed = Arrays.stream(TableOption.values())
                .filter(option -> differ(option, old, options))
                .toList();
        if (changed.isEmpty()) {
            return;
        }
        String names = changed.stream().map(TableOption::toString).collect(joining(", "));
        String cautions =
                changed.stream().map(option -> caution(option, old, options)).collect(joining());
        if (changed.stream().anyMatch(option -> SET_BY_SERVER.contains(option) && !options.isSet(option))) {
            cautions += " The new design leaves this unstated, so take the step only if you want Cassandra's default.";
        }
        String clauses = changed.stream()
                .map(option -> SchemaCql.writtenOption(options, option))
                .collect(joining("\n    AND "));
        builder.attempt(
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
