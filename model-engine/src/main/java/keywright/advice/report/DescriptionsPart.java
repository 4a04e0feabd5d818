package keywright.advice.report;

import java.util.ArrayList;
import java.util.List;
import keywright.design.project.Project;
import keywright.language.schema.Descriptions;
import keywright.language.schema.Table;

/** What the designer says of the tables and their columns. */
record DescriptionsPart(Project project) {
    Html html() {
        Descriptions texts = project.descriptions();
        Anchors places = new Anchors(project);
        List<List<Html>> rows = new ArrayList<>();
        for (Table table : project.schema().tables()) {
            if (!texts.of(table).isEmpty()) {
                rows.add(List.of(places.link(table), Html.NOTHING, Html.text(texts.of(table))));
            }
            table.columns().stream()
                    .filter(column -> !texts.of(table, column).isEmpty())
                    .forEach(column -> rows.add(List.of(
                            places.link(table),
                            Html.of("code", column.name().toString()),
                            Html.text(texts.of(table, column)))));
        }
        return rows.isEmpty() ? Html.NOTHING : Html.table(List.of("Table", "Column", "Description"), List.of(), rows);
    }
}
