package keywright.text.importer;

import java.util.Map;
import keywright.language.schema.Descriptions;

/**
 * What the comments of some scripts say.
 *
 * @param ofQueries by the place of each read or write that has one
 */
public record ImportedComments(Descriptions ofSchema, Map<ImportedSchema.Origin, String> ofQueries) {
    /** Empty if it has none. */
    public String of(ImportedSchema.Query query) {
        return ofQueries.getOrDefault(new ImportedSchema.Origin(query.file(), query.span()), "");
    }
}
