package keywright.app.window;

import java.util.ArrayList;
import java.util.List;
import keywright.app.ui.Action;
import keywright.app.ui.Item;
import keywright.app.ui.Workbench;
import keywright.app.window.CommandSearch.Entry;
import keywright.design.project.Project;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Table;

/** What command search can find. */
final class SearchEntries {
    private SearchEntries() {}

    /** The actions that are enabled. */
    static List<Entry> of(List<Action> actions) {
        return actions.stream()
                .filter(action -> action.enabled().getValue())
                .map(action -> new Entry(
                        action.label().getValue(),
                        (action.section().menu() + "   " + action.shortcutText()).strip(),
                        action::run))
                .toList();
    }

    /** Everything in a project that has a name, columns last. Taking one selects it. */
    static List<Entry> of(Workbench workbench) {
        Project project = workbench.project();
        List<Entry> entries = new ArrayList<>();
        for (Keyspace keyspace : project.schema().keyspaces()) {
            entries.add(entry(keyspace.name().text(), "keyspace", new Item.OfKeyspace(keyspace.name()), workbench));
            keyspace.tables()
                    .forEach(table -> entries.add(entry(
                            table.name().text(),
                            "table in " + keyspace.name(),
                            new Item.OfTable(table.id()),
                            workbench)));
            keyspace.types()
                    .forEach(type -> entries.add(entry(
                            type.name().text(),
                            "type in " + keyspace.name(),
                            new Item.OfUserType(keyspace.name(), type.name()),
                            workbench)));
        }
        project.queries()
                .forEach(query -> entries.add(entry(query.name(), "query", new Item.OfQuery(query.name()), workbench)));
        project.entities()
                .forEach(entity ->
                        entries.add(entry(entity.name(), "entity", new Item.OfEntity(entity.name()), workbench)));
        for (Table table : project.schema().tables()) {
            table.columns()
                    .forEach(column -> entries.add(entry(
                            column.name().text(),
                            "column of " + table.name(),
                            new Item.OfColumn(table.id(), column.id()),
                            workbench)));
        }
        return entries;
    }

    private static Entry entry(String name, String what, Item item, Workbench workbench) {
        return new Entry(name, what, () -> workbench.show(item));
    }
}
