package keywright.design.project.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.Map;
import keywright.language.cql.VendorValue;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.TableOption;
import keywright.language.schema.TableOptions;
import keywright.language.schema.VendorOptions;

/** A table's options by their names in CQL, each a single value or an object of them. */
final class OptionEntries {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private OptionEntries() {}

    static Map<String, JsonNode> of(TableOptions options) {
        Map<String, JsonNode> entries = new LinkedHashMap<>();
        options.values().forEach((option, value) -> entries.put(option.toString(), JSON.textNode(value)));
        options.maps().forEach((option, map) -> {
            ObjectNode object = JSON.objectNode();
            map.forEach(object::put);
            entries.put(option.toString(), object);
        });
        return entries;
    }

    static TableOptions read(Map<String, JsonNode> entries, DocumentPath place) {
        TableOptions options = TableOptions.DEFAULT;
        for (Map.Entry<String, JsonNode> entry : entries.entrySet()) {
            TableOptions before = options;
            options = place.field(entry.getKey()).read(() -> with(before, entry.getKey(), entry.getValue()));
        }
        return options;
    }

    static VendorOptions readVendors(Map<String, String> entries, DocumentPath place) {
        Map<String, String> values = new LinkedHashMap<>();
        entries.forEach((name, value) -> {
            if (!VendorOptions.isName(name) || value == null) {
                throw place.field(name).mistake("Write a vendor's option as its name in lower case, and its CQL.");
            }
            values.put(name, place.field(name).read(() -> VendorValue.of(value)).toString());
        });
        return VendorOptions.NONE.with(values);
    }

    private static TableOptions with(TableOptions options, String name, JsonNode value) {
        TableOption option = TableOption.named(name)
                .orElseThrow(() -> new Refusal(ErrorCode.INVALID_OPTION, "Tables have no option " + name + ".", ""));
        if (!value.isObject()) {
            return options.with(option, value.asText());
        }
        Map<String, String> map = new LinkedHashMap<>();
        value.properties()
                .forEach(field -> map.put(field.getKey(), field.getValue().asText()));
        return options.with(option, map);
    }
}
