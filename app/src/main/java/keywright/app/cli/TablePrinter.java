package keywright.app.cli;

import java.util.ArrayList;
import java.util.List;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.ReadCost;
import keywright.language.diagnostics.Amounts;
import keywright.language.expression.ResultColumn;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Each page of a result as a table for people to read, and then what the read cost. */
final class TablePrinter implements OutcomePrinter {
    @Override
    public Outcome print(int line, Pages pages, StringBuilder out) {
        Outcome last = pages.forEach(page -> {
            if (!page.rows().isEmpty() || page.equals(pages.first())) {
                print(page, out);
            }
        });
        if (last instanceof Outcome.Rows page) {
            ReadCost cost = page.cost();
            out.append(cost == null ? "" : summary(cost) + "\n").append('\n');
        }
        return last;
    }

    private static void print(Outcome.Rows page, StringBuilder out) {
        List<String> names = page.columns().stream().map(ResultColumn::name).toList();
        int statement = names.indexOf("create_statement");
        if (page.cost() == null && statement >= 0) {
            page.rows()
                    .forEach(row -> out.append(spell(row, page.columns()).get(statement))
                            .append("\n\n"));
            return;
        }
        AlignedTable table = new AlignedTable(names);
        page.rows().forEach(row -> table.add(spell(row, page.columns())));
        out.append(table.render(""));
    }

    private static List<String> spell(List<@Nullable Bytes> row, List<ResultColumn> columns) {
        List<String> cells = new ArrayList<>();
        for (Bytes value : row) {
            cells.add(value == null ? "null" : columns.get(cells.size()).type().display(value));
        }
        return cells;
    }

    private static String summary(ReadCost cost) {
        return "(%s. %s: read %s in %s, %s)"
                .formatted(
                        Amounts.count(cost.returned(), "row"),
                        cost.access(),
                        Amounts.count(cost.rowsScanned(), "row"),
                        Amounts.count(cost.partitions(), "partition"),
                        Amounts.count(cost.tombstones(), "tombstone"));
    }
}
