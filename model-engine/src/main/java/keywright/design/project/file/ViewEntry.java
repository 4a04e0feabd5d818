package keywright.design.project.file;

import java.util.List;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.schema.View;
import keywright.language.types.Identifier;

/** What makes a table a materialized view: its base, and its WHERE clause over the base's columns. */
record ViewEntry(@Required Identifier base, boolean allColumns, List<FilterEntry> where) {
    record FilterEntry(
            List<Identifier> columns,
            boolean tuple,
            @Required String test) {
        static FilterEntry of(View.Filter filter, Table base) {
            List<Identifier> names =
                    filter.columns().stream().map(id -> base.column(id).name()).toList();
            return new FilterEntry(names, filter.isTuple(), filter.test());
        }

        View.Filter read(Table base, DocumentPath place) {
            if (columns.isEmpty()) {
                throw place.mistake("A view's condition needs a column.");
            }
            List<ColumnId> ids = columns.stream()
                    .map(name -> TableEntry.columnOf(base, name).id())
                    .toList();
            return new View.Filter(ids, tuple, test);
        }
    }

    static ViewEntry of(View view, Table base) {
        return new ViewEntry(
                base.name(),
                view.allColumns(),
                view.filters().stream()
                        .map(filter -> FilterEntry.of(filter, base))
                        .toList());
    }

    View read(Table baseTable, DocumentPath place) {
        return new View(
                baseTable.id(),
                allColumns,
                place.field("where").readEach(where, (filter, at) -> filter.read(baseTable, at)));
    }
}
