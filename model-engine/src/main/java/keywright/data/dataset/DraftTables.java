package keywright.data.dataset;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import keywright.data.dataset.Records.Field;
import keywright.language.schema.Column;
import keywright.language.schema.Ids;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.records.ColumnNames;

/** The first sketch of a design for some records. */
public final class DraftTables {
    /** It leaves room for a suffix within the 48 characters that older servers allow. */
    private static final int LONGEST_NAME = 40;

    private DraftTables() {}

    /** A name for a file's dataset and table, which CQL takes without quotes unless it is a keyword. */
    public static String nameFor(Path file) {
        String stem = String.valueOf(file.toAbsolutePath().normalize().getFileName())
                .replaceFirst("(?i)(\\.[a-z]{3,7})?(\\.(gz|zst|bz2|snappy|lz4|deflate|parquet))?$", "");
        return tableName(stem);
    }

    /** A table's name that is as close to a text as CQL allows. */
    public static String tableName(String text) {
        String ascii = Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\P{ASCII}", "");
        String plain = ColumnNames.plain(ascii);
        String name = plain.isEmpty() ? "data" : Character.isDigit(plain.charAt(0)) ? "data_" + plain : plain;
        return name.substring(0, Math.min(name.length(), LONGEST_NAME));
    }

    /** A table with a column for each field, and no key yet. */
    public static Table table(Identifier keyspace, Identifier name, List<Field> fields, Ids ids) {
        List<Column> columns = fields.stream()
                .map(field -> new Column(ids.nextColumn(), field.name(), field.type(), false))
                .toList();
        return new Table(ids.nextTable(), keyspace, name, columns, PrimaryKey.NONE);
    }

    /** The field that most likely says when its record was written: the first that has a time of day, or else a date. */
    public static Optional<Identifier> timeColumn(List<Field> fields) {
        return fields.stream()
                .filter(field -> DerivedValues.tellsTime(field.type()))
                .min(Comparator.comparing(field -> field.type() == NativeType.DATE))
                .map(Field::name);
    }
}
