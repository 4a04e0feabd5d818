package keywright.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.language.schema.Column;
import keywright.language.types.NativeType;

/** Where Cassandra 5.0 does not do what a read seems to say, whatever its values are. Keywright does the same. */
record ReadPitfalls(ReadPlan plan) {
    /** Each says what happens, and what to do instead. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        blindSpot().ifPresent(warnings::add);
        if (warnings.isEmpty() && plan.endsAfterFirstPage()) {
            warnings.add(
                    "Through a legacy index on a static column, Cassandra 5.0 gives only the first page of a named partition."
                            + " Use a storage-attached index.");
        }
        plan.tests().forEach(test -> {
            removedKeys(test).ifPresent(warnings::add);
            overlookedVector(test).ifPresent(warnings::add);
            test.columns().forEach(column -> decimalPlaces(test, column).ifPresent(warnings::add));
        });
        warnings.addAll(plan.rows().warnings(plan.table()));
        if (plan.sortsByJsonText()) {
            warnings.add("With IN on the partition key, Cassandra 5.0 sorts SELECT JSON * by its text and not by the"
                    + " columns of ORDER BY. Name the columns instead of *.");
        }
        return warnings;
    }

    /** Why the read finds nothing, whatever the table holds; empty if it may find rows. */
    Optional<String> blindSpot() {
        Filtering filtering = plan.filtering();
        // A legacy index files a static value before the first row of its partition.
        if (plan.endsAfterFirstPage() && !plan.rows().startsAtFirstRow()) {
            return Optional.of("Cassandra 5.0 finds nothing through a legacy index on a static column when the read"
                    + " names its partition and starts after the first row. Use a storage-attached index.");
        }
        if (filtering.usesAttachedIndexes() && filtering.filters().stream().anyMatch(ReadPitfalls::looksInsideFrozen)) {
            return Optional.of("Beside a storage-attached index, Cassandra 5.0 finds no element of a frozen collection."
                    + " Do not freeze it, or test it in the application.");
        }
        return Optional.empty();
    }

    private static boolean looksInsideFrozen(Restriction test) {
        return test.looksInside() && !test.column().type().isMultiCell();
    }

    private Optional<String> removedKeys(Restriction test) {
        if (!test.seeksKey() || !plan.filtering().meetsTombstones(test)) {
            return Optional.empty();
        }
        if (!plan.partitions().isNamed()) {
            return Optional.of("In Cassandra 5.0, rows from whose static column "
                    + test.column().name()
                    + " this was removed count towards the LIMIT and the page, so the scan may end early.");
        }
        return Optional.of("Cassandra 5.0 also finds what was removed from the static column "
                + test.column().name()
                + ", or has expired, until gc_grace_seconds have passed. Select it, and test it again in the"
                + " application.");
    }

    private Optional<String> overlookedVector(Restriction test) {
        if (!plan.filtering().overlooks(test, test.column())) {
            return Optional.empty();
        }
        return Optional.of("Beside a storage-attached index, Cassandra 5.0 may let any vector in "
                + test.column().name() + " pass this test. Test it in the application.");
    }

    private Optional<String> decimalPlaces(Restriction test, Column column) {
        if (!plan.filtering().comparesBytes(test, column)
                || !test.termType(column).references(NativeType.DECIMAL)) {
            return Optional.empty();
        }
        return Optional.of("Here Cassandra finds a decimal in " + column.name() + " only with the places"
                + " that it was written with: 25 does not find 25.00. Give all of them the same places.");
    }
}
