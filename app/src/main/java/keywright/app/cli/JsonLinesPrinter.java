package keywright.app.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.ReadCost;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.expression.ResultColumn;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** A line of JSON for each statement, with values spelled as {@code SELECT JSON} spells them. */
final class JsonLinesPrinter implements OutcomePrinter {
    @Override
    public Outcome print(int line, Pages pages, StringBuilder out) {
        StringJoiner rows = new StringJoiner(",", "[", "]");
        Outcome last = pages.forEach(page -> page.rows().forEach(row -> rows.add(spell(row, page.columns()))));
        ObjectNode entry =
                JsonNodeFactory.instance.objectNode().put("line", line).put("ok", !(last instanceof Outcome.Refused));
        if (last instanceof Outcome.Refused refused) {
            Diagnostic why = refused.diagnostic();
            entry.put("error", why.kind().name().toLowerCase(Locale.ROOT)).put("message", why.message());
        } else if (last instanceof Outcome.Rows page) {
            page.columns().stream().map(ResultColumn::name).forEach(entry.putArray("columns")::add);
            entry.putRawValue("rows", new RawValue(rows.toString()));
            ReadCost cost = page.cost();
            if (cost != null) {
                entry.putObject("cost")
                        .put("partitions", cost.partitions())
                        .put("rowsScanned", cost.rowsScanned())
                        .put("liveRows", cost.liveRows())
                        .put("tombstones", cost.tombstones());
            }
        }
        out.append(entry).append('\n');
        return last;
    }

    private static String spell(List<@Nullable Bytes> row, List<ResultColumn> columns) {
        StringJoiner values = new StringJoiner(",", "[", "]");
        for (int i = 0; i < row.size(); i++) {
            Bytes value = row.get(i);
            values.add(value == null ? "null" : columns.get(i).type().toJson(value));
        }
        return values.toString();
    }

    @Override
    public boolean printsRefusals() {
        return true;
    }
}
