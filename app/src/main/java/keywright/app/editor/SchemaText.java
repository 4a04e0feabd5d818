package keywright.app.editor;

import java.util.HashMap;
import java.util.Map;
import keywright.app.ui.Item;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;

/**
 * A schema's script.
 *
 * @param offsets where the definition of each keyspace, table and type begins
 */
record SchemaText(Schema schema, String text, Map<Item, Integer> offsets) {
    static SchemaText of(Schema schema) {
        StringBuilder text = new StringBuilder();
        Map<Item, Integer> offsets = new HashMap<>();
        for (SchemaCql.Section section : SchemaCql.sections(schema)) {
            text.append(text.isEmpty() ? "" : "\n");
            offsets.putIfAbsent(itemOf(section), text.length());
            text.append(section.cql().replaceAll("\r\n?", "\n")).append('\n');
        }
        return new SchemaText(schema, text.toString(), offsets);
    }

    private static Item itemOf(SchemaCql.Section section) {
        if (section.table() != null) {
            return new Item.OfTable(section.table());
        }
        return section.type() == null
                ? new Item.OfKeyspace(section.keyspace())
                : new Item.OfUserType(section.keyspace(), section.type());
    }
}
