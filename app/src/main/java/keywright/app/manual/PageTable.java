package keywright.app.manual;

import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import keywright.app.manual.PageBlock.Words;

/** A table whose cells wrap. As in a browser, each column gets room for its longest word, and the rest goes by need. */
final class PageTable extends GridPane {
    /** About how many characters fit across a page. */
    private static final double LINE = 92;

    /** A cell's padding, in characters. */
    private static final double PADDING = 4;

    PageTable(List<List<Words>> rows, Function<Words, Node> cells) {
        getStyleClass().add("page-table");
        for (int row = 0; row < rows.size(); row++) {
            Node[] nodes = rows.get(row).stream().map(cells).toArray(Node[]::new);
            if (row == 0) {
                Stream.of(nodes).forEach(node -> node.getStyleClass().add("table-head"));
            }
            addRow(row, nodes);
        }
        double[] least = longest(rows, text -> Stream.of(text.split(" ")));
        double[] most = longest(rows, Stream::of);
        double needed = DoubleStream.of(least).sum();
        double wanted = DoubleStream.of(most).sum() - needed;
        double granted = wanted == 0 ? 0 : Math.max(0, Math.min(1, (LINE - needed) / wanted));
        for (int column = 0; column < least.length; column++) {
            ColumnConstraints share = new ColumnConstraints();
            share.setPercentWidth(
                    100 * (least[column] + granted * (most[column] - least[column])) / (needed + granted * wanted));
            getColumnConstraints().add(share);
        }
    }

    /** For each column, the length of the longest of the pieces into which its cells are cut. */
    private static double[] longest(List<List<Words>> rows, Function<String, Stream<String>> pieces) {
        return IntStream.range(0, rows.get(0).size())
                .mapToDouble(column -> PADDING
                        + rows.stream()
                                .flatMap(row -> pieces.apply(row.get(column).plainText()))
                                .mapToInt(String::length)
                                .max()
                                .orElse(0))
                .toArray();
    }
}
