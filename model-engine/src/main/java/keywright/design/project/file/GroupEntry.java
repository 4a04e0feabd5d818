package keywright.design.project.file;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keywright.design.project.Project;
import keywright.design.project.TableGroup;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;

/**
 * A group of tables on the canvas.
 *
 * @param tables each with its keyspace. A name that matches nothing is ignored.
 */
record GroupEntry(String name, boolean folded, List<String> tables) {
    static List<GroupEntry> of(Project project) {
        Map<TableGroup, List<String>> members = new LinkedHashMap<>();
        for (Table table : project.schema().tables()) {
            TableGroup group = project.layout().groups().get(table.id());
            if (group != null) {
                members.computeIfAbsent(group, key -> new ArrayList<>()).add(table.qualifiedName());
            }
        }
        return members.entrySet().stream()
                .map(entry ->
                        new GroupEntry(entry.getKey().name(), entry.getKey().folded(), entry.getValue()))
                .toList();
    }

    static Map<TableId, TableGroup> read(List<GroupEntry> entries, Schema schema, DocumentPath place) {
        List<TableGroup> groups = place.readEach(
                entries, (entry, at) -> new TableGroup(requireNonNullElse(entry.name(), ""), entry.folded()));
        Map<String, TableGroup> byName = new HashMap<>();
        for (int index = 0; index < entries.size(); index++) {
            for (String table : entries.get(index).tables()) {
                byName.put(table, groups.get(index));
            }
        }
        Map<TableId, TableGroup> byTable = new HashMap<>();
        schema.tables().forEach(table -> byTable.compute(table.id(), (id, none) -> byName.get(table.qualifiedName())));
        return byTable;
    }
}
