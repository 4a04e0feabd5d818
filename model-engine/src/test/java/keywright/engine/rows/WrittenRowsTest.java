package keywright.engine.rows;

import static keywright.language.types.NativeType.INT;
import static keywright.language.types.NativeType.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Direction;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.PrimaryKey.Clustering;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import keywright.storage.store.Bound;
import keywright.storage.store.Cell;
import keywright.storage.store.Deletion;
import keywright.storage.store.GcGrace;
import keywright.storage.store.Key;
import keywright.storage.store.Liveness;
import keywright.storage.store.Mutation;
import keywright.storage.store.Partition;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.RangeTombstone;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;
import keywright.storage.store.Store;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A table has the columns a, b, c and v. A design such as "a|b" gives its partition key and clustering columns. */
class WrittenRowsTest {
    private static final long NOW = 1_000;
    private static final GcGrace GRACE = new GcGrace(NOW, 10);
    private static final String NAMES = "abcv";

    private final Table byAb = design("a|b");
    private final Table byC = design("c|");
    private WrittenRows written = new WrittenRows(Store.inMemory());
    private long clock;

    @Test
    void rowsFollowANewKeyAndOrder() {
        insert(byAb, "1 1 7 x", "1 2 8 y");

        assertThat(rows(design("c|v"))).containsExactlyInAnyOrder("1 1 7 x", "1 2 8 y");
        assertThat(rows(design("a|B"))).containsExactly("1 2 8 y", "1 1 7 x");
        assertThat(impact(design("a|B")).hidesAnything()).isFalse();
    }

    @Test
    void collisionsAndMissingKeysAreCountedAndUndoBringsAllBackAfterFurtherWrites() {
        insert(byAb, "1 1 7 x", "1 2 7 y", "1 3 - z");

        assertThat(impact(byC)).isEqualTo(new HiddenRows(3, 1, 1, 0));
        assertThat(impact(byC).description())
                .isEqualTo("Of 3 written rows, 1 collides with another under this key, and 1 has no value that fits a"
                        + " key column.");
        assertThat(rows(byC)).containsExactly("1 2 7 y");

        insert(byC, "1 4 9 later");

        assertThat(rows(byAb)).containsExactly("1 1 7 x", "1 2 7 y", "1 3 - z", "1 4 9 later");
    }

    @Test
    void aDraftHidesAllRowsAndLosesNone() {
        insert(byAb, "1 1 7 x");

        assertThat(rows(design("|"))).isEmpty();
        assertThat(impact(design("|"))).isEqualTo(new HiddenRows(1, 0, 1, 0));
        assertThat(rows(byAb)).hasSize(1);
    }

    @Test
    void anUpdateUnderAnotherKeyReachesItsRowAndIsNoCollision() {
        insert(byAb, "1 1 7 x");
        insert(byC, "- - 7 changed");

        assertThat(rows(byAb)).containsExactly("1 1 7 changed");
        assertThat(rows(design("v|"))).containsExactly("1 1 7 changed");
        assertThat(impact(byAb)).isEqualTo(new HiddenRows(1, 0, 0, 0));
    }

    @Test
    void deletedRowsStayDeletedUnderEveryKeyAndAfterCompaction() {
        insert(byAb, "1 1 5 gone", "1 2 6 gone", "1 3 7 gone", "1 4 8 kept");
        deleteRow(byAb, "1 1 - -");
        write(byC, Mutation.deletePartition(partition(byC, "- - 6 -"), deletion()));
        Table byAc = design("a|c");
        Bytes seven = RowLayout.of(byAc).prefix(List.of(INT.parse("7")));
        RangeTombstone upToSeven = new RangeTombstone(new Slice(Bound.FIRST, Bound.after(seven)), deletion());
        write(byAc, Mutation.deleteRanges(partition(byAc, "1 - - -"), List.of(upToSeven)));

        for (Table design : List.of(byAb, byC, byAc, design("v|b"), byAb)) {
            written.compact(design, new GcGrace(NOW + 100, 10), PartitionSource.EMPTY);
            assertThat(rows(design)).containsExactly("1 4 8 kept");
        }
    }

