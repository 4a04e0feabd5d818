package keywright.language.schema;

import java.util.List;

/** What belongs to a table besides its columns, key and options. */
public record Attachments(List<Index> indexes, List<Trigger> triggers, List<DroppedColumn> droppedColumns) {
    public static final Attachments NONE = new Attachments(List.of(), List.of(), List.of());

    public Attachments {
        indexes = List.copyOf(indexes);
        triggers = List.copyOf(triggers);
        droppedColumns = List.copyOf(droppedColumns);
    }
}
