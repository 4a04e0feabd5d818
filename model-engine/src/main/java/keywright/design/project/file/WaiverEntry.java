package keywright.design.project.file;

import keywright.analysis.findings.Waiver;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import org.jspecify.annotations.Nullable;

/** A waiver, with its table named as {@code keyspace.table}. */
record WaiverEntry(
        @Required String rule,
        @Nullable String table,
        @Nullable String query,
        @Required String reason,
        @Nullable Double figure) {
    static WaiverEntry of(Waiver waiver, Schema schema) {
        TableId id = waiver.table();
        String table =
                id == null ? null : schema.table(id).map(Table::qualifiedName).orElse(null);
        return new WaiverEntry(waiver.rule(), table, waiver.query(), waiver.reason(), waiver.figure());
    }

    Waiver read(Schema schema) {
        return new Waiver(rule, table == null ? null : tableIn(schema), query, reason, figure);
    }

    private TableId tableIn(Schema schema) {
        return schema.tables().stream()
                .filter(candidate -> candidate.qualifiedName().equals(table))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        ErrorCode.UNKNOWN_TABLE, "There is no table " + table + ".", "Name it as keyspace.table."))
                .id();
    }
}
