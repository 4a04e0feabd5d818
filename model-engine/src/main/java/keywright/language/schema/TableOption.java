package keywright.language.schema;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The options that a table's WITH clause can set, in the order in which DESCRIBE lists them. */
public enum TableOption {
    ADDITIONAL_WRITE_POLICY(Shape.TEXT, "99p"),
    ALLOW_AUTO_SNAPSHOT(Shape.BOOLEAN, "true"),
    BLOOM_FILTER_FP_CHANCE(Shape.FRACTION, "0.01"),
    CACHING(Shape.MAP, ""),
    CDC(Shape.BOOLEAN, "false"),
    COMMENT(Shape.TEXT, ""),
    COMPACTION(Shape.MAP, ""),
    COMPRESSION(Shape.MAP, ""),
    MEMTABLE(Shape.TEXT, "default"),
    CRC_CHECK_CHANCE(Shape.FRACTION, "1.0"),
    DEFAULT_TIME_TO_LIVE(Shape.INTEGER, "0"),
    /** Cassandra takes any value for it, and keeps none. */
    EXTENSIONS(Shape.MAP, ""),
    GC_GRACE_SECONDS(Shape.INTEGER, "864000"),
    INCREMENTAL_BACKUPS(Shape.BOOLEAN, "true"),
    MAX_INDEX_INTERVAL(Shape.INTEGER, "2048"),
    MEMTABLE_FLUSH_PERIOD_IN_MS(Shape.INTEGER, "0"),
    MIN_INDEX_INTERVAL(Shape.INTEGER, "128"),
    READ_REPAIR(Shape.TEXT, "BLOCKING"),
    SPECULATIVE_RETRY(Shape.TEXT, "99p");

    /** The kind of value that an option takes. */
    public enum Shape {
        TEXT,
        BOOLEAN,
        INTEGER,
        FRACTION,
        MAP
    }

    private final Shape shape;
    private final String usualValue;

    TableOption(Shape shape, String usualValue) {
        this.shape = shape;
        this.usualValue = usualValue;
    }

    public static Optional<TableOption> named(String name) {
        return Arrays.stream(values())
                .filter(option -> option.toString().equals(name))
                .findFirst();
    }

    public Shape shape() {
        return shape;
    }

    String usualValue() {
        return usualValue;
    }

    /** Its name in CQL. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
