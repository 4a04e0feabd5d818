package keywright.app.data;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import keywright.app.ui.Background;
import keywright.app.ui.FileChoosers;
import keywright.app.ui.Labels;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.parsing.ValueFormat;
import keywright.data.parsing.ValueFormat.DateOrder;
import keywright.data.parsing.ValueFormat.DecimalMark;
import keywright.data.parsing.ValueFormat.EpochUnit;
import keywright.language.cql.Cql;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.storage.records.FileLayout;
import keywright.storage.records.FileLayout.Escape;
import keywright.storage.records.PartFiles;
import org.jspecify.annotations.Nullable;

/** How a file is read, and the type of each column, above its first records. */
final class FileForm extends SourceForm {
    static final FileChoosers.Kind[] KINDS = {DataCommands.FILES, FileChoosers.Kind.of("All files", "*")};

    private static final List<String> NO_MARKER = List.of("");
    private static final String DETECT = "Detect";

    private final Choice<String> separator = new Choice<String>("separator")
            .with(DETECT, null)
            .with("Comma", ",")
            .with("Semicolon", ";")
            .with("Tab", "\t")
            .with("Bar |", "|");
    private final Choice<String> encoding = new Choice<String>("encoding").with(DETECT, null);
    private final Choice<Boolean> header = new Choice<Boolean>("header")
            .with(DETECT, null)
            .with("Names the columns", true)
            .with("Is a record", false);
    private final Choice<Escape> escape = new Choice<Escape>("escape")
            .with(DETECT, null)
            .with("Doubled \"\"", Escape.DOUBLED)
            .with("Backslash \\\"", Escape.BACKSLASH)
            .with("As it is", Escape.NONE);
    private final LabelledField skipLines = new LabelledField("skip-lines", "Lines to skip").prompting(DETECT);
    private final LabelledField columns =
            new LabelledField("column-names", "Column names").prompting("If it has no header");
    private final Choice<DateOrder> dateOrder = new Choice<DateOrder>("date-order")
            .with(DETECT, null)
            .with("Day first", DateOrder.DMY)
            .with("Month first", DateOrder.MDY)
            .with("Year first", DateOrder.YMD);
    private final Choice<DecimalMark> decimalMark = new Choice<DecimalMark>("decimal-mark")
            .with(DETECT, null)
            .with("Point 1,234.5", DecimalMark.POINT)
            .with("Comma 1.234,5", DecimalMark.COMMA);
    private final Choice<EpochUnit> epochUnit = new Choice<EpochUnit>("epoch-unit")
            .with(DETECT, null)
            .with("Seconds", EpochUnit.SECONDS)
            .with("Milliseconds", EpochUnit.MILLISECONDS)
            .with("Microseconds", EpochUnit.MICROSECONDS)
            .with("Nanoseconds", EpochUnit.NANOSECONDS);
    private final LabelledField nulls = new LabelledField("nulls", "Null markers").prompting(DETECT);
    private final LabelledField timeZone = new LabelledField("time-zone", "Time zone").prompting("UTC");
    private final LabelledField records = new LabelledField("json-records", "Records in JSON").prompting(DETECT);
    private final CheckBox verbatim = new CheckBox("Keep spaces and \"\"");
    private final CheckBox skipBad = new CheckBox("Leave them out");

    private final Entity original;
    private final Map<Identifier, String> typed = new LinkedHashMap<>();
    private final Label path = Labels.styled("", "muted");
    private final RecordPreviewView sample;

    private DataFile file;

    FileForm(Entity original, DataFile file, Background background, FileChoosers choosers) {
        this.original = original;
        this.file = file;
        sample = new RecordPreviewView(background, this::typeBox);
        fill(file.layout(), file.spelling());
        begin(location(choosers), options());
    }

