package keywright.advice.migration;

import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import keywright.language.cql.VendorValue;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.VendorOptions;

/** Reports each change of another vendor's option. Only that vendor knows what it does, so it is left to a person. */
final class VendorSteps {
    private VendorSteps() {}

    /** Compares the schema that the other steps leave with the wanted one. */
    static void leave(Schema wanted, MigrationBuilder builder) {
        for (Keyspace keyspace : wanted.keyspaces()) {
            builder.schema().keyspace(keyspace.name()).ifPresent(live -> compare(live, keyspace, builder));
        }
    }

    private static void compare(Keyspace live, Keyspace wanted, MigrationBuilder builder) {
        compare("the keyspace " + wanted.name(), live.vendorOptions(), wanted.vendorOptions(), builder);
        for (Table table : wanted.tables()) {
            live.table(table.name())
                    .ifPresent(old -> compare(
                            table.qualifiedName(),
                            old.options().vendorOptions(),
                            table.options().vendorOptions(),
                            builder));
        }
    }

    private static void compare(String owner, VendorOptions old, VendorOptions wanted, MigrationBuilder builder) {
        SortedSet<String> names = new TreeSet<>(old.values().keySet());
        names.addAll(wanted.values().keySet());
        for (String name : names) {
            change(old, wanted, name)
                    .ifPresent(change -> builder.add(MigrationStep.manual("Change the option " + name + " of " + owner
                            + ": " + change + ". It is another server's, and Cassandra 5.0 does not take it.")));
        }
    }

    private static Optional<String> change(VendorOptions old, VendorOptions wanted, String name) {
        Optional<VendorValue> before = old.value(name).map(VendorValue::of);
        Optional<VendorValue> after = wanted.value(name).map(VendorValue::of);
        if (before.isPresent() && after.isPresent() && before.get().meansTheSameAs(after.get())) {
            return Optional.empty();
        }
        return Optional.of("from " + spelled(before) + " to " + spelled(after));
    }

    private static String spelled(Optional<VendorValue> value) {
        return value.map(VendorValue::toString).orElse("its default");
    }
}
