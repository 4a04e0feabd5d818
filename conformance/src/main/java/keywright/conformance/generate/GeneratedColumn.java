package keywright.conformance.generate;

import java.util.List;
import keywright.language.types.CqlType;

/**
 * A column of a made-up table.
 *
 * @param favourites the few values that it mostly takes, so that statements meet each other's rows
 */
record GeneratedColumn(String name, CqlType type, List<SampleValue> favourites) {
    @Override
    public String toString() {
        return name;
    }
}