    @Test
    void valuesFollowANewTypeOrAreCounted() {
        insert(byAb, "1 1 7 12", "1 2 8 twelve");
        Table numeric = ColumnEdits.retype(byAb, id('v'), INT);

        assertThat(rows(numeric)).containsExactly("1 1 7 12", "1 2 8 -");
        assertThat(impact(numeric)).isEqualTo(new HiddenRows(2, 0, 0, 1));
        assertThat(rows(ColumnEdits.retype(byAb, id('a'), TEXT))).containsExactly("1 1 7 12", "1 2 8 twelve");

        insert(numeric, "1 3 9 13");

        assertThat(rows(byAb)).containsExactly("1 1 7 12", "1 2 8 twelve", "1 3 9 13");
    }

    @Test
    void aColumnMadeStaticKeepsItsLatestValueAndSaysSo() {
        insert(byAb, "1 1 7 x", "1 2 8 y");
        Table shared = ColumnEdits.setStatic(byAb, id('v'), true);

        assertThat(rows(shared)).containsExactly("1 1 7 y", "1 2 8 y");
        assertThat(impact(shared).unfitValues()).isOne();
    }

    @Test
    void aDroppedColumnsTombstonesAreNotMetAndItsValuesReturnWithIt() {
        insert(byAb, "1 1 7 x");
        Cell deleted = Cell.tombstone(id('v').value(), Key.EMPTY, deletion());
        Row row = Row.builder(clustering(byAb, "1 2 - -")).add(deleted).build();
        write(byAb, Mutation.of(partition(byAb, "1 2 - -"), Row.EMPTY, List.of(row)));
        Table narrower = ColumnEdits.drop(byAb, id('v'));
        insert(narrower, "1 3 9");

        Partition partition =
                written.snapshot().of(narrower).partitions(Slice.ALL).next();
        partition
                .read(Slice.ALL, false, GRACE)
                .forEachRemaining(entry -> assertThat(entry.tombstones(NOW)).isZero());
        assertThat(rows(byAb)).containsExactly("1 1 7 x", "1 3 9 -");
    }

    @Test
    void aRowKeepsItsExpiryUnderANewKey() {
        Liveness expiring = Liveness.of(1, 5, NOW);
        Row row = Row.builder(clustering(byAb, "1 1 - -"))
                .add(Cell.of(id('c').value(), expiring, INT.parse("7")))
                .build();
        write(byAb, Mutation.of(partition(byAb, "1 1 - -"), Row.EMPTY, List.of(row)));

        Row moved = written.snapshot()
                .of(byC)
                .partitions(Slice.ALL)
                .next()
                .rows(Slice.ALL, false)
                .next();

        assertThat(List.of(moved.isLive(NOW + 4), moved.isLive(NOW + 5))).containsExactly(true, false);
    }

    @Test
    void deletedBaseRowsStayDeletedWhenTheOrderChanges() {
        Table reversed = design("a|B");
        insert(reversed, "1 1 7 base", "1 2 8 base");
        PartitionSource base = written.snapshot().of(reversed);
        written = new WrittenRows(Store.inMemory());
        deleteRow(byAb, "1 1 - -");

        assertThat(rows(reversed, written.snapshot().over(reversed, base))).containsExactly("1 2 8 base");

        written.truncate(reversed);
        assertThat(rows(reversed, written.snapshot().over(reversed, base))).isEmpty();

        written.restoreBase(reversed.id());
        assertThat(rows(reversed, written.snapshot().over(reversed, base))).hasSize(2);
    }

    @Test
    void rowsOutliveTheProcessUnderAnyDesignUntilTheyArePurged(@TempDir Path folder) {
        try (Store store = Store.open(folder)) {
            written = new WrittenRows(store);
            insert(byAb, "1 1 7 x");
            insert(byC, "1 2 8 y");
            store.commit();
        }
        written = new WrittenRows(Store.openReadOnly(folder));

        assertThat(rows(design("a|v"))).containsExactly("1 1 7 x", "1 2 8 y");
        assertThat(written.isEmpty()).isFalse();

        written.purge(Set.of(byAb.id()));
        assertThat(rows(byAb)).isEmpty();
    }

