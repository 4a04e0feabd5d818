package keywright.design.project;

import keywright.language.schema.TableId;
import keywright.language.types.Identifier;

/** Names something that has a place of its own on the canvas. */
public sealed interface CanvasElement {
    /** An entity's card, on the canvas of the model. */
    record OfEntity(String name) implements CanvasElement {}

    /** A keyspace's frame. */
    record OfKeyspace(Identifier name) implements CanvasElement {}

    /** The frame of a group of tables. It has no position of its own: it stands where its tables do. */
    record OfGroup(Identifier keyspace, String name) implements CanvasElement {}

    /** A table's or view's card. */
    record OfTable(TableId id) implements CanvasElement {}

    /** A user type's card. */
    record OfType(Identifier keyspace, Identifier name) implements CanvasElement {}

    /** A saved query's node. Query names are unique in a project. */
    record OfQuery(String name) implements CanvasElement {}
}
