package keywright.app.canvas;

import static java.util.Objects.requireNonNull;

import keywright.design.edits.KeyspaceDesign;
import keywright.design.edits.QueryDesign;
import keywright.design.edits.TableDesign;
import keywright.design.edits.TableTemplate;
import keywright.design.edits.TypeDesign;
import keywright.design.project.Edit;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Something with a place of its own that the palette and the menus can add. */
sealed interface PaletteItem {
    String title();

    String description();

    /** The edit that adds it to a keyspace, or for a table. A query must be given its table. */
    Edit edit(Identifier keyspace, @Nullable TableId table);

    record OfKeyspace() implements PaletteItem {
        @Override
        public String title() {
            return "Keyspace";
        }

        @Override
        public String description() {
            return "Holds tables, and says how many copies of their rows the cluster keeps.";
        }

        @Override
        public Edit edit(Identifier keyspace, @Nullable TableId table) {
            return KeyspaceDesign.add();
        }
    }

    record OfTable(TableTemplate shape) implements PaletteItem {
        @Override
        public String title() {
            return shape.toString();
        }

        @Override
        public String description() {
            return shape.description();
        }

        @Override
        public Edit edit(Identifier keyspace, @Nullable TableId table) {
            return KeyspaceDesign.ensuring(keyspace, TableDesign.add(keyspace, shape));
        }
    }

    record OfUserType() implements PaletteItem {
        @Override
        public String title() {
            return "Type";
        }

        @Override
        public String description() {
            return "A user type: named fields that a column holds together.";
        }

        @Override
        public Edit edit(Identifier keyspace, @Nullable TableId table) {
            return KeyspaceDesign.ensuring(keyspace, TypeDesign.add(keyspace));
        }
    }

    record OfQuery() implements PaletteItem {
        @Override
        public String title() {
            return "Query";
        }

        @Override
        public String description() {
            return "A query that the application will run. Drop it on its table, or beside the tables to get one for it.";
        }

        @Override
        public Edit edit(Identifier keyspace, @Nullable TableId table) {
            return QueryDesign.add(requireNonNull(table));
        }
    }
}