    @Test
    void anyMixOfKeysThatKeepRowsApartShowsTheSameRows() {
        List<Table> designs = List.of(byAb, byC, design("a|cb"), design("ca|"), design("b|Ca"));
        for (int seed = 0; seed < 40; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            written = new WrittenRows(Store.inMemory());
            Map<Integer, String> expected = new HashMap<>();
            for (int step = 0; step < 30; step++) {
                Table design = designs.get(random.nextInt(designs.size()));
                int row = random.nextInt(6);
                String values = row / 3 + " " + row + " " + (10 - row) + " v" + step;
                if (random.nextInt(3) == 0) {
                    deleteRow(design, values);
                    expected.remove(row);
                } else {
                    insert(design, values);
                    expected.put(row, values);
                }
                assertThat(rows(designs.get(random.nextInt(designs.size()))))
                        .as("seed %d, step %d", seed, step)
                        .containsExactlyInAnyOrderElementsOf(expected.values());
            }
        }
    }

    /** A capital letter is a descending column. */
    private static Table design(String key) {
        String[] parts = key.split("\\|", -1);
        List<Column> columns = NAMES.chars()
                .mapToObj(name ->
                        new Column(id(name), new Identifier(Character.toString(name)), name == 'v' ? TEXT : INT, false))
                .toList();
        List<Clustering> clustering = parts[1].chars()
                .mapToObj(
                        name -> new Clustering(id(name), Character.isUpperCase(name) ? Direction.DESC : Direction.ASC))
                .toList();
        PrimaryKey primaryKey =
                new PrimaryKey(parts[0].chars().mapToObj(WrittenRowsTest::id).toList(), clustering);
        return new Table(new TableId(1), new Identifier("k"), new Identifier("t"), columns, primaryKey);
    }

    private static ColumnId id(int name) {
        return new ColumnId(2 + NAMES.indexOf(Character.toLowerCase(name)));
    }

    /** A row is its values with spaces between them, and a dash for none. */
    private void insert(Table table, String... rows) {
        for (String values : rows) {
            Liveness liveness = Liveness.of(++clock);
            Row.Builder row = Row.builder(clustering(table, values)).liveness(liveness);
            for (Column column : table.valueColumns()) {
                if (!text(column, values).equals("-")) {
                    row.add(Cell.of(column.id().value(), liveness, column.type().parse(text(column, values))));
                }
            }
            write(table, Mutation.of(partition(table, values), Row.EMPTY, List.of(row.build())));
        }
    }

    private void deleteRow(Table table, String values) {
        Row tombstone =
                Row.builder(clustering(table, values)).delete(deletion()).build();
        write(table, Mutation.of(partition(table, values), Row.EMPTY, List.of(tombstone)));
    }

    private Deletion deletion() {
        return new Deletion(++clock, NOW);
    }

    private void write(Table table, Mutation mutation) {
        written.write(List.of(new TableMutation(table, mutation)), Long.MAX_VALUE);
    }

    private static Key partition(Table table, String values) {
        return RowLayout.of(table).partitionKey(parse(table.partitionKey(), values));
    }

    private static Key clustering(Table table, String values) {
        return RowLayout.of(table).clustering(parse(table.clusteringColumns(), values));
    }

    private static List<Bytes> parse(List<Column> columns, String values) {
        return columns.stream()
                .map(column -> column.type().parse(text(column, values)))
                .toList();
    }

    private static String text(Column column, String values) {
        return Arrays.asList(values.split(" ")).get(NAMES.indexOf(column.name().text()));
    }

    private HiddenRows impact(Table design) {
        return written.snapshot().impact(design, NOW);
    }

    private List<String> rows(Table table) {
        return rows(table, written.snapshot().of(table));
    }

    private static List<String> rows(Table table, PartitionSource source) {
        List<String> rows = new ArrayList<>();
        source.partitions(Slice.ALL)
                .forEachRemaining(partition -> partition
                        .read(Slice.ALL, false, GRACE)
                        .forEachRemaining(entry -> {
                            if (entry instanceof Row row && row.isLive(NOW)) {
                                rows.add(describe(table, partition, row));
                            }
                        }));
        return rows;
    }

    private static String describe(Table table, Partition partition, Row row) {
        List<Bytes> key = new ArrayList<>(partition.key().values());
        key.addAll(row.clustering().values());
        StringJoiner text = new StringJoiner(" ");
        for (Column column : table.columns()) {
            CqlType type = column.type();
            int inKey = table.key().columns().indexOf(column.id());
            Row holder = column.isStatic() ? partition.readStatic(GRACE) : row;
            Bytes value = inKey >= 0
                    ? key.get(inKey)
                    : Cells.value(holder, column.id().value(), type, NOW);
            text.add(value == null ? "-" : type.display(value));
        }
        return text.toString();
    }
}
