package keywright.app.canvas;

import java.util.Optional;
import keywright.design.edits.ColumnAddress;
import keywright.design.edits.ColumnDesign;
import keywright.design.edits.ColumnSlot;
import keywright.design.edits.DerivedColumn;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.TableId;
import keywright.language.types.CqlType;
import org.jspecify.annotations.Nullable;

/** A column that is being dragged, or what will become one. */
sealed interface DragPayload {
    /** What the pointer's chip says over a table, or over none. */
    String label(Project project, @Nullable TableId table, int size);

    /**
     * The edit that dropping it makes. May throw a {@link Refusal}.
     *
     * @param size how many steps larger than usual the user has made it
     */
    Edit into(Project project, TableId table, ColumnSlot slot, int size);

    /** A column of a table: it moves within that table, and is copied to any other. */
    record Existing(ColumnAddress address) implements DragPayload {
        @Override
        public String label(Project project, @Nullable TableId table, int size) {
            String name = address.in(project.schema()).orElseThrow().name().text();
            return table == null || table.equals(address.table()) ? name : "+ " + name;
        }

        @Override
        public Edit into(Project project, TableId table, ColumnSlot slot, int size) {
            return table.equals(address.table())
                    ? ColumnDesign.move(address, slot)
                    : ColumnDesign.copy(address, table, slot);
        }
    }

    /** A type, from the palette. */
    record OfType(CqlType type) implements DragPayload {
        @Override
        public String label(Project project, @Nullable TableId table, int size) {
            return type.toString();
        }

        @Override
        public Edit into(Project project, TableId table, ColumnSlot slot, int size) {
            return ColumnDesign.add(table, type, slot);
        }
    }

    /** A time bucket or a shard, from the palette. */
    record Derived(DerivedColumn derivation) implements DragPayload {
        @Override
        public String label(Project project, @Nullable TableId table, int size) {
            return sizes(project, table)
                    .map(sizes -> sizes.stepped(size).toString())
                    .orElse(derivation.title());
        }

        @Override
        public Edit into(Project project, TableId table, ColumnSlot slot, int size) {
            return ColumnDesign.addDerived(
                    table, derivation.sizesFor(project, table).stepped(size), slot);
        }

        Optional<DerivedColumn.Sizes> sizes(Project project, @Nullable TableId table) {
            try {
                return Optional.ofNullable(table).map(id -> derivation.sizesFor(project, id));
            } catch (Refusal nothingToDeriveFrom) {
                return Optional.empty();
            }
        }
    }
}
