package keywright.app.ui;

import keywright.data.model.FactKey;
import keywright.language.schema.ColumnId;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;

/** Something in a project that can be selected. It may since have been deleted, so look it up before use. */
public sealed interface Item {
    record OfKeyspace(Identifier name) implements Item {}

    /** A group of tables on the canvas. */
    record OfGroup(Identifier keyspace, String name) implements Item {}

    record OfTable(TableId table) implements Item {}

    record OfColumn(TableId table, ColumnId column) implements Item {}

    record OfUserType(Identifier keyspace, Identifier name) implements Item {}

    record OfQuery(String name) implements Item {}

    record OfEntity(String name) implements Item {}

    /** A fact of the model, to be opened. It is never selected: its entity is. */
    record OfFact(FactKey key) implements Item {}

    record OfCluster() implements Item {}

    /** Whether it is a part of the application's model. */
    default boolean isOfModel() {
        return this instanceof OfEntity || this instanceof OfFact;
    }
}
