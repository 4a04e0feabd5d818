package keywright.data.model;

import org.jspecify.annotations.Nullable;

/**
 * Real records of an entity: a data file, or rows that were copied from a live table into one.
 *
 * @param ring null unless these are whole partitions from a part of a live table's ring
 */
public record Sample(
        DataFile file, Coverage coverage, @Nullable RingSample ring) {
    /** How the records relate to production's. */
    public enum Coverage {
        /** All that happened in the time that they span. */
        PERIOD("all from a period"),
        /** A random sample of production's records: the same keys, each busier. */
        RANDOM("a random sample"),
        /** All the records that there will be. */
        COMPLETE("all there will be");

        private final String words;

        Coverage(String words) {
            this.words = words;
        }

        /** What follows "The records are". */
        public String words() {
            return words;
        }
    }

    public static Sample of(DataFile file) {
        return new Sample(file, Coverage.PERIOD, null);
    }

    public Sample withFile(DataFile newFile) {
        return new Sample(newFile, coverage, ring);
    }

    public Sample withCoverage(Coverage newCoverage) {
        return new Sample(file, newCoverage, ring);
    }

    public Sample withRing(@Nullable RingSample newRing) {
        return new Sample(file, coverage, newRing);
    }
}
