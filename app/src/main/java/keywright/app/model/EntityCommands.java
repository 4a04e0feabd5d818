package keywright.app.model;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import keywright.advice.EntityTables;
import keywright.app.data.DataCommands;
import keywright.app.data.FileMeasuring;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Item;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Workbench;
import keywright.data.model.Entity;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.edits.EntityDesign;
import keywright.design.edits.KeyspaceDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.proposal.EntityTable;
import keywright.language.diagnostics.WordLists;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import keywright.workspace.Snapshot;

/** What can be asked of an entity beyond editing its sentences, for gestures, menus and buttons alike. */
public final class EntityCommands {
    private final Workbench workbench;
    private final Dialogs dialogs;
    private final DataCommands data;

    public EntityCommands(Workbench workbench, Dialogs dialogs, DataCommands data) {
        this.workbench = workbench;
        this.dialogs = dialogs;
        this.data = data;
    }

    /** Those on the selected entity. */
    public List<Action> actions() {
        return List.of(
                onSelected(
                                MenuSection.DESIGN_ADD,
                                "Add attribute",
                                entity -> workbench
                                        .openRequests()
                                        .send(new Item.OfFact(new FactKey(Quantity.SIZE, entity, ""))))
                        .withShortcut("Shortcut+L"),
                onSelected(MenuSection.DESIGN_ADD, "Relate to a parent…", this::chooseParent)
                        .withShortcut("Shortcut+R"),
                makeTable(),
                measuring());
    }

    Action makeTable() {
        return onSelected(MenuSection.DESIGN_ADD, "Make a table of the entity…", this::offerTables)
                .withShortcut("Shortcut+M");
    }

    Action measuring() {
        return onSelected(MenuSection.DATA_SETS, "Measure the entity from a file…", this::measure);
    }

    public void addFromFile() {
        data.askForFile("Add an entity from a file").ifPresent(data::importFile);
    }

    public void measure(String entity) {
        data.askForFile("Measure " + entity + " from a file").ifPresent(file -> measure(entity, file));
    }

    public void measure(String entity, Path file) {
        new FileMeasuring(workbench, dialogs).measure(entity, file);
    }

    /** Makes a table of an entity, after asking which if there is more than one to choose from. */
    public void offerTables(String entity) {
        Project project = workbench.project();
        Identifier keyspace = KeyspaceDesign.firstName(project.schema());
        Map<String, Function<EntityTables, Edit>> ways = new LinkedHashMap<>();
        for (EntityTable table : EntityTable.missing(project, project.model().existing(entity))) {
            String key = WordLists.all(
                    table.partition().stream().map(Identifier::text).toList());
            ways.put(table.name() + ", to read by " + key, tables -> tables.edit(table, keyspace));
        }
        if (ways.isEmpty() || !project.queries().isEmpty()) {
            ways.put("Those that the saved queries need", tables -> tables.edit(keyspace));
        }
        if (ways.size() == 1) {
            makeTables(entity, ways.values().iterator().next());
        } else {
            dialogs.pick(
                    "Make a table of " + entity,
                    "Make it",
                    List.copyOf(ways.keySet()),
                    way -> makeTables(entity, requireNonNull(ways.get(way))));
        }
    }

    private void makeTables(String entity, Function<EntityTables, Edit> way) {
        Snapshot snapshot = workbench.snapshot();
        workbench
                .background()
                .run(
                        "Making a table of " + entity,
                        job -> way.apply(new EntityTables(snapshot, entity, job::report)),
                        edit -> {
                            Schema before = workbench.project().schema();
                            if (workbench.edit(edit)) {
                                workbench.project().schema().tables().stream()
                                        .filter(table ->
                                                before.table(table.id()).isEmpty())
                                        .findFirst()
                                        .ifPresent(table -> workbench.show(new Item.OfTable(table.id())));
                            }
                        });
    }

    private void chooseParent(String child) {
        dialogs.pick(
                "Each " + child + " belongs to one",
                "Relate",
                EntitySentences.possibleParents(workbench.project(), child),
                parent -> workbench.edit(EntityDesign.relate(child, parent)));
    }

    private Action onSelected(MenuSection section, String label, Consumer<String> effect) {
        return Action.of(
                        section,
                        label,
                        () -> workbench.selectedEntity().map(Entity::name).ifPresent(effect))
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> workbench.selectedEntity().isPresent(),
                        workbench.selectionProperty(),
                        workbench.projectProperty()));
    }
}
