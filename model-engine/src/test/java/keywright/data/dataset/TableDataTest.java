package keywright.data.dataset;

import static keywright.data.dataset.Fixtures.file;
import static keywright.data.dataset.Fixtures.load;
import static keywright.data.dataset.Fixtures.name;
import static keywright.data.dataset.Fixtures.shown;
import static keywright.data.dataset.Fixtures.table;
import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import keywright.data.model.Entity;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.ColumnId;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.types.TimeUuids;
import keywright.storage.Bytes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableDataTest {
    @TempDir
    Path folder;

    private Entity entity;
    private Records records;

    @BeforeEach
    void readRecords() {
        entity = file(folder, "id,at,n\n123456789,2024-02-29T13:35:07Z,1\nb,1969-12-31T23:59:59Z,\n");
        records = load(entity);
    }

    /** The CRC-32 of "123456789" is the standard check value, 0xCBF43926 or 3,421,780,262. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            minute(at)      | timestamp | 2024-02-29 13:35:00.000Z | 1969-12-31 23:59:00.000Z
            HOUR(at)        | timestamp | 2024-02-29 13:00:00.000Z | 1969-12-31 23:00:00.000Z
            day(at)         | date      | 2024-02-29               | 1969-12-31
            day(at)         | text      | 2024-02-29               | 1969-12-31
            week(at)        | date      | 2024-02-26               | 1969-12-29
            month(at)       | int       | 202402                   | 196912
            year(at)        | date      | 2024-01-01               | 1969-01-01
            bucket(at, 10d) | date      | 2024-02-27               | 1969-12-22
            bucket(at, 10d) | int       | 1978                     | -1
            shard(id, 1000) | int       | 262                      | 681
            """)
    void derivesBucketsAndShards(String origin, String type, String first, String second) {
        Table table = table("CREATE TABLE t (b " + type + " PRIMARY KEY)");
        Feed feed = Feed.of("d").with(name("b"), Origin.parse(origin));

        assertThat(shown(TableData.of(table, feed, entity, records), "b")).containsExactly(first, second);
        assertThat(Origin.parse(origin).toString()).isEqualToIgnoringCase(origin);
    }

    @Test
    void aShardOfANewIdIsTheChecksumOfTheIdThatTheRowHolds() {
        Table table = table("CREATE TABLE t (s int, made timeuuid, PRIMARY KEY (s, made))");
        Origin shard = Origin.parse("SHARD( timeuuid(at) , 1000)");
        Feed feed = Feed.of("d").with(name("s"), shard).with(name("made"), Origin.parse("timeuuid(at)"));

        TableData data = TableData.of(table, feed, entity, records);

        Bytes id = data.column(table.clusteringColumns().get(0).id()).coded().value(0);
        CRC32 checksum = new CRC32();
        checksum.update(id.array());
        assertThat(shown(data, "s")).first().isEqualTo(String.valueOf(checksum.getValue() % 1000));
        assertThat(shard).hasToString("shard(timeuuid(at), 1000)");
    }

    @Test
    void aDerivationThatCannotBeSaysWhy() {
        Table table = table("CREATE TABLE t (b date PRIMARY KEY)");

        assertThatThrownBy(() -> Origin.parse("shard(id)"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("shard(c, 16)");
        assertRefused(
                        ErrorCode.TYPE_MISMATCH,
                        () -> TableData.of(
                                table, Feed.of("d").with(name("b"), Origin.parse("hour(at)")), entity, records))
                .hasMessageContaining("hour(at)");
        assertRefused(
                        ErrorCode.TYPE_MISMATCH,
                        () -> TableData.of(
                                table, Feed.of("d").with(name("b"), Origin.parse("shard(id, 4)")), entity, records))
                .hasMessageContaining("shard(id, 4)");
        assertThatThrownBy(() ->
                        TableData.of(table, Feed.of("d").with(name("b"), Origin.parse("day(n)")), entity, records))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("column n");
    }

    @Test
    void aColumnKeepsItsDataThroughARenameAndAChangeOfKey() {
        Table before = table("CREATE TABLE t (id text PRIMARY KEY, at timestamp)");
        ColumnId at = before.column(name("at")).orElseThrow().id();
        Table after = ColumnEdits.rename(before, at, name("seen")).withKey(new PrimaryKey(List.of(at), List.of()));
        Feed feed = Feed.of("d");

        assertThat(TableData.of(after, feed.following(before, after), entity, records)
                        .column(at))
                .isSameAs(TableData.of(before, feed, entity, records).column(at));
    }

    @Test
    void recordsWithoutAKeyAreLeftOutAndNamed() {
        Table table = table("CREATE TABLE t (id text, n int, other int, PRIMARY KEY (id, n))");

        TableData data = TableData.of(table, Feed.of("d"), entity.withTime(name("at")), records);

        assertThat(shown(data, "id")).containsExactly("123456789");
        assertThat(data.keyless()).contains(new Keyless(1, name("n"), "line 3 of d.csv"));
        assertThat(data.omissions().unfilled())
                .singleElement()
                .satisfies(column -> assertThat(column.name()).hasToString("other"));
        assertThat(data.writeTimes().earliest()).isEqualTo(1_709_213_707_000_000L);
    }

    @Test
    void aPartitionKeyThatCassandraRefusesIsLeftOut() {
        Entity odd = file(folder, "{\"id\":\"a\"}\n{\"id\":\"\"}\n{\"id\":\"" + "x".repeat(70_000) + "\"}");

        TableData data = TableData.of(table("CREATE TABLE t (id text PRIMARY KEY)"), Feed.of("d"), odd, load(odd));

        assertThat(shown(data, "id")).containsExactly("a");
    }

    @Test
    void aNewIdDiffersForEachRecordAndKeepsItsTime() {
        Entity twins = file(folder, "at\n2024-01-01\n2024-01-01\n");
        Table table = table("CREATE TABLE t (id timeuuid PRIMARY KEY)");

        TableData data =
                TableData.of(table, Feed.of("d").with(name("id"), Origin.parse("timeuuid(at)")), twins, load(twins));

        assertThat(shown(data, "id")).doesNotHaveDuplicates();
        assertThat(TimeUuids.epochMillis(
                        data.column(table.columns().get(0).id()).coded().value(1)))
                .isEqualTo(1_704_067_200_000L);
    }
}
