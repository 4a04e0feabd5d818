package keywright.app.data;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ScrollPane;
import keywright.app.ui.Background;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FormDialog;
import keywright.app.ui.Labels;
import keywright.app.ui.Workbench;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Records;
import keywright.data.dataset.TableData;
import keywright.data.dataset.TypeMismatch;
import keywright.data.model.Entity;
import keywright.data.model.Unit;
import keywright.design.edits.TableDesign;
import keywright.language.schema.Column;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/** Chooses a table's entity, and where each of its columns takes its values from. */
final class FeedDialog {
    private final Workbench workbench;
    private final Table table;
    private final Choice<String> entity = new Choice<String>("feed-entity").with("None", null);
    private final Map<Identifier, ComboBox<String>> origins = new LinkedHashMap<>();
    private final CheckBox keepsLatest = new CheckBox("It is meant to keep only the latest record for each key");
    private final LabelledField share = new LabelledField("feed-share", "Share that it holds").prompting("100%");
    private final LabelledField forEach =
            new LabelledField("feed-for-each", "A row for each").prompting("entity or collection");
    private final LabelledField fanOut =
            new LabelledField("feed-fan-out", "Rows that each writes").prompting("their mean, or 1");
    private final RecordPreviewView sample;
    private final Background.Lane naming;

    private record Choices(Feed feed, Entity entity) {}

    FeedDialog(Workbench workbench, Table table) {
        this.workbench = workbench;
        this.table = table;
        sample = new RecordPreviewView(workbench.background());
        naming = workbench.background().lane("Reading the names of the columns");
    }

    void show(Dialogs dialogs) {
        Optional<Feed> feed = workbench.project().feed(table.id());
        List<Entity> entities = workbench.project().entities();
        entities.forEach(each -> entity.with(each.name(), each.name()));
        entity.choose(feed.map(Feed::entity)
                .or(() -> entities.stream().map(Entity::name).findFirst())
                .orElse(null));
        keepsLatest.setSelected(feed.map(Feed::keepsLatest).orElse(false));
        share.showing(feed.map(Feed::share).map(LabelledField::percent).orElse(null));
        forEach.showing(feed.map(Feed::forEach).orElse(null));
        fanOut.showing(feed.map(Feed::fanOut).orElse(null));
        Fields rows = new Fields(this::refresh);
        List.of(share, forEach, fanOut).forEach(rows::add);

        Fields fields = new Fields(this::refresh);
        for (Column column : table.columns()) {
            Origin origin = feed.map(known -> known.origin(column.name())).orElse(new Origin.Copy(column.name()));
            ComboBox<String> box = new ComboBox<>();
            box.setId("origin-of-" + column.name().text());
            box.setEditable(true);
            box.setValue(origin.toString());
            origins.put(column.name(), box);
            fields.add(column.name().text(), box);
        }
        ScrollPane mapping = new ScrollPane(fields);
        mapping.setFitToWidth(true);
        mapping.getStyleClass().add("mapping");
        mapping.disableProperty().bind(entity.valueProperty().map(option -> option.value() == null));
        entity.valueProperty().subscribe(chosen -> {
            offerColumns();
            refresh();
        });

        FormDialog dialog = dialogs.form("Data for " + table.name(), "Apply")
                .field("Entity", entity)
                .field("The table", keepsLatest)
                .wide(rows)
                .wide(mapping)
                .wide(
                        Labels.hint(
                                "Each of the table's columns takes a column of the entity, or derives one: hour(at), day(at), week(at), month(at), bucket(at, 10d), shard(id, 16), timeuuid(at)."))
                .wide(sample);
        sample.placeIn(dialog);
        dialog.show(() -> workbench.editOrRefuse(
                TableDesign.setFeed(table.id(), choices().map(Choices::feed).orElse(null))));
    }

    private Optional<Entity> chosenEntity() {
        return Optional.ofNullable(entity.chosen()).flatMap(workbench.project()::entity);
    }

    private Optional<Choices> choices() {
        return chosenEntity().map(chosen -> {
            String each = forEach.isBlank() ? null : forEach.getText().strip();
            workbench.project().model().requireFanOut(chosen.name(), each);
            Feed feed = workbench
                    .project()
                    .feed(table.id())
                    .orElse(Feed.of(chosen.name()))
                    .withEntity(chosen.name())
                    .withColumns(Map.of())
                    .withShare(share.amountIfAny(Unit.SHARE))
                    .withFanOut(fanOut.amountIfAny(Unit.COUNT), each)
                    .withKeepsLatest(keepsLatest.isSelected());
            for (Map.Entry<Identifier, ComboBox<String>> origin : origins.entrySet()) {
                String text = origin.getValue().getValue();
                feed = text == null || text.isBlank() ? feed : feed.with(origin.getKey(), Origin.parse(text));
            }
            return new Choices(feed, chosen);
        });
    }

    private void offerColumns() {
        chosenEntity()
                .filter(Entity::hasRecords)
                .ifPresent(chosen -> naming.run(job -> RecordPreview.of(chosen), whole -> {
                    List<String> names = whole.columns().stream()
                            .map(column -> column.name().toString())
                            .toList();
                    for (ComboBox<String> box : origins.values()) {
                        String typed = box.getValue();
                        box.getItems().setAll(names);
                        box.setValue(typed);
                    }
                }));
    }

    private void refresh() {
        sample.refresh(
                this::choices,
                choices -> choices.filter(chosen -> chosen.entity().hasRecords())
                        .map(chosen -> RecordPreview.attempt(() -> through(chosen)))
                        .orElse(RecordPreview.NONE));
    }

    /** The records as the table sees them. It has no key here, so that those which lack one are shown too. */
    private RecordPreview through(Choices chosen) {
        Records records = RecordPreview.first(chosen.entity());
        TableData data = TableData.of(table.withKey(PrimaryKey.NONE), chosen.feed(), chosen.entity(), records);
        List<RecordPreview.Column> columns = table.columns().stream()
                .map(column -> RecordPreview.Column.of(column.name(), data.column(column.id())))
                .toList();
        List<String> unfilled = data.omissions().unfilled().stream()
                .map(column -> column.name().toString())
                .toList();
        List<String> notes = unfilled.isEmpty()
                ? List.of()
                : List.of("The records have nothing for " + String.join(", ", unfilled) + ".");
        return new RecordPreview(
                records.size(),
                columns,
                data.misfits().stream().map(TypeMismatch::message).toList(),
                notes);
    }
}
