package keywright.text.importer;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import keywright.language.cql.NameResolver;
import keywright.language.cql.VendorValue;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.VendorOptions;

/**
 * Carries another vendor's options around the DDL of one statement: they are taken from its text, and given to its
 * keyspace, table or view once Cassandra's part of it has been carried out.
 */
final class VendorClauses {
    private static final String TAGS = "tags";
    private static final String NO_ENTRIES = "{}";

    /** Amazon Keyspaces changes only the entries of this option that a statement names. */
    private static final String CUSTOM_PROPERTIES = "custom_properties";

    private final String statement;
    private final NoteCollector remarks;
    private final Map<String, Change> changes = new HashMap<>();

    /** Gives an option's value from the one before, which is an empty map if there was none. */
    private interface Change {
        VendorValue after(VendorValue before);
    }

    VendorClauses(String statement, NoteCollector remarks) {
        this.statement = statement;
        this.remarks = remarks;
    }

    /** Keeps an option that Cassandra 5.0 does not take at all, with a note. */
    void setAside(String option) {
        if (keep(option)) {
            noteKept("option " + option);
        } else {
            remarks.leftOut("option " + option);
        }
    }

    /** Keeps an option as the statement has it. Returns whether it could: a placeholder, for one, is no value. */
    boolean keep(String option) {
        String name = option.toLowerCase(Locale.ROOT);
        Optional<VendorValue> written = writtenValue(name);
        written.ifPresent(value ->
                changes.put(name, before -> name.equals(CUSTOM_PROPERTIES) ? before.withEntries(value) : value));
        return written.isPresent();
    }

    /** Follows Amazon Keyspaces' {@code ADD TAGS} or {@code DROP TAGS}. */
    void changeTags(boolean adds, String tags) {
        VendorValue named = VendorValue.of(tags);
        changes.put(TAGS, before -> adds ? before.withEntries(named) : before.withoutEntries(named));
        noteKept(TAGS);
    }

    private void noteKept(String feature) {
        remarks.notPortable("Cassandra 5.0 has no " + feature + ". Only an export with vendor options has it.");
    }

    private Optional<VendorValue> writtenValue(String name) {
        if (!VendorOptions.isName(name)) {
            return Optional.empty();
        }
        EditableTokens words = new EditableTokens(statement);
        String[] phrase = name.split(" ");
        for (EditableTokens.Range clause : words.splitBackwards(words.from(words.find("WITH") + 1), "AND")) {
            int after = clause.from() + phrase.length;
            if (words.has(clause.from(), phrase) && after < clause.to()) {
                int from = words.has(after, "=") ? after + 1 : after;
                return value(words.text(new EditableTokens.Range(from, clause.to())));
            }
        }
        return Optional.empty();
    }

    private static Optional<VendorValue> value(String text) {
        try {
            return text.equals("?") ? Optional.empty() : Optional.of(VendorValue.of(text));
        } catch (Refusal noValue) {
            return Optional.empty();
        }
    }

    /** The schema that a statement has left, with the kept options. A CREATE that did nothing sets none. */
    Schema applyTo(Schema after, SchemaChange change, NameResolver before) {
        boolean isCreation = change instanceof SchemaChange.CreateKeyspace
                || change instanceof SchemaChange.CreateTable
                || change instanceof SchemaChange.CreateView;
        if (changes.isEmpty() || (isCreation && after.equals(before.schema()))) {
            return after;
        }
        if (change instanceof SchemaChange.OfKeyspace ofKeyspace) {
            return after.keyspace(ofKeyspace.name().identifier())
                    .map(keyspace -> after.with(applyTo(keyspace)))
                    .orElse(after);
        }
        return new NameResolver(after, before.current())
                .findTable(((SchemaChange.InKeyspace) change).name())
                .map(table -> TableEdits.change(after, table.id(), this::applyTo))
                .orElse(after);
    }

    private Keyspace applyTo(Keyspace keyspace) {
        return keyspace.withVendorOptions(changed(keyspace.vendorOptions()));
    }

    Table applyTo(Table table) {
        return table.withOptions(
                table.options().withVendorOptions(changed(table.options().vendorOptions())));
    }

    private VendorOptions changed(VendorOptions options) {
        Map<String, String> values = new HashMap<>();
        changes.forEach((name, change) -> values.put(
                name,
                change.after(VendorValue.of(options.value(name).orElse(NO_ENTRIES)))
                        .toString()));
        return NO_ENTRIES.equals(values.get(TAGS)) ? options.with(values).without(TAGS) : options.with(values);
    }
}
