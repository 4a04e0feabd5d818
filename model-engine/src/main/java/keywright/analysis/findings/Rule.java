package keywright.analysis.findings;

import static keywright.analysis.findings.check.FixKind.ADD_INDEXES;
import static keywright.analysis.findings.check.FixKind.ADD_LIMIT;
import static keywright.analysis.findings.check.FixKind.GRACE_FOR_HINTS;
import static keywright.analysis.findings.check.FixKind.LONGER_GRACE;
import static keywright.analysis.findings.check.FixKind.ONE_PARTITION_AT_A_TIME;
import static keywright.analysis.findings.check.FixKind.OWN_TABLE;
import static keywright.analysis.findings.check.FixKind.READ_FROM_CURSOR;
import static keywright.analysis.findings.check.FixKind.READ_NEWEST_FIRST;
import static keywright.analysis.findings.check.FixKind.REMOVE_ALLOW_FILTERING;
import static keywright.analysis.findings.check.FixKind.SEPARATE_WRITES;
import static keywright.analysis.findings.check.FixKind.SHARED_TABLE;
import static keywright.analysis.findings.check.FixKind.SHORTER_WALK;
import static keywright.analysis.findings.check.FixKind.SPLIT_PARTITIONS;
import static keywright.analysis.findings.check.FixKind.UNIFIED_COMPACTION;
import static keywright.analysis.findings.check.FixKind.UNIQUE_KEY;
import static keywright.analysis.findings.check.FixKind.UNSET_NULLS;
import static keywright.analysis.findings.check.FixKind.WIDER_WINDOWS;

import java.util.List;
import java.util.Locale;
import keywright.analysis.findings.check.Check;
import keywright.analysis.findings.check.FixKind;
import keywright.analysis.findings.ddl.IgnoredCreation;
import keywright.analysis.findings.ddl.ReplicationChange;
import keywright.analysis.findings.ddl.TableMigration;
import keywright.analysis.findings.ddl.TtlAddedLater;
import keywright.analysis.findings.statement.AllowFiltering;
import keywright.analysis.findings.statement.BatchTimestamp;
import keywright.analysis.findings.statement.BucketFanOut;
import keywright.analysis.findings.statement.CostlyWrite;
import keywright.analysis.findings.statement.CounterAfterDelete;
import keywright.analysis.findings.statement.FullScan;
import keywright.analysis.findings.statement.GrowingCollection;
import keywright.analysis.findings.statement.IndexFanOut;
import keywright.analysis.findings.statement.LargeIn;
import keywright.analysis.findings.statement.LargeResult;
import keywright.analysis.findings.statement.LargeWrite;
import keywright.analysis.findings.statement.ListAppend;
import keywright.analysis.findings.statement.LongIndexedValue;
import keywright.analysis.findings.statement.MisreadStatement;
import keywright.analysis.findings.statement.MixedTransactions;
import keywright.analysis.findings.statement.MultiPartitionBatch;
import keywright.analysis.findings.statement.StaticOutlivesRows;
import keywright.analysis.findings.statement.TimestampUnit;
import keywright.analysis.findings.statement.TokenAsRange;
import keywright.analysis.findings.statement.Tombstones;
import keywright.analysis.findings.statement.TwcsMixedWrites;
import keywright.analysis.findings.statement.UnpageableRead;
import keywright.analysis.findings.statement.UnsafeConsistency;
import keywright.analysis.findings.statement.UpdateOutlivesTtl;
import keywright.analysis.findings.table.ContradictoryFacts;
import keywright.analysis.findings.table.CostlyStructure;
import keywright.analysis.findings.table.GraceAndHints;
import keywright.analysis.findings.table.GrowthWithinTtl;
import keywright.analysis.findings.table.HotPartition;
import keywright.analysis.findings.table.KeylessRecords;
import keywright.analysis.findings.table.LargePartition;
import keywright.analysis.findings.table.LargeValue;
import keywright.analysis.findings.table.LongIndexedData;
import keywright.analysis.findings.table.ManyIndexes;
import keywright.analysis.findings.table.ManyTables;
import keywright.analysis.findings.table.MisspeltColumn;
import keywright.analysis.findings.table.NumbersAsText;
import keywright.analysis.findings.table.OverwrittenRows;
import keywright.analysis.findings.table.SameInstant;
import keywright.analysis.findings.table.TombstonesOnNodes;
import keywright.analysis.findings.table.TwcsWindows;
import keywright.analysis.findings.table.UnboundedPartition;
import keywright.analysis.findings.table.UnevenNodes;
import keywright.analysis.findings.table.UnsafeReplication;
import keywright.analysis.findings.table.ViewFilterIgnored;

