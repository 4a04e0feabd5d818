package keywright.analysis.partition;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.NativeType;

/** How the values of a primary key's columns come and go with time, which decides how its partitions grow. */
public record KeyShape(List<Part> partition, List<Part> clustering) {
    /** How long a column's values keep being written. */
    public enum Role {
        /** For good, as tenants, sensors and shards are. */
        LASTING,
        /** One after another, as the clock gives them: a time, or a bucket of time. */
        TIME,
        /** Once or for a short while, as the ids of events, orders and sessions are. */
        PASSING,
        /** Named as a bucket, with no data to say whether of time or of a hash. It is trusted to bound its partition. */
        BUCKET
    }

    /**
     * One column of the key.
     *
     * @param width for {@link Role#TIME}, how long each value lasts; otherwise zero
     */
    public record Part(Column column, Role role, Duration width) {
        public static Part of(Column column, Role role) {
            return new Part(column, role, Duration.ZERO);
        }

        public static Part time(Column column, Duration width) {
            return new Part(column, Role.TIME, width);
        }
    }

    /** Why a partition stops growing. */
    public enum Bound {
        /** It does not. */
        NONE,
        /** Its key takes writes only for a while: a time bucket, or a thing with a short life. */
        BUCKET,
        /** Its rows expire, or are deleted, as fast as they come. */
        RETENTION,
        /** Its clustering columns have only so many values, or it has none. */
        DOMAIN
    }

    public KeyShape {
        partition = List.copyOf(partition);
        clustering = List.copyOf(clustering);
    }

    /** What the names and types of the columns suggest, for a table that has no data. */
    public static KeyShape guess(Table table) {
        return new KeyShape(
                RoleHints.ofPartitionKey(table.partitionKey()),
                table.clusteringColumns().stream().map(RoleHints::inClustering).toList());
    }

    /** How long a partition takes writes, if its key holds a bucket of time. */
    public Optional<Duration> bucketWidth() {
        return narrowest(partition);
    }

    /** The finest step of time that tells two rows apart, if the key holds a time. */
    Optional<Duration> tick() {
        return narrowest(parts().toList());
    }

    private static Optional<Duration> narrowest(List<Part> parts) {
        Duration narrowest = null;
        for (Part part : parts) {
            if (part.role() == Role.TIME && (narrowest == null || part.width().compareTo(narrowest) < 0)) {
                narrowest = part.width();
            }
        }
        return Optional.ofNullable(narrowest);
    }

    public Stream<Part> parts() {
        return Stream.concat(partition.stream(), clustering.stream());
    }

    /** Whether a column is in the key, in this role. */
    public boolean plays(Column column, Role role) {
        return parts().anyMatch(part -> part.column().id().equals(column.id()) && part.role() == role);
    }

    /** Whether later rows have greater values in a clustering column. */
    public boolean followsTime(Column column) {
        return plays(column, Role.TIME) || (plays(column, Role.PASSING) && column.type() != NativeType.UUID);
    }

    /** Whether the partition key holds the id of something short-lived. */
    public boolean hasPassingPartitions() {
        return partition.stream().anyMatch(part -> part.role() == Role.PASSING);
    }

    /** Whether a clustering column is a random id, of which a partition may hold any number at one time. */
    public boolean clustersById() {
        return clustering.stream().anyMatch(part -> part.column().type() == NativeType.UUID);
    }

    /** Whether its rows are told apart by whole days alone, as daily totals and closing prices are. */
    public boolean hasOneRowADay() {
        return !clustering.isEmpty()
                && clustering.stream().allMatch(part -> part.width().toDays() >= 1);
    }

    /** What stops a partition from growing, in a table whose rows expire or are deleted, or in one whose rows stay. */
    public Bound bound(boolean rowsLeave) {
        if (clustering.stream().allMatch(part -> part.role() == Role.LASTING)) {
            return Bound.DOMAIN;
        }
        if (partition.stream().anyMatch(part -> part.role() != Role.LASTING)) {
            return Bound.BUCKET;
        }
        return rowsLeave ? Bound.RETENTION : Bound.NONE;
    }
}
