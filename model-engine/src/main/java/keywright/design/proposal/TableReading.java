package keywright.design.proposal;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.naming.Nouns;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/**
 * What one table's names, types and key suggest, before it is compared with others.
 *
 * @param noun what a row is, in the singular: {@code order} for {@code orders_by_user}
 * @param key the primary key's columns, less its time buckets
 */
record TableReading(Table table, String noun, TableTimes times, List<Column> key) {
    /** What a name says of how the rows are kept, and not of what they are. */
    private static final Pattern STORAGE_WORDS = Pattern.compile(
            "^(tbl|latest|recent|all)_(?=.)|(?<=.)_(by|per|for)_.+|(?<=.)_(cf|tbl|table|v\\d+|idx|index|lookup)$");

    private static final Pattern CAPITAL = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");

    static TableReading of(Table table) {
        String noun = Nouns.singular(STORAGE_WORDS.matcher(spelled(table)).replaceAll(""));
        TableTimes times = TableTimes.of(table, NameHints.of(noun).endsIn(Meaning.OCCURRENCE));
        return new TableReading(
                table,
                noun,
                times,
                table.keyColumns().stream()
                        .filter(column -> !times.buckets().containsKey(column.name()))
                        .toList());
    }

    /** A table's name in lower case, with underscores between its words. */
    static String spelled(Table table) {
        return CAPITAL.matcher(table.name().text()).replaceAll("_").toLowerCase(Locale.ROOT);
    }

    /** Its columns, less its time buckets. */
    List<Column> columns() {
        return table.columns().stream()
                .filter(column -> !times.buckets().containsKey(column.name()))
                .toList();
    }

    List<Identifier> keyNames() {
        return key.stream().map(Column::name).toList();
    }

    boolean holds(List<Identifier> names) {
        return names.stream().allMatch(name -> table.column(name).isPresent());
    }

    /** The thing that a column names. One that is only called {@code id} or {@code name} names the table's own. */
    String subject(Column column) {
        String subject = NameHints.of(column.name()).subject();
        return subject.isEmpty() ? noun : subject;
    }

    /** Whether its rows are such things, as those of {@code user_videos} are videos. */
    boolean isOf(String thing) {
        return endsWith(noun, thing);
    }

    /** Whether a name is another, or ends in it after a word break. Underscores do not count otherwise. */
    static boolean endsWith(String name, String thing) {
        return name.endsWith("_" + thing) || name.replace("_", "").equals(thing.replace("_", ""));
    }

    /** The key's column that is unique by itself: a random id that is named after the rows, or a bare timeuuid. */
    Optional<Column> ownId() {
        return key.stream()
                .filter(column -> key.size() == 1 || !table.partitionKey().contains(column))
                .filter(column -> column.type() == NativeType.UUID || column.type() == NativeType.TIMEUUID)
                .filter(column -> isOf(subject(column)))
                .findFirst();
    }

    /** Whether many writes fall into one row: it counts them, or its key holds a period and no instant. */
    boolean sumsUp() {
        boolean timeless = times.time().filter(keyNames()::contains).isEmpty();
        return ownId().isEmpty() && times.inKey() && (table.hasCounters() || (timeless && !hasOwnNumber()));
    }

    /** Whether its key holds a bucket of a time that is none of its columns. */
    boolean lacksItsTime() {
        return times.time().filter(time -> table.column(time).isEmpty()).isPresent();
    }

    private boolean hasOwnNumber() {
        return key.stream().anyMatch(column -> !table.partitionKey().contains(column) && isOf(subject(column)));
    }

    static boolean isId(Column column) {
        return column.type() == NativeType.UUID
                || column.type() == NativeType.TIMEUUID
                || NameHints.of(NameHints.of(column.name()).reference()).endsIn(Meaning.OPAQUE_ID);
    }
}
