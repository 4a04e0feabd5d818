package keywright.design.project.file;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import keywright.language.cql.Cql;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.DroppedColumn;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Mask;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** A column, with its type as CQL writes it. */
record ColumnEntry(
        @Nullable Long id,
        @Required Identifier name,
        @Required String type,
        @JsonProperty("static") boolean isStatic,
        @Nullable MaskEntry mask,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        String description) {

    record MaskEntry(@Required Identifier function, boolean builtIn, List<String> arguments) {}

    /** What ALTER TABLE DROP left behind. Its type may be one that the keyspace no longer has. */
    record Dropped(
            @Required Identifier name,
            @Required CqlType type,
            @JsonProperty("static") boolean isStatic,
            long droppedAt,
            List<Long> ids) {
        static Dropped of(DroppedColumn column) {
            return new Dropped(
                    column.name(),
                    column.type(),
                    column.isStatic(),
                    column.droppedAt(),
                    column.bearers().stream().map(ColumnId::value).toList());
        }

        DroppedColumn read() {
            return new DroppedColumn(
                    name,
                    type,
                    isStatic,
                    droppedAt,
                    ids.stream().map(ColumnId::new).toList());
        }
    }

    static ColumnEntry of(Column column, String description) {
        Mask mask = column.mask();
        MaskEntry maskEntry = mask == null ? null : new MaskEntry(mask.function(), mask.builtIn(), mask.arguments());
        return new ColumnEntry(
                column.id().value(),
                column.name(),
                column.type().toString(),
                column.isStatic(),
                maskEntry,
                description);
    }

    Column read(ColumnId columnId, Keyspace keyspace) {
        Mask masking = mask == null ? null : new Mask(mask.function(), mask.builtIn(), mask.arguments());
        return new Column(columnId, name, Cql.parseType(type, keyspace), isStatic, masking);
    }
}
