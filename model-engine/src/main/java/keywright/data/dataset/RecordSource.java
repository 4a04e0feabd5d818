package keywright.data.dataset;

import java.util.List;
import java.util.Optional;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** What stands behind {@link Records}: a file's text or a generator. */
interface RecordSource {
    int size();

    /** The number that its first record has in its file, of which it may be a chunk. */
    default int first() {
        return 0;
    }

    default Optional<FileSource> file() {
        return Optional.empty();
    }

    List<Identifier> names();

    /** The column that a name from elsewhere, such as a table's, stands for. */
    default Optional<Identifier> find(Identifier name) {
        return Optional.of(name).filter(names()::contains);
    }

    /** The type that a column has when nobody gives it one. */
    CqlType naturalType(Identifier name);

    DataColumn column(Identifier name, CqlType type);

    /** Where a record stands, such as {@code line 17 of events.csv}. */
    String placeOf(int record);

    default List<String> notes() {
        return List.of();
    }

    /** What may surprise in a column, in the type that it is given or else in its natural type. */
    default Optional<String> remark(Identifier name, @Nullable CqlType given) {
        return Optional.empty();
    }
}