    private void fill(FileLayout layout, ValueFormat spelling) {
        Stream.of("UTF-8", "UTF-16", "windows-1252", "windows-1251", "Shift_JIS", "GB18030", "EUC-KR")
                .forEach(name -> encoding.with(name, name));
        separator.choose(layout.separator());
        encoding.choose(layout.encoding());
        header.choose(layout.header());
        escape.choose(layout.escape());
        skipLines.showing(layout.skipLines());
        columns.showing(joined(layout.columns()));
        verbatim.setSelected(layout.verbatim());
        skipBad.setSelected(layout.skipBadRecords());
        dateOrder.choose(spelling.dateOrder());
        decimalMark.choose(spelling.decimalMark());
        epochUnit.choose(spelling.epochUnit());
        timeZone.showing(spelling.timeZone());
        records.showing(layout.records());
        nulls.showing(joined(spelling.nulls()));
    }

    private Node location(FileChoosers choosers) {
        path.setText(file.path());
        path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Button locate = new Button("Choose another file…");
        locate.setMinWidth(Region.USE_PREF_SIZE);
        locate.setOnAction(event -> locate(file, "Choose the data", choosers).ifPresent(this::moveTo));
        HBox row = new HBox(locate, path);
        row.getStyleClass().add("named-row");
        return row;
    }

    /** Asks for a file in place of another, or for a folder in place of a folder. */
    static Optional<Path> locate(DataFile file, String title, FileChoosers choosers) {
        return PartFiles.isOfFolder(file.fingerprint()) || new File(file.path()).isDirectory()
                ? choosers.folder(title)
                : choosers.open(title, KINDS);
    }

    private void moveTo(Path chosen) {
        file = file.withPath(chosen.toAbsolutePath().normalize().toString());
        path.setText(file.path());
        refresh();
    }

    private Node options() {
        Fields fields = new Fields(this::refresh);
        fields.add("Separator", separator);
        fields.add("Encoding", encoding);
        fields.add(skipLines);
        fields.add("First line", header);
        fields.add(columns);
        fields.add("Quote in a field", escape);
        fields.add("Date order", dateOrder);
        fields.add("Decimal mark", decimalMark);
        fields.add("Epoch unit", epochUnit);
        fields.add(timeZone);
        fields.add(nulls);
        fields.add(records);
        fields.add("Verbatim", verbatim);
        fields.add("Bad records", skipBad);
        return fields;
    }

    private Node typeBox(RecordPreview.Column column) {
        TypeBox box = new TypeBox("type-of-" + column.name().text(), column.type());
        box.setAccessibleText("Type of " + column.name().text());
        box.valueProperty().subscribe((before, after) -> {
            typed.put(column.name(), after);
            refresh();
        });
        return box;
    }

    @Override
    RecordPreviewView sample() {
        return sample;
    }

    @Override
    Entity entity() {
        FileLayout layout = new FileLayout(
                separator.chosen(),
                encoding.chosen(),
                skipLines.countIfAny(),
                header.chosen(),
                columns.items(),
                escape.chosen(),
                verbatim.isSelected(),
                skipBad.isSelected(),
                records.getText());
        ValueFormat spelling = new ValueFormat(
                nullMarkers(), dateOrder.chosen(), decimalMark.chosen(), epochUnit.chosen(), timeZone.getText());
        Map<Identifier, CqlType> types = new LinkedHashMap<>(original.types());
        types.putAll(retyped());
        return original.withFile(file.withLayout(layout).withSpelling(spelling)).withTypes(types);
    }

    @Override
    Map<Identifier, CqlType> retyped() {
        Map<Identifier, CqlType> types = new LinkedHashMap<>();
        typed.forEach((name, type) -> types.put(name, Cql.parseType(type, null)));
        return types;
    }

    private static @Nullable String joined(@Nullable List<String> items) {
        return items == null ? null : items.equals(NO_MARKER) ? "," : String.join(", ", items);
    }

    /** A lone comma says that there is no marker, where a blank field leaves them to be detected. */
    private List<String> nullMarkers() {
        return !nulls.isBlank() && nulls.items().isEmpty() ? NO_MARKER : nulls.items();
    }
}
