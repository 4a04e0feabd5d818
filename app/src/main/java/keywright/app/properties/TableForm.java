package keywright.app.properties;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import keywright.app.ui.Item;
import keywright.app.ui.Tone;
import keywright.app.ui.Workbench;
import keywright.data.dataset.Feed;
import keywright.data.parsing.TimeSpan;
import keywright.design.edits.SelectedParts;
import keywright.design.edits.TableDesign;
import keywright.design.edits.ViewDesign;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Compaction;
import keywright.language.schema.Descriptions;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableOption;
import keywright.language.schema.TableOptions;
import keywright.language.schema.TableProblems;
import keywright.language.schema.View;
import keywright.language.types.Identifier;

/** A table's or view's name, data and options. */
final class TableForm extends Form {
    private static final Set<TableOption> SHOWN_ABOVE = Set.of(
            TableOption.COMMENT,
            TableOption.DEFAULT_TIME_TO_LIVE,
            TableOption.GC_GRACE_SECONDS,
            TableOption.EXTENSIONS);

    private final Table table;
    private final TableOptions options;
    private final BooleanProperty allOptions;

    /** Takes the switch by which the user asks to see the rarely used options too. */
    TableForm(Workbench workbench, Table table, BooleanProperty allOptions) {
        super(workbench);
        this.table = table;
        this.allOptions = allOptions;
        options = table.options();
    }

    @Override
    void fill() {
        for (Diagnostic problem : TableProblems.of(project.schema(), table)) {
            add(new FormRow.Note(problem.message(), table.isDraft() ? Tone.WARNING : Tone.ERROR));
        }
        name(new Item.OfTable(table.id()));
        List<Identifier> keyspaces =
                project.schema().keyspaces().stream().map(Keyspace::name).toList();
        SelectedParts itself = new SelectedParts(List.of(new CanvasElement.OfTable(table.id())), List.of());
        choice(
                "Keyspace",
                table.keyspace(),
                keyspaces,
                Identifier::text,
                keyspace -> TableDesign.move(itself, keyspace));
        line(
                "Description",
                project.descriptions().of(table),
                "",
                text -> TableDesign.describe(Descriptions.Part.of(table.id()), text));
        line(
                "Comment",
                options.comment(),
                "Unlike the description, it is part of the CQL.",
                text -> set(TableOption.COMMENT, text));
        if (table.view() == null) {
            addData();
        } else {
            addView(table.view());
        }
        addExpiry();
        addCompaction();
        add(new FormRow.Toggle("Show all options", allOptions.get(), allOptions::set));
        if (allOptions.get()) {
            Stream.of(TableOption.values())
                    .filter(option -> !SHOWN_ABOVE.contains(option))
                    .forEach(this::addOption);
            toggle(
                    "Compact storage",
                    options.compactStorage(),
                    compact -> change(old -> old.withCompactStorage(compact)));
        }
    }

    private void addData() {
        heading("Data");
        Optional<Feed> feed = project.feed(table.id());
        List<Optional<String>> entities = Stream.concat(
                        Stream.of(Optional.<String>empty()),
                        project.entities().stream().map(entity -> Optional.of(entity.name())))
                .toList();
        choice(
                "Entity",
                feed.map(Feed::entity),
                entities,
                name -> name.orElse("(none)"),
                chosen -> TableDesign.setFeed(
                        table.id(),
                        chosen.map(name -> feed.orElse(Feed.of(name)).withEntity(name))
                                .orElse(null)));
        feed.ifPresent(fed -> toggle(
                "Meant to keep only the latest row for each key",
                fed.keepsLatest(),
                latest -> TableDesign.setFeed(table.id(), fed.withKeepsLatest(latest))));
    }

    private void addView(View view) {
        Table base = TableEdits.existing(project.schema(), view.base());
        heading("Columns of " + base.name().text());
        for (Column column : base.columns()) {
            if (!table.key().contains(column.id())) {
                toggle(
                        column.name().text(),
                        table.has(column.id()),
                        held -> ViewDesign.select(table.id(), column.id(), held));
            }
        }
        heading("Only rows where");
        for (ColumnId column : base.key().columns()) {
            String hint =
                    column.equals(base.key().columns().get(base.key().columns().size() - 1))
                            ? "A test such as > 3 or = 'eu'. Leave it empty for all rows."
                            : "";
            line(
                    base.column(column).name().text(),
                    ViewDesign.testOf(view, column),
                    hint,
                    test -> ViewDesign.filter(table.id(), column, test));
        }
    }

    private void addExpiry() {
        heading("Expiry");
        if (!table.isView()) {
            line(
                    "Time to live",
                    FormValues.span(options.defaultTimeToLive()),
                    "Such as 90d or 12h. With 0, rows never expire.",
                    text -> set(TableOption.DEFAULT_TIME_TO_LIVE, FormValues.seconds(text)));
        }
        line(
                "Grace",
                FormValues.span(options.gcGraceSeconds()),
                "How long tombstones are kept. Repair more often than this.",
                text -> set(TableOption.GC_GRACE_SECONDS, text.isBlank() ? "" : FormValues.seconds(text)));
    }

    private void addCompaction() {
        heading("Compaction");
        Compaction compaction = options.compaction();
        choice(
                "Strategy",
                compaction.strategy(),
                List.of(Compaction.Strategy.values()),
                TableForm::nameOf,
                strategy -> compact(Compaction.of(strategy).entries()));
        compaction
                .window()
                .ifPresent(window -> line(
                        "Window",
                        FormValues.span(window.toSeconds()),
                        "About a thirtieth of the time to live.",
                        text -> {
                            Map<String, String> entries = compaction.entries();
                            entries.putAll(
                                    Compaction.timeWindows(TimeSpan.parse(text).duration())
                                            .entries());
                            return compact(entries);
                        }));
    }

    private void addOption(TableOption option) {
        String words = option.toString().replace('_', ' ');
        String label = option == TableOption.CDC
                ? "Change data capture"
                : Character.toUpperCase(words.charAt(0)) + words.substring(1);
        switch (option.shape()) {
            case BOOLEAN ->
                toggle(label, Boolean.parseBoolean(options.value(option)), on -> set(option, on.toString()));
            case MAP ->
                lines(
                        label,
                        FormValues.spell(options.maps().getOrDefault(option, options.entries(option))),
                        FormValues.PAIRS_HINT,
                        text -> change(old ->
                                text.isBlank() ? old.without(option) : old.with(option, FormValues.pairs(text))));
            default -> line(label, options.value(option), "", text -> set(option, text.strip()));
        }
    }

    private static String nameOf(Compaction.Strategy strategy) {
        return switch (strategy) {
            case SIZE_TIERED -> "Size-tiered";
            case LEVELED -> "Leveled";
            case TIME_WINDOW -> "Time-window";
            case UNIFIED -> "Unified";
        };
    }

    private Edit compact(Map<String, String> entries) {
        return change(old -> old.with(TableOption.COMPACTION, entries));
    }

    /** Sets an option. An empty value restores its default. */
    private Edit set(TableOption option, String value) {
        return change(old -> value.isEmpty() ? old.without(option) : old.with(option, value));
    }

    private Edit change(UnaryOperator<TableOptions> change) {
        return TableDesign.setOptions(table.id(), change);
    }
}
