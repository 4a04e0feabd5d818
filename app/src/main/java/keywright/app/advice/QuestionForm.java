package keywright.app.advice;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import keywright.advice.query.FedTable;
import keywright.advice.query.ReadDescription;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.FormDialog;
import keywright.app.ui.Labels;
import keywright.app.ui.Theme;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Direction;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/** The fields that describe a read: whose rows, which of them, in what order and how many. */
final class QuestionForm {
    private static final String NONE = "(none)";

    private final Project project;
    private final List<Table> sources;
    private final TextField name = new TextField();
    private final ComboBox<String> source = new ComboBox<>();
    private final FlowPane equal = new FlowPane();
    private final ComboBox<String> range = new ComboBox<>();
    private final ComboBox<String> order = new ComboBox<>();
    private final CheckBox descending = new CheckBox("Newest or highest first");
    private final TextField limit = new TextField("50");
    private final Label cql = Labels.paragraph("", "mono", "small");

    QuestionForm(Project project, List<Table> sources, Table first) {
        this.project = project;
        this.sources = sources;
        source.setId("question-source");
        range.setId("question-range");
        order.setId("question-order");
        cql.setId("question-cql");
        name.setPromptText("Named after its columns, if left empty");
        equal.getStyleClass().add("equalities");
        descending.setSelected(true);
        descending.disableProperty().bind(order.valueProperty().isEqualTo(NONE));
        source.getItems().setAll(sources.stream().map(Table::qualifiedName).toList());
        source.getSelectionModel().select(sources.indexOf(first));
        offerColumns();
        source.setOnAction(event -> offerColumns());
        Stream.of(range.valueProperty(), order.valueProperty(), descending.selectedProperty(), limit.textProperty())
                .forEach(value -> value.subscribe(this::preview));
    }

    FormDialog addTo(FormDialog dialog) {
        Theme.style(dialog.pane(), QuestionForm.class, "advice.css");
        HBox sorting = new HBox(order, descending);
        sorting.getStyleClass().add("sorting");
        return dialog.field("Rows like", source, "Its table holds the same entity as this one.")
                .field("Known values", equal)
                .field("Range of", range)
                .field("Order by", sorting)
                .field("At most", limit, "Rows. Leave it empty for all of them.")
                .field("Name", name)
                .wide(cql);
    }

    /** Under a name that the project does not have. Throws a {@link Refusal} if the limit is no number. */
    SavedQuery query() {
        SavedQuery query = question().query(name.getText());
        return query.with(QueryDesign.freeName(project, query.name()), query.cql(), query.keyspace());
    }

    private Table table() {
        return sources.get(source.getSelectionModel().getSelectedIndex());
    }

    private void offerColumns() {
        FedTable from = FedTable.of(project, table());
        List<String> columns = table().columns().stream()
                .filter(column -> !from.isDerived(column) && !column.type().isMultiCell())
                .map(column -> column.name().text())
                .toList();
        equal.getChildren().setAll(columns.stream().map(this::tickBox).toList());
        for (ComboBox<String> box : List.of(range, order)) {
            box.getItems()
                    .setAll(Stream.concat(Stream.of(NONE), columns.stream()).toList());
            box.getSelectionModel().selectFirst();
        }
        preview();
    }

    private CheckBox tickBox(String column) {
        CheckBox box = new CheckBox(column);
        box.setMnemonicParsing(false);
        box.setOnAction(event -> preview());
        return box;
    }

    private void preview() {
        try {
            cql.setText(question().cql());
        } catch (Refusal refusal) {
            cql.setText(refusal.diagnostic().message());
        }
    }

    private ReadDescription question() {
        List<Identifier> known = equal.getChildren().stream()
                .map(CheckBox.class::cast)
                .filter(CheckBox::isSelected)
                .map(box -> new Identifier(box.getText()))
                .toList();
        Direction direction = descending.isSelected() ? Direction.DESC : Direction.ASC;
        return new ReadDescription(
                table(),
                known,
                chosen(range),
                chosen(order).map(by -> new ReadDescription.Order(by, direction)),
                rows());
    }

    private static Optional<Identifier> chosen(ComboBox<String> box) {
        return Optional.ofNullable(box.getValue())
                .filter(column -> !column.equals(NONE))
                .map(Identifier::new);
    }

    private OptionalInt rows() {
        String text = limit.getText().strip();
        if (!text.matches("([1-9]\\d{0,8})?")) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "The most rows must be a whole number above 0, or empty.", "");
        }
        return text.isEmpty() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(text));
    }
}
