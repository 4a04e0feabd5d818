package keywright.data.dataset;

import java.util.List;
import java.util.Optional;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** What stands behind {@link Records}: a file's text or a generator. */
interface RecordSource {
    int size();

    List<Identifier> names();

    /** The type that a column has when nobody gives it one. */
    CqlType naturalType(Identifier name);

    DataColumn column(Identifier name, CqlType type);

    /** Where a record stands, such as {@code line 17 of events.csv}. */
    String placeOf(int record);

    default List<String> notes() {
        return List.of();
    }

    /** What may surprise in a column's natural type. */
    default Optional<String> remark(Identifier name) {
        return Optional.empty();
    }
}