/**
 * Every rule, with its checks and the kinds of fix to try, best first. To add one, write its check, list it here, and
 * describe it in the manual under its {@link #id}. Findings of one severity are reported in this order.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed, and a check has no state.
public enum Rule {
    CONTRADICTORY_FACTS(
            "Two facts of the model cannot both hold, or it misspells a column.",
            List.of(new ContradictoryFacts(), new MisspeltColumn())),
    LARGE_PARTITION(
            "A partition is, or will be, too large to compact, repair and stream in comfort.",
            List.of(new LargePartition(), new GrowthWithinTtl()),
            SPLIT_PARTITIONS),
    HOT_PARTITION(
            "One partition takes a large share of a table's writes or reads.",
            List.of(new HotPartition()),
            SPLIT_PARTITIONS),
    OVERWRITTEN_ROWS(
            "The primary key does not tell records apart, so one silently replaces another.",
            List.of(new OverwrittenRows(), new SameInstant()),
            UNIQUE_KEY),
    REFUSED_STATEMENT(
            "Cassandra would refuse the statement.",
            List.of(new KeylessRecords(), new UnpageableRead()),
            SHARED_TABLE,
            OWN_TABLE,
            ADD_INDEXES),
    UNBOUNDED_PARTITION(
            "Partitions gain rows with time, and nothing stops them.",
            List.of(new UnboundedPartition()),
            SPLIT_PARTITIONS),
    UNEVEN_NODES(
            "A node stores far more of a table than the others of its datacenter.",
            List.of(new UnevenNodes()),
            SPLIT_PARTITIONS),
    CLUSTER_FULL("The nodes' disks fill before the horizon.", List.of()),
    TWCS_WINDOWS(
            "Time-window compaction keeps too many windows.",
            List.of(new TwcsWindows()),
            WIDER_WINDOWS,
            UNIFIED_COMPACTION),
    REPLICATION(
            "A keyspace's copies do not suit the cluster, or deleted data may come back.",
            List.of(new UnsafeReplication()),
            LONGER_GRACE),
    ALLOW_FILTERING(
            "A read tests rows one by one, and throws away those that do not match.",
            List.of(new AllowFiltering()),
            REMOVE_ALLOW_FILTERING,
            SHARED_TABLE,
            OWN_TABLE,
            ADD_INDEXES),
    FULL_SCAN(
            "A read names no partition, so it walks the whole table.",
            List.of(new FullScan()),
            SHARED_TABLE,
            OWN_TABLE,
            ADD_INDEXES),
    LARGE_RESULT("A read without LIMIT returns very many rows.", List.of(new LargeResult()), ADD_LIMIT),
    INDEX_FAN_OUT(
            "An index query lacks the partition key, so it may ask every node.",
            List.of(new IndexFanOut()),
            SHARED_TABLE,
            OWN_TABLE),
    TOMBSTONES(
            "A read steps over so many tombstones that Cassandra warns, or gives up.",
            List.of(new Tombstones(), new TombstonesOnNodes()),
            READ_FROM_CURSOR,
            READ_NEWEST_FIRST,
            SHORTER_WALK,
            UNSET_NULLS),
    BUCKET_FAN_OUT(
            "A reader goes through many buckets or shards to fill one page.",
            List.of(new BucketFanOut()),
            SHORTER_WALK,
            SPLIT_PARTITIONS),
    LARGE_IN(
            "IN names many partitions, which one coordinator must all reach.",
            List.of(new LargeIn()),
            ONE_PARTITION_AT_A_TIME),
    MULTI_PARTITION_BATCH(
            "A batch spans many partitions, or is large and spans several.",
            List.of(new MultiPartitionBatch()),
            SEPARATE_WRITES),
    BATCH_TIMESTAMP(
            "A batch's statements share a timestamp, so its delete beats its write.", List.of(new BatchTimestamp())),
    MIXED_TRANSACTIONS("The same rows are written with and without IF.", List.of(new MixedTransactions())),
    TIMESTAMP_UNIT(
            "A write time is not in microseconds, so it loses or wins against every other.",
            List.of(new TimestampUnit())),
    UPDATE_OUTLIVES_TTL(
            "An UPDATE without a TTL keeps alive a row that was inserted with one.", List.of(new UpdateOutlivesTtl())),
    STATIC_OUTLIVES_ROWS(
            "Static values stay after all the rows of their partition have gone.", List.of(new StaticOutlivesRows())),
    COUNTER_AFTER_DELETE("A counter is deleted, and may be used again.", List.of(new CounterAfterDelete())),
    LIST_APPEND("A write to a list is stored twice if it is retried.", List.of(new ListAppend())),
    GROWING_COLLECTION(
            "A collection is only added to, so one row grows without end.", List.of(new GrowingCollection())),
    NUMBERS_AS_TEXT(
            "A text clustering column holds numbers or dates, which sort in the wrong order.",
            List.of(new NumbersAsText())),
    CONSISTENCY_LEVEL("A read may miss a write, or one lost node breaks a level.", List.of(new UnsafeConsistency())),
    TOKEN_AS_RANGE("A range of tokens is taken for a range of keys.", List.of(new TokenAsRange())),
    TWCS_MIXED_WRITES(
            "A table in time windows takes deletes, updates, back-dated writes or mixed TTLs.",
            List.of(new TwcsMixedWrites())),
    LONG_INDEXED_VALUE(
            "A value is too long for its index, so no query finds it.",
            List.of(new LongIndexedValue(), new LongIndexedData())),
    LARGE_ROW("A row is near the limit on the size of one write.", List.of(new LargeWrite(), new LargeValue())),
    GRACE_AND_HINTS(
            "A grace under the hint window drops the writes that a node missed.",
            List.of(new GraceAndHints()),
            GRACE_FOR_HINTS),
    VIEW_FILTER_IGNORED("IS NOT NULL outside a view's key filters nothing.", List.of(new ViewFilterIgnored())),
    MANY_INDEXES("One table has many indexes, which every write must keep.", List.of(new ManyIndexes())),
    MANY_TABLES("The schema has hundreds of tables.", List.of(new ManyTables())),
    IGNORED_DEFINITION(
            "IF NOT EXISTS does nothing, since the name has another definition.", List.of(new IgnoredCreation())),
    TTL_ADDED_LATER("A TTL that a migration adds spares the stored rows.", List.of(new TtlAddedLater())),
    RISKY_MIGRATION(
            "A migration gives up replicas, adds empty ones, or erases or rewrites data.",
            List.of(new ReplicationChange(), new TableMigration())),
    COSTLY_FEATURE(
            "A view, a collection or a lightweight transaction is dear at its size or rate.",
            List.of(new CostlyStructure(), new CostlyWrite())),
    NOT_PORTABLE(
            "The statement is for another version or vendor, or Cassandra 5.0 gets it wrong.",
            List.of(new MisreadStatement()));

    private final String summary;
    private final List<Check> checks;
    private final List<FixKind> fixes;

    Rule(String summary, List<Check> checks, FixKind... fixes) {
        this.summary = summary;
        this.checks = checks;
        this.fixes = List.of(fixes);
    }

    /** Its name in reports, in waivers and in the manual, such as {@code hot-partition}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** One sentence on what it finds. */
    public String summary() {
        return summary;
    }

    /** The page and the heading that describe it. */
    public String manualEntry() {
        return "docs/findings.md#" + id();
    }

    public List<FixKind> fixes() {
        return fixes;
    }

    /** Whether another primary key may end its findings. */
    public boolean concernsKey() {
        return fixes.contains(SPLIT_PARTITIONS) || fixes.contains(UNIQUE_KEY);
    }

    List<Check> checks() {
        return checks;
    }

    @Override
    public String toString() {
        return id();
    }
}
